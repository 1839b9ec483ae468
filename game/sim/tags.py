"""The tags that the simulation's code knows by name. Data declares them, and many more."""

from collections.abc import Iterable

from game.content import combat
from gas.schema import matches

DEAD = "Shared.Status.Dead"
ROOTED = "Shared.Status.Rooted"
FACING_LOCKED = "Shared.Status.FacingLocked"
TRACKING = "Shared.Status.Tracking"
GHOST = "Shared.Status.Ghost"
INVULNERABLE = "Shared.Status.Invulnerable"
UNBLOCKABLE = "Shared.Status.Unblockable"
ATTACKING = "Shared.Status.Attacking"
COMMITTED = "Shared.Status.Committed"
ARMOURED = "Shared.Status.Armoured"
PROVOKED = "Shared.Status.Provoked"
UNDYING = "Shared.Status.Undying"
USABLE = "Shared.Status.Usable"
BLOCKING = "Player.Status.Blocking"
PERFECT_BLOCK = "Player.Status.PerfectBlock"

WEAPON_LEFT = "Shared.Event.WeaponLeft"
PROJECTILE_HIT = "Shared.Event.ProjectileHit"
HIT_REACT = "Shared.Event.HitReact"
HIT_PAUSE = "Shared.Event.HitPause"
STAGGER = "Shared.Event.Stagger"
INCOMING_ATTACK = "Shared.Event.IncomingAttack"
ENTER = "Shared.Event.Enter"
KILL = "Shared.Event.Kill"
DAMAGE_DEALT, DAMAGE_TAKEN, DEATH = REACTION_EVENTS = combat.REACTION_EVENTS
USED = "Shared.Event.Used"
REVIVE = "Player.Event.Revive"
PERFECTLY_BLOCKED = "Player.Event.PerfectBlock"
VICTORY = "Player.Event.Victory"
SUCCESSFUL_BLOCK = "Player.Event.SuccessfulBlock"

WEAPON = "Equipment.Weapon"
DAMAGE = "Effect.Damage"
AFTERMATH = "Effect.Aftermath"

BASE_DAMAGE = "SetByCaller.BaseDamage"
LIGHT_COUNT = "SetByCaller.Combo.Light"
HEAVY_COUNT = "SetByCaller.Combo.Heavy"
POISE_DAMAGE = "SetByCaller.PoiseDamage"
KNOCKBACK = "SetByCaller.Knockback"
PAUSE_FRAMES = "SetByCaller.HitPause"
MAGNITUDE = "SetByCaller.Magnitude"


def includes(listed: Iterable[str], tag: str) -> bool:
    """Whether a definition's list has this tag, or one under it."""
    return any(matches(each, tag) for each in listed)
