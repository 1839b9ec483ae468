"""Composes a room's waves from the table of enemies, to a budget."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from game.content.descents import MAX_WAVE, Descent, WaveEnemy
from game.content.level import Level, Point, Spawn, Wave
from game.content.rules import Rules
from game.sim.level.descent.route import challenges_of, depth_of
from game.sim.rewards.dice import Dice
from game.sim.state.descent import Route


def compose_waves(rules: Rules, seed: int, route: Route, level: Level) -> tuple[Wave, ...]:
    """Elites come in the last waves, one in each if there are waves enough."""
    assert level.room is not None
    room, descent, depth = level.room, rules.get(Descent, route.descent), depth_of(rules, route)
    stage = depth.stage
    budget, elites, count = stage.budget, stage.elites + route.entered_by.elite, stage.waves
    for challenge in challenges_of(rules, route):
        budget, elites = budget * challenge.budget, elites + challenge.elites
    enemies = [
        each
        for _, each in sorted(rules.all(WaveEnemy).items())
        if each.from_room <= route.depth + 1 and each.character not in room.without
    ]
    shares = count + descent.wave_growth * count * (count - 1) / 2
    dice, waves = Dice(seed, f"waves {route.depth}"), []
    for index in range(count):
        own_elites = (elites + index) // count
        packs = _packs(
            descent, enemies, budget * (1 + descent.wave_growth * index) / shares, own_elites, dice
        )
        places = _in_turn(room.places if index else room.places_away_from(level.starts), dice)
        spawns = []
        for order, enemy in enumerate(packs):
            elite = depth.floor.elite_modifiers if order < own_elites and enemy.can_be_elite else 0
            delay = order * descent.spawn_gap
            spawns += [
                Spawn(enemy.character, at, delay, 0 if member else elite)
                for member, at in zip(range(enemy.pack), places, strict=False)
            ]
        waves += [Wave(tuple(spawns))] if spawns else []
    return tuple(waves)


def _packs(
    descent: Descent, enemies: Sequence[WaveEnemy], budget: float, elites: int, dice: Dice
) -> list[WaveEnemy]:
    """Those who are to be elites come first. A budget too small for anyone still buys the cheapest."""
    packs: list[WaveEnemy] = []
    while len(packs) < MAX_WAVE:
        is_elite = len(packs) < elites
        options = [each for each in enemies if _can_join(descent, each, packs)]
        options = [each for each in options if each.can_be_elite and is_elite] or options
        affordable = [each for each in options if each.cost <= budget]
        if options and not affordable and (is_elite or not packs):
            affordable = [min(options, key=lambda each: each.cost)]
        if (picked := dice.pick((each, each.weight) for each in affordable)) is None:
            break
        packs.append(picked)
        budget -= picked.cost
    return packs


def _can_join(descent: Descent, enemy: WaveEnemy, packs: Sequence[WaveEnemy]) -> bool:
    names, roles = [each.name for each in packs], [each.role for each in packs]
    return (
        enemy.weight > 0
        and names.count(enemy.name) < enemy.limit
        and roles.count(enemy.role) < descent.role_limits.get(enemy.role, MAX_WAVE)
        and (enemy.name in names or len(set(names)) < descent.kinds_a_wave)
        and (not enemy.needs or any(role in roles for role in enemy.needs))
    )


def _in_turn(places: Sequence[Point], dice: Dice) -> Iterator[Point]:
    """In a random order. None comes again before all have been used."""
    return cycle(sorted(places, key=lambda _: dice.random()))
