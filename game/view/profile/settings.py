"""The options, as settings.json holds them."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from game.view.controls.keymap import Keymap, Preset, Slots

FORMAT = 1
USUAL_DIFFICULTY = "normal"
SLOWEST, FASTEST = 0.5, 1.5

Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]


class Settings(Struct):
    difficulty: str = USUAL_DIFFICULTY
    master_volume: Share = 1.0
    music_volume: Share = 1.0
    effect_volume: Share = 1.0
    shake: Share = 1.0
    flash: Share = 1.0
    rumble: Share = 1.0
    speed: Annotated[float, Meta(ge=SLOWEST, le=FASTEST)] = 1.0
    fullscreen: bool = False
    toggle_block: bool = False
    preset: Preset = "standard"
    bindings: dict[Preset, dict[str, Slots]] = {}
    """For each preset, the actions whose keys the player has changed."""

    def __post_init__(self) -> None:
        for preset, changes in self.bindings.items():
            Keymap(preset, changes)  # refuses keys that cannot be used

    def keymap(self) -> Keymap:
        return Keymap(self.preset, self.bindings.get(self.preset))
