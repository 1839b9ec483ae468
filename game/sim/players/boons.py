"""The choice between levels. It can be made with a command, or with plain inputs."""

from collections.abc import Sequence

from game.content.boons import Boon
from game.sim.happenings import Milestone
from game.sim.inputs import FULL_TILT, Input, bits
from game.sim.state.player import Player
from game.sim.state.run_state import RunState

_PREVIOUS, _NEXT, _CONFIRM = bits(["previous"]), bits(["next"]), bits(["use", "light"])


def offer_boons(run: RunState, player: Player, saved: Sequence[str] = ()) -> None:
    """A saved game's offer is made again, with fresh boons in place of any that the rules have lost."""
    system = run.system_of(player)
    left = sorted(name for name in run.rules.all(Boon) if name not in player.boons)
    player.offer, player.highlighted = [name for name in dict.fromkeys(saved) if name in left], 0
    left = [name for name in left if name not in player.offer]
    while left and len(player.offer) < run.rules.combat.levels.boons_offered:
        player.offer.append(system.choose("boon", left))
        left.remove(player.offer[-1])


def handle_offer_input(run: RunState, player: Player, input: Input) -> None:
    """Left and right, or previous and next, move the highlight; use or a light attack takes it."""
    before, player.input = player.input, input
    step = bool(input.pressed & _NEXT) - bool(input.pressed & _PREVIOUS)
    step += _lean(input) if _lean(input) != _lean(before) else 0
    player.highlighted = (player.highlighted + step) % len(player.offer)
    # A press left over from the fight must not choose.
    shown_for = run.tick - (run.level_state.cleared_at or 0)
    if input.pressed & _CONFIRM and shown_for >= run.world.ticks(run.rules.combat.levels.boon_delay):
        choose_boon(run, player, player.offer[player.highlighted])


def choose_boon(run: RunState, player: Player, name: str) -> None:
    player.offer = []
    give_boon(run, player, name)
    run.event_queue.add(Milestone, player.hero, "boon_chosen", name)
    run.system_of(player).execute_cue(run.rules.combat.levels.boon_cue)


def give_boon(run: RunState, player: Player, name: str) -> None:
    if name in run.rules.all(Boon) and name not in player.boons:
        player.boons.append(name)
        system = run.system_of(player)
        system.apply(run.rules.get(Boon, name).effect, system, run.hero_level)


def _lean(input: Input) -> int:
    return (input.move[0] > FULL_TILT / 2) - (input.move[0] < -FULL_TILT / 2)
