"""Takes the pictures of docs/tweaking.md and docs/replays.md, and the film of the editor."""

import os
import time
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from game.content.folders import DATA
from game.content.paths import ROOT, own_content_folder
from tools.tour.camera import Camera
from tools.tour.steps import JUMPS, SPELL, start_game

HITS_PAGE = 5  # of the inspector
POLL_SECONDS = 0.1


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path), required=False)
def main(folder: Path | None) -> None:
    """Follow docs/tweaking.md, and write lab-*.png and editor.webp into FOLDER, or else docs/images."""
    folder = (folder or ROOT / "docs/images").resolve()
    # The home is a relative path, so that no picture shows a path of this computer.
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", AXEFALL_HOME="Axefall")
    with TemporaryDirectory() as home, chdir(home), start_game() as lab:
        camera = Camera(lab, folder)
        _edit(camera)
        camera.save_film(folder / "editor.webp")
        camera.ask_what_if()
        camera.look("what-if")
        camera.press("ESCAPE")
        _watch(camera)
        camera.press("F2")
        camera.save()
        camera.back_to_the_fight()
        _inspect(camera)
        _misspell(camera)
        _ask_bots(camera)


def _edit(camera: Camera) -> None:
    camera.open_the_editor()
    with camera.filming():
        camera.make_the_spell()
        camera.watch_the_preview("spell", JUMPS + 1)
    camera.back_to_the_fight()
    camera.cast_at_a_crowd()
    camera.swing_at_an_enemy()
    camera.open_the_editor()
    camera.open_move("axe light_1")
    with camera.filming():
        camera.lengthen_the_wind_up()
        camera.watch_the_preview("wind-up", 1)


def _watch(camera: Camera) -> None:
    """Stops the replay as the spell strikes."""
    records = camera.lab.game.fight.session.recording.records
    last = max(tick for tick, each in enumerate(records, 1) for hit in each.hits if hit.ability == SPELL)
    camera.press("F6")
    viewer = camera.lab.replays.viewer
    assert viewer
    camera.wait_until(lambda: viewer.playback.tick >= last)
    camera.press("SPACE")
    camera.look("viewer", seconds=0)
    camera.press("ESCAPE")


def _ask_bots(camera: Camera) -> None:
    camera.ask_what_if()
    camera.press("G")
    camera.wait_until(lambda: camera.lab.replays.bot_results)
    results = camera.lab.replays.bot_results
    assert results
    while not (results.rematches.is_done or results.rematches.problem):
        time.sleep(POLL_SECONDS)  # The bots have low priority, and a busy loop would starve them.
        camera.app.tick()
    camera.look("better")


def _inspect(camera: Camera) -> None:
    camera.play_until(lambda: not camera.app.toasts.showing)
    for key in "F3", "F4", *["RIGHT"] * HITS_PAGE:
        camera.press(key)
    camera.swing_at_an_enemy()
    camera.look("inspector", seconds=0)
    camera.press("F3")
    camera.press("F4")
    camera.press("P")


def _misspell(camera: Camera) -> None:
    file, content = own_content_folder() / DATA / f"{SPELL}.toml", camera.lab.live_content
    text, before = file.read_text(encoding="utf-8"), content.rules
    file.write_text(text.replace("cooldown = 3.0", "cooldown = 0.5"), encoding="utf-8")
    camera.wait_until(lambda: content.rules is not before)
    file.write_text(text.replace("cooldown = 3.0", "coldown = 0.5"), encoding="utf-8")
    camera.wait_until(lambda: camera.app.toasts.pinned)
    camera.look("reload", seconds=1)
    file.write_text(text, encoding="utf-8")
    camera.wait_until(lambda: not camera.app.toasts.pinned)


if __name__ == "__main__":
    main()
