"""Input tags: what is held, pressed and released, and what that starts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from gas.abilities.starting import INPUT_BLOCKED, trigger
from gas.abilities.state import AbilityOwner, Grant
from gas.core.schedule import INPUT
from gas.tags import lineage, matches

MUST_BE_HELD: Final = "InputTag.MustBeHeld"
TOGGLEABLE: Final = "InputTag.Toggleable"


def toggles(grant: Grant) -> bool:
    """Whether a second press cancels it."""
    toggle = grant.plan.toggle
    return grant.input is not None and (matches(grant.input, TOGGLEABLE) if toggle is None else toggle)


class Inputs:
    """Input is handled at the start of the next tick of the owner's clock."""

    def __init__(self, actor: AbilityOwner) -> None:
        self._actor = actor
        self.held: list[str] = []
        self.ignored: list[str] = []
        """Keys that were held during a block on input. They count for nothing, but their releases do."""
        self.released: list[str] = []
        self.pressed: dict[str, int] = {}
        """Presses not yet handled, each with the frames that it may wait."""
        self.buffered: dict[str, int] = {}
        """Presses that nothing has used, each with the last clock reading at which it counts."""
        self.wake_at: int | None = None

    @property
    def turn(self) -> tuple[int, int, int]:
        return INPUT, self._actor.id, 0

    @property
    def down(self) -> list[str]:
        """The keys that have been pressed and not released."""
        return self.held + self.ignored

    def press(self, tag: str, buffer: int) -> None:
        key = lineage(tag)[0]
        self.pressed[key] = buffer
        if key in self.ignored:
            self.ignored.remove(key)
        if key not in self.held:
            self.held.append(key)
        self.reschedule()

    def release(self, tag: str) -> None:
        key = lineage(tag)[0]
        if key in self.held or key in self.ignored:
            (self.held if key in self.held else self.ignored).remove(key)
            if key not in self.released:
                self.released.append(key)
            self.reschedule()

    def take(self, tag: str) -> bool:
        return self.buffered.pop(tag.lower(), -1) >= self._actor.clock

    def reschedule(self) -> None:
        actor = self._actor
        if actor.removed or not self._busy():
            actor.world.schedule.set(self, None)
        elif self.wake_at is None or self.wake_at > actor.world.tick:
            actor.world.schedule.set(self, actor.clock + actor.own_clock.lag + 1)

    def handle(self) -> None:
        pressed, released, self.pressed, self.released = self.pressed, self.released, {}, []
        if self._actor.tag_state.has(INPUT_BLOCKED):
            self.ignored, self.held, self.buffered = self.down, [], {}
        else:
            self._start_abilities(pressed, released)
        for key in released:
            self._actor.signals.emit(("release", key))
            if matches(key, MUST_BE_HELD) and key not in self.held:
                self.buffered.pop(key, None)
                self._cancel(self._bound(key))
        self.reschedule()

    def _start_abilities(self, pressed: dict[str, int], released: list[str]) -> None:
        actor, clock = self._actor, self._actor.clock
        self.buffered = {
            key: last for key, last in self.buffered.items() if last >= clock and key not in pressed
        }
        self.buffered |= {key: clock + frames for key, frames in pressed.items()}

        wanted = {grant: key for key in self.held for grant in self._repeating(key) if not grant.running}
        for key in list(self.buffered):
            wanted |= dict.fromkeys(self._gather(key, fresh=key in pressed), key)
        for grant, key in wanted.items():
            # The press is used up first, so that the ability it starts does not also take it as a second one.
            last = self.buffered.pop(key, None)
            if not trigger(grant, quietly=key not in pressed):
                if last is not None:
                    self.buffered[key] = last
            elif actor.topics and key not in (*self.held, *released, *self.released):
                self._repeat_release(grant, key)

    def _repeat_release(self, grant: Grant, key: str) -> None:
        """A tap that waited in the buffer was released before its ability could hear that."""
        tasks = [task for running in grant.running for task in running.tasks.values()]
        self._actor.signals.tell(lambda listener: listener in tasks, ("release", key))

    def _busy(self) -> bool:
        if self.pressed or self.released or self.buffered:
            return True
        return bool(self.held) and (
            self._actor.tag_state.has(INPUT_BLOCKED) or any(map(self._repeating, self.held))
        )

    def _gather(self, key: str, *, fresh: bool) -> list[Grant]:
        """The abilities that a press should try. Those that are running get a notice instead."""
        grants = self._bound(key)
        idle = [grant for grant in grants if not grant.running and grant.plan.ability.starts != "on_grant"]
        if fresh:
            toggled = [grant for grant in grants if grant.running and toggles(grant)]
            self._actor.signals.emit(("press", key))
            if toggled:
                self.buffered.pop(key, None)
                self._cancel(toggled)
        return idle

    def _bound(self, key: str) -> Sequence[Grant]:
        return self._actor.ability_state.listening("input", key)

    def _repeating(self, key: str) -> list[Grant]:
        return [grant for grant in self._bound(key) if grant.plan.ability.starts == "while_held"]

    def _cancel(self, grants: Sequence[Grant]) -> None:
        for running in [running for grant in grants for running in grant.running]:
            running.cancel()
