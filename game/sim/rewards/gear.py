"""Gear as a reward, and wearing it."""

from collections.abc import Mapping, Sequence

from game.content.descriptions import describe
from game.content.gear import Affix, Gear, GearSlot, Rarity, RarityRef, SlotRef
from game.content.rules import Rules
from game.scene.hud import Card, card
from game.sim.rewards.bonuses import apply_bonuses, bonuses_in, chance_of
from game.sim.rewards.dice import Dice
from game.sim.rewards.gold import add_gold
from game.sim.rewards.source import RewardSource, Weight
from game.sim.state.inventory import MAX_PIECES, OwnedPiece, Piece, Reward
from game.sim.state.player import Player
from game.sim.state.run_state import RunState
from gas import UnknownNameError

_STEPS_IN_A_LEVEL = 4
_FOLLOW_THEIR_MAXIMUM = ("health", "mana")


class GearSource(RewardSource, frozen=True, tag="gear", kw_only=True):
    """Gives a piece of gear with a random rarity, level and affixes."""

    rarities: Mapping[RarityRef, Weight]
    """The relative chance of each rarity."""
    slots: Sequence[SlotRef] = ()
    """Only gear for these slots is rolled. The default is any slot."""

    def roll(self, run: RunState, player: Player, dice: Dice, rolled: Sequence[Reward]) -> Reward | None:
        taken = {each.name for each in rolled if each.piece}
        options = {name: self._options(run, player, name, taken) for name in sorted(self.rarities)}
        rarity = dice.pick((name, self.rarities[name]) for name in options if options[name])
        gear = dice.pick(options[rarity]) if rarity else None
        if rarity is None or gear is None:
            return None
        return Reward("gear", gear.name, piece=roll_piece(run, player, dice, gear, rarity))

    def _options(
        self, run: RunState, player: Player, rarity: str, taken: set[str]
    ) -> list[tuple[Gear, float]]:
        every = [gear for _, gear in sorted(run.rules.all(Gear).items())]
        owned = {each.piece.gear for each in player.inventory.gear.values()}
        unique = [gear for gear in every if gear.rarity == rarity]
        return [
            (gear, chance)
            for gear in unique or (gear for gear in every if gear.rarity is None)
            if gear.name not in taken and not (unique and gear.name in owned)
            if (not self.slots or gear.slot in self.slots) and (chance := chance_of(run, player, gear))
        ]

    @staticmethod
    def exists(rules: Rules, reward: Reward) -> bool:
        piece = reward.piece
        return piece is not None and piece.gear in rules.all(Gear) and piece.rarity in rules.all(Rarity)

    @staticmethod
    def why_useless(run: RunState, player: Player, reward: Reward) -> str | None:
        owned = [each.piece.gear for each in player.inventory.gear.values()]
        if run.rules.get(Gear, reward.name).rarity and reward.name in owned:
            return "You have it already"
        return "Your pack is full" if len(owned) >= MAX_PIECES else None

    @staticmethod
    def give(run: RunState, player: Player, reward: Reward) -> None:
        """It is worn at once if its slot has room. One too many to carry turns into its gold."""
        assert reward.piece
        inventory, gear = player.inventory, run.rules.get(Gear, reward.piece.gear)
        if len(inventory.gear) >= MAX_PIECES:
            add_gold(player, run.rules.get(Rarity, reward.piece.rarity).value)
            return
        has_room = len(worn_in(run.rules, player, gear.slot)) < run.rules.get(GearSlot, gear.slot).holds
        inventory.pieces_found += 1
        inventory.gear[str(inventory.pieces_found)] = OwnedPiece(reward.piece, has_room)
        apply_bonuses(run, player)

    @staticmethod
    def card(run: RunState, player: Player, reward: Reward) -> Card:
        assert reward.piece
        return piece_card(run.rules, reward.piece)


def roll_piece(run: RunState, player: Player, dice: Dice, gear: Gear, rarity_name: str) -> Piece:
    rarity = run.rules.get(Rarity, rarity_name)
    least, most = (round(level * _STEPS_IN_A_LEVEL) for level in rarity.levels)
    left = {
        name: chance_of(run, player, affix)
        for name, affix in sorted(run.rules.all(Affix).items())
        if not affix.slots or gear.slot in affix.slots
    }
    affixes: list[tuple[str, float]] = []
    while len(affixes) < rarity.affixes and (name := dice.pick(left.items())):
        del left[name]
        affixes.append((name, dice.whole(least, most) / _STEPS_IN_A_LEVEL))
    return Piece(gear.name, rarity.name, dice.whole(least, most) / _STEPS_IN_A_LEVEL, tuple(affixes))


def piece_card(rules: Rules, piece: Piece) -> Card:
    """Its description has a line for the gear, and one for each affix."""
    gear, rarity = rules.get(Gear, piece.gear), rules.get(Rarity, piece.rarity)
    bonuses = list(bonuses_in(rules, piece))
    return card(
        gear.name,
        gear.title if gear.rarity or len(bonuses) == 1 else f"{bonuses[1].bonus.title} {gear.title}",
        "\n".join(describe(rules, *each) for each in bonuses),
        kind="gear",
        caption=(rarity.title, rules.get(GearSlot, gear.slot).title),
        icon=f"gear_{gear.name}",
        colours=(rarity.colour,),
    )


def worn_in(rules: Rules, player: Player, slot: str) -> list[str]:
    """The ids of the pieces that are worn in a slot."""
    gear = rules.all(Gear)
    return [
        number
        for number, owned in player.inventory.gear.items()
        if owned.worn and owned.piece.gear in gear and gear[owned.piece.gear].slot == slot
    ]


def owned_piece(player: Player, number: str) -> OwnedPiece:
    if number not in player.inventory.gear:
        raise UnknownNameError(f"the player has no piece of gear with the id {number!r}")
    return player.inventory.gear[number]


def wear(run: RunState, player: Player, number: str, instead_of: str | None = None) -> None:
    """In a full slot, it takes the place of `instead_of`, or else of the piece that was found first."""
    owned = owned_piece(player, number)
    slot = run.rules.get(GearSlot, run.rules.get(Gear, owned.piece.gear).slot)
    worn = worn_in(run.rules, player, slot.name)
    if not owned.worn and (instead_of in worn or len(worn) >= slot.holds):
        player.inventory.gear[instead_of if instead_of in worn else worn[0]].worn = False
    owned.worn = True
    _apply_keeping_shares(run, player)


def take_off(run: RunState, player: Player, number: str) -> None:
    owned_piece(player, number).worn = False
    _apply_keeping_shares(run, player)


def _apply_keeping_shares(run: RunState, player: Player) -> None:
    """Or taking a piece off when nearly empty, and putting it on again, would refill by all that it adds."""
    system = run.system_of(player)
    shares = {name: system[name] / most for name in _FOLLOW_THEIR_MAXIMUM if (most := system[f"max_{name}"])}
    apply_bonuses(run, player)
    for name, share in shares.items():
        system.set_base(name, system.base(name) + share * system[f"max_{name}"] - system[name])
