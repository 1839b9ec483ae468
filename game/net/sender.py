"""When the host sends to its guest, and how it shares out what the link will take."""

from collections.abc import Iterable
from math import inf

import msgspec

from game.content.units import TICK_RATE
from game.net.motion import VIEW_DISTANCE, Motion, MotionScheduler
from game.net.replication import replicated_events
from game.net.wire import Channel
from game.sim.happenings import Happening, Swept
from game.sim.physics.geometry import distance
from game.sim.run import Run
from gas.net import Connection, Update

UPDATE_TICKS = 3
"""The minimum number of ticks between updates."""

# Weapon trails are only for show, so they are the first thing to go when updates have to wait.
_TRAILS_PAUSE_TICKS = TICK_RATE
_MAX_TRAILS = 8
_MIN_MOTION_BYTES = 300
_USED_SHARE = 0.9
"""The rest is for packets' headers."""
_HEARTBEAT_TICKS, _MAX_ACK_WAIT_TICKS = 6, 14
_KEEP_ALIVE_SECONDS = 0.25
_ACK_WAIT_FACTOR = 2
"""An update's acknowledgement is waited for this many times as long as it takes to send."""


class Sender:
    """Sends to one guest. An update is made only when it can leave at once, so none goes stale."""

    def __init__(self, channel: Channel, connection: Connection, run: Run) -> None:
        self._channel, self._connection, self._run = channel, connection, run
        self._hero = connection.actor.id
        self._motion = MotionScheduler(run, self._hero)
        self._sent_at = self._trails_from = self._ticks = 0
        self._last_update = 0, 0.0
        """Its number, and the ticks to wait for its acknowledgement. Until that, the next repeats it."""
        self._outcome_update = inf
        """The number of the first update that was sent since the fight was decided."""

    @property
    def has_delivered_outcome(self) -> bool:
        return self._channel.acknowledged >= self._outcome_update

    @property
    def is_ready(self) -> bool:
        channel, (number, ack_wait) = self._channel, self._last_update
        would_repeat = channel.acknowledged < number and self._run.tick - self._sent_at < ack_wait
        return channel.link.room > 0 and not (would_repeat or channel.awaits_delivery)

    def announce(self, happenings: Iterable[Happening], *, guest_is_silent: bool) -> None:
        events, tick = replicated_events(happenings, self._hero), self._run.tick
        if guest_is_silent or tick - self._sent_at > 2 * UPDATE_TICKS:
            self._trails_from = tick + _TRAILS_PAUSE_TICKS
        here = self._run.fighters[self._hero].position
        trails = {each.id: distance(here, each.blades[0][0]) for each in events if isinstance(each, Swept)}
        nearest = sorted(trails, key=trails.__getitem__)[: _MAX_TRAILS if tick >= self._trails_from else 0]
        shown = [each for each in nearest if trails[each] < VIEW_DISTANCE]
        if events := [each for each in events if not isinstance(each, Swept) or each.id in shown]:
            self._connection.announce(msgspec.to_builtins(events))

    def send(self, update: Update | None) -> None:
        """Call it on each tick, with that tick's update if there is one."""
        channel, tick = self._channel, self._run.tick
        self._ticks += 1
        if self._run.outcome is None:
            self._outcome_update = inf
        if update and self.is_ready:
            self._sent_at = tick
            size = channel.send(update, reliably=update.number == 1)
            if self._run.outcome:
                self._outcome_update = min(self._outcome_update, update.number)
            bytes_per_tick = channel.link.congestion.rate / TICK_RATE
            self._last_update = (
                update.number,
                min(_ACK_WAIT_FACTOR * size / bytes_per_tick, _MAX_ACK_WAIT_TICKS),
            )
            if not channel.awaits_delivery:
                room = _USED_SHARE * bytes_per_tick * UPDATE_TICKS
                for motion in self._motion.messages(_motion_bytes(room, size)):
                    channel.send(motion)
        elif channel.awaits_delivery and self._ticks % _HEARTBEAT_TICKS == 0:
            # The guest must not time out, and a packet that gets through shows up those lost before it.
            channel.send(Motion(tick))

    def keep_alive(self) -> None:
        """Call it in place of `send` while the fight stands still, or the guest will time out."""
        if self._channel.idle_seconds >= _KEEP_ALIVE_SECONDS:
            self._channel.send(Motion(self._run.tick))


def _motion_bytes(room: float, update: int) -> float:
    """Motion has what an update leaves, or as much again. It gives way only while updates are far behind."""
    return max(room - update, min(update, room) if update < 2 * room else 0, _MIN_MOTION_BYTES)
