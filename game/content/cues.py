"""What a cue looks and sounds like. Only the view reads these: no cue can change a fight.

A cue happens once (a hit) or lasts (a burn). While one lasts, its sprites loop, its particles keep coming,
and its light and flash hold. Heights are pixels above the ground; other distances are world units.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta

from game.content.warnings import WarningLook
from gas import Definition, Entry
from gas.schema import Fraction, names, unit

Colour: TypeAlias = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
Colours: TypeAlias = Annotated[Sequence[Colour], Meta(min_length=1, max_length=8)]
Duration: TypeAlias = Annotated[float, Meta(gt=0, le=60), unit("seconds")]
Pixels: TypeAlias = Annotated[float, Meta(ge=-400, le=400), unit("pixels")]
Reach: TypeAlias = Annotated[float, Meta(ge=0, le=400), unit("units")]
Rate: TypeAlias = Annotated[float, Meta(ge=-5000, le=5000)]
TextColour: TypeAlias = Literal["bone", "gold", "red", "ember", "magic", "green", "dim"]
TextSize: TypeAlias = Literal["small", "bold", "large"]
Palette: TypeAlias = Annotated[Sequence[Colour], Meta(min_length=5, max_length=5)]
BeamShape: TypeAlias = Literal["ray", "arc", "chain", "wave"]

FIRE = "#fff4a0", "#ffc840", "#ff8424", "#d03c1c", "#4a1018"
"""The colours that an element replaces with its own, from the brightest."""


class Element(Entry, frozen=True):
    """A palette, with sprites and sounds to match. They replace fire's in a cue that names it."""

    table: ClassVar[str] = "elements"

    colours: Palette
    """From the brightest. They replace fire's five, in a cue's colours and in its sprites."""
    light: Colour
    """Of the light that its cues cast."""
    beam: BeamShape = "ray"
    """The shape of its beams, unless they give their own."""
    sprites: Mapping[str, str] = {}
    """Sprites, and those that it shows in their place."""
    sounds: Mapping[str, str] = {}
    """Sounds, and those that it plays in their place."""


class Sprite(Definition, frozen=True):
    """An animation, turned to the cue's direction."""

    name: str
    """An atlas in assets/effects."""
    duration: Duration = 0.25
    """How long it takes to play once."""
    layer: Literal["ground", "behind", "standing", "air", "sign"] = "air"
    """Under every fighter, just behind or before its own, over them all, or over even bars and numbers."""
    delay: Annotated[float, Meta(ge=0, le=60), unit("seconds")] = 0
    """How long after the cue it begins."""
    height: Pixels = 0
    """How far above the ground it is."""
    overhead: Fraction = 0.0
    """This share of the actor's own height is added, and it follows the actor."""
    aside: Pixels = 0
    """How far to the screen's right it is."""
    forward: Reach = 0
    """How far along the cue's direction it is."""
    follows: bool = False
    """Whether it moves and turns with the actor. A lasting cue's sprites always do."""
    stacks: Annotated[int, Meta(ge=1)] = 1
    """It shows only once a lasting cue has this many stacks."""
    copies: Annotated[int, Meta(ge=0, le=24)] = 0
    """If given, this many stand on a circle round the cue's place, facing outward."""
    reach: Fraction = 1.0
    """That circle's radius, as a share of the cue's own radius, or else of its magnitude."""
    at: Literal["start", "end", "shape"] = "start"
    """At the cue's place, at its second place, or in copies all over its shape, under the fighters."""
    drop: Pixels = 0
    """It starts this much higher, and half as far to the left, and falls to its place as it plays."""
    colours: Palette | None = None
    """What fire's five colours become in it. By default, those of the cue's element."""


class Beam(Definition, frozen=True):
    """A line from the cue's place to its second place. A lasting one is a tether to its owner."""

    colours: Colours = ("#ffffff", *FIRE[:4])
    """Its bands, from the core outward."""
    shape: BeamShape | None = None
    """Straight, forked like lightning, of links, or of two twisting strands. By default, its element's."""
    width: Annotated[float, Meta(ge=1, le=40), unit("pixels")] = 7
    """How thick it is."""
    height: Pixels = 24
    """How far above the ground it is."""
    forward: Reach = 0
    """How far from the cue's place it begins."""
    length: Reach = 0
    """How far it reaches along the cue's direction, if the cue has no second place."""
    duration: Duration = 0.22
    """How long it stays."""
    retracts: bool = False
    """Whether it ends by drawing its far end in, rather than by thinning."""


class Area(Definition, frozen=True):
    """The ground that a zone or a search covers, tinted. An enemy's has a red, spiked rim."""

    colours: Colours = FIRE[1:4]
    """Of its rim, its edge and its middle."""
    opacity: Annotated[float, Meta(ge=0, le=0.6)] = 0.36
    """How fully it covers the floor."""
    radius: Reach = 0
    """Its size, if the cue has no shape."""
    duration: Duration = 0.3
    """How long it takes to fade, or to fill."""
    fills: bool = False
    """Whether it fills from its origin instead of fading, to mark where something will land."""


class Charge(Definition, frozen=True):
    """An orb that swells, and a ring that fills, as the actor charges a move."""

    colours: Colours = ("#ffffff", *FIRE[:4])
    """Its bands, from the core outward."""
    radius: Annotated[float, Meta(ge=1, le=40), unit("pixels")] = 7
    """Of the orb at full charge."""
    height: Pixels = 26
    """How far above the ground the orb is."""
    forward: Reach = 20
    """How far in front of the actor it is."""


class Ring(Definition, frozen=True):
    """A wave that runs over the ground."""

    colours: Colours
    """Its bands, from the outermost."""
    radius: Reach = 0
    """Where it ends. By default, at the cue's radius, or else its magnitude."""
    duration: Duration = 0.35
    """How long it runs."""
    inward: bool = False
    """Whether it starts there instead, and closes on the middle."""


class Particles(Definition, frozen=True):
    """Specks thrown from the cue's place. Each takes between a third and all of the speeds and lifetime."""

    count: Annotated[int, Meta(ge=0, le=500)]
    """How many; for a lasting cue, how many a second for each stack."""
    colours: Colours
    """The colours that each passes through in its life."""
    lifetime: Duration = 0.4
    """How long the longest lives."""
    speed: Annotated[Rate, unit("units a second")] = 0
    """Along the cue's direction, or against it if negative."""
    spread: Annotated[float, Meta(ge=0, le=360), unit("degrees")] = 360
    """The width of the fan."""
    rise: Annotated[Rate, unit("pixels a second")] = 0
    """Upward speed."""
    gravity: Annotated[Rate, unit("pixels a second squared")] = 0
    """Downward pull. Specks come to rest on the ground."""
    drag: Annotated[float, Meta(gt=0, le=100), unit("per second")] = 4
    """How quickly the speed along the ground is lost."""
    height: Pixels = 0
    """How far above the ground they start."""
    scatter: Reach = 0
    """How far from the cue's place, in any direction, they may start."""
    shape: Literal["dot", "chunk", "streak"] = "dot"
    """One pixel, four, or a line along the motion."""
    at: Literal["start", "end", "shape"] = "start"
    """From the cue's place, from its second place, or from all over its shape."""


class PointLight(Definition, frozen=True):
    """Light on the ground around the cue."""

    colour: Colour
    """At its brightest."""
    radius: Reach = 70
    """How far it reaches."""
    duration: Duration = 0.2
    """How long it takes to fade."""
    halo_height: Pixels | None = None
    """If given, the air glows too, at this height."""
    at: Literal["start", "end"] = "start"
    """At the cue's place, or at its second place."""


class Flash(Definition, frozen=True):
    """A colour that covers something and fades. For a lasting cue it throbs."""

    colour: Colour = "#ffffff"
    """What it turns to."""
    strength: Fraction = 1.0
    """How fully, at first."""
    duration: Duration = 0.12
    """How long it takes to fade, or to throb once."""


class AfterImages(Definition, frozen=True):
    """Fading silhouettes that the actor leaves behind."""

    colour: Colour
    """Of the silhouettes."""
    duration: Duration = 0.25
    """For how long they are left."""
    fade: Duration = 0.2
    """How long each stays."""


class Dissolve(Definition, frozen=True):
    """The actor's picture burns away into specks, and the actor is drawn no more."""

    colours: Colours
    """Of the specks as they rise. The first is also the burning edge."""
    duration: Duration = 0.7
    """How long until nothing is left."""


class Trail(Definition, frozen=True):
    """The ribbon that a blade's sweep leaves."""

    colours: Colours
    """Its bands, from the faint inner side to the bright edge."""
    height: Pixels = 20
    """How far above the ground it is."""
    fade: Duration = 0.13
    """How long each part stays, on the wielder's clock."""
    width: Fraction = 0.6
    """How much of the blade it covers."""
    overhead: Reach = 0
    """If given, a blade that moves straight ahead is a chop, and comes down an arc of this radius."""


class FloatingText(Definition, frozen=True):
    """Text, in which `{}` stands for the cue's magnitude as a whole number."""

    text: Annotated[str, Meta(max_length=80)] = "{}"
    """What it says."""
    ink: TextColour = "bone"
    """Its colour."""
    size: TextSize = "bold"
    """Its size."""
    large_from: Annotated[float, Meta(ge=0)] | None = None
    """The magnitude from which it is large, whatever `size` says."""
    shown_from: Annotated[float, Meta(ge=0)] = 0
    """Below this magnitude nothing is written."""
    zero_text: Annotated[str, Meta(max_length=80)] | None = None
    """What a `number` says, in small letters, for an amount of 0. Without this it says nothing."""
    merges_for: Annotated[float, Meta(ge=0, le=10), unit("seconds")] = 1.1
    """For this long, the next amount with the same `text` on the same fighter adds to it."""
    hero_text: Annotated[str, Meta(max_length=80)] | None = None
    """What a `number` says instead when it is on a hero."""
    hero_ink: TextColour | None = None
    """Its colour there."""


class Focus(Definition, frozen=True):
    """The camera glides to the actor, stays with it, and glides back. The fight does not wait."""

    duration: Duration = 1.5
    """How long until it starts back."""
    strength: Fraction = 1.0
    """How far it goes: at 1 the actor is in the middle of the screen."""
    keeps_hero: bool = True
    """Whether it stops short rather than lose sight of the player's hero."""


class Sound(Definition, frozen=True):
    """A sound effect, panned to the cue's place."""

    name: str
    """A file in assets/sounds, or a numbered set of variants."""
    volume: Fraction = 1.0
    """Relative to the file."""
    group: str | None = None
    """Sounds that share a limit. By default each name is its own group."""
    limit: Annotated[int, Meta(ge=1)] = 3
    """How many of the group may sound at once."""
    important: bool = False
    """Whether it takes another sound's channel when none is free."""


class Cue(Entry, frozen=True):
    """Named by its tag. A tag with no entry uses its nearest ancestor's."""

    table: ClassVar[str] = "cues"

    sprites: Sequence[Sprite] = ()
    """Animations at the cue's place."""
    particles: Sequence[Particles] = ()
    """Specks from the cue's place."""
    timed_for: Duration | None = None
    """If given, its magnitude is seconds, and its area and sprites stretch from this long to that."""
    ring: Ring | None = None
    """A wave from the cue's place."""
    light: PointLight | None = None
    """Light at the cue's place."""
    flash: Flash | None = None
    """Colours the actor."""
    outline: Colour | None = None
    """Traces the actor until its wind-up ends, or while the cue lasts, even behind others."""
    screen_flash: Flash | None = None
    """Colours the edges of the screen."""
    shake: Fraction = 0.0
    """Trauma added to the camera, which shakes by its square."""
    rumble: Fraction = 0.0
    """How hard a gamepad shakes."""
    kick: Pixels = 0
    """How far the picture jolts along the cue's direction."""
    shudder: Pixels = 0
    """How far the actor trembles while hit-pause holds it."""
    after_images: AfterImages | None = None
    """Silhouettes of the actor."""
    dissolve: Dissolve | None = None
    """Burns the actor's picture away."""
    trail: Trail | None = None
    """For a cue that a weapon's sweep carries."""
    number: FloatingText | None = None
    """Drifts away from the actor, wherever it hides nothing that matters."""
    banner: FloatingText | None = None
    """Crosses the top of the screen."""
    sounds: Sequence[Sound] = ()
    """Played when the cue happens or begins."""
    beat_sounds: Sequence[Sound] = ()
    """Played on each beat of the periodic effect that holds a lasting cue."""
    end_sounds: Sequence[Sound] = ()
    """Played when a lasting cue ends."""
    icon: str | None = None
    """A picture in assets/interface/icons, shown under the hero's bars while the cue lasts."""
    beam: Beam | None = None
    """A line to the cue's second place."""
    area: Area | None = None
    """The cue's shape, on the ground."""
    charge: Charge | None = None
    """For a lasting cue, a glow that follows the actor's charge."""
    warning: WarningLook | None = None
    """For GameplayCue.Warning.Ground and the tags under it, the look of the ground that will be struck."""
    reaction: Annotated[int, Meta(ge=0, le=14), unit("frames")] = 0
    """For GameplayCue.Warning.Glint, how long before the perfect-block window it is played."""
    element: Annotated[str, names("elements")] | None = None
    """Recolours it. A cue that gives nothing else shows the default for whatever it is used on."""
    focus: Focus | None = None
    """Draws the camera to the actor, even from out of view, as for an entrance or a death."""

    def declared_tags(self) -> Iterable[str]:
        return (self.name,)
