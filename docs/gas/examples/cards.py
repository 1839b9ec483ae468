"""A turn-based card battle between two bots. Run it with `python cards.py [SEED]`.

Each card is an ability, and all its rules are data: formulas give the numbers, each fighter's clock
counts its turns, and block is a shield.
"""

import sys
from collections.abc import Iterator

from gas import (
    INFINITE,
    Ability,
    AbilitySystem,
    Attribute,
    AttributeSet,
    Container,
    Effect,
    Event,
    Library,
    Modifier,
    Requirements,
    Stacking,
    World,
)

# A fighter has two clocks. Block lasts until its next turn starts, and poison bites as a turn ends.
START, END = "Turn.Start", "Turn.End"
HAND_SIZE = 4
MAX_ROUNDS = 50


class Fighter(AttributeSet):
    """What each side has."""

    health = Attribute(50, minimum=0)
    energy = Attribute(0, minimum=0)
    block = Attribute(0)
    strength = Attribute(0)


def attack(name: str, damage: str) -> Effect:
    formula = f"-({damage} + source.strength) * (1.5 if target.has('Vulnerable') else 1)"
    return Effect(name, [Modifier("health", "add", formula)], tags=["Attack"])


def on_enemy(*effects: str) -> dict[str, Container]:
    return {"Play": Container(effects)}


def on_self(*effects: str) -> dict[str, Container]:
    return {"Play": Container(effects, target="owner")}


EFFECTS = [
    Effect(
        "refill", [Modifier("energy", "override", 3)], INFINITE, period=1, tick_on_apply=False, clock=START
    ),
    Effect("last_stand", [Modifier("strength", "add", 2)], INFINITE, ongoing="target.health <= 15"),
    attack("strike", "6"),
    attack("slam", "2 * source.block"),
    attack("finish", "8 + 3 * target.stacks('poison')"),
    Effect(
        "guard",
        [Modifier("block", "add", "4 + level", absorbs="health", against=Requirements(["Attack"]))],
        duration=1,
        clock=START,
    ),
    Effect("vulnerable", duration=2, clock=END, grants=["Vulnerable"], stacking=Stacking(limit=1)),
    Effect(
        "poison",
        [Modifier("health", "add", -1)],
        duration=1,
        period=1,
        tick_on_apply=False,
        clock=END,
        stacking=Stacking(expiry="drop_one", per_application=3),
    ),
]
CARDS = [
    Ability("finish", cost={"energy": 1}, when="target.health < 20", containers=on_enemy("finish")),
    Ability(
        "bash",
        cost={"energy": "1 if source.block else 2"},
        cooldown=2,
        cooldown_clock=START,
        containers=on_enemy("strike", "vulnerable"),
    ),
    Ability("slam", cost={"energy": 1}, when="source.block > 0", containers=on_enemy("slam")),
    Ability("guard", cost={"energy": 1}, containers=on_self("guard")),
    Ability("venom", cost={"energy": 1}, containers=on_enemy("poison")),
    Ability("strike", cost={"energy": 1}, containers=on_enemy("strike")),
]
RULES = Library([Fighter, *EFFECTS, *CARDS])
DECKS = {
    "knight": ["strike", "strike", "guard", "guard", "guard", "slam", "slam", "bash"],
    "rogue": ["strike", "strike", "guard", "venom", "venom", "finish", "finish", "bash"],
}


def enter(world: World, name: str) -> AbilitySystem:
    fighter = world.spawn(Fighter, owner=name)
    fighter.apply("refill")
    fighter.apply("last_stand")
    for card in CARDS:
        if card.name in DECKS[name]:
            fighter.grant(card)
    return fighter


def draw_hand(fighter: AbilitySystem) -> list[str]:
    return sorted(DECKS[fighter.owner], key=lambda _: fighter.random("shuffle"))[:HAND_SIZE]


def take_turn(fighter: AbilitySystem, enemy: AbilitySystem) -> Iterator[str]:
    """Plays the first playable card in the order of CARDS, for as long as there is one."""
    fighter.advance_clock(START)
    hand, play = draw_hand(fighter), Event("Play", fighter, enemy)
    while enemy["health"] > 0:
        cards = (card for card in fighter.abilities() if card.name in hand and card.check(play))
        if (card := next(cards, None)) is None:
            break
        hand.remove(card.name)
        card.activate(play)
        yield f"  {fighter.owner} plays {card.name}"
    if enemy["health"] > 0:
        for card in fighter.abilities():
            if card.name in hand:
                yield f"  {fighter.owner} keeps {card.check(play)}"
        fighter.advance_clock(END)


def status(fighter: AbilitySystem) -> str:
    numbers = f"{fighter['health']:g} health, {fighter['block']:g} block"
    return f"{fighter.owner}: {numbers}, {fighter.stack_count('poison')} poison"


def battle(world: World) -> Iterator[str]:
    """Plays until one fighter falls, and yields the lines of the story."""
    knight, rogue = enter(world, "knight"), enter(world, "rogue")
    for number in range(1, MAX_ROUNDS + 1):
        yield f"Round {number}. {status(knight)}; {status(rogue)}"
        for fighter, enemy in (knight, rogue), (rogue, knight):
            yield from take_turn(fighter, enemy)
            standing = [each for each in (fighter, enemy) if each["health"] > 0]
            if len(standing) == 1:
                yield f"The {standing[0].owner} wins."
                return
    yield "It is a draw."


if __name__ == "__main__":
    seed = int(sys.argv[1]) if len(sys.argv) > 1 else 1
    for line in battle(World(seed, library=RULES)):
        print(line)
