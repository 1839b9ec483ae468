"""A whole tick of the game, against a crowd of the same size that only moves."""

from itertools import cycle
from math import ceil, sqrt
from typing import Any

from rich.table import Table

from game.sim.physics.geometry import Vec, add_scaled, from_angle
from game.testing import Fight
from tools.benchmarks.baselines import pymunk_baseline
from tools.benchmarks.timing import Job, compare, microseconds

CROWDS = 10, 100, 500
PROJECTILES, ZONES = 300, 40
SETTLING_TICKS = 240
NEVER = 3600  # seconds
# One call is a whole combo, so that no round can pick only the quiet ticks between blows.
TICKS_A_CALL = 120


def grid(count: int, spacing: float = 34) -> list[Vec]:
    side = ceil(sqrt(count))
    cells = (divmod(index, side) for index in range(count))
    return [
        ((column - side / 2 + 0.25) * spacing, (row - side / 2 + 0.25) * spacing) for row, column in cells
    ]


def ring(count: int) -> list[Vec]:
    return [add_scaled((0, 0), from_angle(360 * index / count), 90) for index in range(count)]


def melee(places: list[Vec], ticks_a_press: int = 8, level: str | None = None) -> Job:
    """The hero swings without pause at Guardians that think, circle, attack and flinch, but do not die."""
    harmless = {"weapons.axe.base_damage": 0.0001, "combat.default.first_wave_delay": NEVER}
    fight = Fight(seed=len(places), level=level, invulnerable=True, overrides=harmless)
    for place in places:
        fight.spawn("guardian", at=add_scaled(fight.hero.position, place, 1))

    def play() -> None:
        for _ in range(TICKS_A_CALL // ticks_a_press):
            fight.tap("light")
            fight.run(ticks=ticks_a_press)

    for _ in range(SETTLING_TICKS // TICKS_A_CALL):
        play()
    return play


def barrage(level: str | None = None) -> Job:
    """Among 100 Guardians, the hero keeps up 300 projectiles of four kinds, and 40 zones of two."""
    hit = [{"kind": "hit", "damage": 0.0001}]
    projectiles: dict[str, dict[str, object]] = {
        "plain": {},
        "piercing": {"pierce": 2, "bounces": 2},
        "homing": {"homing": 90},
        "returning": {"returns": True, "pierce": 1},
    }
    zones: dict[str, dict[str, object]] = {
        "pulsing": {"period": 0.5, "on_period": hit},
        "watching": {"on_enter": hit},
    }
    overrides: dict[str, object] = {"combat.default.first_wave_delay": NEVER}
    for name, keys in projectiles.items():
        overrides[f"projectiles.{name}"] = {"speed": 200, "range": 600, "on_hit": hit, **keys}
        launch = {"kind": "launch", "projectile": name, "fan": [-20, -10, 0, 10, 20]}
        overrides[f"abilities.{name}"] = _cast_at_random([launch])
    for name, hooks in zones.items():
        overrides[f"zones.{name}"] = {"radius": 40, **hooks}
        overrides[f"abilities.{name}"] = _cast_at_random([{"kind": "zone", "zone": name}])
    fight = Fight(seed=1, level=level, invulnerable=True, overrides=overrides)
    for place in grid(100):
        fight.spawn("guardian", at=add_scaled(fight.hero.position, place, 1))
    granted = {name: fight.hero.fighter.system.grant(name) for name in (*projectiles, *zones)}
    for name in list(zones) * (ZONES // len(zones)):
        granted[name].activate()
    launches = cycle(projectiles)

    def play() -> None:
        for _ in range(TICKS_A_CALL):
            while len(fight.projectiles) < PROJECTILES:
                granted[next(launches)].activate()
            fight.run()

    for _ in range(SETTLING_TICKS // TICKS_A_CALL):
        play()
    return play


def _cast_at_random(steps: list[Any]) -> dict[str, object]:
    return {
        "behaviour": "script",
        "settings": {"aim_range": 0, "do": [{"kind": "group", "scatter": 400, "do": steps}]},
    }


def ticks() -> Table:
    table = Table("Guardians", "how", "a tick, µs", "bare crowd, µs", "ratio", title="A whole tick")
    fights = [
        *((count, "grid", melee(grid(count))) for count in CROWDS),
        (10, "tight grid", melee(grid(10, spacing=18))),
        (10, "ring", melee(ring(10))),
        (10, "in the arena", melee(ring(10), level="arena")),
        (10, "a tap every tick", melee(grid(10), ticks_a_press=1)),
    ]
    for count, how, play in fights:
        ours, bare = compare([play, pymunk_baseline(count)])
        ours /= TICKS_A_CALL
        figures = microseconds(ours), microseconds(bare), f"{ours / bare:.2f}"
        table.add_row(str(count), how, *figures)
    for how, level in (("", None), (", in the arena", "arena")):
        ours, bare = compare([barrage(level), pymunk_baseline(500)])
        ours /= TICKS_A_CALL
        figures = microseconds(ours), microseconds(bare), f"{ours / bare:.2f}"
        table.add_row("100", f"{PROJECTILES} projectiles, {ZONES} zones{how} (bare: 500)", *figures)
    return table
