"""A player's build as cards: their boons, their skills and their gear."""

from msgspec.structs import replace

from game.content.descriptions import describe
from game.content.gear import GearSlot
from game.scene.hud import Card
from game.scene.values import MAX_TEXT
from game.sim.rewards.boons import boon_card, held_boons
from game.sim.rewards.gear import piece_card, worn_in
from game.sim.rewards.loot import exists
from game.sim.rewards.skills import skill_card, skills_on_keys
from game.sim.state.inventory import Piece, Reward
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import Ability


def build_cards(run: RunState, player: Player) -> list[Card]:
    """What is in use: each boon once, the found skills that are on keys, and the gear that is worn."""
    hero, pieces = run.fighters.get(player.hero), usable_pieces(run, player)
    skills = skills_on_keys(hero).values() if hero else player.inventory.keys.values()
    worn = (number for slot in gear_slots(run) for number in worn_in(run.rules, player, slot.name))
    return [
        *boon_cards(run, player),
        *(
            held_skill_card(run, player, name)
            for name in skills
            if name in player.inventory.skills and name in run.rules.all(Ability)
        ),
        *(piece_card(run.rules, pieces[number]) for number in worn if number in pieces),
    ]


def boon_cards(run: RunState, player: Player) -> list[Card]:
    """Those of a family stand together."""
    held = sorted(held_boons(run, player), key=lambda boon: (not boon.families, tuple(boon.families)))
    return [boon_card(run, boon, player.boons.count(boon.name)) for boon in held]


def held_skill_card(run: RunState, player: Player, name: str) -> Card:
    """A skill that was not found has the hero's level, and cannot be raised."""
    ability, level = run.rules.get(Ability, name), player.inventory.skills.get(name)
    if level:
        return skill_card(run.rules, ability, level)
    description = describe(run.rules, ability, run.hero_level)[:MAX_TEXT]
    return replace(skill_card(run.rules, ability, 1), description=description, ranks=1)


def gear_slots(run: RunState) -> list[GearSlot]:
    return sorted(run.rules.all(GearSlot).values(), key=lambda slot: (slot.order, slot.name))


def usable_pieces(run: RunState, player: Player) -> dict[str, Piece]:
    """By id, all that the player owns, but for any that the rules have lost."""
    pieces = ((number, owned.piece) for number, owned in player.inventory.gear.items())
    return {number: piece for number, piece in pieces if exists(run, Reward("gear", piece=piece))}
