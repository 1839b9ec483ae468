"""A hero's stats, each with the arithmetic that `gas` gives for it, in the player's words."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from game.content.naming import title_from
from game.content.stats import Stat
from game.driver.build import usable_pieces
from game.scene.build import StatLine, Term
from game.sim.rewards.bonuses import bonuses_in, bonuses_of, piece_key
from game.sim.rewards.gear import piece_card
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import AbilitySet, Effect, Step

_VALUE_DIGITS, _TERM_DIGITS = 2, 4
_LARGE = 100  # From here up, a number has a digit less after the point.
_POOLED = {"multiply_additive": "×", "divide_additive": "÷"}
_FACTORS = {"multiply": "×", "divide": "÷"}


def stats_of(run: RunState, player: Player) -> list[Stat]:
    """One for each of the hero's attributes that is not a pool, such as health, in the order of listing."""
    known, values = run.rules.all(Stat), run.system_of(player).attributes
    stats = (
        known.get(name) or Stat(name, title_from(name), always=False)
        for name in values
        if name in known or f"max_{name}" not in values
    )
    return sorted(stats, key=lambda stat: (stat.order, stat.name))


def written(stat: Stat, value: float, digits: int = _VALUE_DIGITS) -> str:
    if stat.format == "percent":
        return f"{_plain(value * 100, digits - 1)}%"
    plain = _plain(value, digits - (abs(value) >= _LARGE))
    return f"{plain}.0" if stat.format == "factor" and "." not in plain else plain


def stat_lines(run: RunState, player: Player) -> list[StatLine]:
    system, sources, own = run.system_of(player), _sources(run, player), _own_effects(run, player)
    lines = []
    for stat in stats_of(run, player):
        base, *steps = (each for each in system.explain(stat.name).steps if each.counted)
        is_listed = stat.name in run.rules.all(Stat) or any(each.effect not in own for each in steps)
        if stat.always or (is_listed and steps and system[stat.name]):
            terms = tuple(_terms(stat, base.amount, steps, sources, own))
            lines.append(StatLine(stat.title, written(stat, system[stat.name]), terms, stat.description))
    return lines


def _terms(
    stat: Stat, base: float, steps: Sequence[Step], sources: Mapping[int | None, str], own: set[str]
) -> Iterator[Term]:
    """In the order in which `gas` applies them, so that they can be read from left to right."""
    modifiers = [each for each in steps if each.effect]
    innate = [
        each
        for each in modifiers
        if each.effect in own and each.what == "add" and each.channel == modifiers[0].channel
    ]
    yield Term(written(stat, base + sum(each.amount for each in innate), _TERM_DIGITS))
    for _, channel in groupby((each for each in modifiers if each not in innate), lambda each: each.channel):
        yield from _channel_terms(stat, list(channel), sources)
    yield from (Term(f"→ {written(stat, each.amount)}", "at its limit") for each in steps if not each.effect)


def _channel_terms(stat: Stat, steps: Sequence[Step], sources: Mapping[int | None, str]) -> Iterator[Term]:
    for op in "add", *_POOLED, *_FACTORS, "add_final", "override":
        found = [(each.amount, sources[each.applied]) for each in steps if each.what == op]
        if op in _POOLED and found:  # Their parts above 1 are added up to make one factor.
            found = [(1 + sum(each - 1 for each, _ in found), " and ".join(each for _, each in found))]
        for amount, source in found:
            if sign := (_POOLED | _FACTORS).get(op):
                # `gas` leaves a value as it is rather than divide it by 0.
                factor = 1 if op.startswith("divide") and not round(amount, _TERM_DIGITS) else amount
                yield Term(f"{sign} {_plain(factor, _TERM_DIGITS)}", source)
            else:
                sign = "→ " if op == "override" else "+" * (amount >= 0)
                yield Term(sign + written(stat, amount, _TERM_DIGITS), source)


def _sources(run: RunState, player: Player) -> dict[int | None, str]:
    """By its id, a title for each effect on the hero. An affix goes by its piece."""
    titles: dict[int | None, str] = {
        each.id: title_from(each.name) for each in run.system_of(player).effects()
    }
    for key, held in bonuses_of(run, player).items():
        titles[player.applied.get(key)] = held.bonus.title
    for number, piece in usable_pieces(run, player).items():
        for held in bonuses_in(run.rules, piece):
            titles[player.applied.get(piece_key(number, held.bonus))] = piece_card(run.rules, piece).title
    return titles


def _own_effects(run: RunState, player: Player) -> set[str]:
    """Those that the hero starts with."""
    rules, hero = run.rules, run.fighters.get(player.hero)
    sets = (rules.all(AbilitySet).get(name) for name in (hero.sets if hero else ()))
    return {rules.library.get(Effect, effect).name for each in sets if each for effect in each.effects}


def _plain(number: float, digits: int) -> str:
    return f"{round(number, digits) + 0.0:.{digits}f}".rstrip("0").rstrip(".")
