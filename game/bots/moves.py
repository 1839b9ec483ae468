"""What practice teaches about a move. It is all read from the rules, so it follows any tweak."""

from functools import lru_cache
from math import cos, radians, sin

from msgspec import Struct

from game.content.fighters import ProjectileDefinition, SwingPath
from game.content.montages import AreaWindow, ComboWindow, Montage, RootMotionWindow, Section, WeaponWindow
from game.content.rules import Rules
from game.sim import tags
from game.sim.behaviours.block import BlockSettings
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.physics.geometry import distance
from gas import Ability


class Blow(Struct, frozen=True):
    """The frames in which a blade or blast can hit, and a circle round all the ground that it covers."""

    start: float
    end: float
    ahead: float
    radius: float


class Shot(Struct, frozen=True):
    frame: int
    definition: ProjectileDefinition


class ComboLink(Struct, frozen=True):
    """From `start` to `end`, a press leads on to `section`."""

    start: int
    end: int
    section: str


class Move(Struct, frozen=True):
    frames: int
    strikes: tuple[Blow, ...]
    shots: tuple[Shot, ...]
    reach: float
    """How far ahead it harms: with a blade, a blast or a projectile."""
    travel: float
    committed_until: int
    tracks_until: int
    iframes: tuple[int, int] | None
    """The frames in which it is invulnerable, or blocks perfectly."""
    links: dict[str, ComboLink]
    """By input tag."""


@lru_cache(maxsize=1024)
def read_move(rules: Rules, section: Section, level: float) -> Move:
    windows, swings, definitions = (
        section.windows.values(),
        rules.all(SwingPath),
        rules.all(ProjectileDefinition),
    )
    travel = sum(
        rules.library.scale(window.distance, level)
        for window in windows
        if isinstance(window, RootMotionWindow) and window.along != "blow"
    )
    blades = [(w, swings[w.swing]) for w in windows if isinstance(w, WeaponWindow) and w.swing in swings]
    blasts = [
        Blow(window.end, window.end, window.blast.ahead, window.blast.radius)
        for window in windows
        if isinstance(window, AreaWindow) and window.blast.event and window.blast.affects == "hostiles"
    ]
    shots = [
        Shot(n.at, definitions[n.launch])
        for n in section.notifies.values()
        if n.launch and n.launch in definitions
    ]
    reaches = [
        *(swing.reach + travel / 2 for _, swing in blades),
        *(blast.ahead + blast.radius for blast in blasts),
        *(shot.definition.range for shot in shots),
    ]
    strikes = [*(_sweep(window, swing, max(travel, 0)) for window, swing in blades), *blasts]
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
            input: ComboLink(window.start, window.end, sections[0])
            for window in windows
            if isinstance(window, ComboWindow)
            for input, sections in window.to.items()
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


def _sweep(window: WeaponWindow, swing: SwingPath, travel: float) -> Blow:
    tips = [(far * cos(radians(angle)), far * sin(radians(angle))) for angle, _, far in swing.path]
    nearest, farthest = min(0.0, *(x for x, _ in tips)), max(x for x, _ in tips)
    middle = (nearest + farthest) / 2
    radius = max(distance((middle, 0.0), tip) for tip in (*tips, (0.0, 0.0))) + swing.thickness
    # Someone straight ahead is met about half way to the moment when the blade points farthest forward.
    share = max(range(len(tips)), key=lambda key: tips[key][0]) / (len(tips) - 1) / 2
    return Blow(
        window.start + share * (window.end - window.start),
        window.end,
        middle + travel / 2,
        radius + travel / 2,
    )
