"""What a cue looks and sounds like. Only the view reads these: no cue can change a fight.

A cue happens once (a hit) or lasts (a burn). While one lasts, its sprites loop, its particles keep coming,
and its light and flash hold. Heights are pixels above the ground; other distances are world units.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta

from game.content.units import HexColour
from game.content.warnings import WarningLook
from gas import Definition, Entry
from gas.schema import Fraction, names, unit

Colours: TypeAlias = Annotated[Sequence[HexColour], Meta(min_length=1, max_length=8)]
Duration: TypeAlias = Annotated[float, Meta(gt=0, le=60), unit("seconds")]
Pixels: TypeAlias = Annotated[float, Meta(ge=-400, le=400), unit("pixels")]
Reach: TypeAlias = Annotated[float, Meta(ge=0, le=400), unit("units")]
Rate: TypeAlias = Annotated[float, Meta(ge=-5000, le=5000)]
TextColour: TypeAlias = Literal["bone", "gold", "red", "ember", "magic", "green", "dim"]
TextSize: TypeAlias = Literal["small", "bold", "large"]
Palette: TypeAlias = Annotated[Sequence[HexColour], Meta(min_length=5, max_length=5)]
BeamShape: TypeAlias = Literal["ray", "arc", "chain", "wave"]

CUE_ROOT = "GameplayCue"
"""The tag that every cue's tag is under."""
FIRE = "#fff4a0", "#ffc840", "#ff8424", "#d03c1c", "#4a1018"
"""The colours that an element replaces with its own, from the brightest."""


class Element(Entry, frozen=True):
    """A palette with matching sprites and sounds. In a cue that names the element, they replace fire's."""

    table: ClassVar[str] = "elements"

    colours: Palette
    """Five colours, brightest first. They replace the five fire colours in a cue and its sprites."""
    light: HexColour
    """The colour of the light that the element's cues cast."""
    beam: BeamShape = "ray"
    """The shape of the element's beams, unless a beam has its own `shape`."""
    sprites: Mapping[str, str] = {}
    """Replacement sprites. Each key is a sprite that a cue names, and its value is shown instead."""
    sounds: Mapping[str, str] = {}
    """Replacement sounds. Each key is a sound that a cue names, and its value is played instead."""


class Sprite(Definition, frozen=True):
    """An animation that is rotated to the cue's direction."""

    name: str
    """The name of an atlas in assets/effects."""
    duration: Duration = 0.25
    """How long the animation takes to play once."""
    layer: Literal["ground", "behind", "standing", "air", "sign"] = "air"
    """Where it is drawn: under all fighters ("ground"), just behind or in front of its own ("behind",
    "standing"), over all fighters ("air"), or over bars and numbers too ("sign").
    """
    delay: Annotated[float, Meta(ge=0, le=60), unit("seconds")] = 0
    """How long after the cue the animation begins."""
    height: Pixels = 0
    """How far above the ground the sprite is."""
    overhead: Fraction = 0.0
    """The fraction of the actor's height to add to `height`. Above 0, the sprite follows the actor."""
    aside: Pixels = 0
    """How far the sprite is offset to the right of the screen."""
    forward: Reach = 0
    """How far the sprite is offset in the cue's direction."""
    follows: bool = False
    """Whether the sprite moves and turns with the actor. A lasting cue's sprites always do."""
    stacks: Annotated[int, Meta(ge=1)] = 1
    """The sprite is shown only when a lasting cue has at least this many stacks."""
    copies: Annotated[int, Meta(ge=0, le=24)] = 0
    """The number of copies to place on a circle around the cue, facing outward. 0 is a single sprite."""
    reach: Fraction = 1.0
    """The radius of the circle of `copies`, as a fraction of the cue's radius or else its magnitude."""
    at: Literal["start", "end", "shape"] = "start"
    """Where it is: at the cue's position, at its end point, or copied across its shape under fighters."""
    drop: Pixels = 0
    """The sprite starts this much higher and half as far to the left, and drops into place as it plays."""
    colours: Palette | None = None
    """Five colours that replace the sprite's fire colours. The default is the cue's element."""


class Beam(Definition, frozen=True):
    """A line from the cue's position to its end point. In a lasting cue, it stays attached to its owner."""

    colours: Colours = ("#ffffff", *FIRE[:4])
    """The colours of the beam's bands, from the core outward."""
    shape: BeamShape | None = None
    """A straight ray, a lightning arc, a chain, or a wave of two strands. The default is the element's."""
    width: Annotated[float, Meta(ge=1, le=40), unit("pixels")] = 7
    """The thickness of the beam."""
    height: Pixels = 24
    """How far above the ground the beam is."""
    forward: Reach = 0
    """How far from the cue's position the beam begins."""
    length: Reach = 0
    """How far the beam reaches in the cue's direction, if the cue has no end point."""
    duration: Duration = 0.22
    """How long the beam is visible."""
    retracts: bool = False
    """Whether the beam disappears by pulling its far end back, instead of by getting thinner."""


class Area(Definition, frozen=True):
    """A tint on the ground that a zone or a search covers. An enemy's area has a red, spiked rim."""

    colours: Colours = FIRE[1:4]
    """The colours of the area's rim, edge and middle."""
    opacity: Annotated[float, Meta(ge=0, le=0.6)] = 0.36
    """The opacity of the tint."""
    radius: Reach = 0
    """The radius of the area, if the cue has no shape."""
    duration: Duration = 0.3
    """How long the area takes to fade, or to fill if `fills` is set."""
    fills: bool = False
    """Whether the area fills from its origin instead of fading, to show where something will land."""


class Charge(Definition, frozen=True):
    """An orb that grows, and a ring that fills, as the actor charges a move."""

    colours: Colours = ("#ffffff", *FIRE[:4])
    """The colours of the orb's bands, from the core outward."""
    radius: Annotated[float, Meta(ge=1, le=40), unit("pixels")] = 7
    """The radius of the orb at full charge."""
    height: Pixels = 26
    """How far above the ground the orb is."""
    forward: Reach = 20
    """How far in front of the actor the orb is."""


class Ring(Definition, frozen=True):
    """A shock wave that spreads over the ground."""

    colours: Colours
    """The colours of the ring's bands, from the outside inward."""
    radius: Reach = 0
    """The ring's largest radius. The default is the cue's radius, or else its magnitude."""
    duration: Duration = 0.35
    """How long the ring takes to spread."""
    inward: bool = False
    """Whether the ring starts at its full radius and shrinks to the centre."""


class Particles(Definition, frozen=True):
    """Particles from the cue's position. Each gets between a third and all of the speeds and lifetime."""

    count: Annotated[int, Meta(ge=0, le=500)]
    """The number of particles. For a lasting cue, it is the number per second for each stack."""
    colours: Colours
    """The colours that each particle passes through during its life."""
    lifetime: Duration = 0.4
    """The longest time that a particle lives."""
    speed: Annotated[Rate, unit("units a second")] = 0
    """The speed in the cue's direction. A negative speed goes the opposite way."""
    spread: Annotated[float, Meta(ge=0, le=360), unit("degrees")] = 360
    """The angle over which the particles fan out."""
    rise: Annotated[Rate, unit("pixels a second")] = 0
    """The initial upward speed."""
    gravity: Annotated[Rate, unit("pixels a second squared")] = 0
    """The downward acceleration. Particles come to rest on the ground."""
    drag: Annotated[float, Meta(gt=0, le=100), unit("per second")] = 4
    """How quickly the particles lose their horizontal speed."""
    height: Pixels = 0
    """How far above the ground the particles start."""
    scatter: Reach = 0
    """How far from the cue's position, in any direction, a particle may start."""
    shape: Literal["dot", "chunk", "streak"] = "dot"
    """A dot is one pixel, a chunk is four, and a streak is a line along the particle's motion."""
    at: Literal["start", "end", "shape"] = "start"
    """Where the particles start: at the cue's position, at its end point, or all over its shape."""


class PointLight(Definition, frozen=True):
    """A light on the ground around the cue."""

    colour: HexColour
    """The colour of the light at its brightest."""
    radius: Reach = 70
    """How far the light reaches."""
    duration: Duration = 0.2
    """How long the light takes to fade."""
    halo_height: Pixels | None = None
    """If this is set, the light also has a halo in the air, at this height."""
    at: Literal["start", "end"] = "start"
    """Where the light is: at the cue's position, or at its end point."""


class Flash(Definition, frozen=True):
    """A colour that covers something and then fades. In a lasting cue, it pulses."""

    colour: HexColour = "#ffffff"
    """The colour of the flash."""
    strength: Fraction = 1.0
    """The opacity of the flash when it starts."""
    duration: Duration = 0.12
    """How long the flash takes to fade, or to pulse once."""


class AfterImages(Definition, frozen=True):
    """Fading silhouettes that the actor leaves behind."""

    colour: HexColour
    """The colour of the silhouettes."""
    duration: Duration = 0.25
    """How long the actor keeps leaving silhouettes."""
    fade: Duration = 0.2
    """How long each silhouette takes to fade."""


class Dissolve(Definition, frozen=True):
    """Burns the actor's sprite away into particles, after which the actor is not drawn."""

    colours: Colours
    """The colours of the particles as they rise. The first is also that of the burning edge."""
    duration: Duration = 0.7
    """How long the sprite takes to disappear."""


class Trail(Definition, frozen=True):
    """The ribbon that follows a weapon's swing."""

    colours: Colours
    """The colours of the trail's bands, from the faint inner side to the bright edge."""
    height: Pixels = 20
    """How far above the ground the trail is."""
    fade: Duration = 0.13
    """How long each part of the trail lasts, on the attacker's own clock."""
    width: Fraction = 0.6
    """The fraction of the blade's length that the trail covers."""
    overhead: Reach = 0
    """If this is set, a swing that goes straight ahead is drawn as an overhead chop of this radius."""


class FloatingText(Definition, frozen=True):
    """A piece of text that a cue shows."""

    text: Annotated[str, Meta(max_length=80)] = "{}"
    """The text to show. Any `{}` in it is replaced by the cue's magnitude, as a whole number."""
    ink: TextColour = "bone"
    """The colour of the text."""
    size: TextSize = "bold"
    """The size of the text."""
    large_from: Annotated[float, Meta(ge=0)] | None = None
    """At this magnitude and above, the text is large regardless of `size`."""
    shown_from: Annotated[float, Meta(ge=0)] = 0
    """Below this magnitude, no text is shown."""
    zero_text: Annotated[str, Meta(max_length=80)] | None = None
    """The small text that a `number` shows for an amount of 0. By default it shows nothing."""
    merges_for: Annotated[float, Meta(ge=0, le=10), unit("seconds")] = 1.1
    """For this long, further amounts with the same `text` on the same fighter are added to this one."""
    hero_text: Annotated[str, Meta(max_length=80)] | None = None
    """The text that replaces `text` when a `number` is shown on a hero."""
    hero_ink: TextColour | None = None
    """The colour that replaces `ink` when a `number` is shown on a hero."""


class Focus(Definition, frozen=True):
    """Pans the camera to the actor, follows it, and pans back. The fight continues meanwhile."""

    duration: Duration = 1.5
    """The time until the camera starts to pan back."""
    strength: Fraction = 1.0
    """How far the camera pans. At 1, the actor is in the middle of the screen."""
    keeps_hero: bool = True
    """Whether the camera stops early if it would otherwise lose sight of the player's hero."""


class Sound(Definition, frozen=True):
    """A sound effect, which is panned in stereo to the cue's position."""

    name: str
    """The name of a file in assets/sounds, or of a numbered set of variants."""
    volume: Fraction = 1.0
    """The volume, as a fraction of the file's own."""
    group: str | None = None
    """A name for sounds that share one `limit`. By default, each sound is a group of its own."""
    limit: Annotated[int, Meta(ge=1)] = 3
    """How many sounds of the same `group` may play at once."""
    important: bool = False
    """Whether this sound takes over another's channel when no channel is free."""


class Cue(Entry, frozen=True):
    """What a cue looks and sounds like. Its name is its tag, and a tag with no entry uses its nearest
    ancestor's.

    A cue either plays once, like a hit, or lasts, like a burn. Its actor is the fighter that it plays on.
    """

    table: ClassVar[str] = "cues"

    sprites: Sequence[Sprite] = ()
    """Animations to play at the cue's position."""
    particles: Sequence[Particles] = ()
    """Particles to emit from the cue's position."""
    timed_for: Duration | None = None
    """If this is set, the magnitude is a time, and the area and sprites last magnitude ÷ this as long."""
    ring: Ring | None = None
    """A shock wave that spreads from the cue's position."""
    light: PointLight | None = None
    """A light at the cue's position."""
    flash: Flash | None = None
    """A flash of colour over the actor's sprite."""
    outline: HexColour | None = None
    """The colour of an outline on the actor, drawn over others until its wind-up or the cue ends."""
    screen_flash: Flash | None = None
    """A flash of colour at the edges of the screen."""
    shake: Fraction = 0.0
    """The trauma (shake strength) to add to the camera. The screen shakes by the square of the total."""
    rumble: Fraction = 0.0
    """How hard the gamepad vibrates."""
    kick: Pixels = 0
    """How far the screen jolts in the cue's direction."""
    shudder: Pixels = 0
    """How far the actor's sprite shakes during hit-pause."""
    after_images: AfterImages | None = None
    """Fading silhouettes that the actor leaves behind."""
    dissolve: Dissolve | None = None
    """Burns the actor's sprite away into particles."""
    trail: Trail | None = None
    """The ribbon behind a swing, for a cue that a weapon window names as its `trail`."""
    number: FloatingText | None = None
    """Text, such as a damage number, that floats away from the actor without hiding the action."""
    banner: FloatingText | None = None
    """Text that is shown across the top of the screen."""
    sounds: Sequence[Sound] = ()
    """Sounds to play when the cue plays or begins."""
    beat_sounds: Sequence[Sound] = ()
    """Sounds to play on each period of the periodic effect that holds this lasting cue."""
    end_sounds: Sequence[Sound] = ()
    """Sounds to play when a lasting cue ends."""
    icon: str | None = None
    """An icon in assets/interface/icons, which is shown under the hero's bars while the cue lasts."""
    beam: Beam | None = None
    """A line from the cue's position to its end point, such as the target's position."""
    area: Area | None = None
    """A tint on the ground, in the shape of the cue's zone or search."""
    charge: Charge | None = None
    """For a lasting cue, a glow that grows as the actor charges a move."""
    warning: WarningLook | None = None
    """For GameplayCue.Warning.Ground and the tags under it, how an attack's warning looks."""
    reaction: Annotated[int, Meta(ge=0, le=14), unit("frames")] = 0
    """For GameplayCue.Warning.Glint, how long before the perfect-block window the glint plays."""
    element: Annotated[str, names("elements")] | None = None
    """The element that recolours the cue. A cue with no other keys shows a default look for its use."""
    focus: Focus | None = None
    """Pans the camera to the actor, even one that is off screen, such as for an entrance or a death."""

    def declared_tags(self) -> Iterable[str]:
        return (self.name,)
