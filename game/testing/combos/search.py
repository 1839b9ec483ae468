"""Plays the promising loops for real, and ranks them for each weapon."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.content.fighters import Weapon
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.sim.players.kit import kit_of
from game.sim.weapons import weapon_drawn_by
from game.testing.combos.cycles import Cycle, cycle_of, harmful_presses, promising_cycles
from game.testing.combos.graph import MoveGraph
from game.testing.combos.trial import Press, Trial
from gas import AbilitySet

DUMMY = "dummy"
MARGIN = 0.1
"""The taught combo may fall short of the best loop by this share."""
_BASIC_ACTIONS = ("light", "heavy", "roll", "block")
_LEAST_TICKS, _MAX_TICKS = 2 * TICK_RATE, 15 * TICK_RATE


class Loop(Struct, frozen=True):
    """Presses that can be repeated for ever, and what they deal."""

    damage_per_second: float
    ticks: float
    """For one time round."""
    presses: tuple[Press, ...]
    cancels: bool
    """Whether a press cuts an attack short, other than through its combo window."""
    taught: bool

    def __str__(self) -> str:
        return ", ".join(f"{each.action}{f' held {each.hold}' * bool(each.hold)}" for each in self.presses)


class Ranking(Struct, frozen=True):
    """The best loops with one weapon, or of those that switch between several."""

    weapons: tuple[str, ...]
    loops: tuple[Loop, ...]
    """Best first. The taught combo and the best cancel are always among them."""
    taught: float | None
    """The damage a second of the taught combo: for several weapons, of the best of theirs."""

    @property
    def title(self) -> str:
        return " and ".join(self.weapons) or "no weapon"

    def problems(self) -> Iterator[str]:
        """Each loop that makes the taught combo a poor choice."""
        for loop in self.loops if self.taught is not None else ():
            rate, taught = loop.damage_per_second, self.taught or 0.0
            if rate > taught and (loop.cancels or taught < rate * (1 - MARGIN)):
                what = "the cancel" if loop.cancels else "the loop"
                yield f"{self.title}: {what} ({loop}) deals {rate:g} a second, the taught combo {taught:g}"


def search_combos(
    rules: Rules, hero: str | None = None, weapons: Sequence[str] = (), top: int = 5, dummy: str = DUMMY
) -> list[Ranking]:
    """By default with the weapon that the hero starts with, and those that it has a sprite for."""
    rules.require_hero(hero)
    if not weapons:
        held = Trial(rules, hero, (), dummy).hero.weapon
        weapons = [*filter(None, [held]), *rules.hero(hero).weapon_sprites]
    weapons = list(dict.fromkeys(weapons))
    trial = Trial(rules, hero, weapons, dummy)
    graph = MoveGraph(trial, _actions(trial, weapons))
    loops: dict[tuple[str, ...], list[Loop]] = {(name,): [] for name in weapons}
    taught: dict[str, Loop] = {}
    for name in weapons:
        combo = rules.get(Weapon, name).combo
        cycle = cycle_of(graph, combo, name) if combo else None
        if cycle and (loop := _measure(trial, graph, cycle, taught=True)):
            loops[name,].append(taught.setdefault(name, loop))
    played: Counter[object] = Counter()
    for cycle in promising_cycles(graph):
        used = tuple(name for name in weapons if any(e.weapon == name for e in harmful_presses(cycle)))
        kind, known = (used, any(link.cancels for link in cycle)), loops.setdefault(used, [])
        if played[kind] < top and not any(_is_same(cycle, each) for each in known):
            played[kind] += 1
            known += filter(None, [_measure(trial, graph, cycle, taught=False)])
    return [
        Ranking(
            used,
            _best(found, top),
            max((taught[name].damage_per_second for name in used if name in taught), default=None),
        )
        for used, found in loops.items()
    ]


def _actions(trial: Trial, weapons: Sequence[str]) -> list[str]:
    """Attacks, defence, whatever else a weapon brings, and the keys that draw the weapons. No skills."""
    rules = trial.run.rules
    sets = (rules.get(AbilitySet, rules.get(Weapon, name).ability_set) for name in weapons)
    inputs = {(granted.input or "").lower() for each in sets for granted in each.abilities}
    brought = (name for name, each in rules.actions.items() if each.input.lower() in inputs)
    actions = [name for name in dict.fromkeys((*_BASIC_ACTIONS, *brought)) if name in rules.actions]
    for action, granted in kit_of(trial.hero).items() if len(weapons) > 1 else ():
        if weapon_drawn_by(rules, granted.name) in weapons:
            actions.append(action)
    return actions


def _measure(trial: Trial, graph: MoveGraph, cycle: Cycle, *, taught: bool) -> Loop | None:
    """After one lap to settle, whole laps until the effects on both fighters are as they were.

    None if the loop does not keep to its moves.
    """
    trial.restore(graph.rest)
    if not all(_follow(trial, each.wait, each.to) for each in (*graph.way_to(cycle[-1].to), *cycle)):
        return None
    began, damage, effects, laps = trial.run.tick, trial.damage, _effects(trial), 0
    while (ticks := trial.run.tick - began) < _MAX_TICKS:
        if ticks >= _LEAST_TICKS and _effects(trial) == effects:
            break
        if not all(_follow(trial, link.wait, link.to) for link in cycle):
            return None
        laps += 1
    rate, presses = (trial.damage - damage) * TICK_RATE / ticks, tuple(link.to for link in cycle)
    return Loop(round(rate, 1), round(ticks / laps, 1), presses, any(link.cancels for link in cycle), taught)


def _follow(trial: Trial, wait: int, press: Press) -> bool:
    for _ in range(wait):
        trial.step()
    return trial.play(press)


def _effects(trial: Trial) -> list[list[tuple[str, int]]]:
    fighters = trial.hero, trial.dummy
    return [sorted((each.name, each.stacks) for each in fighter.system.effects()) for fighter in fighters]


def _is_same(cycle: Cycle, loop: Loop) -> bool:
    moves, others = [(link.to.move, link.to.hold) for link in cycle], [(e.move, e.hold) for e in loop.presses]
    is_turned = any(moves[turn:] + moves[:turn] == others for turn in range(len(moves)))
    return is_turned and loop.cancels == any(link.cancels for link in cycle)


def _best(loops: list[Loop], top: int) -> tuple[Loop, ...]:
    ranked = sorted(loops, key=lambda loop: -loop.damage_per_second)
    cancel = next((loop for loop in ranked if loop.cancels), None)
    return tuple(loop for place, loop in enumerate(ranked) if place < top or loop.taught or loop is cancel)
