"""What a change of gear would do, found by making the change in a copy of the run."""

from collections.abc import Callable

from game.driver.stats import stats_of, written
from game.scene.build import Comparison, StatChange
from game.sim.rewards.gear import piece_card, take_off, wear
from game.sim.run import Run
from game.sim.snapshot import restore, take_snapshot
from game.sim.state.inventory import OwnedPiece, Piece
from game.sim.state.player import Player

_ON_TRIAL = "on trial"  # the id of a piece that the player does not own


def compare_wearing(run: Run, player: int, piece: str | Piece, instead_of: str | None = None) -> Comparison:
    """`piece` is an id in the player's inventory, or a piece that they do not have yet."""

    def change(copy: Run, own: Player) -> None:
        if isinstance(piece, Piece):
            own.inventory.gear[_ON_TRIAL] = OwnedPiece(piece)
        wear(copy, own, piece if isinstance(piece, str) else _ON_TRIAL, instead_of)

    after, changes = _tried(run, player, change)
    owned = run.players[player].inventory.gear
    lost = (each.piece for key, each in owned.items() if each.worn and not after.inventory.gear[key].worn)
    return Comparison(changes, next((piece_card(run.rules, each) for each in lost), None))


def compare_taking_off(run: Run, player: int, piece: str) -> Comparison:
    return Comparison(_tried(run, player, lambda copy, own: take_off(copy, own, piece))[1])


def _tried(
    run: Run, player: int, change: Callable[[Run, Player], None]
) -> tuple[Player, tuple[StatChange, ...]]:
    copy = Run(run.rules, run.level, difficulty=run.difficulty, players=0)
    restore(copy, take_snapshot(run))
    own = copy.players[player]
    copy.system_of(own).authority = True  # A guest's hero is a replica, which refuses every change.
    before = dict(copy.system_of(own).attributes)
    change(copy, own)
    changes = []
    for stat in stats_of(copy, own):
        old, new = before.get(stat.name, 0.0), copy.system_of(own)[stat.name]
        if written(stat, old) != written(stat, new):
            gains = (new > old) == (stat.better == "higher")
            changes.append(
                StatChange(stat.title, written(stat, old), written(stat, new), "better" if gains else "worse")
            )
    return own, tuple(changes)
