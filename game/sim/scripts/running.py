"""Runs scripts, at once and later, within the tick's budget."""

from collections.abc import Iterator

from msgspec import Struct

from game.content.units import TICK_RATE
from game.sim.combat.reactions import ChainScope
from game.sim.limits import MAX_ENTITIES, MAX_SCRIPT_DEPTH, MAX_SCRIPT_STEPS, LimitError
from game.sim.physics.extent import Extent
from game.sim.physics.geometry import Vec, add_scaled
from game.sim.scripts.named import NamedScript
from game.sim.scripts.outline import outline
from game.sim.scripts.scope import SavedScope, Scope
from game.sim.scripts.step import Script, Step
from game.sim.state.dangers import Circle
from game.sim.state.entity import Entity
from game.sim.state.run_state import RunState
from game.sim.state.script_state import Trace, TracedStep

MAX_TRACED_STEPS = 500


class Threat(Struct, frozen=True):
    """Ground that a pending script is going to strike."""

    owner: int
    team: str
    origin: Vec
    direction: Vec
    extent: Extent
    scatter: float
    """How far from `origin` chance may move it."""
    ticks_left: int
    ticks_waited: int

    @property
    def circle(self) -> Circle:
        """One round all that it may cover."""
        ahead, radius = self.extent.bounding_circle()
        return Circle(add_scaled(self.origin, self.direction, ahead), radius + self.scatter)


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

    def shape(self, run: RunState) -> Circle | None:
        return next((threat.circle for threat in self.threats(run)), None)

    def threats(self, run: RunState) -> Iterator[Threat]:
        """Each area in which it will harm fighters, as far as its place is known."""
        scope, cast = self.scope.resume(run), self.scope.cast
        planned = outline(self.script, run.rules.library, has_target=scope.target is not None)
        harmed = {each.area: each.delay for each in reversed(planned) if each.description.harms}
        for area, delay in reversed(harmed.items()):
            if area and area.origin and (origin := scope.place(area.origin)):
                origin = add_scaled(origin, scope.direction, area.ahead)
                left, waited = self.due - run.tick + round(delay * TICK_RATE), run.tick - self.since
                yield Threat(
                    cast.caster, cast.team, origin, scope.direction, area.extent, area.scatter, left, waited
                )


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
    traced = scope.traced = None if scope.run.scripts.traces is None else _trace(step, scope)
    if scope.progress:
        return step.run(scope)
    if not scope.number(step.when, "when"):
        if traced:
            traced.skipped = "`when` is false"
        step.run_skipped(scope)
    elif scope.target is None and step.needs_target(scope.run.rules.library):
        if traced:
            traced.skipped = "it has no target"
    else:
        return step.run(scope)
    return None


def _trace(step: Step, scope: Scope) -> TracedStep | None:
    traces, cast = scope.run.scripts.traces, scope.cast
    assert traces is not None
    trace = traces.get(cast.caster)
    # What an earlier cast left in the world does not displace a later one.
    if trace is None or (trace.activation != cast.activation and scope.stats is None):
        trace = traces[cast.caster] = Trace(cast.ability, cast.activation)
    if trace.activation != cast.activation or len(trace.steps) >= MAX_TRACED_STEPS:
        return None
    target = scope.target.id if scope.target else None
    trace.steps.append(TracedStep(scope.run.tick, scope.depth, step.kind, target))
    return trace.steps[-1]


def _stop(scope: Scope, why: str) -> None:
    """The other abilities' scripts get a fresh budget, so that the rest of the tick plays as it should."""
    state, ability = scope.run.scripts, scope.cast.ability
    named = f" (in scripts.{scope.script})" if scope.script else ""
    error = LimitError(f"the script of abilities.{ability}{named} ran away and was stopped: {why}")
    state.stopped.setdefault(ability, error)
    state.steps = 0
