"""Prompts that teach: one at a time, until the player has done what it asks."""

from game.content.actions import MOVE
from game.content.level import Hint
from game.sim.state.fighter import Fighter
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import Notice
from gas.schema import matches

# Walking counts once for this many ticks of it.
_TICKS_OF_WALKING = 45


def shown_hint(run: RunState, player: Player) -> Hint | None:
    hero, encounter = run.fighters.get(player.hero), run.encounter
    if hero is None or not hero.alive:
        return None
    for hint in run.level.hints:
        if hint.during is not None and not (
            hint.during == encounter.name
            and hint.wave <= encounter.wave <= (hint.last_wave or encounter.wave)
        ):
            continue
        needed = hint.count * (_TICKS_OF_WALKING if hint.until == MOVE else 1)
        if player.practised.get(hint.text, 0) >= needed:
            continue
        is_hurt_enough = hero.system["health"] <= hint.health * hero.system["max_health"]
        if is_hurt_enough and hint.area.contains(hero.position) and _is_for(hint, hero):
            return hint
    return None


def _is_for(hint: Hint, hero: Fighter) -> bool:
    return hint.ability is None or any(each.name == hint.ability for each in hero.system.abilities())


def record_tutorial_action(run: RunState, player: Player, action: str) -> None:
    """`action` is an action, "move" or an event's tag."""
    hint = shown_hint(run, player)
    if hint and hint.until and (action == hint.until or ("." in hint.until and matches(action, hint.until))):
        player.practised[hint.text] = player.practised.get(hint.text, 0) + 1
        if shown_hint(run, player) is not hint and (hero := run.fighters.get(player.hero)):
            hero.system.execute_cue(run.rules.combat.levels.hint_cue)


def record_tutorial_event(run: RunState, notice: Notice) -> None:
    for player in run.players if run.level.hints else ():
        if player.hero == notice.actor:
            record_tutorial_action(run, player, notice.subject)
