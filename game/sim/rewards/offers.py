"""Granting loot, and the cards that a player chooses from with a command or with plain inputs."""

from collections.abc import Sequence

from game.sim.happenings import Milestone
from game.sim.inputs import FULL_TILT, NO_INPUT, Input, bits
from game.sim.players.input_handling import apply_input
from game.sim.rewards.boons import useful_boons
from game.sim.rewards.loot import Loot, dice_for, exists, give, roll
from game.sim.state.inventory import MAX_OWED, Reward
from game.sim.state.player import Player
from game.sim.state.run_state import RunState

_PREVIOUS, _NEXT, _CONFIRM = bits(["previous"]), bits(["next"]), bits(["use", "light"])


def grant_loot(run: RunState, player: Player, table: str) -> None:
    """A choice waits for `open_offers`, and anything else is given at once."""
    if (loot := run.rules.all(Loot).get(table)) is None:
        return
    if not loot.choice:
        for reward in roll(run, player, table, dice_for(run, player, f"gift {player.loot.gifts}")):
            give(run, player, reward)
        player.loot.gifts += 1
    elif len(player.loot.owed) < MAX_OWED:
        player.loot.owed.append(table)


def is_choosing(run: RunState) -> bool:
    """Whether the level should wait for someone."""
    return bool([player for player in run.players if player.offer and player.present])


def open_offers(run: RunState) -> None:
    """Shows each player the next choice that they are owed, once no enemy is left standing."""
    for player in run.players:
        while player.loot.owed and not player.offer and player.present and _is_calm(run):
            table, dice = player.loot.owed.pop(0), dice_for(run, player, f"choice {player.loot.choices}")
            if rolled := roll(run, player, table, dice):
                _let_go(run, player)
                _show(run, player, rolled, table)


def offer_evenly(run: RunState, player: Player, saved: Sequence[str] = ()) -> None:
    """Boons, each as likely as any other. Those of a saved game's offer come first."""
    left = [boon.name for boon in useful_boons(run, player)]
    offer = [name for name in dict.fromkeys(saved) if name in left]
    left = [name for name in left if name not in offer]
    while left and len(offer) < run.rules.combat.levels.boons_offered:
        offer.append(run.system_of(player).choose("boon", left))
        left.remove(offer[-1])
    _show(run, player, [Reward("boon", name) for name in offer])


def drop_lost_rewards(run: RunState, player: Player) -> None:
    """After a change of rules."""
    if (offer := [reward for reward in player.offer if exists(run, reward)]) != player.offer:
        player.offer, player.highlighted = offer, 0
        if player.offered_from:
            withdraw_offer(player)


def handle_offer_input(run: RunState, player: Player, input: Input) -> None:
    """Left and right, or previous and next, move the highlight; use or a light attack takes it."""
    before, player.input = player.input, input
    step = bool(input.pressed & _NEXT) - bool(input.pressed & _PREVIOUS)
    step += _lean(input) if _lean(input) != _lean(before) else 0
    player.highlighted = (player.highlighted + step) % len(player.offer)
    # A press left over from the fight must not choose.
    shown_for = run.tick - player.offered_at
    if input.pressed & _CONFIRM and shown_for >= run.world.ticks(run.rules.combat.levels.boon_delay):
        choose(run, player, player.offer[player.highlighted])


def choose(run: RunState, player: Player, reward: Reward) -> None:
    player.offer, player.offered_from = [], None
    player.loot.choices += 1
    give(run, player, reward)
    run.event_queue.add(Milestone, player.hero, "boon_chosen", reward.name)
    run.system_of(player).execute_cue(run.rules.combat.levels.boon_cue)


def withdraw_offer(player: Player) -> None:
    """One from a loot table is still owed, and comes again with the same cards."""
    player.loot.owed = owed_to(player)
    player.offer, player.offered_from = [], None


def owed_to(player: Player) -> list[str]:
    """The loot tables that the player has yet to choose from, starting with any that is on offer."""
    return [*filter(None, [player.offered_from]), *player.loot.owed]


def _show(run: RunState, player: Player, rewards: list[Reward], table: str | None = None) -> None:
    player.offer, player.highlighted, player.offered_at, player.offered_from = rewards, 0, run.tick, table


def _let_go(run: RunState, player: Player) -> None:
    """The cards take the player's input, so the hero must not go on running or blocking."""
    held = player.input
    apply_input(player, run.fighter(player.hero), NO_INPUT)
    player.input = held


def _is_calm(run: RunState) -> bool:
    enemies = (each for each in run.fighters.values() if each.alive and each.is_enemy)
    return run.level_state.cleared_at is not None or not (run.encounter.waiting or any(enemies))


def _lean(input: Input) -> int:
    return (input.move[0] > FULL_TILT / 2) - (input.move[0] < -FULL_TILT / 2)
