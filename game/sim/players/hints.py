"""Prompts that teach: one at a time, until the player has done what it asks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.content.actions import MOVE
from game.content.level import Hint
from gas.schema import matches

if TYPE_CHECKING:
    from game.sim.run import Run
    from game.sim.state.player import Player

# Walking counts once for this many ticks of it.
_TICKS_OF_WALKING = 45


def shown_hint(run: Run, player: Player) -> Hint | None:
    hero, encounter = run.fighters.get(player.hero), run.encounter
    if hero is None or not hero.alive:
        return None
    for hint in run.level.hints:
        needed = hint.count * (_TICKS_OF_WALKING if hint.until == MOVE else 1)
        timely = hint.during is None or (hint.during == encounter.name and encounter.wave >= hint.wave)
        if timely and player.practised.get(hint.text, 0) < needed and hint.area.contains(hero.position):
            return hint
    return None


def record_tutorial_action(run: Run, player: Player, action: str) -> None:
    """`action` is an action, "move" or an event's tag."""
    hint = shown_hint(run, player)
    if hint and hint.until and (action == hint.until or ("." in hint.until and matches(action, hint.until))):
        player.practised[hint.text] = player.practised.get(hint.text, 0) + 1
        if shown_hint(run, player) is not hint and (hero := run.fighters.get(player.hero)):
            hero.system.execute_cue(run.rules.combat.levels.hint_cue)
