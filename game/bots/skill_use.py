"""What a skill is good for, and when a bot wants it. All of it is read from the skill's description."""

from functools import lru_cache
from itertools import accumulate

from msgspec import Struct

from game.bots.perception import Foe, Scene
from game.content.ability_settings import settings_of
from game.content.rules import Rules
from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.behaviours.toggle import ToggleSettings
from game.sim.forecast.moves import opening_move, read_move, usual_sections
from game.sim.physics.geometry import dot, normalize
from game.sim.scripts.outline import changes, outline
from game.sim.windows.held import HeldWindow
from gas import Ability

CROWD = 2
_ENOUGH_FUEL = 0.7
# A skill that reaches no farther is for an enemy at arm's length, and a buff is for a fight this near.
_CLOSE, _ENGAGED = 110.0, 200.0
_CHANNEL_TICKS = 45


class SkillUse(Struct, frozen=True):
    """An ability as a bot understands it."""

    reach: float
    """How far ahead it harms; 0 if it does not."""
    surrounds: bool
    """Whether it harms all round the hero, and nowhere else."""
    heals: bool
    dash: float
    """How far it carries the hero."""
    fuel: str | None
    """The attribute that it drains while it is on."""
    hold: int
    """For how many ticks its input is best held."""
    busy: int
    """Ticks until its last script has run, in which another press might cut it short."""
    needs_aim: bool
    """False if it finds its own way."""


@lru_cache(maxsize=1024)
def read_skill(rules: Rules, ability: str, level: float) -> SkillUse:
    library, settings, sections = rules.library, settings_of(rules, ability), usual_sections(rules, ability)
    opening = opening_move(rules, ability, level)
    moves = [read_move(rules, each, level) for each in sections] or ([opening] if opening else [])
    planned = [each for move in moves for hook in move.hooks for each in outline(hook.script, library)]
    harmful = [each.area for each in planned if each.description.harms]
    centred = [strike.ahead == 0 for move in moves for strike in move.strikes]
    centred += (
        bool(area and area.origin in ("here", "caster") and not area.ahead and area.extent.is_circle)
        for area in harmful
    )
    steps = [each.description for each in planned]
    dash = sum(move.travel for move in moves) + sum(each.reach for each in steps if each.moves == "caster")
    surrounds = bool(centred) and all(centred) and not dash and not any(move.shots for move in moves)
    aims_itself = isinstance(settings, PlayMontageSettings) and settings.aim == "enemy"
    own = [each.name for each in library.references(rules.get(Ability, ability)) if each.table == "effects"]
    windows = [window for section in sections for window in section.windows.values()]
    hold = max((each.end for each in windows if isinstance(each, HeldWindow)), default=0)
    starts = accumulate((move.frames for move in moves), initial=0)
    return SkillUse(
        reach=max((move.reach for move in moves), default=0.0),
        surrounds=surrounds,
        heals=any(each.heals for each in steps) or changes(own, "healing", library),
        dash=dash,
        fuel=settings.fuel if isinstance(settings, ToggleSettings) else None,
        hold=hold and max(hold, _CHANNEL_TICKS),
        busy=max(
            (start + hook.end for start, move in zip(starts, moves, strict=False) for hook in move.hooks),
            default=0,
        ),
        needs_aim=bool(planned) and not (aims_itself or surrounds),
    )


def is_wanted(use: SkillUse, scene: Scene, foe: Foe, *, in_melee: bool, spare: bool) -> bool:
    """`spare` is for a skill that need not be saved for its best moment."""
    hero, system = scene.hero, scene.hero.system
    if use.fuel:
        most = f"max_{use.fuel}"
        return in_melee and (most not in system or system[use.fuel] > _ENOUGH_FUEL * system[most])
    if use.surrounds:
        near = sum(each.gap < use.reach and each.fighter.can_be_hit for each in scene.foes)
        return near >= (1 if spare else CROWD)
    if use.reach:
        is_closing = not in_melee and dot(normalize(hero.velocity), foe.toward) > 0
        would_hit = foe.gap <= use.reach and foe.fighter.can_be_hit and hero.can_see(foe.fighter)
        return would_hit and (is_closing or spare or use.reach <= _CLOSE)
    if use.heals:
        return False  # See `game.bots.healing`.
    if use.dash > 0:
        return not in_melee and foe.gap > use.dash / 2 and hero.can_see(foe.fighter)
    return foe.gap < _ENGAGED
