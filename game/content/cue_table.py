"""From a cue's tag, and what it is used for, to what is shown."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias

from game.content.camera import DEFAULT_CAMERA, CameraSettings
from game.content.cues import FIRE, Cue, Element, Sound, Trail

Use: TypeAlias = Literal["Projectile", "Zone", "Beam", "Blast", "Sweep", "Hit", "Status"]

DEFAULTS = "GameplayCue.Default"
"""Under this tag, each `Use` has the entry that is shown for a cue which gives only an element."""
ELEMENTS_KEY, CAMERAS_KEY = "elements", "cameras"


class CueTable:
    """Finds the entry that a cue's tag uses. It also carries the camera's settings to the view."""

    def __init__(
        self,
        cues: Mapping[str, Cue],
        elements: Mapping[str, Element] | None = None,
        cameras: Mapping[str, CameraSettings] | None = None,
    ) -> None:
        self.camera = (cameras or {}).get(DEFAULT_CAMERA.name, DEFAULT_CAMERA)
        self._elements = elements or {}
        self._cues = {tag.lower(): cue for tag, cue in cues.items()}
        self._shown: dict[tuple[str, Use, str], Cue] = {}
        self.entries = {**cues, ELEMENTS_KEY: self._elements, CAMERAS_KEY: cameras or {}}
        """What a track keeps of it: the cues by tag, the elements and the cameras."""

    def __contains__(self, tag: str) -> bool:
        """Whether the tag has an entry of its own."""
        return tag.lower() in self._cues

    def of(self, tag: str) -> Cue | None:
        """Its own entry, or else its nearest ancestor's. A replay may hold any text as a tag."""
        key = tag.lower()
        while key and key not in self._cues:
            key = key.rpartition(".")[0]
        return self._cues.get(key)

    def variant(self, tag: str, name: str) -> str:
        """The tag for one character or item, if that has an entry of its own."""
        return f"{tag}.{name}" if f"{tag}.{name}" in self else tag

    def shown(self, tag: str, use: Use) -> Cue | None:
        """Its entry, in the colours, sprites and sounds of its element.

        If the tag has no entry and its last word names an element, that one takes the place of the entry's.
        """
        cue = self.of(tag)
        if cue is None or cue.element is None or cue.element not in self._elements:
            return cue
        last = tag.rpartition(".")[2]
        element = last if last in self._elements and tag not in self else cue.element
        if (key := (cue.name, use, element)) not in self._shown:
            is_bare = cue == Cue(cue.name, element=cue.element)
            parts = (is_bare and self.of(f"{DEFAULTS}.{use}")) or cue
            self._shown[key] = _in_element(parts, self._elements[element], cue.name)
        return self._shown[key]

    def trail(self, tag: str) -> Trail | None:
        """A tag with no entry, whose last word names an element, takes that element's colours."""
        cue, element = self.shown(tag, "Status"), self._elements.get(tag.rpartition(".")[2])
        if cue and cue.trail and element and tag not in self:
            return cue.trail.replace(colours=element.colours[3::-1])
        return cue.trail if cue else None


def _in_element(cue: Cue, element: Element, name: str) -> Cue:
    swaps = dict(zip(FIRE, element.colours, strict=True))

    def swapped(colour: str) -> str:
        return swaps.get(colour.lower(), colour)

    def banded(part: Any, **changes: Any) -> Any:
        return part and part.replace(colours=[swapped(each) for each in part.colours], **changes)

    def plain(part: Any) -> Any:
        return part and part.replace(colour=swapped(part.colour))

    def heard(sounds: Sequence[Sound]) -> list[Sound]:
        return [each.replace(name=element.sounds.get(each.name, each.name)) for each in sounds]

    return cue.replace(
        name=name,
        sprites=[
            each.replace(
                name=element.sprites.get(each.name, each.name), colours=each.colours or element.colours
            )
            for each in cue.sprites
        ],
        particles=[banded(each) for each in cue.particles],
        beam=cue.beam and banded(cue.beam, shape=cue.beam.shape or element.beam),
        light=cue.light and cue.light.replace(colour=element.light),
        outline=cue.outline and swapped(cue.outline),
        **{key: banded(getattr(cue, key)) for key in ("area", "charge", "dissolve", "ring", "trail")},
        **{key: plain(getattr(cue, key)) for key in ("after_images", "flash", "screen_flash")},
        **{key: heard(getattr(cue, key)) for key in ("sounds", "beat_sounds", "end_sounds")},
    )
