"""`axefall replay`."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from msgspec.structs import asdict

from game.cli.options import Content, content_options, json_option, print_json
from game.cli.outputs import PNG_FILE, write_png
from game.content.overrides import with_overrides
from game.content.rules import Code, Rules
from game.driver import Session
from game.driver.digest import Difference
from game.driver.loading import MissingCodeError, read_replay, recording_in
from game.driver.recording import Recording
from game.driver.verifying import Result, recorded_result, verify
from game.driver.watching import Replay
from game.driver.what_if import WhatIf
from game.replay.reader import read_file
from game.replay.records import ReplayError
from gas import GasError


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--current-rules", is_flag=True, help="Use the current data files instead of the rules in the replay."
)
@click.option("--headless", is_flag=True, help="Play it to the end without a window, and print the result.")
@click.option(
    "--screenshot",
    type=PNG_FILE,
    metavar="F.png",
    help="Save a picture of one tick, without opening a window.",
)
@click.option(
    "--at", type=click.IntRange(0), metavar="TICK", help="The tick for --screenshot. The default is the last."
)
@json_option
@content_options
def replay(
    file: Path,
    current_rules: bool,
    headless: bool,
    screenshot: Path | None,
    at: int | None,
    as_json: bool,
    content: Content,
) -> None:
    """Watch or verify a recorded fight.

    With --set or --current-rules, this plays the recorded inputs under the changed rules, to show what
    would have happened.
    """
    if at is not None and not screenshot:
        raise click.UsageError("--at is the tick of a picture; pass --screenshot F.png as well.")

    def changed(recorded: Rules) -> Rules:
        return content.rules if current_rules else with_overrides(recorded, content.overrides)

    change, code = changed if current_rules or content.overrides else None, content.loader.code
    if screenshot:
        _save_picture(file, change, content, screenshot, at)
    elif not headless:
        _watch(Replay.open(file, code), change, content)
    if (headless or as_json) and change:
        recording = read_replay(file, code)
        with _playing(file):
            _what_if(recording, change, as_json)
    elif headless or as_json:
        _verify(file, code, as_json)


@contextmanager
def _playing(file: Path) -> Iterator[None]:
    try:
        yield
    except GasError as error:
        error.add_note(f"{file} cannot be played on.")
        raise


def _watch(replay: Replay, change: Callable[[Rules], Rules] | None, content: Content) -> None:
    from game.cli.window import open_window

    if change and replay.session:
        change(replay.session.run.rules)  # A mistake in --set is reported before a window opens.
    with open_window(content) as lab:
        lab.replays.watch_file(replay)
        if change:
            lab.replays.what_if(change)
        lab.app.run()


def _save_picture(
    file: Path, change: Callable[[Rules], Rules] | None, content: Content, png: Path, tick: int | None
) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game.view.app import App
    from game.view.scenery.map_cache import MapCache
    from game.view.screens.still import LEAD_IN, draw_still

    if change:
        recording = read_replay(file, content.loader.code)
        with _playing(file):
            _say_if_parted(verify(recording)[1], err=True)
        replay = Replay(WhatIf(Session.of(recording), change).watch())
    else:
        replay = Replay.open(file, content.loader.code)
    tick = replay.last if tick is None else tick
    if tick > replay.last:
        raise click.BadParameter(f"{file} ends at tick {replay.last}.", param_hint="--at")
    with _playing(file):
        frames = [replay.frame(each) for each in range(max(tick - LEAD_IN, 0), tick + 1)]
    if replay.desync and replay.desync.tick <= tick:
        click.echo(f"{replay.problem}. It follows what the file stores from there.", err=True)
    with App(vsync=False, content=content.loader.folders) as app:
        write_png(png, draw_still(frames, MapCache(content.loader.level_paths()), app))


def _verify(path: Path, code: Code, as_json: bool) -> None:
    file = read_file(path)
    if file.cut_off:
        click.echo(f"{path} was cut off; it plays as far as tick {len(file.records)}.", err=True)
    try:
        recording = recording_in(file, code)
    except ReplayError as error:
        if file.outcome is None or isinstance(error, MissingCodeError):
            raise
        result = Result(file.outcome, len(file.records), file.checksum or "")
        desync: Difference | None = Difference(0, str(error))
    else:
        with _playing(path):
            result, desync = verify(recording)
    if as_json:
        verdict = {"verified": not desync, "parts_at": _as_json(desync), "cut_off": file.cut_off}
        print_json(asdict(result) | verdict)
    else:
        click.echo(result)
        click.echo(
            f"It diverges from the recording at {desync}" if desync else "It plays as it was recorded."
        )
    if desync:
        raise click.exceptions.Exit(1)


def _what_if(recording: Recording, change: Callable[[Rules], Rules], as_json: bool) -> None:
    what_if = WhatIf(Session.of(recording), change)
    what_if.compare(recording.ticks)
    desync, changed = what_if.before.desync, Result.of(what_if.after.run)
    original = recorded_result(recording, desync) if desync else Result.of(what_if.before.run)
    if as_json:
        found = {
            "first_change": _as_json(what_if.first_change),
            "first_outcome_change": _as_json(what_if.first_outcome_change),
            "parts_at": _as_json(desync),
        }
        same = what_if.first_change is None and desync is None
        print_json(
            asdict(changed)
            | {"verified": same, "original": asdict(original), **found, "cut_off": recording.cut_off}
        )
        return
    click.echo(f"As recorded: {original}\nWhat if:     {changed}")
    _say_if_parted(desync)
    if what_if.first_change is None:
        click.echo(f"The change makes no {'further ' * bool(desync)}difference to this fight.")
    else:
        click.echo(f"First change: {what_if.first_change}")
    if what_if.first_outcome_change:
        click.echo(f"First changed outcome: {what_if.first_outcome_change}. The inputs are stale from there.")


def _say_if_parted(desync: Difference | None, *, err: bool = False) -> None:
    if desync:
        click.echo(f"Even unchanged, it diverges from the recording at {desync}", err=err)


def _as_json(difference: Difference | None) -> dict[str, object] | None:
    return {"tick": difference.tick, "what": difference.what} if difference else None
