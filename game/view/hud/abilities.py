"""The row of abilities, and the weapon slots beside it."""

from collections.abc import Callable

import pygame

from game.content.actions import ACTIONS
from game.sim.fighter import Fighter
from game.view.art import icon
from game.view.hud.slots import Slot, Timer, longest_timer
from game.view.hud.vitals import GAUGE_COLOURS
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
    if (granted.ability.cost or granted.ability.extra_costs) and not granted.active:
        slot = _with_cost(slot, granted)
    return slot.cooling(_cooldown(system, granted))


def _with_cost(slot: Slot, granted: Granted) -> Slot:
    """Of several costs it shows the first that cannot be paid, or else the first."""
    unpaid = [reason.attribute for reason in granted.check().reasons if reason.kind == "cost"]
    costs = {attribute: amount for attribute, amount in granted.cost.items() if amount > 0}
    shown = min(costs, key=lambda attribute: attribute not in unpaid, default="")
    ink = GAUGE_COLOURS.get(shown, "bone")
    return slot._replace(cost=round(costs.get(shown, 0)), cost_ink=ink, usable=not unpaid)


def _cooldown(system: AbilitySystem, granted: Granted) -> Timer | None:
    if not (remaining := granted.cooldown_remaining):
        return None
    # The cooldown may be another ability's, if they share one; it is the effect with that much time left.
    return longest_timer(each for each in system.effects() if each.remaining == remaining)
