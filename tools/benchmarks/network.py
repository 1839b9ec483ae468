"""What co-op costs a guest, in a fight with twenty enemies."""

import time
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace
from rich.table import Table

from game.bots import Bot, make_bot
from game.content.catalogue import Catalogue
from game.content.units import TICK_RATE
from game.driver import Session
from game.net import Conditions, Rehearsal
from game.sim.behaviours import CODE
from game.sim.commands import SetAttribute, Spawn
from game.sim.geometry import along, heading
from game.sim.inputs import Input
from game.sim.run import Run

ENEMIES, RING = 20, 130
TICKS, ROUNDS = 20 * TICK_RATE, 3
LINKS = Conditions(0), Conditions(100), Conditions(100, 20, 0.1, 0.05), Conditions(250, 20, 0.1, 0.05)


class Costs(Struct):
    """Bytes a second, and CPU seconds a tick with no bot's thinking in them."""

    down: float
    up: float
    guest: float
    host: float
    solo: float


def crowded_arena() -> Session:
    """Nobody falls, so the crowd stays and the fight never lets up."""
    catalogue = Catalogue(CODE)
    rules = catalogue.rules()
    level = catalogue.level("arena", rules)
    session = Session(rules, replace(level, waves=()), seed=1)
    for place in range(ENEMIES):
        at = along(level.starts[0].at, heading(360 * place / ENEMIES), RING)
        session.command(Spawn("guardian", at))
    return session


def measure(conditions: Conditions, ticks: int = TICKS) -> Costs:
    alone, rehearsal = crowded_arena(), Rehearsal(crowded_arena(), conditions)
    host, guest = rehearsal.host, rehearsal.guest
    for session in (alone, host.session):
        for number in session.run.fighters:
            for attribute in ("max_health", "health"):
                session.command(SetAttribute(number, attribute, 1e6))
    links = rehearsal.network.links[-1].peer, rehearsal.network.links[-1]
    before = [link.bytes_sent for link in links]
    players: list[tuple[Callable[[Input], object], Run, Bot]] = [
        (guest.step, guest.run, make_bot("masher", player=1)),
        (host.step, host.run, make_bot("masher")),
        (alone.step, alone.run, make_bot("masher")),
    ]
    seconds = [0.0] * len(players)
    for _ in range(ticks):
        for place, (step, run, bot) in enumerate(players):
            input, began = bot.play(run), time.process_time()
            step(input)
            seconds[place] += time.process_time() - began
        rehearsal.network.tick()
    if guest.closed:
        raise RuntimeError(guest.closed)
    down, up = (
        (link.bytes_sent - sent) * TICK_RATE / ticks for link, sent in zip(links, before, strict=True)
    )
    return Costs(down, up, *(total / ticks for total in seconds))


def by_link() -> Table:
    table = Table("Link", "To the guest, kB/s", "To the host, kB/s", "Solo tick, µs", "Guest", "Host")
    for conditions in LINKS:
        costs = min((measure(conditions) for _ in range(ROUNDS)), key=lambda each: each.guest)
        ticks = (f"{each * 1e6:.0f} ({each / costs.solo:.1f}×)" for each in (costs.guest, costs.host))
        table.add_row(
            str(conditions),
            f"{costs.down / 1000:.1f}",
            f"{costs.up / 1000:.1f}",
            f"{costs.solo * 1e6:.0f}",
            *ticks,
        )
    return table
