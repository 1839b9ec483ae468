"""One tick's scene."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from game.content.cue_table import CueTable
from game.content.level import Stem
from game.scene.dialogue import SpokenLine
from game.scene.entities import AttackWarning, Entity, LastingCue
from game.scene.events import AnyEvent
from game.scene.fighters import CHARACTER, Character, Fighters, Pose
from game.scene.hud import Boss, LevelStatus, Listed, Player
from game.scene.values import Point, Polygon, Record, Text, Whole

MAX_THINGS = 10_000
"""Of each kind, in one frame."""

_BOUNDED = Meta(max_length=MAX_THINGS)


class Wall(Record, frozen=True, array_like=True):
    """What is drawn of a level whose map is not on this computer."""

    outline: Polygon
    low: bool


class Map(Record, frozen=True):
    """What does not change during a level. `name` finds its art."""

    name: Stem
    title: Text
    mode: Text
    music: Text | None
    start: Point
    number: Whole
    """Its place among the `levels` that are played in a row, from 1."""
    levels: Whole
    sprites: Listed[Text]
    """Of all who may appear in it or in the `upcoming` maps, to load ahead."""
    hero_sprites: Listed[Text]
    walls: Annotated[tuple[Wall, ...], Meta(max_length=30_000)]
    hero_liveries: Listed[Text | None] = ()
    """Of each player."""
    caption: Text = ""
    """Shown with its title, in place of its number."""
    upcoming: Listed[Stem] = ()
    """The maps that may come next, to load ahead."""


class Scene(Record, frozen=True):
    """The part of a frame that a track stores as a difference from the frame before."""

    players: Annotated[tuple[Player, ...], Meta(min_length=1, max_length=8)]
    status: LevelStatus
    characters: Annotated[tuple[Character, ...], _BOUNDED]
    """What the fighters' `CHARACTER` column counts into."""
    poses: Annotated[Mapping[int, Pose], _BOUNDED]
    """By fighter. One with none stands or walks."""
    entities: Annotated[Mapping[str, Entity], _BOUNDED]
    """By an id that each keeps for as long as it lasts."""
    lasting_cues: Annotated[Mapping[str, LastingCue], _BOUNDED]
    warnings: Annotated[tuple[AttackWarning, ...], _BOUNDED]
    boss: Boss | None
    events: Annotated[tuple[AnyEvent, ...], _BOUNDED]
    cut: bool
    """Whether it does not follow on from the last frame, as in a new level. No effect carries over."""
    lines: Listed[SpokenLine] = ()


class Frame(Scene, frozen=True, kw_only=True):
    """All that is seen and heard in one tick."""

    tick: int
    fighters: Fighters
    """Of a horde, those that a camera could show, and the nearest in each direction beyond them."""
    map: Map
    looks: CueTable

    def character(self, fighter: int) -> Character:
        return self.characters[self.fighters.table.item(CHARACTER, self.fighters.rows[fighter])]

    @property
    def heroes(self) -> list[int]:
        """The ids of those who are present."""
        return [player.hero for player in self.players if player.hero in self.fighters]
