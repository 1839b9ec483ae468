"""A fight in words: what happened, tick by tick, and how things stand."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from msgspec.structs import asdict

from game.content.rules import Rules
from game.sim import happenings as kinds
from game.sim import tags
from game.sim.entities.projectile import Projectile
from game.sim.entities.zone import Zone
from game.sim.happenings import Happening
from game.sim.physics.geometry import Vec
from game.sim.run import Run
from game.sim.state.entity import Entity
from game.sim.state.fighter import Fighter
from game.sim.steps.cue import CueStep
from gas import Ability

FighterViews = Mapping[int, Fighter]

_MAX_FIGHTERS_SHOWN, _MAX_ENTITIES_SHOWN = 5, 3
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
        case kinds.StepRan(kind=kind):
            return kind == CueStep.__struct_config__.tag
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


def state_summary(run: Run, known_fighters: FighterViews) -> list[str]:
    """The heroes, the fighters nearest to them, and the newest projectiles and zones."""
    heroes = run.heroes
    fighters = sorted(
        run.fighters.values(), key=lambda fighter: min(map(fighter.distance_to, heroes), default=0)
    )
    entities = [*run.entities.of(Projectile)[::-1], *run.entities.of(Zone)[::-1]]
    lines = [_condition(each) for each in fighters[:_MAX_FIGHTERS_SHOWN]]
    lines += (entity_summary(each, known_fighters) for each in entities[:_MAX_ENTITIES_SHOWN])
    if left_out := len(fighters) + len(entities) - len(lines):
        lines.append(f"and {left_out} more")
    return [f"{'':8}{line}" for line in lines]


def entity_summary(entity: Entity, known_fighters: FighterViews) -> str:
    if isinstance(entity, Projectile | Zone):
        owner = _name(entity.owner, known_fighters)
        return f"{entity.kind} {entity.name} of {owner} at {_place(entity.position)}"
    return f"{entity.id} at {_place(entity.position)}"


def _place(position: Vec) -> str:
    return f"({position[0]:z.0f}, {position[1]:z.0f})"


def _name(number: int | None, known_fighters: FighterViews) -> str:
    return str(known_fighters.get(number, f"fighter {number}")) if number else "the level"


def _condition(fighter: Fighter) -> str:
    system = fighter.system
    parts = [
        f"{fighter} at {_place(fighter.position)}",
        f"health {system['health']:g}/{system['max_health']:g}",
    ]
    if playback := system.playback:
        parts.append(f"in frame {playback.position:g} of {playback.section_name}")
    if system.tags:
        parts.append(" ".join(tag.partition(".Status.")[2] or tag for tag in system.tags))
    return ", ".join(parts)


def _sentence(happening: Happening, known_fighters: FighterViews) -> str:
    def name(number: int | None) -> str:
        return _name(number, known_fighters)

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
        case kinds.Launched() as launch:
            return f"{who} launches {launch.name} ({launch.ability})"
        case kinds.ZonePlaced() as zone:
            return f"{who} places {zone.name} at {_place(zone.position)} ({zone.ability})"
        case kinds.Dodged() as dodge:
            return f"{who} dodges {dodge.ability or 'a hazard'} from {name(dodge.attacker)}"
        case kinds.StepReached() as step:
            what = " ".join([step.kind, *step.names, *([f"on {name(step.target)}"] if step.target else [])])
            if isinstance(step, kinds.StepSkipped):
                return f"{who} skips step {what} ({step.ability}): {step.reason}"
            return f"{who} runs step {what} ({step.ability})"
        case kinds.Rewarded(card=card):
            return f"{who} is given {card.name}"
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
