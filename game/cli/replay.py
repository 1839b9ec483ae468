"""`axefall replay`."""

from collections.abc import Callable
from pathlib import Path

import click
from msgspec.structs import asdict

from game.cli.options import Content, content_options, json_option, print_json
from game.content.overrides import with_overrides
from game.content.rules import Rules
from game.driver import Session
from game.driver.verifying import Result, recorded_result, verify
from game.driver.what_if import WhatIf
from game.replay.projection import Difference
from game.replay.reading import read_replay
from game.replay.recording import Recording
from gas import GasError


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--current-rules", is_flag=True, help="Play the recorded inputs under the data files as they are now."
)
@click.option("--headless", is_flag=True, help="Open no window: play it through, and report.")
@json_option
@content_options
def replay(file: Path, current_rules: bool, headless: bool, as_json: bool, content: Content) -> None:
    """Watch or verify a recorded fight. With --set or --current-rules, see what would have happened."""
    recording = read_replay(file, content.catalogue.code)
    if recording.cut_off:
        click.echo(f"{file} was cut off; it plays as far as tick {recording.ticks}.", err=True)

    def change(recorded: Rules) -> Rules:
        return content.rules if current_rules else with_overrides(recorded, content.overrides)

    is_what_if = current_rules or bool(content.overrides)
    try:
        if not headless:
            _watch(recording, change if is_what_if else None, content)
        if headless or as_json:
            if is_what_if:
                _what_if(recording, change, as_json)
            else:
                _verify(recording, as_json)
    except GasError as error:
        error.add_note(f"{file} cannot be played on.")
        raise


def _watch(recording: Recording, change: Callable[[Rules], Rules] | None, content: Content) -> None:
    from game.cli.window import open_window

    session = Session.of(recording)
    if change:
        change(session.run.rules)  # A mistake in --set is reported before a window opens.
    with open_window(content) as lab:
        lab.theatre.watch(lab.theatre.adopt(session), 0)
        if change:
            lab.theatre.what_if(session, change)
        lab.app.run()


def _verify(recording: Recording, as_json: bool) -> None:
    result, parting = verify(recording)
    if as_json:
        parts_at = _as_json(parting)
        print_json(
            asdict(result) | {"verified": not parting, "parts_at": parts_at, "cut_off": recording.cut_off}
        )
    else:
        click.echo(result)
        click.echo(f"It parts from the recording at {parting}" if parting else "It plays as it was recorded.")
    if parting:
        raise click.exceptions.Exit(1)


def _what_if(recording: Recording, change: Callable[[Rules], Rules], as_json: bool) -> None:
    what_if = WhatIf(Session.of(recording), change)
    what_if.compare(recording.ticks)
    parting, changed = what_if.before.parting, Result.of(what_if.after.run)
    original = recorded_result(recording, parting) if parting else Result.of(what_if.before.run)
    if as_json:
        found = {
            "first_change": _as_json(what_if.first_change),
            "first_outcome_change": _as_json(what_if.first_outcome_change),
            "parts_at": _as_json(parting),
        }
        same = what_if.first_change is None and parting is None
        print_json(
            asdict(changed)
            | {"verified": same, "original": asdict(original), **found, "cut_off": recording.cut_off}
        )
        return
    click.echo(f"As recorded: {original}\nWhat if:     {changed}")
    if parting:
        click.echo(f"Even unchanged, it parts from the recording at {parting}")
    if what_if.first_change is None:
        click.echo("The change makes no difference to this fight.")
    else:
        click.echo(f"First change: {what_if.first_change}")
    if what_if.first_outcome_change:
        click.echo(f"First changed outcome: {what_if.first_outcome_change}. The inputs are stale from there.")


def _as_json(difference: Difference | None) -> dict[str, object] | None:
    return {"tick": difference.tick, "what": difference.what} if difference else None
