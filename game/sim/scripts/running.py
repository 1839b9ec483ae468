"""Runs scripts, at once and later, within the tick's budget."""

from collections.abc import Iterator

from game.sim.combat.reactions import ChainScope
from game.sim.happenings import StepRan, StepSkipped
from game.sim.limits import MAX_ENTITIES, MAX_SCRIPT_DEPTH, MAX_SCRIPT_STEPS, LimitError
from game.sim.scripts.named import NamedScript
from game.sim.scripts.scope import SavedScope, Scope
from game.sim.scripts.step import Script, Step
from game.sim.scripts.threats import threats_in
from game.sim.state.entity import Entity
from game.sim.state.run_state import RunState
from game.sim.state.script_state import Trace, TracedStep
from game.sim.state.threat import Threat
from gas import Ability, Library

MAX_TRACED_STEPS = 500


class PendingScript(Entity, kw_only=True):
    """Steps that have been put off. It holds the steps themselves, so it finishes as it began."""

    kind = "script"

    script: Script
    scope: SavedScope
    since: int
    due: int

    def step(self, run: RunState) -> float | None:
        if run.tick < self.due:
            return self.due
        run.entities.remove(self)
        if run.decides_for(None):
            run_script(self.script, self.scope.resume(run))
        return None

    def casting_ability(self) -> str:
        return self.scope.cast.ability

    def threats(self, run: RunState) -> Iterator[Threat]:
        return threats_in(self.script, self.scope.resume(run), self.due - run.tick, run.tick - self.since)


def run_script(script: Script, scope: Scope) -> None:
    """Runs the steps in order. They change `scope`, so give a nested script `scope.child()`."""
    if scope.chain and scope.run.scripts.chain is None:
        with ChainScope(scope.run, scope.chain):
            run_script(script, scope)
        return
    if scope.depth > MAX_SCRIPT_DEPTH:
        _stop(scope, f"its scripts are nested more than {MAX_SCRIPT_DEPTH} deep")
    for index, item in enumerate(script):
        if not spend(scope):
            return
        if isinstance(item, str):
            # New rules may have dropped what a script that is under way still names.
            if named := scope.run.rules.all(NamedScript).get(item):
                run_script(named.do, scope.child(script=item))
        elif (delay := _run_step(item, scope)) is not None:
            run_later(script[index + 1 :], scope, delay)
            return


def run_later(script: Script, scope: Scope, seconds: float, progress: tuple[int, ...] = ()) -> None:
    """It waits at least one tick. Only the host does it. A step puts itself off by giving its `progress`."""
    run = scope.run
    if not script or not run.decides_for(None) or scope.cast.ability in run.scripts.stopped:
        return
    due = run.tick + max(run.world.ticks(seconds), 1)
    saved = scope.save(script, progress)
    pending = PendingScript(position=scope.here, script=tuple(script), scope=saved, since=run.tick, due=due)
    add_scripted(scope, pending, "waiting scripts")


def add_scripted(scope: Scope, entity: Entity, plural: str) -> None:
    """Adds an entity that will run scripts. A script that fills the run with them has run away."""
    scope.run.entities.add(scope.run, entity)
    if not entity.id:
        _stop(scope, f"there were more than {MAX_ENTITIES:,} {plural} at once")


def spend(scope: Scope) -> bool:
    """Counts a step, or a turn of a step's own loop, against the budget. False means: do no more."""
    state = scope.run.scripts
    state.steps += 1
    if state.steps > MAX_SCRIPT_STEPS:
        _stop(scope, f"scripts may take {MAX_SCRIPT_STEPS:,} steps in a tick")
    return scope.cast.ability not in state.stopped


def close_budget(run: RunState) -> None:
    """Raises if a script ran away in this tick. By then the tick is whole, so play can go on."""
    state = run.scripts
    state.steps = 0
    if state.stopped:
        stopped, state.stopped = state.stopped, {}
        for entity in list(run.entities.implementing(Entity.casting_ability)):
            if entity.casting_ability() in stopped:
                run.entities.remove(entity)
        raise next(iter(stopped.values()))


def _run_step(step: Step, scope: Scope) -> float | None:
    scope.traced = None if scope.run.scripts.traces is None else _trace(step, scope)
    if scope.progress:
        return step.run(scope)
    if not scope.number(step.when, "when"):
        _report(step, scope, "`when` is false")
        step.run_skipped(scope)
    elif scope.target is None and step.needs_target(scope.run.rules.library):
        _report(step, scope, "it has no target")
    else:
        if scope.run.event_queue.detailed:
            _report(step, scope)
        return step.run(scope)
    return None


def _report(step: Step, scope: Scope, skipped: str | None = None) -> None:
    """Tells a trace or a test that a step is about to run, or why it is skipped."""
    run, cast = scope.run, scope.cast
    if scope.traced:
        scope.traced.skipped = skipped
    if run.event_queue.detailed:
        fields = cast.ability, step.kind, _subject(step, scope), _names_in(step, run.rules.library)
        if skipped:
            run.event_queue.add(StepSkipped, cast.caster, *fields, skipped)
        else:
            run.event_queue.add(StepRan, cast.caster, *fields)


def _subject(step: Step, scope: Scope) -> int | None:
    if step.acts_on() == "caster":
        return scope.cast.caster
    return scope.target.id if scope.target else None


def _trace(step: Step, scope: Scope) -> TracedStep | None:
    traces, cast = scope.run.scripts.traces, scope.cast
    assert traces is not None
    trace, rules = traces.get(cast.caster), scope.run.rules
    ability = rules.all(Ability).get(cast.ability)
    triggered = bool(ability and ability.triggers)
    # A triggered ability joins the cast that may have set it off.
    if not (trace and triggered and not trace.triggered):
        # What an earlier cast left in the world does not displace a later one.
        if trace is None or (trace.activation != cast.activation and scope.stats is None):
            trace = traces[cast.caster] = Trace(cast.ability, cast.activation, triggered)
        if trace.activation != cast.activation:
            return None
    if len(trace.steps) >= MAX_TRACED_STEPS:
        return None
    target, names = _subject(step, scope), _names_in(step, rules.library)
    traced = TracedStep(scope.run.tick, scope.depth, step.kind, target, cast.ability, names, definition=step)
    trace.steps.append(traced)
    return traced


def _names_in(step: Step, library: Library) -> tuple[str, ...]:
    """Those that are the values of its own keys, and not parts of its formulas or nested scripts."""
    # By identity, since a step may hold lists. Keeping the step keeps its id from being used again.
    known: dict[int, tuple[Step, tuple[str, ...]]] = library.compiled.setdefault(_names_in, {})
    if id(step) not in known:
        names = []
        for found in library.references(step):
            value = getattr(step, str(found.path[0]), None)
            if value == found.name or (isinstance(value, tuple | list) and found.name in value):
                names.append(found.name)
        known[id(step)] = step, tuple(dict.fromkeys(names))
    return known[id(step)][1]


def _stop(scope: Scope, why: str) -> None:
    """The other abilities' scripts get a fresh budget, so that the rest of the tick plays as it should."""
    state, ability = scope.run.scripts, scope.cast.ability
    named = f" (in scripts.{scope.script})" if scope.script else ""
    error = LimitError(f"the script of abilities.{ability}{named} exceeded a limit and was stopped: {why}")
    state.stopped.setdefault(ability, error)
    state.steps = 0
