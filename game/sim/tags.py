"""The tags that the simulation's code knows by name. Data declares them, and many more.

The manual's page of names is written from the docstrings here.
"""

from collections.abc import Iterable

from game.content import combat
from gas.schema import matches

DEAD = "Shared.Status.Dead"
"""The fighter is dead."""
ROOTED = "Shared.Status.Rooted"
"""The fighter cannot walk. An enemy with this tag also starts no attack."""
FACING_LOCKED = "Shared.Status.FacingLocked"
"""The fighter cannot turn."""
TRACKING = "Shared.Status.Tracking"
"""The fighter turns toward its target even while its facing is locked."""
GHOST = "Shared.Status.Ghost"
"""The fighter passes through other fighters."""
INVULNERABLE = "Shared.Status.Invulnerable"
"""Attacks miss the fighter."""
UNBLOCKABLE = "Shared.Status.Unblockable"
"""The fighter's attacks pass through shields. A projectile can have this tag too."""
ATTACKING = "Shared.Status.Attacking"
"""The fighter is attacking. An enemy's AI waits for the attack to end."""
COMMITTED = "Shared.Status.Committed"
"""The fighter's move cannot be cancelled by a roll or a block."""
ARMOURED = "Shared.Status.Armoured"
"""Hits do no poise damage to the fighter, so it does not flinch."""
PROVOKED = "Shared.Status.Provoked"
"""An enemy with this tag attacks without its usual pause between attacks."""
UNDYING = "Shared.Status.Undying"
"""The fighter's health cannot drop below 1."""
USABLE = "Shared.Status.Usable"
"""A hero can interact with the fighter by pressing the use key."""
BLOCKING = "Player.Status.Blocking"
"""The fighter blocks attacks from the front."""
GUARDING = "Shared.Status.Guarding"
"""The fighter blocks attacks from the front, and receives Shared.Event.GuardHit for each one."""
PERFECT_BLOCK = "Player.Status.PerfectBlock"
"""An attack that the fighter blocks while it has this tag is perfectly blocked."""

MELEE_HIT = "Shared.Event.MeleeHit"
"""Sent to the attacker, when its weapon hits and is not blocked. Target: the victim. Magnitude: 0."""
WEAPON_LEFT = "Shared.Event.WeaponLeft"
"""Sent to the attacker, when its weapon stops touching a fighter. Target: that fighter. Magnitude: 0."""
PROJECTILE_HIT = "Shared.Event.ProjectileHit"
"""Sent to a projectile's owner, when it hits and is not blocked. Target: the victim. Magnitude: 0."""
HIT_REACT = "Shared.Event.HitReact"
"""Sent to a fighter whose poise is broken by a hit, with `.Front`, `.Back`, `.Left` or `.Right` added.
Target: itself, with the attacker as sender. Magnitude: the knockback.
"""
HIT_PAUSE = "Shared.Event.HitPause"
"""Sent to the victim of a hit or a block, and the attacker if it is in melee range. Target: none. Magnitude:
the length of the pause, in frames.
"""
STAGGER = "Shared.Event.Stagger"
"""Sent to an attacker in melee range whose attack is perfectly blocked. Target: none, with the defender as
sender. Magnitude: 0.
"""
INCOMING_ATTACK = "Shared.Event.IncomingAttack"
"""Sent to an enemy that an attack is about to hit, if its AI has a response to this event. Target: none, with
the attacker as sender. Magnitude: the seconds until the attack lands.
"""
ENTER = "Shared.Event.Enter"
"""Sent to a fighter that is spawned by a wave or summoned. Target: none. Magnitude: 0."""
KILL = "Shared.Event.Kill"
"""Sent to a fighter that kills another, directly or through a summoned ally. Target: the victim, for which
`target_requires` also sees the tags that it had before it died. Magnitude: the damage in excess of the
victim's remaining health.
"""
REACTION_EVENTS = combat.REACTION_EVENTS
DAMAGE_DEALT = REACTION_EVENTS[0]
"""Sent to the attacker, for every hit that does damage, but not for damage over time. Target: the victim.
Magnitude: the damage.
"""
DAMAGE_TAKEN = REACTION_EVENTS[1]
"""Sent to the victim, for every hit that does damage, but not for damage over time. Target: the attacker, if
any. Magnitude: the damage.
"""
DEATH = REACTION_EVENTS[2]
"""Sent to a fighter that dies. Target: its killer, if any. Magnitude: 0."""
USED = "Shared.Event.Used"
"""Sent to a fighter with Shared.Status.Usable, when a hero uses it. Target: none, with the hero as sender.
Magnitude: 0.
"""
REVIVE = "Player.Event.Revive"
"""Sent to a hero who presses the use key next to a dead hero. Target: the dead hero. Magnitude: 0."""
PERFECTLY_BLOCKED = "Player.Event.PerfectBlock"
"""Sent to the defender, after a perfect block. Target: the attacker. Magnitude: 0."""
VICTORY = "Player.Event.Victory"
"""Sent to the heroes, when the fight is won. Target: none. Magnitude: 0."""
SUCCESSFUL_BLOCK = "Player.Event.SuccessfulBlock"
"""Sent to the defender, after any block. Target: itself, with the attacker as sender. Magnitude: 0."""
GUARD_HIT = "Shared.Event.GuardHit"
"""Sent to a fighter with Shared.Status.Guarding, after any block. The tags of the hit's effects are the
event's source tags. Target: the attacker, if any. Magnitude: the poise damage that the hit would have done.
"""
LIGHT_ATTACK = "Player.Event.Attack.Light"
"""Sent to a hero, when a light attack's swing begins or its projectile is launched. Target: none. Magnitude:
0.
"""
HEAVY_ATTACK = "Player.Event.Attack.Heavy"
"""Sent to a hero, when a heavy attack's swing begins or its projectile is launched. Target: none. Magnitude:
0.
"""
SKILL_CAST = "Player.Event.Cast"
"""Sent to a hero, when a skill starts. Target: none. Magnitude: 0."""
LIGHT_HIT = "Player.Event.Hit.Light"
"""Sent to a hero, after a light attack has done damage. Target: the victim. Magnitude: the damage."""
HEAVY_HIT = "Player.Event.Hit.Heavy"
"""Sent to a hero, after a heavy attack has done damage. Target: the victim. Magnitude: the damage."""
SKILL_HIT = "Player.Event.Hit.Skill"
"""Sent to a hero, after a skill or a summoned ally has done damage, at most once per `skill_hit_interval` for
each victim. Target: the victim. Magnitude: the damage.
"""
DODGE_START = "Player.Event.Dodge.Start"
"""Sent to a hero, when a roll starts. Target: none. Magnitude: 0."""
DODGE_END = "Player.Event.Dodge.End"
"""Sent to a hero, when a roll ends or is interrupted. Target: none. Magnitude: 0."""

ATTACK = "Ability.Action.Attack"
"""Marks a hero's ability as a light or a heavy attack."""
SKILL = "Ability.Action.Skill"
"""Marks a hero's ability as a skill."""
ROLL = "Ability.Action.Roll"
"""Marks a hero's ability as a roll, or as whatever else that hero dodges with."""
HEAVY_INPUT = "InputTag.Attack.Heavy"
"""An attack on this input counts as heavy, unless a weapon window's `weight` or a tag says otherwise."""
LIGHT_MOVE = "Move.Light"
"""Makes a hero's move count as a light attack. Put it on the ability, a hit or a window's `grants`."""
HEAVY_MOVE = "Move.Heavy"
"""Makes a hero's move count as a heavy attack. Put it on the ability, a hit or a window's `grants`."""
SKILL_MOVE = "Move.Skill"
"""Makes a hero's move count as a skill. Put it on the ability, a hit or a window's `grants`."""
WEAPON = "Equipment.Weapon"
"""Marks an ability that equips a weapon."""
DAMAGE = "Effect.Damage"
"""Marks an effect that deals damage."""
AFTERMATH = "Effect.Aftermath"
"""Marks an effect whose damage follows from another hit, so that it causes no flinch or hit-pause."""

BASE_DAMAGE = "SetByCaller.BaseDamage"
"""The base damage of a hit, which goes into the damage formula."""
LIGHT_COUNT = "SetByCaller.Combo.Light"
"""The position of a light attack's hit in its combo."""
HEAVY_COUNT = "SetByCaller.Combo.Heavy"
"""The combo count of a heavy attack's hit."""
POISE_DAMAGE = "SetByCaller.PoiseDamage"
"""The poise damage of a hit."""
KNOCKBACK = "SetByCaller.Knockback"
"""How hard a hit pushes back a fighter that flinches."""
PAUSE_FRAMES = "SetByCaller.HitPause"
"""The length of a hit's hit-pause, in frames."""
MAGNITUDE = "SetByCaller.Magnitude"
"""In a `react` ability, the magnitude of the event that triggered it."""


def includes(listed: Iterable[str], tag: str) -> bool:
    """Whether a definition's list has this tag, or one under it."""
    return any(matches(each, tag) for each in listed)
