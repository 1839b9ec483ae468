"""What a bot knows about a move. It is all read from the rules, so it follows any tweak."""

from functools import lru_cache

from msgspec import Struct

from game.content.rules import Rules
from game.sim import tags
from game.sim.behaviours.block import BlockSettings
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.montages import Montage, Section
from game.sim.windows.base import Strike
from gas import Ability


class Shot(Struct, frozen=True):
    """A projectile that a move launches, and on which frame."""

    frame: int
    definition: ProjectileDefinition


class ComboLink(Struct, frozen=True):
    """From `start` to `end`, a press leads on to `section`."""

    start: int
    end: int
    section: str


class Move(Struct, frozen=True):
    """One section of a montage, as a bot understands it."""

    frames: int
    strikes: tuple[Strike, ...]
    shots: tuple[Shot, ...]
    reach: float
    """How far ahead it harms: with a window or a projectile."""
    travel: float
    committed_until: int
    tracks_until: int
    iframes: tuple[int, int] | None
    """The frames in which it is invulnerable, or blocks perfectly."""
    links: dict[str, ComboLink]
    """By input tag."""


@lru_cache(maxsize=1024)
def read_move(rules: Rules, section: Section, level: float) -> Move:
    windows, definitions = section.windows.values(), rules.all(ProjectileDefinition)
    travel = sum(window.travel(rules, level) for window in windows)
    strikes = [strike for window in windows if (strike := window.strike(rules, travel))]
    shots = [
        Shot(n.at, definitions[n.launch])
        for n in section.notifies.values()
        if n.launch and n.launch in definitions
    ]
    reaches = [*(strike.reach for strike in strikes), *(shot.definition.range for shot in shots)]
    return Move(
        frames=section.frames,
        strikes=tuple(sorted(strikes, key=lambda strike: strike.start)),
        shots=tuple(shots),
        reach=max(reaches, default=0.0),
        travel=travel,
        committed_until=(_span(section, tags.COMMITTED) or (0, 0))[1],
        tracks_until=(_span(section, tags.TRACKING) or (0, 0))[1],
        iframes=_span(section, tags.INVULNERABLE) or _span(section, tags.PERFECT_BLOCK),
        links={
            branch.input: ComboLink(window.start, window.end, branch.sections[0])
            for window in windows
            for branch in window.branches()
            if branch.input
        },
    )


@lru_cache(maxsize=1024)
def opening_move(rules: Rules, ability: str, level: float) -> Move | None:
    """The move that an ability usually starts with; None if it plays no montage."""
    settings = rules.get(Ability, ability).late_parts(rules.library).get("settings")
    if not isinstance(settings, PlayMontageSettings):
        return None
    sections = rules.get(Montage, settings.montage).sections
    usual = [
        each.sections[0] for each in settings.openings if not (each.requires or each.event or each.stick)
    ]
    names = settings.raises if isinstance(settings, BlockSettings) else usual or list(sections)
    return read_move(rules, sections[names[0]], level)


def _span(section: Section, tag: str) -> tuple[int, int] | None:
    return next(((w.start, w.end) for w in section.windows.values() if tags.includes(w.grants, tag)), None)
