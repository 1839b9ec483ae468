"""Pictures of a bot's play, with no window: `python -m tools.capture --help`."""

import os
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import click
import pygame

from game.cli.options import OUTPUT_FILE, Content, content_options, difficulty_option, seed_option
from game.sim.happenings import CueFired, Happening
from game.view.app import App
from game.view.game import Game
from game.view.projection import to_map
from game.view.sceneries import Sceneries
from gas.schema import matches

LONGEST_WAIT, AFTERMATH = 20_000, 240  # ticks in all, and after the fight is decided
CELL = pygame.Rect(0, 0, 160, 124)
CHEST_HEIGHT = 26


class Studio:
    """A fight that is drawn tick by tick, exactly as the window would show it."""

    def __init__(self, game: Game) -> None:
        self._app, self.fight = game.app, game.fight

    def play(self) -> Iterator[tuple[pygame.Surface, list[Happening]]]:
        """Each frame, with what happened in its tick."""
        afterwards = 0
        while afterwards < AFTERMATH and self.fight.session.run.tick < LONGEST_WAIT:
            afterwards += self.fight.session.run.outcome is not None
            self._app.tick()
            self._app.draw()
            yield self._app.window.canvas.copy(), self.fight.happened
        raise click.ClickException(
            f"it had not come when filming ended, at tick {self.fight.session.run.tick}"
        )

    def cell_round(self, cue: CueFired) -> pygame.Rect:
        stage = self.fight.stage
        place = cue.location or stage.run.fighters.get(cue.actor, stage.hero).position
        middle = to_map(place, CHEST_HEIGHT) - stage.camera.corner
        return CELL.move_to(center=middle).clamp(self._app.window.canvas.get_rect())


@click.group()
@click.option("--level", default="arena", show_default=True)
@click.option("--bot", default="expert", show_default=True)
@seed_option()
@difficulty_option
@content_options
def main(level: str, bot: str, seed: int, difficulty: str, content: Content) -> None:
    """Saves pictures of a bot's play, at twice the canvas's size."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    context = click.get_current_context()
    app = context.with_resource(App())
    sceneries = Sceneries(content.catalogue.level_paths())
    game = Game(
        app,
        lambda name, hardness: content.session(name, seed, hardness, bot),
        sceneries,
        lambda: content.rules,
    )
    game.start(level, difficulty)
    context.obj = Studio(game)


@main.command()
@click.argument("file", type=OUTPUT_FILE)
@click.argument("ticks", type=click.IntRange(1, LONGEST_WAIT), nargs=-1, required=True)
@click.pass_obj
def shot(studio: Studio, file: Path, ticks: tuple[int, ...]) -> None:
    """The whole screen at each of TICKS, two to a row."""
    played = zip(range(1, max(ticks) + 1), studio.play(), strict=False)
    frames = [frame for tick, (frame, _) in played if tick in ticks]
    _save([frames[first : first + 2] for first in range(0, len(frames), 2)], file)


@main.command()
@click.argument("file", type=OUTPUT_FILE)
@click.argument("cues", nargs=-1, required=True)
@click.option("--frames", type=click.IntRange(1), default=6, show_default=True)
@click.option(
    "--every", type=click.IntRange(1), default=1, show_default=True, help="Ticks from frame to frame."
)
@click.option("--before", type=click.IntRange(0), default=1, show_default=True, help="Frames before the cue.")
@click.pass_obj
def strip(studio: Studio, file: Path, cues: tuple[str, ...], frames: int, every: int, before: int) -> None:
    """A row of frames round the next firing of each of CUES, such as Hit.Axe.Heavy."""
    film, rows = studio.play(), []
    for tag in cues:
        recent: deque[pygame.Surface] = deque(maxlen=before * every + 1)
        for frame, happened in film:
            recent.append(frame)
            fired = (each for each in happened if isinstance(each, CueFired) and each.kind != "removed")
            if cue := next((each for each in fired if matches(each.tag, f"GameplayCue.{tag}")), None):
                cell = studio.cell_round(cue)
                break
        taken = [*recent, *(next(film)[0] for _ in range(frames * every - len(recent)))]
        rows.append([frame.subsurface(cell) for frame in taken[::every]])
    _save(rows, file)


def _save(rows: list[list[pygame.Surface]], file: Path) -> None:
    width, height = rows[0][0].size
    sheet = pygame.Surface((width * len(rows[0]), height * len(rows)))
    sheet.fblits(
        [(frame, (x * width, y * height)) for y, row in enumerate(rows) for x, frame in enumerate(row)]
    )
    pygame.image.save(pygame.transform.scale_by(sheet, 2), file)


if __name__ == "__main__":
    main()
