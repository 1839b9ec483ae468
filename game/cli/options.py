"""The options that commands share."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, wraps
from pathlib import Path
from typing import Any, TypeVar

import click
from msgspec.structs import asdict

from game.bots import make_bot
from game.cli.outputs import REPLAY_FILE, keeping_earlier
from game.content.descents import Challenge, Descent
from game.content.folders import Folders
from game.content.loader import ContentLoader
from game.content.overrides import parse_override
from game.content.rules import Rules
from game.content.units import MAX_SEED
from game.driver import Session
from game.driver.verifying import Result
from game.gc_control import gc_frozen
from game.sim.registry import CODE
from game.sim.run import Run
from gas.schema import dotted

F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True)
class Content:
    """What `--content` and `--set` ask for."""

    folders: Folders
    overrides: Mapping[str, Any]

    @cached_property
    def loader(self) -> ContentLoader:
        return ContentLoader(CODE, self.folders)

    @cached_property
    @gc_frozen("rules")
    def rules(self) -> Rules:
        return self.loader.rules(self.overrides)

    def session(
        self, level: str, seed: int, difficulty: str, bot: str | None, hero: str | None = None
    ) -> Session:
        return Session(
            self.rules,
            self.loader.level(level, self.rules),
            seed,
            difficulty,
            make_bot(bot, seed) if bot else None,
            hero=hero,
        )


def content_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--content` and `--set`, and passes the command their result as `content`."""

    @click.option(
        "--content",
        "folders",
        multiple=True,
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        help="Load a folder of your own data, levels, art and sound. Repeatable; later folders override.",
    )
    @click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="KEY=VALUE",
        help="Override one value in the data, as in weapons.axe.base_damage=20. Repeatable.",
    )
    @wraps(command)
    def with_content(folders: tuple[Path, ...], settings: tuple[str, ...], **options: Any) -> None:
        command(content=Content(folders, dict(map(parse_override, settings))), **options)

    return with_content


def challenge_option(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--challenge`, which sets the descent's `challenges`. Put it below `content_options`."""

    @click.option(
        "--challenge",
        "challenges",
        multiple=True,
        metavar="NAME",
        help="Add a challenge, which makes a descent harder. Repeatable.",
    )
    @wraps(command)
    def with_challenges(challenges: tuple[str, ...], content: Content, level: str, **options: Any) -> None:
        if challenges:
            if not content.loader.is_descent(level, content.rules):
                raise click.UsageError(f"--challenge is for a descent, and {level!r} is not one")
            names = [content.rules.get(Challenge, name).name for name in challenges]
            always = content.rules.get(Descent, level).challenges
            setting = {dotted(Descent.table, level, "challenges"): [*map(str, always), *names]}
            content = Content(content.folders, {**content.overrides, **setting})
        command(content=content, level=level, **options)

    return with_challenges


def record_option(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--record`, and keeps the recording that the command writes over."""

    @click.option("--record", type=REPLAY_FILE, metavar="F", help="Save a replay of the fight to this file.")
    @wraps(command)
    def with_record(record: Path | None, **options: Any) -> None:
        with keeping_earlier(record):
            command(record=record, **options)

    return with_record


def seed_option(default: int | None = 0) -> Callable[[F], F]:
    return click.option(
        "--seed",
        type=click.IntRange(0, MAX_SEED),
        default=default,
        metavar="N",
        help="The random seed. The same seed and inputs give the same fight.",
    )


difficulty_option = click.option(
    "--difficulty",
    default="normal",
    metavar="NAME",
    help="One of easy, normal, hard or very-hard.",
    show_default=True,
)
hero_option = click.option("--hero", metavar="NAME", help="The hero to play as, such as seer.")
BUILD_HELP = "Start with these boons, skills and gear, each written NAME[:LEVEL] and separated by commas."
build_option = click.option("--build", default="", metavar="LIST", help=BUILD_HELP)
plain_option = click.option(
    "--plain", is_flag=True, help="Ignore the changes that the in-game editor has saved in your own folder."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")


def print_json(result: Mapping[str, Any]) -> None:
    click.echo(json.dumps(result))


def _descent_result(run: Run) -> dict[str, Any]:
    return {"boons": list(dict.fromkeys(run.players[0].boons)), "room": run.level_state.number}


def print_result(run: Run, as_json: bool) -> None:
    result = Result.of(run)
    if as_json:
        print_json(asdict(result) | (_descent_result(run) if run.descent else {}))
    else:
        click.echo(result)
