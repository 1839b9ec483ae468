"""Prompts that teach: one at a time, until the player has done what it asks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.content.actions import MOVE
from game.content.level import Hint
from gas.schema import matches

if TYPE_CHECKING:
    from game.sim.players.player import Player
    from game.sim.run import Run

# Walking counts once for this many ticks of it.
_TICKS_OF_WALKING = 45


def shown_hint(run: Run, player: Player) -> Hint | None:
    hero, battle = run.fighters.get(player.hero), run.encounter
    if hero is None or not hero.alive:
        return None
    for hint in run.level.hints:
        needed = hint.count * (_TICKS_OF_WALKING if hint.until == MOVE else 1)
        timely = hint.during is None or (hint.during == battle.name and battle.wave >= hint.wave)
        if timely and player.practised.get(hint.text, 0) < needed and hint.area.contains(hero.position):
            return hint
    return None


def practise(run: Run, player: Player, deed: str) -> None:
    """`deed` is an action, "move" or an event's tag."""
    hint = shown_hint(run, player)
    if hint and hint.until and (deed == hint.until or ("." in hint.until and matches(deed, hint.until))):
        player.practised[hint.text] = player.practised.get(hint.text, 0) + 1
        if shown_hint(run, player) is not hint and (hero := run.fighters.get(player.hero)):
            hero.system.execute_cue(run.rules.combat.levels.hint_cue)
