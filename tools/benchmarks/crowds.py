"""A whole tick of the game, against a crowd of the same size that only moves."""

from math import ceil, sqrt

from rich.table import Table

from game.sim.physics.geometry import Vec, add_scaled, from_angle
from game.testing import Fight
from tools.benchmarks.baselines import pymunk_baseline
from tools.benchmarks.timing import Job, compare, microseconds

TARGETS = {10: 7.0, 100: 2.5, 500: 2.5}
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


def ticks() -> Table:
    table = Table("Guardians", "how", "a tick, µs", "bare crowd, µs", "ratio", "target", title="A whole tick")
    fights = [
        *((count, "grid", melee(grid(count))) for count in TARGETS),
        (10, "tight grid", melee(grid(10, spacing=18))),
        (10, "ring", melee(ring(10))),
        (10, "in the arena", melee(ring(10), level="arena")),
        (10, "a tap every tick", melee(grid(10), ticks_a_press=1)),
    ]
    for count, how, play in fights:
        ours, bare = compare([play, pymunk_baseline(count)])
        ours /= TICKS_A_CALL
        figures = microseconds(ours), microseconds(bare), f"{ours / bare:.2f}", f"≤ {TARGETS[count]}"
        table.add_row(str(count), how, *figures)
    return table
