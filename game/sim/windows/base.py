"""What every montage window is, and the questions that the rest of the game may ask of one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta

import gas
from game.content.rules import Rules
from game.sim.physics.geometry import Vec
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Script
from game.sim.state.dangers import Circle
from game.sim.state.fighter import Fighter
from game.sim.state.hitbox import Hitbox
from gas.schema import problem, unit


class MontagePlayer(Protocol):
    """The behaviour that plays a window's montage, as the window sees it."""

    aimed_at: int
    """The id of the enemy that the move is aimed at, or 0."""
    move_direction: Vec | None
    """Where the stick pointed, if that chose the first section."""
    window_values: dict[str, float]
    """A number that an open window may keep under its name. It is dropped when the window closes."""
    hit_scripts: Mapping[str, Script]
    """By weapon window, its `on_hit`, since a hitbox can outlast its window by a sweep."""
    variables: dict[str, float]
    """What its scripts' formulas can read, for the rest of the activation."""

    @property
    def fighter(self) -> Fighter: ...
    @property
    def ability(self) -> gas.Ability: ...
    @property
    def level(self) -> float: ...
    @property
    def input(self) -> str | None: ...
    @property
    def event(self) -> gas.Event | None: ...
    @property
    def playback(self) -> gas.Playback: ...
    def aim(self) -> None: ...
    def scope(self) -> Scope: ...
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
    held: bool = False
    """Whether that input must be held down, and a tap does nothing."""


class SentHit(NamedTuple):
    """An event that a window sends to pick the ability's container."""

    event: str
    values: tuple[str, ...] = ()
    """The set-by-caller numbers that come with it."""
    weapon_values: tuple[str, ...] = ()
    """Those that come only if a weapon granted the ability."""


class Hook(NamedTuple):
    """A script in a section, and the frames between which it may run."""

    key: str
    script: Script
    start: int
    end: int


class Window(gas.Window, frozen=True, tag_field="kind"):
    """A span of frames in a section. Its `kind` says what happens in it, and every kind has these keys."""

    # A kind overrides the methods that apply to it, and is registered in `kinds.py`.

    on_open: Script = ()
    """A script that runs when the window opens."""
    on_repeat: Script = ()
    """A script that runs when the window opens, and then once per `every` frames. `index` counts from 0."""
    every: Annotated[int, Meta(ge=1), unit("frames")] | None = None
    """The time between runs of `on_repeat`."""
    on_close: Script = ()
    """A script that runs when the window closes. `cut` is 1 if a jump or interruption closed it early."""

    def check(self) -> Iterable[gas.Problem]:
        yield from super().check()
        if self.on_repeat and self.every is None:
            yield problem("on_repeat", "needs `every`, the number of frames between its runs")

    # What it does, beside running its scripts. `name` is its key in its section.

    def open(self, player: MontagePlayer, name: str) -> None:
        pass

    def tick(self, player: MontagePlayer, name: str) -> None:
        pass

    def close(self, player: MontagePlayer, name: str, cut: bool) -> None:
        """`cut` is whether it ends early, in which case the montage may have stopped."""

    # What it can say without being played

    def hooks(self) -> Iterator[Hook]:
        """Its scripts, with those that its short forms stand for. Some may be empty."""
        yield Hook("on_open", self.on_open, self.start, self.start)
        yield Hook("on_repeat", self.on_repeat, self.start, self.end)
        yield Hook("on_close", self.on_close, self.end, self.end)

    def sets(self) -> Iterable[str]:
        """The variables that it sets for the rest of the activation."""
        return ()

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

    def charge(self, playback: gas.Playback) -> float:
        """How far it has charged the move, from 0 to 1."""
        return 0.0


def may_jump_unprompted(playback: gas.Playback) -> bool:
    """Only once its section has taken some time, or sections that lead to each other would never stop."""
    return playback.position > 0


def window_progress(playback: gas.Playback, start: int, end: int) -> float:
    """How much of these frames will have been played by the end of this tick."""
    return progress_after(playback.position + playback.rate, start, end)


def progress_after(position: float, start: int, end: int) -> float:
    return min((position - start) / (end - start), 1.0)
