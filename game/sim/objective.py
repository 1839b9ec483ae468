"""Where to go next, for the HUD's pointer and for bots."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from game.content.adventure import Item
from game.sim.geometry import Vec
from game.sim.journey import open_exits
from game.sim.loot import lying

if TYPE_CHECKING:
    from game.sim.run import Run


class Objective(Struct, frozen=True):
    kind: Literal["pickup", "trigger", "exit"]
    at: Vec


def objective_of(run: Run) -> Objective | None:
    stage = run.stage
    if stage.outcome or stage.cleared_at is not None or run.encounter.name is not None:
        return None
    barred = [pickup.at for pickup in run.level.pickups if pickup.behind not in (None, *stage.beaten)]
    for loot in lying(run):
        wanted = run.rules.get(Item, loot.item).kept and any(loot.item not in p.items for p in run.players)
        if wanted and loot.at not in barred:
            return Objective("pickup", loot.at)
    if exits := open_exits(run):
        return Objective("exit", exits[0].area.centre)
    fight = next((fight for name, fight in run.fights.items() if name not in stage.beaten), None)
    return Objective("trigger", fight.triggers[0].centre) if fight and fight.triggers else None
