"""The step that strikes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from game.sim import tags
from game.sim.combat.forced_movement import glide
from game.sim.combat.guard import BlockedHit
from game.sim.combat.melee import impact, pause_for_hit, try_block
from game.sim.event_queue import as_vec
from game.sim.physics.geometry import normalize, vector_between
from game.sim.scripts.fields import Number
from game.sim.scripts.outline import estimate
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Description, Step
from game.sim.state.fighter import Fighter
from game.sim.state.script_state import Tally
from gas import Context, Effect, Library, Problem
from gas.schema import CueTag, GrantedTags, Table, names, problem, unknown


class HitStep(Step, frozen=True, tag="hit", kw_only=True):
    """Hits the target from the step's point, whatever its team, unless it is invulnerable or blocks.

    It sets the variable `dealt` to the damage that it did.
    """

    sentence = "Hit[ for {damage} damage][, with {effects}][, showing {cue}]"
    example = Table(damage=20)

    damage: Number = 0.0
    """The base damage, which goes into the damage formula."""
    poise: Number = 0.0
    """The poise damage. The target flinches when its poise runs out."""
    knockback: Number = 0.0
    """How hard the target is pushed back. That happens when it flinches, or at once if `poise` is 0."""
    pause: Number = 0.0
    """The length of the hit-pause, in frames."""
    effects: Sequence[Annotated[str, names("effects")]] = ()
    """Effects to apply to the target after the damage."""
    tags: GrantedTags = ()
    """Tags that are added to the hit's effects, and sent with its damage events."""
    unblockable: bool = False
    """Whether the hit passes through shields."""
    cue: CueTag | None = None
    """The cue that plays on the target, where the hit lands."""
    damage_effect: Annotated[str, names("effects")] = "damage"
    """The effect that deals the damage."""

    def run(self, scope: Scope) -> None:
        victim, run = scope.target, scope.run
        if victim is None or not (victim.can_be_hit and run.decides_for(victim)):
            scope.set("dealt", 0)
            if victim:
                victim.report_dodge(scope.cast.caster, scope.cast.ability)
            return
        direction = normalize(vector_between(scope.point(self), victim.position), scope.direction)
        context = scope.context(**impact(victim, direction))
        unblockable = self.unblockable or scope.has("caster", tags.UNBLOCKABLE)
        blocked = victim is not scope.past_shield and try_block(
            victim, scope.caster, context, unblockable, lambda: self._blocked_hit(scope)
        )
        scope.set("dealt", 0 if blocked else self._land(scope, victim, context))

    def run_skipped(self, scope: Scope) -> None:
        scope.set("dealt", 0)

    def describe(self, library: Library) -> Description:
        return Description(
            harms=True,
            blockable=not self.unblockable,
            poise=estimate(self.poise, library),
            needs_target=True,
            sets=("dealt",),
            effects=(self.damage_effect, *self.effects),
            values=(tags.BASE_DAMAGE, tags.POISE_DAMAGE, tags.KNOCKBACK, tags.PAUSE_FRAMES),
        )

    def check_against(self, library: Library) -> Iterable[Problem]:
        yield from super().check_against(library)
        if self.damage_effect not in library.names_in(Effect.table):
            yield problem("damage_effect", unknown("effect", self.damage_effect, library.all(Effect)))

    def _blocked_hit(self, scope: Scope) -> BlockedHit:
        return BlockedHit(scope.bounded(self.poise, "poise"), (self.damage_effect, *self.effects))

    def _land(self, scope: Scope, victim: Fighter, context: Context) -> float:
        values = {
            tags.BASE_DAMAGE: scope.bounded(self.damage, "damage"),
            tags.POISE_DAMAGE: scope.bounded(self.poise, "poise"),
            tags.KNOCKBACK: scope.bounded(self.knockback, "knockback", most=100),
            tags.PAUSE_FRAMES: scope.bounded(self.pause, "pause", most=600),
        }
        state, tally = scope.run.scripts, Tally(context)
        outer, state.tally = state.tally, tally
        try:
            self._apply(scope, victim, values, context)
        finally:
            state.tally = outer
        if not values[tags.POISE_DAMAGE]:
            _jolt(scope, victim, values, context)
        if self.cue and scope.run.rules.knows_tag(self.cue):
            victim.system.execute_cue(self.cue, tally.damage, context)
        if scope.behaviour:
            scope.behaviour.report_hit()
        return tally.damage

    def _apply(self, scope: Scope, victim: Fighter, values: Mapping[str, float], context: Context) -> None:
        strikes = values[tags.BASE_DAMAGE] or values[tags.POISE_DAMAGE]
        for effect in (self.damage_effect, *self.effects) if strikes else self.effects:
            if spec := scope.spec(effect, values, context):
                if self.tags:
                    spec = spec.with_tags(*filter(scope.run.rules.knows_tag, self.tags))
                victim.system.apply(spec)


def _jolt(scope: Scope, victim: Fighter, values: Mapping[str, float], context: Context) -> None:
    """The pause and the knockback of a hit that can cause no flinch."""
    combat, direction = scope.run.rules.combat, as_vec(context.normal)
    if frames := values[tags.PAUSE_FRAMES]:
        pause_for_hit(victim, None if scope.causer else scope.caster, scope.cast.ability, frames)
    length = values[tags.KNOCKBACK] * combat.knockback_distance / victim.character.mass
    if length and direction and victim.alive and not victim.system.has_tag(tags.ARMOURED):
        glide(victim, direction, length, combat.knockback_time)
