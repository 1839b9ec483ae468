"""A fight in words: what happened, tick by tick, and how things stand."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from msgspec.structs import asdict

from game.content.rules import Rules
from game.sim import happenings as kinds
from game.sim import tags
from game.sim.happenings import Happening
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from gas import Ability

FighterViews = Mapping[int, Fighter]

_MAX_FIGHTERS_SHOWN = 5
_BLOCKS = {"blocked": "blocks", "perfect": "perfectly blocks"}


class Pressed(Happening, frozen=True):
    """`actor`'s player pressed these actions."""

    actions: tuple[str, ...]


def is_detail(happening: Happening, rules: Rules) -> bool:
    """Whether it comes with every hit, and would bury the story."""
    match happening:
        case kinds.EventSent(tag=tag):
            return tag in (tags.HIT_PAUSE, tags.WEAPON_LEFT)
        case kinds.Activated(ability=name):
            ability = rules.all(Ability).get(name)
            return ability is not None and ability.behaviour == "hit_pause"
    return isinstance(happening, kinds.CueFired | kinds.Swept)


def timeline(happenings: Iterable[Happening], known_fighters: FighterViews, last: int) -> list[str]:
    """One line for each happening, or for each stretch of the same one."""
    lines = []
    for text, alike in groupby(happenings, key=lambda happening: _sentence(happening, known_fighters)):
        first, *repeats = alike
        again = f" ({len(repeats) + 1} times, until tick {repeats[-1].tick})" if repeats else ""
        lines.append(f"{first.tick:>6}  {text}{again}")
    left_out = len(lines) - last
    return [f"{'...':>6}  {left_out} earlier lines", *lines[left_out:]] if left_out > 0 else lines


def state_summary(run: Run) -> list[str]:
    """The heroes, and the fighters nearest to them."""
    heroes = run.heroes
    fighters = sorted(
        run.fighters.values(), key=lambda fighter: min(map(fighter.distance_to, heroes), default=0)
    )
    lines = [f"{'':8}{_condition(fighter)}" for fighter in fighters[:_MAX_FIGHTERS_SHOWN]]
    left_out = len(fighters) - len(lines)
    return [*lines, f"{'':8}and {left_out} more"] if left_out else lines


def _condition(fighter: Fighter) -> str:
    system, (x, y) = fighter.system, fighter.position
    parts = [f"{fighter} at ({x:.0f}, {y:.0f})", f"health {system['health']:g}/{system['max_health']:g}"]
    if playback := system.playback:
        parts.append(f"in frame {playback.position:g} of {playback.section_name}")
    if system.tags:
        parts.append(" ".join(tag.partition(".Status.")[2] or tag for tag in system.tags))
    return ", ".join(parts)


def _sentence(happening: Happening, known_fighters: FighterViews) -> str:
    def name(number: int | None) -> str:
        return str(known_fighters.get(number, f"fighter {number}")) if number else "the level"

    who = name(happening.actor)
    match happening:
        case Pressed(actions=actions):
            return f"{who} presses {' and '.join(actions)}"
        case kinds.Hit(result="damage") as hit:
            cause = ", ".join(filter(None, (hit.ability, hit.effect, "critical" if hit.critical else None)))
            return f"{name(hit.attacker)} hits {who} for {hit.damage:g} ({cause})"
        case kinds.Hit() as hit:
            return f"{who} {_BLOCKS[hit.result]} {hit.ability} from {name(hit.attacker)}"
        case kinds.Activated(ability=ability):
            return f"{who} starts {ability}"
        case kinds.Refused(ability=ability, reasons=reasons):
            return f"{who} cannot start {ability}: {'; '.join(reasons)}"
        case kinds.EventSent(tag=tag):
            return f"{who} receives {tag}"
        case kinds.CueFired(tag=tag, kind=kind):
            return f"{who} shows {tag}" + ("" if kind == "executed" else f" ({kind})")
        case kinds.Swept():
            return f"{who} sweeps a hitbox"
        case kinds.Spawned():
            return f"{who} appears"
        case kinds.Died():
            return f"{who} dies"
        case kinds.Removed():
            return f"{who} is gone"
        case kinds.Milestone(kind=kind, name=subject):
            return f"{who}: {kind.replace('_', ' ')} {subject}".rstrip()
        case kinds.Ended(outcome=outcome):
            return f"the fight is {outcome}"
    own = {
        field: value for field, value in asdict(happening).items() if field not in Happening.__struct_fields__
    }
    return " ".join([f"{who}: {type(happening).__name__}", *(f"{key}={value}" for key, value in own.items())])
