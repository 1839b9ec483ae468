"""The tags that the simulation's code knows by name. Data declares them, and many more.

The manual's page of names is written from the docstrings here.
"""

from collections.abc import Iterable

from game.content import combat
from gas.schema import matches

DEAD = "Shared.Status.Dead"
"""It has fallen."""
ROOTED = "Shared.Status.Rooted"
"""It cannot walk, and an enemy starts no attack."""
FACING_LOCKED = "Shared.Status.FacingLocked"
"""It does not turn."""
TRACKING = "Shared.Status.Tracking"
"""It turns to its target even though its facing is locked."""
GHOST = "Shared.Status.Ghost"
"""It passes through other fighters."""
INVULNERABLE = "Shared.Status.Invulnerable"
"""Attacks miss it."""
UNBLOCKABLE = "Shared.Status.Unblockable"
"""Its attacks pass a shield. A projectile may have this tag too."""
ATTACKING = "Shared.Status.Attacking"
"""It is making an attack, and an enemy's mind waits for that to end."""
COMMITTED = "Shared.Status.Committed"
"""No roll or block can cut its move short."""
ARMOURED = "Shared.Status.Armoured"
"""Hits take none of its poise, so it does not flinch."""
PROVOKED = "Shared.Status.Provoked"
"""An enemy attacks without waiting out its usual pause."""
UNDYING = "Shared.Status.Undying"
"""Its health stops at 1."""
USABLE = "Shared.Status.Usable"
"""A hero can prod it with the use key."""
BLOCKING = "Player.Status.Blocking"
"""It blocks attacks from the front."""
GUARDING = "Shared.Status.Guarding"
"""It blocks attacks from the front, and gets Shared.Event.GuardHit for each."""
PERFECT_BLOCK = "Player.Status.PerfectBlock"
"""A block at this moment is a perfect one."""

MELEE_HIT = "Shared.Event.MeleeHit"
"""Sent to the attacker, when its weapon hits and is not blocked. Target: the victim. Magnitude: 0."""
WEAPON_LEFT = "Shared.Event.WeaponLeft"
"""Sent to the attacker, when its weapon stops touching a fighter. Target: that fighter. Magnitude: 0."""
PROJECTILE_HIT = "Shared.Event.ProjectileHit"
"""Sent to a projectile's owner, when it hits and is not blocked. Target: the victim. Magnitude: 0."""
HIT_REACT = "Shared.Event.HitReact"
"""Sent to a fighter whose poise a hit breaks, as `.Front`, `.Back`, `.Left` or `.Right`. Target: itself,
with the attacker as sender. Magnitude: the knockback.
"""
HIT_PAUSE = "Shared.Event.HitPause"
"""Sent to the victim of a hit or a block, and an attacker within reach. Target: none. Magnitude: the frames
to pause for.
"""
STAGGER = "Shared.Event.Stagger"
"""Sent to an attacker within reach who is perfectly blocked. Target: none, with the defender as sender.
Magnitude: 0.
"""
INCOMING_ATTACK = "Shared.Event.IncomingAttack"
"""Sent to an enemy whose mind has a response to it, when an attack is about to reach it. Target: none, with
the attacker as sender. Magnitude: the seconds until the attack lands.
"""
ENTER = "Shared.Event.Enter"
"""Sent to a fighter that a wave or a summons brings in. Target: none. Magnitude: 0."""
KILL = "Shared.Event.Kill"
"""Sent to a fighter whose damage, or whose summoned helper's, fells another. Target: the fallen one.
Magnitude: the damage beyond the health that it had left. `target_requires` also sees the tags that it had.
"""
REACTION_EVENTS = combat.REACTION_EVENTS
DAMAGE_DEALT = REACTION_EVENTS[0]
"""Sent to the attacker, for every hit that does damage, but not for the ticks of a periodic effect. Target:
the victim. Magnitude: the damage.
"""
DAMAGE_TAKEN = REACTION_EVENTS[1]
"""Sent to the victim of the same hits. Target: the attacker, if any. Magnitude: the damage."""
DEATH = REACTION_EVENTS[2]
"""Sent to a fighter that falls. Target: the one who felled it, if any. Magnitude: 0."""
USED = "Shared.Event.Used"
"""Sent to a usable fighter that a hero prods. Target: none, with the hero as sender. Magnitude: 0."""
REVIVE = "Player.Event.Revive"
"""Sent to a hero who presses the use key by a fallen one. Target: the fallen hero. Magnitude: 0."""
PERFECTLY_BLOCKED = "Player.Event.PerfectBlock"
"""Sent to the defender, after a perfect block. Target: the attacker. Magnitude: 0."""
VICTORY = "Player.Event.Victory"
"""Sent to the heroes, when the fight is won. Target: none. Magnitude: 0."""
SUCCESSFUL_BLOCK = "Player.Event.SuccessfulBlock"
"""Sent to the defender, after any block. Target: itself, with the attacker as sender. Magnitude: 0."""
GUARD_HIT = "Shared.Event.GuardHit"
"""Sent to a guarding fighter, after any block, with the tags of the hit's effects as source tags. Target: the
attacker, if any. Magnitude: the poise damage that the hit would have done.
"""
LIGHT_ATTACK = "Player.Event.Attack.Light"
"""Sent to a hero, as a light attack's weapon begins its sweep or its projectile leaves. Target: none.
Magnitude: 0.
"""
HEAVY_ATTACK = "Player.Event.Attack.Heavy"
"""Sent to a hero, at the same moment of a heavy attack. Target: none. Magnitude: 0."""
SKILL_CAST = "Player.Event.Cast"
"""Sent to a hero, as a skill starts. Target: none. Magnitude: 0."""
LIGHT_HIT = "Player.Event.Hit.Light"
"""Sent to a hero, after a light attack has done damage. Target: the victim. Magnitude: the damage."""
HEAVY_HIT = "Player.Event.Hit.Heavy"
"""Sent to a hero, after a heavy attack has done damage. Target: the victim. Magnitude: the damage."""
SKILL_HIT = "Player.Event.Hit.Skill"
"""Sent to a hero, after a skill or a summoned helper has done damage, at most once in `skill_hit_interval`
for each victim. Target: the victim. Magnitude: the damage.
"""
DODGE_START = "Player.Event.Dodge.Start"
"""Sent to a hero, as a roll starts. Target: none. Magnitude: 0."""
DODGE_END = "Player.Event.Dodge.End"
"""Sent to a hero, as a roll ends or is cut short. Target: none. Magnitude: 0."""

ATTACK = "Ability.Action.Attack"
"""On a hero's ability: it is a light or a heavy attack."""
SKILL = "Ability.Action.Skill"
"""On a hero's ability: it is a skill."""
ROLL = "Ability.Action.Roll"
"""On a hero's ability: it is a roll, or whatever that hero dodges with."""
HEAVY_INPUT = "InputTag.Attack.Heavy"
"""The input of an attack that counts as heavy, unless a weapon window's `weight` or a tag says otherwise."""
LIGHT_MOVE = "Move.Light"
"""On a hero's attack or skill, on its hit, or granted by its window: it counts as a light attack."""
HEAVY_MOVE = "Move.Heavy"
"""In the same places: it counts as a heavy attack."""
SKILL_MOVE = "Move.Skill"
"""In the same places: it counts as a skill."""
WEAPON = "Equipment.Weapon"
"""On an ability: it holds a weapon."""
DAMAGE = "Effect.Damage"
"""On an effect: it deals damage."""
AFTERMATH = "Effect.Aftermath"
"""On an effect: its damage follows from another hit, so it makes no one flinch or pause."""

BASE_DAMAGE = "SetByCaller.BaseDamage"
"""A hit's number: the base of the damage formula."""
LIGHT_COUNT = "SetByCaller.Combo.Light"
"""A hit's number: its place in a combo, if it is light."""
HEAVY_COUNT = "SetByCaller.Combo.Heavy"
"""A hit's number: the count of its combo, if it is heavy."""
POISE_DAMAGE = "SetByCaller.PoiseDamage"
"""A hit's number: the poise that it takes."""
KNOCKBACK = "SetByCaller.Knockback"
"""A hit's number: how hard it throws a fighter that flinches."""
PAUSE_FRAMES = "SetByCaller.HitPause"
"""A hit's number: the frames of hit-pause."""
MAGNITUDE = "SetByCaller.Magnitude"
"""A reaction's number: the magnitude of the event that set it off."""


def includes(listed: Iterable[str], tag: str) -> bool:
    """Whether a definition's list has this tag, or one under it."""
    return any(matches(each, tag) for each in listed)
