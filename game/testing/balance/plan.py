"""From a sweep to its rows, and the fights that they need."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

from game.bots import find_bot
from game.bots.registry import parse_bot
from game.content.boons import Family
from game.content.combat import Difficulty
from game.content.level import Level
from game.content.loader import ContentLoader
from game.content.rules import Rules
from game.driver import Session
from game.driver.starting_build import build_text, give_build, parse_build
from game.sim.registry import CODE
from game.sim.weapons import ability_to_draw
from game.testing.balance.match import Setup, pack
from game.testing.balance.sweep import Row, Sweep
from game.testing.balance.trials import trials_of


class Comparison(NamedTuple):
    """A row with a boon and without it."""

    boon: str
    rank: int
    with_it: Row
    without_it: Row


@dataclass
class Plan:
    """What a sweep will play."""

    rows: list[tuple[Row, list[Comparison]]] = field(default_factory=list)
    setups: dict[str, Setup] = field(default_factory=dict)
    """By `Sweep.sim_command`, so that fights which several rows need are played once."""


def plan_sweep(sweep: Sweep) -> Plan:
    """Any mistake in the sweep is raised here, before a fight starts."""
    loader, plan = ContentLoader(CODE, sweep.content), Plan()
    folders = tuple(folder.resolve() for folder in loader.folders)
    for tweak in sweep.tweaks:
        rules = loader.rules({**sweep.overrides, **tweak})
        level, packed = loader.level(sweep.level, rules), pack(rules)
        for difficulty, hero, build, bot in product(
            sweep.difficulties, sweep.heroes, sweep.builds, sweep.bots
        ):
            row = Row(tweak, bot, difficulty, hero, build_text(rules, parse_build(rules, build)))
            comparisons = _comparisons(_rehearse(rules, row), row, sweep.worth)
            plan.rows.append((row, comparisons))
            for each in row, *(side for c in comparisons for side in (c.without_it, c.with_it)):
                setup = Setup(packed, level, difficulty, bot, sweep.ticks, folders, hero, each.build)
                plan.setups[sweep.sim_command(each)] = setup
    return plan


def _rehearse(rules: Rules, row: Row) -> Session:
    """The row's hero on an empty floor. It raises if the row names something that the rules lack."""
    choice = parse_bot(row.bot)
    find_bot(choice.name)
    if choice.weapon:
        ability_to_draw(rules, choice.weapon)
    if choice.family:
        rules.get(Family, choice.family)
    session = Session(rules, Level("empty"), 0, rules.get(Difficulty, row.difficulty).name, hero=row.hero)
    give_build(session, row.build)
    return session


def _comparisons(session: Session, row: Row, boons: Sequence[str]) -> list[Comparison]:
    rules = session.run.rules
    return [
        Comparison(boon, rank, *(replace(row, build=build_text(rules, build)) for build in builds))
        for boon, rank, *builds in trials_of(session.run, parse_build(rules, row.build), boons)
    ]
