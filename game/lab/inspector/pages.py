"""What the inspector has to say about an actor. To add a page, write a function and list it in `PAGES`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import nsmallest
from inspect import getdoc
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from game.content.units import TICK_RATE
from game.sim.happenings import Hit
from game.sim.physics.geometry import distance
from game.sim.state.fighter import Fighter
from gas import Applied, Effect, Granted, Payload, Reason, Step, Term

SIGNS = {"add": "+", "multiply": "×", "divide": "÷", "override": "="}
MAX_ENTITIES_LISTED = 40


class Subject(NamedTuple):
    """The actor that a page is about, with what else a page may need."""

    fighter: Fighter
    hits: Sequence[Hit]
    """Every recent hit on anyone, oldest first."""
    name_of: Callable[[int | None], str]
    """Names an actor, even one that has gone."""


class Item(NamedTuple):
    """A row, with the rows that explain it. The cursor stays with its `key` as others come and go."""

    key: object
    label: str
    value: str = ""
    details: Sequence[tuple[str, str]] = ()
    ink: str = "bone"
    note: str = ""


class Page(NamedTuple):
    """One tab of the inspector."""

    title: str
    items: Callable[[Subject], Iterator[Item]]
    when_empty: str = ""


def attributes(subject: Subject) -> Iterator[Item]:
    system = subject.fighter.system
    for name, value in system.attributes.items():
        base, steps = system.base(name), system.explain(name).steps
        details = [*_arithmetic(steps, subject), ("current", number(value))]
        shown = number(value) if base == value else f"{number(base)} → {number(value)}"
        yield Item(name, name, shown, details, "bone" if value or len(steps) > 1 else "dim")


def held_tags(subject: Subject) -> Iterator[Item]:
    system = subject.fighter.system
    for tag in system.tags:
        grantors = system.who_grants(tag)
        details = [("granted by", grantor) for grantor in grantors]
        note = f"{tag} × {system.tag_count(tag, exact=True)}"
        yield Item(tag, tag, ", ".join(grantors), details, note=note)


def effects(subject: Subject) -> Iterator[Item]:
    for applied in subject.fighter.system.effects():
        name = applied.effect.name + (f" ×{applied.stacks}" if applied.stacks > 1 else "")
        left = "lasting" if applied.remaining is None else _time_left(applied.remaining, applied.effect.clock)
        details = list(_effect_details(applied, subject))
        if applied.inhibited:
            note = "Inhibited: its ongoing requirements are not met."
            yield Item(applied.id, name, left, details, "dim", note)
        else:
            yield Item(applied.id, name, left, details)


def abilities(subject: Subject) -> Iterator[Item]:
    for granted in sorted(subject.fighter.system.abilities(), key=lambda each: each.input is None):
        refusal, name = granted.last_refusal, granted.ability.name
        details = [("input", granted.input or "none"), ("level", number(granted.level))]
        details += [(f"costs {attribute}", number(amount)) for attribute, amount in granted.cost.items()]
        note = "" if refusal is None else f"The last try did nothing: {'; '.join(map(str, refusal.reasons))}"
        ink = "gold" if granted.active else "red" if note else "bone" if granted.input else "dim"
        obstacles = granted.check().reasons if granted.input and not granted.active else ()
        note = note or "; ".join(map(str, obstacles))
        if granted.active and granted.input and not note:
            note = "A press does not restart it while it runs; it may use the press itself, as a combo does."
        yield Item(granted.id, name, _state(granted, obstacles), details, ink, note)


def ai_state(subject: Subject) -> Iterator[Item]:
    """Whatever fields the behaviour keeps, so that a custom AI shows here too."""
    fighter = subject.fighter
    running = [each for each in fighter.system.abilities() if each.ability.name == fighter.character.mind]
    if not (running and running[0].active and (behaviour := running[0].behaviour)):
        return
    target = fighter.target
    state = {"target": subject.name_of(target.id) if target else None}
    state |= {"distance": number(fighter.distance_to(target))} if target else {}
    for name, value in {**_fields(behaviour), **state, "clock": fighter.system.clock}.items():
        parts = asdict(value) if isinstance(value, Struct) else {}
        details = [(key, _plain(each)) for key, each in parts.items()]
        yield Item(name, name, details[0][1] if details else _plain(value), details)


def hits(subject: Subject) -> Iterator[Item]:
    for hit in reversed(subject.hits):
        if subject.fighter.id in (hit.victim, hit.attacker):
            attacker, victim = subject.name_of(hit.attacker), subject.name_of(hit.victim)
            outcome = number(hit.damage) if hit.result == "damage" else hit.result
            details = [*_arithmetic(hit.steps, subject), ("comes to", outcome)]
            note = f"{attacker} → {victim}, by {hit.ability or hit.effect}. {_formula(hit, subject)}".strip()
            label = f"{hit.tick / TICK_RATE:.2f} s  {hit.ability or hit.effect}"
            ink = "magic" if hit.result != "damage" else "red" if hit.victim == subject.fighter.id else "bone"
            yield Item(hit.id, label, outcome, details, ink, note)


def entities(subject: Subject) -> Iterator[Item]:
    """Those nearest to the actor, with whatever fields their kind has."""
    here = subject.fighter.position
    for entity in nsmallest(
        MAX_ENTITIES_LISTED, subject.fighter.run.entities, key=lambda each: distance(here, each.position)
    ):
        details = [(name, _summary(value)) for name, value in asdict(entity).items() if name != "id"]
        yield Item(
            entity.id,
            entity.id,
            f"{distance(here, entity.position):.0f} away",
            details,
            note=(getdoc(entity) or "").partition("\n")[0],
        )


def last_cast(subject: Subject) -> Iterator[Item]:
    """The steps of the actor's last cast, and of what has been triggered since, in order."""
    run = subject.fighter.run
    trace = (run.scripts.traces or {}).get(subject.fighter.id)
    for index, step in enumerate(trace.steps if trace else ()):
        if trace and step.tick <= run.tick:
            target = subject.name_of(step.target) if step.target else ""
            details = [
                row for key, term in step.formulas for row in ((key, number(term.value)), *_terms(term))
            ]
            note = f"{step.ability}, at {step.tick / TICK_RATE:.2f} s."
            note += f" It did nothing: {step.skipped}." if step.skipped else ""
            label = f"{'  ' * step.depth}{step.kind} {', '.join(step.names)}".rstrip()
            ink = "dim" if step.skipped else "bone" if step.ability == trace.ability else "magic"
            yield Item((trace.activation, index), label, target, details, ink, note)


PAGES = [
    Page("stats", attributes),
    Page("tags", held_tags, "It has no tags."),
    Page("effects", effects, "It has no lasting effects."),
    Page("abilities", abilities, "It has no abilities."),
    Page("AI", ai_state, "No AI is deciding for it."),
    Page("hits", hits, "It has dealt and taken no hits yet."),
    Page("cast", last_cast, "It has run no script yet."),
    Page("entities", entities, "There is nothing here but fighters."),
]


def number(value: float) -> str:
    return f"{round(value, 3):.10g}"


def _time(amount: float, clock: str | None) -> str:
    return f"{number(amount)} {clock} step{'s' * (amount != 1)}" if clock else f"{number(amount)} s"


def _time_left(amount: float, clock: str | None) -> str:
    """Seconds keep their width as they count down."""
    return _time(amount, clock) if clock else f"{amount:.2f} s"


def _arithmetic(steps: Iterable[Step], subject: Subject) -> Iterator[tuple[str, str]]:
    for step in steps:
        yield _step(step, subject)
        yield from _terms(step.formula)


def _terms(term: Term | None, depth: int = 1) -> Iterator[tuple[str, str]]:
    """A formula and each of its parts, indented under what they explain."""
    if term:
        yield "  " * depth + " ".join(term.text.split()), number(term.value)
        for part in term.terms:
            yield from _terms(part, depth + 1)


def _step(step: Step, subject: Subject) -> tuple[str, str]:
    label = step.effect or step.what.removeprefix("SetByCaller.")
    if step.source not in (None, subject.fighter.id):
        label += f" of {subject.name_of(step.source)}"
    if not step.counted:
        label += " (not counted)"
    sign = SIGNS.get(step.what, step.what) if step.effect else ""
    return label, f"{sign} {number(step.amount)}".strip()


def _formula(hit: Hit, subject: Subject) -> str:
    """What the effect's calculation says of itself."""
    library = subject.fighter.run.rules.library
    effect = library.all(Effect).get(hit.effect or "")
    executions = effect.executions if effect else ()
    docs = (getdoc(library.code(each.calculation)) or "" for each in executions if each.calculation)
    return " ".join(doc.partition("\n")[0] for doc in docs)


def _effect_details(applied: Applied, subject: Subject) -> Iterator[tuple[str, str]]:
    effect, spec, system = applied.effect, applied.spec, subject.fighter.system
    yield "from", f"{subject.name_of(spec.context.instigator)}, level {number(spec.level)}"
    if applied.duration and applied.remaining is not None:
        yield "lasts", _time(applied.duration, effect.clock)
    if effect.stacking:
        yield "stacks", f"{applied.stacks} of {applied.stack_limit or 'any number'}"
    if applied.period is not None:
        yield "every", _time(applied.period, effect.clock)
    yield from (("grants", tag) for tag in effect.grants)
    for name in system.attributes:
        for step in system.explain(name).steps:
            if step.effect == effect.name:
                yield name, _step(step, subject)[1]
                yield from _terms(step.formula)


def _state(granted: Granted, obstacles: Sequence[Reason]) -> str:
    if granted.active:
        return "running"
    if remaining := granted.cooldown_remaining:
        clock = next((reason.clock for reason in granted.check().reasons if reason.clock), None)
        return f"cooldown {_time_left(remaining, clock)}"
    if granted.input is None:
        return "waiting"
    return obstacles[0].kind.replace("_", " ") if obstacles else "ready"


def _fields(behaviour: object) -> dict[str, object]:
    """Those that it has set, and those still at their class's value, without methods and properties."""
    known = vars(type(behaviour)) | vars(behaviour)
    return {name: value for name, value in known.items() if name[0] != "_" and not hasattr(value, "__get__")}


def _plain(value: object) -> str:
    return number(value) if isinstance(value, float) else "none" if value is None else str(value)


def _summary(value: object) -> str:
    """Short enough for a row."""
    if isinstance(value, Payload):
        return ", ".join(spec.name for spec in value.specs)
    if isinstance(value, Struct):
        return str(getattr(value, "name", type(value).__name__))
    return ", ".join(map(_summary, value)) if isinstance(value, tuple | list) else _plain(value)
