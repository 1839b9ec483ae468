"""The options, as settings.json holds them."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from game.view.controls.keymap import Keymap, Preset, Slots

FORMAT = 1
SLOWEST, FASTEST = 0.5, 1.5

Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]


class Settings(Struct):
    difficulty: str = "normal"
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
    bindings: dict[str, Slots] = {}
    """The actions whose keys differ from the preset's."""

    def __post_init__(self) -> None:
        self.keymap()  # refuses keys that do not exist

    def keymap(self) -> Keymap:
        return Keymap(self.preset, self.bindings)
