"""Spoken lines, and who speaks them."""

from collections.abc import Iterable, Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta

from game.content.units import HexColour, SafeFileName
from gas import Definition, Entry, Problem
from gas.schema import names, problem, unit

MAX_LINES, MAX_LINE_LENGTH = 20, 160
TITLE_SECONDS = 2.6
# An unhurried reader, who is also fighting.
_SECONDS_TO_NOTICE, _LETTERS_A_SECOND = 1.6, 16

Heading: TypeAlias = Annotated[str, Meta(max_length=40)]
SpeakerRef: TypeAlias = Annotated[str, names("speakers")]
DialogueRef: TypeAlias = Annotated[str, names("dialogues")]


class Speaker(Entry, frozen=True):
    """Someone who has lines."""

    table = "speakers"

    title: Heading = ""
    """The name over their lines."""
    portrait: SafeFileName | None = None
    """A sprite, whose `NAME_portrait` picture or head is shown beside their lines."""
    hero: bool = False
    """Whether it is the player's own hero, whoever that is, with that hero's portrait."""
    colour: HexColour = "#e3a53a"
    """Of their name, and behind their portrait."""


class Line(Definition, frozen=True):
    """What is shown at one time."""

    text: Annotated[str, Meta(min_length=1, max_length=MAX_LINE_LENGTH)]
    """The words."""
    speaker: SpeakerRef | None = None
    """With none, it is narration."""
    seconds: Annotated[float, Meta(ge=0.5, le=60), unit("seconds")] | None = None
    """How long it stays. By default, long enough to read."""

    @property
    def duration(self) -> float:
        return self.seconds or _SECONDS_TO_NOTICE + len(self.text) / _LETTERS_A_SECOND


class Dialogue(Entry, frozen=True):
    """A few lines, which a `say` step or a map's `dialogue` object starts. The fight goes on meanwhile."""

    table = "dialogues"

    lines: Annotated[Sequence[Line], Meta(max_length=MAX_LINES)] = ()
    """In order."""
    title: Heading = ""
    """Shown on a title card before the lines, as for a boss's entrance."""
    subtitle: Heading = ""
    """The smaller words on that card."""
    once: bool = True
    """Whether it is said only once in a run, retries included. A point to talk to always repeats."""
    interrupts: bool = False
    """Whether it cuts off the lines that are showing or waiting. Otherwise it waits for them."""

    def check(self) -> Iterable[Problem]:
        if not self.lines and not self.title:
            yield problem("lines", "is missing; a dialogue needs lines or a title")
        if self.subtitle and not self.title:
            yield problem("subtitle", "is shown only on a title card; add a title")
