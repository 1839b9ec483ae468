"""From a swept hitbox to the event that makes an ability apply its container."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.sim import tags
from game.sim.combat.guard import BlockedHit, container_hit, send_guard_hit
from game.sim.combat.hitboxes import sweep
from game.sim.happenings import Hit
from game.sim.physics.geometry import Vec, add_scaled, dot
from game.sim.state.fighter import Fighter
from game.sim.state.hitbox import Hitbox, WeaponHit
from game.sim.state.run_state import RunState
from gas import Context, Event

Contact = tuple[Fighter, Hitbox, list[Fighter], list[Fighter]]


def collect_contacts(run: RunState) -> list[Contact]:
    """Every hitbox moves before any hit counts, so that their order does not change what is touched."""
    swinging = [run.fighters[number] for number in sorted(run.swinging)]
    return [
        (fighter, hitbox, *sweep(fighter, hitbox))
        for fighter in swinging
        if not fighter.paused
        for hitbox in fighter.hitboxes
        if hitbox.reach > hitbox.swept
    ]


def resolve_contacts(
    run: RunState, contacts: list[Contact], strike: Callable[[Fighter, Fighter, Hitbox], None]
) -> None:
    for attacker, hitbox, victims, left in contacts:
        for victim in victims:
            # An earlier hit in this tick may have cancelled the swing, or put the victim out of harm's way.
            open_still = any(each is hitbox for each in attacker.hitboxes)
            if open_still and victim.can_be_hit:
                hitbox.struck.append(victim.id)
                strike(attacker, victim, hitbox)
        for victim in left:
            _leave(attacker, victim)
    for number in sorted(run.swinging):
        fighter = run.fighters[number]
        for hitbox in [
            hitbox for hitbox in fighter.hitboxes if hitbox.closed and hitbox.swept >= hitbox.reach
        ]:
            close_hitbox(fighter, hitbox)


def open_hitbox(fighter: Fighter, hitbox: Hitbox) -> None:
    fighter.hitboxes += (hitbox,)
    fighter.run.swinging[fighter.id] = None


def close_hitbox(fighter: Fighter, hitbox: Hitbox) -> None:
    run = fighter.run
    fighter.hitboxes = tuple(each for each in fighter.hitboxes if each is not hitbox)
    if not fighter.hitboxes:
        run.swinging.pop(fighter.id, None)
    for number in hitbox.touching:
        if number in run.fighters:
            _leave(fighter, run.fighters[number])


def try_block(
    defender: Fighter,
    attacker: Fighter | None,
    context: Context,
    unblockable: bool,
    hit: Callable[[], BlockedHit] = BlockedHit,
) -> str | None:
    """The block test. If it passes, the defender gets its event, and the result is "blocked" or "perfect".

    `hit` is called only for a defender that is guarding, since a formula in it may draw a random number.
    """
    run, system = defender.run, defender.system
    assert context.normal is not None
    if unblockable:
        return None
    toward_attack = -context.normal[0], -context.normal[1]
    faces_it = dot(defender.facing, toward_attack) > run.rules.combat.block_facing
    guarded = faces_it and system.tags.has(tags.GUARDING)  # data need not declare this tag
    blocked = guarded or (faces_it and system.has_tag(tags.BLOCKING))
    perfect, player = blocked and system.has_tag(tags.PERFECT_BLOCK), run.player_of(defender)
    if player:
        player.timing.attack_arrived(defender, perfect)
    if not blocked:
        return None
    result = "perfect" if perfect else "blocked"
    run.event_queue.add(Hit, defender.id, context.instigator, context.ability, result)
    if player:
        player.stats.count_block(perfect)
    system.send(Event(tags.SUCCESSFUL_BLOCK, attacker.system if attacker else None, system, context=context))
    if guarded:
        send_guard_hit(defender, attacker, context, hit())
    return result


def pause_for_hit(victim: Fighter, attacker: Fighter | None, ability: str | None, frames: float) -> None:
    """Every victim pauses in full. The attacker does so once a swing, and by a share for further victims."""
    victim.system.send(tags.HIT_PAUSE, magnitude=frames)
    if attacker is None:
        return
    for hitbox in reversed(attacker.hitboxes):
        if hitbox.ability == ability and hitbox.struck[-1:] == [victim.id]:
            if hitbox.has_paused:
                frames *= attacker.run.rules.combat.further_hit_pause
            hitbox.has_paused |= frames > 0
            break
    attacker.system.send(tags.HIT_PAUSE, magnitude=frames)


def impact(victim: Fighter, direction: Vec) -> dict[str, Any]:
    """The context fields of a hit that travels in `direction`."""
    return {"location": add_scaled(victim.position, direction, -victim.radius), "normal": direction}


def resolve_hit(
    attacker: Fighter, victim: Fighter, ability: str, event: str, hit: WeaponHit | None = None
) -> bool:
    """Returns whether it got past the victim's shield."""
    if not attacker.run.decides_for(victim):
        return False
    where = impact(victim, attacker.direction_to(victim))
    context = Context(attacker.id, ability=ability, **where)
    unblockable = attacker.system.has_tag(tags.UNBLOCKABLE)
    if try_block(victim, attacker, context, unblockable, partial(container_hit, attacker, ability, event)):
        return False
    attacker.system.send(Event(event, attacker.system, victim.system, context=context, data=hit))
    return True


def _leave(attacker: Fighter, victim: Fighter) -> None:
    attacker.system.send(Event(tags.WEAPON_LEFT, attacker.system, victim.system))
