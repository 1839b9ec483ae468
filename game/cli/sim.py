"""`axefall sim`."""

from pathlib import Path

import click

from game.cli import options
from game.content.units import HALF_AN_HOUR
from game.driver import Session
from game.driver.starting_build import give_build
from game.replay import storage


@click.command()
@click.argument("level")
@click.option("--bot", required=True, metavar="NAME", help="The bot that plays, such as novice or expert.")
@click.option(
    "--ticks",
    type=click.IntRange(0),
    default=HALF_AN_HOUR,
    help="Stop after this many ticks. There are 60 in a second.",
)
@options.record_option
@options.seed_option()
@options.difficulty_option
@options.hero_option
@options.build_option
@options.json_option
@options.content_options
@options.challenge_option
def sim(
    level: str,
    bot: str,
    ticks: int,
    record: Path | None,
    seed: int,
    difficulty: str,
    hero: str | None,
    build: str,
    as_json: bool,
    content: options.Content,
) -> None:
    """Have a bot play LEVEL once without a window, and print the result.

    LEVEL is the name of a level, such as arena or descent, or the path of a .tmx map.
    """
    with content.session(level, seed, difficulty, bot, hero) as session:
        give_build(session, build)
        if record:
            session.record_to(record)
        try:
            session.play_out(ticks)
        except Exception as error:
            _save_crash_replay(session, error)
            raise
    if session.write_error:
        raise session.write_error
    options.print_result(session.run, as_json)


def _save_crash_replay(session: Session, crash: Exception) -> None:
    try:
        if (path := session.path) is None:
            path = storage.automatic_path(session.recording.level.name)
            session.record_to(path)
        storage.note_replay(crash, path)
    except OSError as error:
        crash.add_note(f"No replay of this could be written: {error}")
