"""The options, as settings.json holds them."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias

from msgspec import Meta, Struct, convert, field
from msgspec.structs import asdict

from game.content.actions import Action
from game.spelling import respelled
from game.store import Stored
from game.view.controls import keys
from game.view.controls.keymap import ANY_MOVE, PRESETS, Keymap, Preset, Slots

DEFAULT_DIFFICULTY = "normal"
MIN_SPEED, MAX_SPEED = 0.5, 1.5
MIN_HUD_OPACITY = 0.2
PRESET_LABELS: dict[Preset, str] = {"standard": "Standard", "left-handed": "Left hand", "mouse": "Mouse"}
KEY_NAMES = (*keys.SCANCODES, *keys.BUTTONS.values(), *keys.PAD_KEYS, ANY_MOVE)

Fraction: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
DamageNumbers: TypeAlias = Literal["merged", "separate", "off"]


class Settings(Stored):
    """The player's options."""

    FORMAT: ClassVar[int] = 1

    difficulty: str = DEFAULT_DIFFICULTY
    master_volume: Fraction = 1.0
    music_volume: Fraction = 1.0
    effect_volume: Fraction = 1.0
    shake: Fraction = 1.0
    flash: Fraction = 1.0
    rumble: Fraction = 1.0
    speed: Annotated[float, Meta(ge=MIN_SPEED, le=MAX_SPEED)] = 1.0
    fullscreen: bool = False
    toggle_block: bool = False
    aim_assist: Literal["off", "normal", "strong"] = "normal"
    preset: Preset = "standard"
    bindings: dict[Preset, dict[str, Slots]] = field(default_factory=dict)
    """For each preset, the actions whose keys the player has changed."""
    hero: str | None = None
    """The character last chosen in the hero picker."""
    damage_numbers: DamageNumbers = "merged"
    hud_opacity: Annotated[float, Meta(ge=MIN_HUD_OPACITY, le=1)] = 1.0

    def __post_init__(self) -> None:
        for preset, changes in self.bindings.items():
            Keymap(preset, changes)  # refuses keys that cannot be used

    def keymap(self, actions: Mapping[str, Action] | None = None) -> Keymap:
        return Keymap(self.preset, self.bindings.get(self.preset), actions)

    @classmethod
    def from_json(cls, tree: dict[str, Any]) -> Self:
        """The difficulty stays as it was typed, since only the rules know its names."""
        typed, rows = convert(tree, _Typed), Keymap().names
        bindings = {
            _preset(preset): {respelled(action, rows): _chords(slots) for action, slots in changes.items()}
            for preset, changes in typed.bindings.items()
        }
        return convert(tree | {"preset": _preset(typed.preset), "bindings": bindings}, cls)

    def merged(self, before: Self, theirs: Self) -> Self:
        values = _merged(asdict(before), asdict(self), asdict(theirs))
        values["bindings"] = {}
        for preset in theirs.bindings | self.bindings:
            old, mine, other = (each.bindings.get(preset, {}) for each in (before, self, theirs))
            changes = _merged(old, mine, other)
            # Two windows may have given one key to different actions. Then this one's keys all stand.
            values["bindings"][preset] = mine if mine != old and _shares_a_key(preset, changes) else changes
        return type(self)(**values)


class _Typed(Struct):
    preset: str = "standard"
    bindings: dict[str, dict[str, Slots]] = {}


def _preset(typed: str) -> str:
    by_label = {label: preset for preset, label in PRESET_LABELS.items()}
    name = respelled(typed, [*PRESETS, *by_label])
    return by_label.get(name, name)


def _chords(typed: Iterable[str]) -> list[str]:
    return ["+".join(respelled(key, KEY_NAMES) for key in chord.split("+")) for chord in typed]


def _merged(before: Mapping[str, Any], mine: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    sources = {key: theirs if mine.get(key) == before.get(key) else mine for key in {**theirs, **mine}}
    return {key: source[key] for key, source in sources.items() if key in source}


def _shares_a_key(preset: Preset, changes: Mapping[str, Slots]) -> bool:
    chords = [chord for slots in Keymap(preset, changes).slots.values() for chord in slots if chord]
    return len(set(chords)) < len(chords)
