"""The two builds that show what a boon is worth."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from game.content.boons import Boon
from game.content.rules import Rules
from game.driver.starting_build import Build, parse_build
from game.sim.rewards.bonuses import chance_of
from game.sim.run import Run
from game.sim.state.inventory import Reward
from gas import GasError

EVERY_BOON = "all"


class Trial(NamedTuple):
    """A boon at a rank, and a build with it and without it."""

    boon: str
    rank: int
    with_it: Build
    without_it: Build


def trials_of(run: Run, build: Build, wanted: Sequence[str]) -> list[Trial]:
    """Each of `wanted` is NAME or NAME:RANK. The name "all" is every boon that the run's hero can use."""
    ranked = [pair for text in wanted for pair in _ranked_boons(run, text)]
    trials = []
    for boon, rank in dict.fromkeys((boon.name, rank) for boon, rank in ranked):
        base = _base_for(run.rules, run.rules.get(Boon, boon), build)
        trials.append(Trial(boon, rank, base + (Reward("boon", boon),) * rank, base))
    return trials


def _ranked_boons(run: Run, text: str) -> list[tuple[Boon, int]]:
    name, colon, rank = text.partition(":")
    if name != EVERY_BOON:
        boon = run.rules.get(Boon, name)
        return [(boon, parse_build(run.rules, f"boon.{text}").count(Reward("boon", name)))]
    if colon and not (rank.isdecimal() and int(rank)):
        raise GasError(f"{text}: a rank is a whole number from 1")
    usable = (boon for boon in run.rules.all(Boon).values() if chance_of(run, run.players[0], boon))
    return [(boon, min(int(rank or 1), boon.ranks)) for boon in usable]


def _base_for(rules: Rules, boon: Boon, build: Build) -> Build:
    """The build, less the boon and any rival for its move. Families that it lacks share the free moves."""
    every = rules.all(Boon)
    rivals = {name for name, each in every.items() if each is boon or (each.move and each.move == boon.move)}
    base = [each for each in build if not (each.kind == "boon" and each.name in rivals)]
    held = [every[each.name] for each in base if each.kind == "boon" and every[each.name].move]
    lacking = [family for family in boon.needs if not any(family in each.families for each in held)]
    taken = {boon.move, None, *(each.move for each in held)}
    free = [move for move in dict.fromkeys(each.move for each in every.values()) if move not in taken]
    for move, family in zip(free, cycle(lacking)):
        fitting = (name for name, each in every.items() if each.move == move and family in each.families)
        if name := next(fitting, None):
            base.append(Reward("boon", name))
    return tuple(base)
