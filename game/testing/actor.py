"""A test's handle on one fighter."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.sim import commands
from game.sim.physics.geometry import Vec, distance
from game.sim.state.fighter import Fighter
from game.testing.validation import CheckedNames, check_cue, check_held_tag, check_name
from gas import Ability, AbilitySystem, Applied, Attempt, Effect, GasError, Granted, UnknownNameError

if TYPE_CHECKING:
    from game.testing.fight import Fight


class Actor:
    """It finds its fighter by id, so it stays good across a restore. Every change is a recorded command.

    It equals its id, which is how happenings name fighters: `hit.victim == guardian`.
    """

    def __init__(self, fight: Fight, number: int) -> None:
        self._fight, self.id = fight, number

    def __repr__(self) -> str:
        return f"<{self.character} {self.id}{'' if self.present else ', gone'}>"

    def __eq__(self, other: object) -> bool:
        return self.id == (other.id if isinstance(other, Actor) else other)

    def __hash__(self) -> int:
        return hash(self.id)

    # Reading

    @property
    def fighter(self) -> Fighter:
        """The simulation's own object, for reading. A restore replaces it."""
        return self._fight.session.run.fighter(self.id)

    @property
    def system(self) -> AbilitySystem:
        """For reading. Once the fighter has left the fight, it keeps its last attributes."""
        return self._last_seen().system

    @property
    def character(self) -> str:
        return self._last_seen().character.name

    @property
    def present(self) -> bool:
        return self.id in self._fight.session.run.fighters

    @property
    def alive(self) -> bool:
        return self.present and self.fighter.alive

    @property
    def position(self) -> Vec:
        return self.fighter.position

    @property
    def facing(self) -> Vec:
        return self.fighter.facing

    @property
    def target(self) -> Actor | None:
        """Whom it is locked on, or hunts."""
        target = self.fighter.target
        return self._fight.actor(target.id) if target else None

    @property
    def section(self) -> str | None:
        """The part of a montage that it is playing, such as "light_2"; None while it is free."""
        playback = self.system.playback
        return playback.section_name if playback else None

    @property
    def frame(self) -> float | None:
        """How far into that section it is."""
        playback = self.system.playback
        return playback.position if playback else None

    @property
    def swinging(self) -> bool:
        """Whether a weapon window is open."""
        return self.present and bool(self.fighter.hitboxes)

    @property
    def paused(self) -> bool:
        """Whether hit-pause holds it."""
        return self.fighter.paused

    @property
    def tags(self) -> list[str]:
        return CheckedNames(self.system.tags, partial(check_held_tag, self._fight.rules))

    @property
    def cues(self) -> list[str]:
        """The lasting cues that are on."""
        return CheckedNames((cue.tag for cue in self.system.cues()), partial(check_cue, self._fight.rules))

    def __getitem__(self, attribute: str) -> float:
        return self.system[attribute]

    def has_tag(self, tag: str) -> bool:
        __tracebackhide__ = True
        check_held_tag(self._fight.rules, tag)
        return self.system.has_tag(tag)

    def stacks(self, effect: str) -> int:
        """Of a lasting effect on it; 0 if there is none."""
        __tracebackhide__ = True
        if self._fight.rules.get(Effect, effect).duration is None:
            raise GasError(
                f"{effect} is instant, so it never has stacks; look in fight.hits or at an attribute"
            )
        return sum(applied.stacks for applied in self.system.effects(effect))

    def is_using(self, ability: str) -> bool:
        return self._granted(ability).active

    def cooldown(self, ability: str) -> float:
        """The seconds that are left."""
        return self._granted(ability).cooldown_remaining

    def distance_to(self, other: Actor | Vec) -> float:
        """From centre to centre."""
        return distance(self.position, other.position if isinstance(other, Actor) else other)

    # Changing

    def __setitem__(self, attribute: str, value: float) -> None:
        changes = [(attribute, value)]
        if attribute == "max_health" and self.alive and value < self["max_health"]:
            # Health keeps its distance from the maximum, so lowering that alone could kill the wounded.
            changes = [("health", self["max_health"]), *changes, ("health", self["health"])]
        for name, amount in changes:
            self._fight.command(commands.SetAttribute(self.id, name, float(amount)))

    def place(self, at: Vec | None = None, facing: Vec | None = None) -> None:
        self._fight.command(commands.Place(self.id, at, facing))

    def apply(
        self,
        effect: str,
        source: Actor | None = None,
        values: dict[str, float] | None = None,
        *,
        level: float = 1,
    ) -> Applied:
        """`values` are the effect's set-by-caller numbers. The result is false if the effect was refused."""
        applied = self._fight.command(
            commands.ApplyEffect(self.id, effect, source.id if source else None, level, values or {})
        )
        assert isinstance(applied, Applied)
        return applied

    def remove(self, effect: str) -> None:
        self._fight.rules.get(Effect, effect)
        self._fight.command(commands.RemoveEffect(self.id, effect))

    def grant(self, ability: str, action: str | None = None) -> None:
        """Gives it an ability, which a press of `action` then starts in place of what it did."""
        __tracebackhide__ = True
        if action is not None:
            check_name("action", action, self._fight.rules.actions)
        input = self._fight.rules.actions[action].input if action else None
        self._fight.command(commands.GrantAbility(self.id, ability, input))

    def use(self, ability: str) -> None:
        """Starts one of its abilities now, such as a chosen attack. Fails with the reasons if it cannot."""
        __tracebackhide__ = True
        self._granted(ability)
        attempt = self._fight.command(commands.UseAbility(self.id, ability))
        assert isinstance(attempt, Attempt)
        if not attempt:
            raise AssertionError(f"{self.fighter} cannot use {attempt}")

    def _last_seen(self) -> Fighter:
        return self.fighter if self.present else self._fight.known_fighters[self.id]

    def _granted(self, ability: str) -> Granted:
        __tracebackhide__ = True
        held = {granted.ability.name: granted for granted in self.fighter.system.abilities()}
        if ability not in held and ability in self._fight.rules.all(Ability):
            raise UnknownNameError(f"{self} does not have {ability}; grant it first")
        check_name(f"{self.character} ability", ability, held)
        return held[ability]
