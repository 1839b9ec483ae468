"""What every montage window is, and the questions that the rest of the game may ask of one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

import gas
from game.content.rules import Rules
from game.sim.physics.geometry import Vec
from game.sim.state.dangers import Circle
from game.sim.state.fighter import Fighter
from game.sim.state.hitbox import Hitbox


class MontagePlayer(Protocol):
    """The behaviour that plays a window's montage, as the window sees it."""

    aimed_at: int
    """The id of the enemy that the move is aimed at, or 0."""
    move_direction: Vec | None
    """Where the stick pointed, if that chose the first section."""
    window_values: dict[str, float]
    """A number that an open window may keep under its name. It is dropped when the window closes."""

    @property
    def fighter(self) -> Fighter: ...
    @property
    def ability(self) -> gas.Ability: ...
    @property
    def level(self) -> float: ...
    @property
    def event(self) -> gas.Event | None: ...
    @property
    def playback(self) -> gas.Playback: ...
    def aim(self) -> None: ...
    def own_hitboxes(self) -> list[Hitbox]: ...


class Strike(NamedTuple):
    """The frames in which a window can harm hostiles, and a circle round all the ground that it covers."""

    start: float
    end: float
    ahead: float
    """How far in front of the fighter the circle's centre is."""
    radius: float
    reach: float
    """How far ahead it harms."""


class Branch(NamedTuple):
    """Sections that a window can jump to."""

    key: str
    """Where in the window the data says so."""
    sections: Sequence[str]
    input: str | None = None
    """The press that makes it jump, if one does."""


class SentHit(NamedTuple):
    """An event that a window sends to pick the ability's container."""

    event: str
    values: tuple[str, ...] = ()
    """The set-by-caller numbers that come with it."""
    weapon_values: tuple[str, ...] = ()
    """Those that come only if a weapon granted the ability."""


class Window(gas.Window, frozen=True, tag_field="kind"):
    """A kind overrides the methods that apply to it, and is registered in `game.sim.windows.kinds`.

    It checks itself as any definition does, with `check` and `check_against`.
    """

    # What it does. `name` is its key in its section.

    def on_open(self, player: MontagePlayer, name: str) -> None:
        pass

    def on_tick(self, player: MontagePlayer, name: str) -> None:
        pass

    def on_close(self, player: MontagePlayer, name: str, cut: bool) -> None:
        """`cut` is whether it ends early, in which case the montage may have stopped."""

    # What it can say without being played

    def active_frames(self) -> tuple[int, int] | None:
        """The frames between wind-up and recovery that it stands for, if it is an attack."""
        return None

    def strike(self, rules: Rules, travel: float) -> Strike | None:
        """`travel` is how far its section carries the fighter."""
        return None

    def travel(self, rules: Rules, level: float) -> float:
        """How far it carries the fighter, by the fighter's own doing."""
        return 0.0

    def branches(self) -> Iterable[Branch]:
        return ()

    def sent_hits(self) -> Iterable[SentHit]:
        return ()

    def keys_needing_weapon(self) -> Iterable[str]:
        """Those that are set, and do nothing unless a weapon granted the ability."""
        return ()

    # What it can say while it is open

    def shape(self, fighter: Fighter) -> Circle | None:
        """The ground that it is about to hit."""
        return None

    def warning(self, fighter: Fighter) -> Circle | None:
        """The ground to mark for the players, until it closes."""
        return None


def window_progress(playback: gas.Playback, start: int, end: int) -> float:
    """How much of these frames will have been played by the end of this tick."""
    return min((playback.position + playback.rate - start) / (end - start), 1.0)
