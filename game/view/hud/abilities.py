"""The row of abilities, and the weapon slots beside it."""

from collections.abc import Callable

import pygame

from game.content.actions import ACTIONS
from game.sim.fighter import Fighter
from game.view.art import icon
from game.view.hud.slots import Slot, Timer, longest_timer
from game.view.ui import text
from game.view.window import WIDTH
from gas import AbilitySystem, Granted

CAPTIONS = {
    "light": "light",
    "heavy": "heavy",
    "roll": "roll",
    "block": "block",
    "fireball": "fire",
    "slam": "slam",
    "rage": "rage",
    "lock": "lock",
}
WEAPON_SLOTS = ("slot_1", "slot_2")
COST_INKS = {"mana": "magic", "rage": "ember"}
SIZE, PITCH, TOP, WEAPONS_LEFT = 26, 33, 322, 10


def draw(canvas: pygame.Surface, hero: Fighter, label: Callable[[str], str], *, captioned: bool) -> None:
    by_input = {granted.input: granted for granted in hero.system.abilities()}
    held = {action: by_input[tag] for action, tag in ACTIONS.items() if tag in by_input}
    shown = [action for action in CAPTIONS if action in held]
    left = (WIDTH - SIZE - PITCH * (len(shown) - 1)) // 2
    for action in shown:
        if captioned:
            text.write(canvas, CAPTIONS[action], midbottom=(left + SIZE // 2, TOP - 3))
        slot = _slot(hero.system, held[action], icon(f"{hero.weapon}_{action}", action), label(action))
        slot.draw(canvas, (left, TOP))
        left += PITCH
    for index, action in enumerate(WEAPON_SLOTS):
        if granted := held.get(action):
            image = icon(f"weapon_{granted.ability.settings.get('weapon')}", "weapon_axe")
            slot = Slot(image, label(action), "gold" if granted.active else "iron", usable=granted.active)
            slot.draw(canvas, (WEAPONS_LEFT + index * PITCH, TOP))


def _slot(system: AbilitySystem, granted: Granted, image: pygame.Surface, key: str) -> Slot:
    slot = Slot(image, key, "gold" if granted.active else "iron")
    for attribute, cost in granted.cost.items() if granted.ability.cost and not granted.active else ():
        if attribute in COST_INKS:
            slot = slot._replace(
                cost=round(cost), cost_ink=COST_INKS[attribute], usable=cost <= system[attribute]
            )
    return slot.cooling(_cooldown(system, granted))


def _cooldown(system: AbilitySystem, granted: Granted) -> Timer | None:
    if not (remaining := granted.cooldown_remaining):
        return None
    # The cooldown may be another ability's, if they share one; it is the effect with that much time left.
    return longest_timer(each for each in system.effects() if each.remaining == remaining)
