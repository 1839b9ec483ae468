"""A whole tick of the game, against a crowd of the same size that only moves."""

from math import ceil, sqrt

from rich.table import Table

from game.testing import Fight
from tools.benchmarks.timing import Job, microseconds, race
from tools.benchmarks.yardsticks import bare_crowd

TARGETS = {10: 7.0, 100: 2.5, 500: 2.5}
SPACING = 34
SETTLING_TICKS = 240
# One call is a whole combo, so that no round can pick only the quiet ticks between blows.
TICKS_A_CALL, TICKS_A_PRESS = 120, 8


def melee(count: int) -> Job:
    """The hero swings without pause at Guardians that think, circle, attack and flinch, but do not die."""
    fight = Fight(seed=count, invulnerable=True, overrides={"weapons.axe.base_damage": 0.0001})
    side = ceil(sqrt(count))
    for index in range(count):
        row, column = divmod(index, side)
        fight.spawn("guardian", at=((column - side / 2 + 0.25) * SPACING, (row - side / 2 + 0.25) * SPACING))

    def play() -> None:
        for _ in range(TICKS_A_CALL // TICKS_A_PRESS):
            fight.tap("light")
            fight.run(ticks=TICKS_A_PRESS)

    for _ in range(SETTLING_TICKS // TICKS_A_CALL):
        play()
    return play


def ticks() -> Table:
    table = Table("Guardians", "a tick, µs", "bare crowd, µs", "ratio", "target", title="A whole tick")
    for count, target in TARGETS.items():
        ours, bare = race([melee(count), bare_crowd(count)])
        ours /= TICKS_A_CALL
        table.add_row(str(count), microseconds(ours), microseconds(bare), f"{ours / bare:.2f}", f"≤ {target}")
    return table
