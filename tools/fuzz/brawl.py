"""A short fight that uses nearly every rule."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import json

from game.bots import make_bot
from game.cli.options import Content
from game.content.boons import Boon
from game.content.fighters import Character
from game.content.hazards import HazardDefinition
from game.content.items import Item
from game.content.level import Area, Door, Hazard, Level, Pickup, Pot, Spawn, Wall, Wave
from game.content.rules import Rules
from game.driver import Session
from game.sim import commands
from game.sim.physics.geometry import add_scaled, from_angle
from game.sim.snapshot import Snapshot, restore, take_snapshot
from game.sim.state.inventory import Reward
from gas import GasError

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

TICKS = 360
DRAWN_TICKS = 150
_RING = 70
_ROOM = 200
_STRETCH = 60


def brawl(rules: Rules, seed: int) -> Session:
    """Every kind of enemy, hazard and item, round a hero who has every boon. The heroes take turns."""
    enemies = [name for name in rules.all(Character) if name not in rules.heroes]
    ring = [add_scaled((0.0, 0.0), from_angle(360 * n / len(enemies)), _RING) for n in range(len(enemies))]
    sides = [(-_ROOM, -_ROOM, _ROOM, 20 - _ROOM), (-_ROOM, _ROOM - 20, _ROOM, _ROOM), (100, -30, 120, 30)]
    level = Level(
        "brawl",
        walls=tuple(Wall(Area.box(*each).corners) for each in sides),
        waves=(Wave(tuple(map(Spawn, enemies, ring))),) * 2,
        doors=(Door(Area.box(-_ROOM, -_ROOM, 20 - _ROOM, _ROOM), opens_after=""),),
        hazards=tuple(
            Hazard(kind, Area.box(-90, 20, 90, 90), 0.5, 1) for kind in rules.all(HazardDefinition)
        ),
        pickups=tuple(Pickup(item, (10.0, float(n))) for n, item in enumerate(rules.all(Item))),
        pots=(Pot((30.0, 0.0)), Pot((-30.0, 0.0))),
    )
    session = Session(rules, level, seed, hero=rules.heroes[seed % len(rules.heroes)])
    for boon in rules.all(Boon).values():
        session.command(commands.GiveReward(Reward("boon", boon.name)))
    return session


def play(session: Session, seed: int, ticks: int = TICKS) -> None:
    """Two bots take turns. Now and then the hero is refreshed, and the run restored from JSON."""
    bots, run = [make_bot(name, seed) for name in ("random", "expert")], session.run
    for stretch in range(ticks // _STRETCH):
        session.bot = bots[(seed + stretch) % len(bots)]
        for _ in range(_STRETCH):
            session.step()
        if run.outcome == "lost":
            session.command(commands.Retry())
        with suppress(GasError):
            for attribute in ("health", "mana", "rage"):
                session.command(commands.SetAttribute(run.players[0].hero, attribute, 100))
    copy = Session(run.rules, run.level, players=0).run
    restore(copy, json.decode(json.encode(take_snapshot(run)), type=Snapshot))


def draw(session: Session, folder: Path | None = None) -> None:
    """Plays or replays on in a window that no one sees."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game.cli.window import open_window

    with open_window(Content(folder, {}), uncapped=True) as lab:
        if session.replaying:
            lab.replays.watch(session, 0)
        else:
            lab.game.resume(session)
        lab.app.run_uncapped(DRAWN_TICKS)
