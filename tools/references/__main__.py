"""python -m tools.references [--prove]"""

from pathlib import Path

import click

from game.driver.loading import read_replay
from game.driver.recording import Recording
from game.driver.verifying import verify
from game.sim.registry import CODE
from tools.references import STORED, reference_files
from tools.references.mutations import is_noticed, mutations_of


@click.command()
@click.option("--prove", is_flag=True, help="Also break each rule in turn, and see that a replay notices.")
def main(prove: bool) -> None:
    """Verify every reference replay."""
    recordings = {path: read_replay(path, CODE) for path in reference_files()}
    failures = [path for path, recording in recordings.items() if not _verifies(path, recording)]
    if failures or (prove and not _prove(list(recordings.values()))):
        raise click.exceptions.Exit(1)


def _verifies(path: Path, recording: Recording) -> bool:
    result, difference = verify(recording)
    verdict = f"DIFFERS at {difference}" if difference else f"verified, {result.ticks} ticks"
    click.echo(f"{path.relative_to(STORED).as_posix()}: {verdict}")
    return difference is None


def _prove(recordings: list[Recording]) -> bool:
    mutations = list(mutations_of(recordings[0].revisions[recordings[0].revision]))
    missed, recordings = 0, sorted(recordings, key=_work_to_play)
    for mutation in mutations:
        if not any(is_noticed(mutation, each) for each in recordings):
            missed += 1
            click.echo(f"No replay notices a break in {mutation.name}")
    click.echo(f"The replays notice {len(mutations) - missed} of {len(mutations)} broken rules.")
    return not missed


def _work_to_play(recording: Recording) -> int:
    return sum(10 + len(each.positions) for each in recording.records if each.positions)


main()
