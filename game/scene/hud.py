"""The values that the HUD shows."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from msgspec import Meta

from game.content.units import HexColour
from game.scene.values import MAX_TEXT, Amount, Point, Record, Share, Text, Timer, Whole

MAX_LISTED = 200

T = TypeVar("T")
Listed: TypeAlias = Annotated[tuple[T, ...], Meta(max_length=MAX_LISTED)]
_LOW_SHARE = 0.25


class Gauge(Record, frozen=True, array_like=True):
    """An attribute and its maximum."""

    value: Amount = 0.0
    maximum: Amount = 0.0

    @property
    def share(self) -> float:
        return min(max(self.value / self.maximum, 0.0), 1.0) if self.maximum > 0 else 0.0

    @property
    def is_low(self) -> bool:
        return 0 < self.share < _LOW_SHARE


class ResourceBar(Record, frozen=True, array_like=True):
    """One of a hero's or a boss's resources."""

    name: Text
    colour: HexColour
    gauge: Gauge


class Button(Record, frozen=True):
    """The ability that an action starts."""

    action: Text
    title: Text
    icons: Listed[Text]
    """It shows the first of these that exists."""
    key: Text
    """The action's own key, for a viewer whose rules do not have the action."""
    is_weapon: bool
    active: bool
    affordable: bool
    cost: Amount = 0.0
    cost_attribute: Text = ""
    cooldown: Timer | None = None
    """While it has charges left, this is until the next one comes back."""
    charges: Whole = 0
    max_charges: Whole = 0
    """0 for an ability that stores no further uses."""
    drains: Text = ""
    """The attribute that keeps it going, while it runs."""
    strain: Whole = 0
    max_strain: Whole = 0
    """The strain at which the hero tires of it; 0 if they never do."""
    level: Whole = 0
    levels: Whole = 0
    """The most that a found skill can have; 0 for any other ability."""


class Status(Record, frozen=True):
    """A lasting cue on the hero, which shows if it has an icon."""

    cue: Text
    stacks: Whole
    timer: Timer | None


class Card(Record, frozen=True, omit_defaults=True):
    """A boon, a skill, a piece of gear or another reward, as it is shown."""

    name: Text
    title: Text
    description: Text
    kind: Text = "boon"
    caption: Text = ""
    """What sort of thing it is, such as its family or rarity."""
    icon: Text = ""
    """A boon's icons go by its name."""
    colours: Listed[HexColour] = ()
    rank: Whole = 1
    ranks: Whole = 1
    gold: Whole = 0
    """The amount, if it is gold."""


def card(name: str, title: str, description: str, caption: Iterable[str | None] = (), **rest: Any) -> Card:
    """With its texts cut to what a frame may hold."""
    words = " · ".join(filter(None, caption))
    return Card(name[:MAX_TEXT], title[:MAX_TEXT], description[:MAX_TEXT], caption=words[:MAX_TEXT], **rest)


class Prompt(Record, frozen=True):
    """What the `use` action would do, and where."""

    text: Text
    position: Point


class Panel(Record, frozen=True):
    """The slowly changing part of one player's HUD, which is redrawn only when it differs."""

    buttons: Listed[Button] = ()
    statuses: Listed[Status] = ()
    boons: Listed[Card] = ()
    hint: Text = ""
    prompt: Prompt | None = None


class Player(Record, frozen=True):
    """What one player's HUD shows."""

    hero: Whole
    """The id of their fighter, who is not in the frame while they are away."""
    health: Gauge
    resources: Listed[ResourceBar]
    panel: Panel
    target: Whole | None = None
    streak: Whole = 0
    streak_timer: Timer | None = None
    way: Point | None = None
    """The direction of the objective, while they seem lost."""
    offer: Listed[Card] = ()
    highlighted: Whole = 0
    offer_title: Text = ""
    offer_delay: Timer | None = None
    """From when the cards appeared until one can be taken."""
    gold: Whole = 0
    character: Text = "hero"
    sprite: Text = "hero"
    """The character's own, whatever it holds. With the character and the livery, it chooses the portrait."""
    livery: Text | None = None


class Boss(Record, frozen=True):
    """The fighter whose health is shown across the screen."""

    fighter: Whole
    title: Text
    health: Gauge
    phases: Listed[Share]
    """The shares of its health at which it changes."""
    resources: Listed[ResourceBar] = ()


class LevelStatus(Record, frozen=True):
    """How the level is going."""

    fighting: bool = False
    wave: Whole = 0
    waves: Whole = 0
    next_wave_at: Whole | None = None
    """In survival, the tick at which the next wave comes."""
    enemies: Whole = 0
    score: Whole = 0
    outcome: Literal["won", "lost"] | None = None
