"""The game's montages: sections that name an animation, and windows that swing, travel and branch."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

import gas
from game.content.units import Degrees, Distance, Factor
from gas.schema import CueTag, Fraction, Scalable, SentEvent, Table, Tag, dotted, names


class StateWindow(gas.Window, frozen=True, tag_field="kind", tag="state"):
    """Grants tags or shows a cue, and nothing more."""


class WeaponWindow(gas.Window, frozen=True, tag_field="kind", tag="weapon", kw_only=True):
    """While it is open, a blade follows its swing and hits each hostile once."""

    swing: Annotated[str, names("swings")]
    """The blade's path."""
    event: SentEvent = "Shared.Event.MeleeHit"
    """Sent to the attacker for each hit. It picks the ability's container."""
    trail: CueTag | None = None
    """The look of the sweep."""
    weight: Literal["light", "heavy"] = "light"
    """Which combo formula applies."""
    count: Annotated[int, Meta(ge=1)] = 1
    """The n of the combo formula: this is the nth attack."""
    power: Factor = 1
    """Multiplies the weapon's base damage."""
    single: bool = False
    """Whether it stops at the first hostile that it meets."""


class AreaOfEffect(gas.Definition, frozen=True):
    """A circle of ground. Walls shelter from it."""

    radius: Distance
    """How far it reaches from its centre."""
    ahead: Distance = 0
    """How far in front of the fighter its centre is."""
    event: SentEvent | None = None
    """Sent to the fighter for each one reached, to pick a container. Without it, the blast only shows."""
    affects: Literal["hostiles", "allies", "fallen"] = "hostiles"
    """Whom it reaches; "fallen" are dead allies."""
    cue: CueTag | None = None
    """Executed at its centre, with its radius as the magnitude."""


class AreaWindow(gas.Window, frozen=True, tag_field="kind", tag="area", kw_only=True):
    """The time in which a blast gathers. It goes off as the window closes."""

    blast: AreaOfEffect
    """Where it lands, and on whom."""
    marker: bool = False
    """Whether the ground shows where, while the window is open."""


class RootMotionWindow(gas.Window, frozen=True, tag_field="kind", tag="travel", kw_only=True):
    """Carries the fighter along, quickly at first. Walls stop it."""

    distance: Scalable
    """World units; negative goes backward."""
    along: Literal["facing", "blow", "stick"] = "facing"
    """Or along the blow that started the ability, scaled by its force; or as the stick then pointed."""
    stop_at_target: bool = False
    """Whether it stops short of the enemy that the move is aimed at."""


class ComboWindow(gas.Window, frozen=True, tag_field="kind", tag="jump", kw_only=True):
    """While it is open, a press picks the next section of a combo."""

    to: Mapping[Tag, Annotated[Sequence[str], Meta(min_length=1)]]
    """By input tag, the sections to go to; one is picked at random."""


AnyWindow: TypeAlias = StateWindow | WeaponWindow | AreaWindow | RootMotionWindow | ComboWindow


class Summon(gas.Definition, frozen=True):
    """Helpers that appear round the fighter, and fall when it does."""

    characters: Annotated[Sequence[Annotated[str, names("characters")]], Meta(max_length=20)]
    """Who appears."""
    distance: Distance = 90
    """How far away."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 4
    """The most that it has alive at once."""


class Notify(gas.Notify, frozen=True):
    """One moment in a section. Its event also applies the ability's container for that event."""

    launch: Annotated[str, names("projectiles")] | None = None
    """A projectile that carries the ability's container for its `event`."""
    fan: Annotated[Sequence[Degrees], Meta(max_length=64)] = (0,)
    """One projectile is launched at each of these angles to the fighter's right."""
    summon: Summon | None = None
    """Helpers to call up."""


class Section(gas.Section, frozen=True):
    """One move, or one step of a combo."""

    notifies: Mapping[str, Notify] = Table()
    """Moments, by name."""
    windows: Mapping[str, AnyWindow] = Table()
    """Stretches, by name."""
    animation: str = "idle"
    """The sprite's clip. It is stretched over the section's wind-up, strike and recovery."""
    animation_span: tuple[Fraction, Fraction] = (0.0, 1.0)
    """The part of the clip that plays, for a section with no strike."""

    def links(self) -> Iterable[tuple[str, str]]:
        yield from super().links()
        for name, window in self.windows.items():
            for input, targets in window.to.items() if isinstance(window, ComboWindow) else ():
                yield from ((dotted("windows", name, "to", input), target) for target in targets)

    def active_frames(self) -> tuple[int, int] | None:
        """The frames between wind-up and recovery, if the section attacks."""
        spans = [(w.start, w.end) for w in self.windows.values() if isinstance(w, WeaponWindow)]
        spans += [
            (w.end, w.end) for w in self.windows.values() if isinstance(w, AreaWindow) and w.blast.event
        ]
        spans += [(each.at, each.at) for each in self.notifies.values() if each.launch or each.summon]
        return (min(start for start, _ in spans), max(end for _, end in spans)) if spans else None


class Montage(gas.Montage, frozen=True):
    """The timeline of a move, or of a whole combo."""

    sections: Mapping[str, Section]
    """The sections, by name."""
