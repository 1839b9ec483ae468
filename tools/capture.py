"""Pictures of a bot's play, with no window: `python -m tools.capture --help`."""

import os
from collections import deque
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any

import click
import pygame
from msgspec.structs import replace
from PIL import Image

from game.app.flow import GameFlow
from game.app.title_menu import title_choices
from game.cli.errors import ReportingGroup
from game.cli.options import Content, build_option, content_options, difficulty_option, seed_option
from game.cli.outputs import PNG_FILE, OutputFile, write_output, write_png
from game.content.units import TICK_RATE
from game.sim.happenings import CueFired, Happening
from game.testing import Fight
from game.view.app import App
from game.view.projection import to_map
from game.view.scenery.map_cache import MapCache
from gas.schema import matches
from tools.attack_strips import AttackFilmer
from tools.attacks import attacks_of, enemies_in

MAX_TICKS, TICKS_AFTER_OUTCOME = 60_000, 240
CELL = pygame.Rect(0, 0, 160, 124)
CHEST_HEIGHT = 26
ROW = 4  # frames of an attack, side by side
WARM_UP = 120  # ticks that are drawn before a picture, for the camera and effects to settle


class Capture:
    """A fight that is drawn tick by tick, exactly as the window would show it."""

    def __init__(self, game: GameFlow) -> None:
        self._app, self.fight = game.app, game.fight

    def play(self) -> Iterator[tuple[pygame.Surface, list[Happening]]]:
        """Each frame, with what happened in its tick."""
        afterwards = 0
        while afterwards < TICKS_AFTER_OUTCOME and self.fight.session.run.tick < MAX_TICKS:
            afterwards += self.fight.session.run.outcome is not None
            self._app.tick()
            self._app.draw()
            yield self._app.window.canvas.copy(), self.fight.happened
        raise click.ClickException(
            f"it had not come when filming ended, at tick {self.fight.session.run.tick}"
        )

    def skip_to(self, tick: int) -> None:
        """Plays on until `tick` has been played, drawing only the last moments."""
        run = self.fight.session.run
        while run.tick < tick:
            self._app.tick()
            if run.tick >= tick - WARM_UP or run.tick % WARM_UP == 0:
                self._app.draw()
            if run.outcome and run.tick < tick - TICKS_AFTER_OUTCOME:
                raise click.ClickException(f"the fight was over at tick {run.tick}")

    def shot(self, tick: int) -> pygame.Surface:
        self.skip_to(tick)
        return self._app.window.canvas.copy()

    def cell_around(self, cue: CueFired) -> pygame.Rect:
        world = self.fight.world
        fighter = self.fight.run.fighters.get(cue.actor)
        place = cue.location or (fighter.position if fighter else world.focus)
        middle = to_map(place, CHEST_HEIGHT) - world.camera.corner
        return CELL.move_to(center=middle).clamp(self._app.window.canvas.get_rect())


@click.group(cls=ReportingGroup)
@click.option("--level", default="arena", show_default=True, help="The level to play.")
@click.option("--bot", default="expert", show_default=True, help="The bot that plays the hero.")
@seed_option()
@difficulty_option
@build_option
@content_options
def main(level: str, bot: str, seed: int, difficulty: str, build: str, content: Content) -> None:
    """Save pictures of a bot's play, at twice the game's resolution."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    context = click.get_current_context()
    app = context.with_resource(App(content=content.loader.folders))
    map_cache = MapCache(content.loader.level_paths())
    game = GameFlow(
        app,
        lambda name, hardness, hero: content.session(name, seed, hardness, bot, hero),
        map_cache,
        lambda: content.rules,
        title_choices,
    )
    if context.invoked_subcommand == attacks.name:
        options: dict[str, Any] = {"content": content.folders, "overrides": content.overrides}
        empty = replace(content.loader.level(level, content.rules), waves=(), encounters=(), dialogues=())
        new_fight = partial(Fight, seed, level=empty, difficulty=difficulty, **options)
        context.obj = AttackFilmer(app, map_cache, new_fight)
        return
    game.starting_build = build
    game.start(level, difficulty)
    context.obj = Capture(game)


@main.command()
@click.argument("file", type=PNG_FILE)
@click.argument("ticks", type=click.IntRange(1, MAX_TICKS), nargs=-1, required=True)
@click.pass_obj
def shot(capture: Capture, file: Path, ticks: tuple[int, ...]) -> None:
    """Save the whole screen at each of TICKS, two to a row."""
    frames = [capture.shot(tick) for tick in sorted(ticks)]
    _save([frames[first : first + 2] for first in range(0, len(frames), 2)], file)


@main.command()
@click.argument("file", type=PNG_FILE)
@click.argument("cues", nargs=-1, required=True)
@click.option(
    "--frames", type=click.IntRange(1), default=6, show_default=True, help="The number of frames in each row."
)
@click.option(
    "--every", type=click.IntRange(1), default=1, show_default=True, help="The ticks between two frames."
)
@click.option(
    "--before",
    type=click.IntRange(0),
    default=1,
    show_default=True,
    help="The number of frames before the cue.",
)
@click.pass_obj
def strip(capture: Capture, file: Path, cues: tuple[str, ...], frames: int, every: int, before: int) -> None:
    """Save a row of frames around the next firing of each of CUES, such as Hit.Axe.Heavy."""
    stream, rows = capture.play(), []
    for tag in cues:
        recent: deque[pygame.Surface] = deque(maxlen=before * every + 1)
        for frame, happened in stream:
            recent.append(frame)
            fired = (each for each in happened if isinstance(each, CueFired) and each.kind != "removed")
            if cue := next((each for each in fired if matches(each.tag, f"GameplayCue.{tag}")), None):
                cell = capture.cell_around(cue)
                break
        taken = [*recent, *(next(stream)[0] for _ in range(frames * every - len(recent)))]
        rows.append([frame.subsurface(cell) for frame in taken[::every]])
    _save(rows, file)


@main.command()
@click.argument("file", type=OutputFile("a WebP image", ".webp", b"RIFF"))
@click.argument("start", type=click.IntRange(0, MAX_TICKS))
@click.argument("end", type=click.IntRange(1, MAX_TICKS))
@click.option(
    "--every", type=click.IntRange(1), default=3, show_default=True, help="The ticks between two frames."
)
@click.option(
    "--quality",
    type=click.IntRange(1, 100),
    default=50,
    show_default=True,
    help="The quality of the compression.",
)
@click.pass_obj
def film(capture: Capture, file: Path, start: int, end: int, every: int, quality: int) -> None:
    """Save an animated WebP of the ticks from START to END, at the game's own resolution."""
    if end <= start:
        raise click.BadParameter("END must come after START")
    capture.skip_to(start)
    first, *rest = (
        Image.frombytes("RGB", frame.size, pygame.image.tobytes(frame, "RGB"))
        for frame, _ in islice(capture.play(), 0, end - start, every)
    )
    milliseconds = round(1000 * every / TICK_RATE)
    encoded = BytesIO()
    first.save(
        encoded, "webp", save_all=True, append_images=rest, duration=milliseconds, quality=quality, method=5
    )
    write_output(file, encoded.getvalue())


@main.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.argument("characters", nargs=-1)
@click.option(
    "--frames",
    type=click.IntRange(2),
    default=8,
    show_default=True,
    help="The number of frames for each attack.",
)
@click.option("--every", type=click.IntRange(1), help="The ticks between two frames. It replaces --frames.")
@click.option("--crowd", default="guardian", show_default=True, help="The character that makes up the crowd.")
@click.pass_obj
def attacks(
    filmer: AttackFilmer,
    folder: Path,
    characters: tuple[str, ...],
    frames: int,
    every: int | None,
    crowd: str,
) -> None:
    """Save a picture in FOLDER of each attack of CHARACTERS, or of all enemies, alone and in a crowd."""
    rules = filmer.new_fight().rules
    found = [each for name in characters or enemies_in(rules) for each in attacks_of(rules, name)]
    for attack in found:
        strips = filmer.strips(attack, crowd, frames, every)
        if rows := [each[first : first + ROW] for each in strips for first in range(0, len(each), ROW)]:
            folder.mkdir(parents=True, exist_ok=True)
            _save(rows, file := folder / f"{str(attack).replace(' ', '-')}.png")
            click.echo(file)


def _save(rows: list[list[pygame.Surface]], file: Path) -> None:
    width, height = rows[0][0].size
    sheet = pygame.Surface((width * len(rows[0]), height * len(rows)))
    sheet.fblits(
        [(frame, (x * width, y * height)) for y, row in enumerate(rows) for x, frame in enumerate(row)]
    )
    write_png(file, pygame.transform.scale_by(sheet, 2))


if __name__ == "__main__":
    main()
