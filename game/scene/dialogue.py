"""Spoken lines and title cards."""

from game.content.units import HexColour
from game.scene.values import Record, Text, Timer


class SpokenLine(Record, frozen=True, omit_defaults=True):
    """A line that is showing or waiting. A player who skips sees the next one before its `time`."""

    time: Timer
    text: Text
    heading: Text = ""
    """The speaker's name, or a card's title."""
    is_title_card: bool = False
    portrait: Text | None = None
    """A sprite."""
    by_hero: bool = False
    """Whether the viewer's own hero speaks it."""
    colour: HexColour = "#e3a53a"
