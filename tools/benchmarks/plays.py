"""The expert bot's headless play, as `axefall sim` and `axefall balance` run it."""

import time

from rich.table import Table

from game.cli.options import Content
from game.content.units import TICK_RATE
from game.driver.starting_build import NO_BUILD, give_build

LATE_BUILD = (
    "ember_edge:3,thunderclap:3,black_ice:2,adder_guard,thunderhead:2,wildfire:2,flying_sparks:2,funeral_pyre,"
    "forked_lightning:2,conduction,thunderstones:2,geyser,skill_meteor:2,skill_chain_lightning:2,"
    "whetstone_rune:2+sharp:2,ring_mail:2+hale:2,powder_flask:2,iron_charm:2+eager:2"
)
# The level, the hero and the build.
PLAYS = (
    ("arena", None, NO_BUILD),
    ("descent", None, NO_BUILD),
    ("descent", "seer", NO_BUILD),
    ("sanctum_nave", None, LATE_BUILD),
    ("cistern_warden", None, NO_BUILD),
    ("throne_colossus", None, NO_BUILD),
    ("throne", None, NO_BUILD),
)
SEEDS = range(3)
MAX_TICKS = 2 * 60 * TICK_RATE


def plays() -> Table:
    table = Table("level", "hero", "build", "× real time", title="A bot's play, with no window")
    for level, hero, build in PLAYS:
        speed = times_real_time(level, hero, build)
        table.add_row(level, hero or "", "" if build == NO_BUILD else "late", f"{speed:.0f}")
    return table


def times_real_time(level: str, hero: str | None = None, build: str = NO_BUILD) -> float:
    """By CPU time, with the bot's thinking and the recording, and without start-up. The best of the seeds."""
    content, speeds = Content(None, {}), []
    for seed in SEEDS:
        session = content.session(level, seed, "normal", "expert", hero)
        give_build(session, build)
        start = time.process_time()
        session.play_out(MAX_TICKS)
        speeds.append(session.run.tick / TICK_RATE / (time.process_time() - start))
    return max(speeds)
