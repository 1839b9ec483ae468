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
    """Someone who speaks in dialogues."""

    table = "speakers"

    title: Heading = ""
    """The name that is shown above the speaker's lines."""
    portrait: SafeFileName | None = None
    """The sprite whose `NAME_portrait` picture, or else whose head, is shown beside the lines."""
    hero: bool = False
    """Whether the speaker is the player's own hero, and so uses that hero's portrait."""
    colour: HexColour = "#e3a53a"
    """The colour of the speaker's name, and of the background of the portrait."""


class Line(Definition, frozen=True):
    """One line of a dialogue."""

    text: Annotated[str, Meta(min_length=1, max_length=MAX_LINE_LENGTH)]
    """The text of the line."""
    speaker: SpeakerRef | None = None
    """Who says the line. A line without a speaker is narration."""
    seconds: Annotated[float, Meta(ge=0.5, le=60), unit("seconds")] | None = None
    """How long the line is shown. The default depends on the length of its text."""

    @property
    def duration(self) -> float:
        return self.seconds or _SECONDS_TO_NOTICE + len(self.text) / _LETTERS_A_SECOND


class Dialogue(Entry, frozen=True):
    """A few lines that a `say` step or a map's `dialogue` object starts. The fight continues meanwhile."""

    table = "dialogues"

    lines: Annotated[Sequence[Line], Meta(max_length=MAX_LINES)] = ()
    """The lines, in the order in which they are shown."""
    title: Heading = ""
    """The text of a title card that is shown before the lines, such as for a boss's entrance."""
    subtitle: Heading = ""
    """The smaller text on the title card."""
    once: bool = True
    """Whether it is shown only once in a run, even after a retry. A talk point on a map always repeats."""
    interrupts: bool = False
    """Whether it replaces any lines that are showing or queued, instead of waiting for them."""

    def check(self) -> Iterable[Problem]:
        if not self.lines and not self.title:
            yield problem("lines", "is missing; a dialogue needs lines or a title")
        if self.subtitle and not self.title:
            yield problem("subtitle", "is shown only on a title card; add a title")
