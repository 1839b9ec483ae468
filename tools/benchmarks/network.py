"""What co-op costs, and how old the guest's view is. All of it is over real QUIC, in virtual time."""

import time
from collections.abc import Callable
from statistics import median

from msgspec import Struct
from msgspec.structs import replace
from rich.console import Group
from rich.table import Table

from game.bots import Bot, make_bot
from game.content.loader import ContentLoader
from game.content.units import TICK_RATE
from game.driver import Session
from game.net import LinkProfile, Rehearsal
from game.sim.commands import SetAttribute, Spawn
from game.sim.inputs import Input
from game.sim.physics.geometry import Vec, add_scaled, from_angle
from game.sim.registry import CODE
from game.sim.run import Run
from tools.benchmarks.quic_network import QuicNetwork

ENEMIES, RING = 20, 130
TICKS, ROUNDS = 20 * TICK_RATE, 3
LINKS = LinkProfile(0), LinkProfile(100), LinkProfile(100, 20, 0.1, 0.05), LinkProfile(250, 20, 0.1, 0.05)
FIGHTS = [
    ("survival", LinkProfile(250, 20, 0.1)),
    ("survival", LinkProfile(100, 20, 0.02, bandwidth=16)),
    ("horde", LinkProfile(60, 0, 0.02)),
    ("horde", LinkProfile(250, 20, 0.1)),
    ("horde", LinkProfile(100, 20, 0.02, bandwidth=125)),
    ("horde", LinkProfile(100, 20, 0.02, bandwidth=64)),
    ("horde", LinkProfile(100, 20, 0.02, bandwidth=32)),
]


class Costs(Struct):
    """Bytes a second, and CPU seconds a tick with no bot's thinking in them."""

    down: float
    up: float
    guest: float
    host: float
    solo: float


class Ages:
    """Steps a rehearsal, and notes on each tick how many seconds the guest is behind the host."""

    def __init__(self, rehearsal: Rehearsal) -> None:
        self._rehearsal = rehearsal
        self.state: list[float] = []
        """Of the newest update."""
        self.places: list[float] = []
        """Of the most outdated place among the fighters on the guest's screen."""
        self._still: dict[int, tuple[Vec, int]] = {}
        """Each fighter's place, and the last tick on which it stood still."""

    def play(self, ticks: int) -> None:
        run, guest = self._rehearsal.host.run, self._rehearsal.guest
        for _ in range(ticks):
            self._rehearsal.step()
            if guest.closed:
                raise RuntimeError(guest.closed)
            hero, oldest = run.fighters[guest.hero.id], run.tick
            for number, reported_at in guest.reported_at.items():
                if fighter := run.fighters.get(number):
                    place = fighter.position
                    was, since = self._still.get(number, (place, 0))
                    self._still[number] = _, since = place, run.tick if was == place else since
                    if hero.has_on_screen(place):
                        oldest = min(oldest, max(reported_at, since))
            self.state.append((run.tick - guest.updated_at) / TICK_RATE)
            self.places.append((run.tick - oldest) / TICK_RATE)


def crowded_arena() -> Session:
    loader = ContentLoader(CODE)
    rules = loader.rules()
    level = loader.level("arena", rules)
    session = Session(rules, replace(level, waves=()), seed=1)
    for place in range(ENEMIES):
        at = add_scaled(level.starts[0].at, from_angle(360 * place / ENEMIES), RING)
        session.command(Spawn("guardian", at))
    return session


def make_immortal(session: Session) -> None:
    """Nobody who is there now falls, so the fight never lets up."""
    for number in session.run.fighters:
        for attribute in ("max_health", "health"):
            session.command(SetAttribute(number, attribute, 1e6))


def measure(conditions: LinkProfile, ticks: int = TICKS) -> Costs:
    alone, rehearsal = crowded_arena(), Rehearsal(crowded_arena(), conditions, network=QuicNetwork)
    host, guest = rehearsal.host, rehearsal.guest
    make_immortal(alone)
    make_immortal(host.session)
    routes = rehearsal.network.to_guest, rehearsal.network.to_host
    before = [route.bytes_sent for route in routes]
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
        (each.bytes_sent - sent) * TICK_RATE / ticks for each, sent in zip(routes, before, strict=True)
    )
    return Costs(down, up, *(total / ticks for total in seconds))


def by_link() -> Group:
    return Group(_costs(), _ages())


def _costs() -> Table:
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


def _ages() -> Table:
    table = Table("Level", "Link", "To the guest, kB/s", "State, ms: median, worst", "Oldest place on screen")
    loader = ContentLoader(CODE)
    rules = loader.rules()
    for level, conditions in FIGHTS:
        state, places, sent = list[float](), list[float](), 0
        for seed in range(ROUNDS):
            session = Session(rules, loader.level(level, rules), seed=seed, bot=make_bot("masher"))
            rehearsal = Rehearsal(session, conditions, seed, network=QuicNetwork)
            rehearsal.guest.bot = make_bot("masher", player=1)
            make_immortal(session)
            ages, before = Ages(rehearsal), rehearsal.network.to_guest.bytes_sent
            ages.play(TICKS)
            state, places = state + ages.state, places + ages.places
            sent += rehearsal.network.to_guest.bytes_sent - before
        figures = (f"{median(each) * 1000:.0f}, {max(each) * 1000:.0f}" for each in (state, places))
        table.add_row(level, str(conditions), f"{sent * TICK_RATE / len(state) / 1000:.0f}", *figures)
    return table
