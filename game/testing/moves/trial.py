"""Plays a staged move once, and notes when everything happened."""

from collections.abc import Container
from typing import TypeGuard

from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.happenings import Happening, Hit, Spawned
from game.sim.montages import section_of
from game.sim.scripts.running import PendingScript
from game.testing.moves.charging import is_channelled
from game.testing.moves.figures import Contact, Span
from game.testing.moves.stage import Stage
from gas import Ability, Applied, Effect, Granted, Notice, Playback

MAX_TICKS = 15 * TICK_RATE

# A fighter can act when it could start this, which does nothing.
_ANY_ATTACK = Ability("any attack", tags=[tags.ATTACK])
_ROUNDING = 1e-9


class Trial:
    """One performance, against the stage's first dummy.

    A *time* is on the performer's own clock, which hit-pause stops, and counts from the section's start.
    A *tick* is on the world's clock, and counts from the ability's start.
    """

    def __init__(self, stage: Stage) -> None:
        self.stage, self.section = stage, stage.move.section
        self.lead_in = 0
        """The time before the section started."""
        self.acts: list[int] = []
        """Times at which it acted. A stretch of acting has its start and its end here."""
        self.end: int | None = None
        """The time at which the ability ended, or the next attack of its string started."""
        self.then: str | None = None
        self.hits: list[Contact] = []
        self.was_blocked = False
        """Whether a shield stopped all of its first hit."""
        self.windows: list[Span] = []
        self.performer_free: int | None = None
        """The tick at which the performer could act again."""
        self.repeat_ticks: float | None = None
        """The tick at which it could have been used again."""
        self._victim_stopped: set[int] = set()
        self._contact_ticks: list[int] = []
        self._performer, self._victim = stage.performer, stage.dummies[0]
        self._probes = [each.system.grant(_ANY_ATTACK) for each in (self._performer, self._victim)]
        self._first_tick, self._first_clock = stage.run.tick, self._performer.system.clock
        self._has_begun = self._has_left = self._is_channelled = self._hit_directly = False
        self._active_frames: list[int] = []
        self._position = self._rate = 0.0
        self._opened: dict[str, Span] = {}
        self._entities = {each.id: each for each in stage.run.entities.dynamic}

    def play(self, *, to_the_end: bool = True) -> None:
        """Until all its damage is dealt, or else only until both fighters can act."""
        stage = self.stage
        stage.run.world.observe(self._on_event, "event", actor=self._performer.system)
        stage.run.world.observe(self._on_applied, "applied", actor=self._victim.system)
        stage.run.event_queue.take()
        if not stage.start():
            return
        self._note(stage.run.event_queue.take())
        while self._tick < MAX_TICKS and not self._is_finished(to_the_end):
            self._note(stage.step())
        self._close_windows(keep=())

    @property
    def advantage(self) -> int | None:
        """None if the victim was never stopped, or the performer went on with a string."""
        if self.performer_free is None or self.then or not self._contact_ticks:
            return None
        # What a move leaves burning may stop its victim again later; that is another exchange.
        first, *later = self._contact_ticks
        stopping = (tick for tick in later if tick <= self.performer_free and tick in self._victim_stopped)
        victim_free = max([first, *stopping])
        while victim_free in self._victim_stopped:
            victim_free += 1
        was_stopped = any(first <= tick < victim_free for tick in self._victim_stopped)
        return victim_free - self.performer_free if was_stopped and victim_free <= self._tick else None

    @property
    def _tick(self) -> int:
        return self.stage.run.tick - self._first_tick

    @property
    def _time(self) -> int:
        return self._performer.system.clock - self._first_clock - self.lead_in

    def _is_finished(self, to_the_end: bool) -> bool:
        if self.performer_free is None or self._tick in self._victim_stopped:
            return False
        if self._contact_ticks and not to_the_end:
            return True
        burning = (each for each in self._victim.system.effects() if self._is_damage_over_time(each))
        return self.stage.is_over and not any(burning) and (self.repeat_ticks is not None or not self.hits)

    def _is_damage_over_time(self, applied: Applied) -> bool:
        effect = self.stage.run.rules.all(Effect).get(applied.spec.name)
        return bool(effect and effect.period) and applied.spec.context.instigator == self._performer.id

    def _on_event(self, notice: Notice) -> None:
        if notice.subject == tags.DAMAGE_DEALT and notice.detail.context.causer is None:
            self._hit_directly = True

    def _on_applied(self, notice: Notice) -> None:
        """With no montage to say when it acts, a stun or a slow counts as a hit does."""
        if self.section is None and self.end is None and not self._entities and not self._contact_ticks:
            self._hit_directly = True

    def _note(self, happenings: list[Happening]) -> None:
        playback = self._performer.system.playback
        if self.end is None:
            is_own = playback is not None and playback.ability_name == self.stage.move.ability
            self._follow_section(playback if is_own else None)
        if self._has_begun and not self.then:
            self._note_acts(happenings)
        self._note_contacts(happenings)
        self._note_freedom()

    def _follow_section(self, playback: Playback | None) -> None:
        library = self.stage.run.rules.library
        if not self._has_begun:
            self.section = self.section or (playback.section_name if playback else None)
            if playback and playback.section_name != self.section:
                return
            self._has_begun, self.lead_in = True, self._time
            if playback:
                self._active_frames = list(section_of(playback).active_frames(library) or ())
                self._is_channelled = is_channelled(section_of(playback))
        is_in_section = playback and playback.section_name == self.section
        if playback and is_in_section and playback.position >= self._position and not self._has_left:
            self._pass_frames(playback.position)
            self._rate = playback.rate
            self._follow_windows(playback)
        elif self._rate and not self._has_left:
            self._leave_section()
        if playback and self._has_left and section_of(playback).active_frames(library):
            self.then = playback.section_name
            self.stage.granted.cancel()
        if not self.stage.granted.active:
            self.end = self._time

    def _pass_frames(self, position: float) -> None:
        self._position = position
        while self._active_frames and self._active_frames[0] <= position + _ROUNDING:
            self.acts.append(self._time)
            del self._active_frames[0]

    def _leave_section(self) -> None:
        """It played one more tick before it ended or jumped, and a strike that was under way ends with it."""
        self._has_left = True
        self._pass_frames(self._position + self._rate)
        if len(self._active_frames) == 1:
            self.acts.append(self._time)
        self._close_windows(keep=())

    def _follow_windows(self, playback: Playback) -> None:
        self._close_windows(keep=playback.open)
        for name in playback.open:
            if name not in self._opened:
                window = section_of(playback).windows[name]
                kind = str(window.__struct_config__.tag)
                self._opened[name] = Span(name, kind, self._time, self._time, tuple(window.grants))

    def _close_windows(self, keep: Container[str]) -> None:
        for name in [name for name in self._opened if name not in keep]:
            self.windows.append(self._opened.pop(name)._replace(end=self._time))

    def _note_acts(self, happenings: list[Happening]) -> None:
        """What it is seen to do, whether or not its data says so."""
        run = self.stage.run
        before, self._entities = self._entities, {each.id: each for each in run.entities.dynamic}
        launched = any(
            id not in before and not isinstance(each, PendingScript) for id, each in self._entities.items()
        )
        summons = [each.actor for each in happenings if isinstance(each, Spawned)]
        if self.end == 0 and any(isinstance(each, PendingScript) for each in before.values()):
            # An ability that ends at once acts when the steps that it has put off do.
            acted = launched or bool(summons) or any(map(self._is_contact, happenings))
        else:
            # Once a move has an entity, a new one may come from that, as a zone does from a bomb.
            is_playing = self.end in (None, self._time)
            acted = self._hit_directly or (is_playing and not before and (launched or bool(summons)))
        if acted:
            self.acts.append(self._time)
        self._hit_directly = False
        # A summoned fighter has frame data of its own.
        for summon in filter(None, map(run.fighters.get, summons)):
            run.queue_despawn(summon)

    def _is_contact(self, happening: Happening) -> TypeGuard[Hit]:
        parties = self._performer.id, self._victim.id
        return isinstance(happening, Hit) and (happening.attacker, happening.victim) == parties

    def _note_contacts(self, happenings: list[Happening]) -> None:
        hits = list(filter(self._is_contact, happenings))
        if not hits:
            return
        if not self._contact_ticks:
            self.was_blocked = all(hit.result != "damage" for hit in hits)
        self._contact_ticks.append(self._tick)
        if self._has_begun:
            self.hits += [Contact(self._time, hit.damage) for hit in hits if hit.damage > 0]

    def _note_freedom(self) -> None:
        performer, victim = self._probes
        if self._contact_ticks and not _can_act(victim):
            self._victim_stopped.add(self._tick)
        if self.end is None:
            return
        if self.performer_free is None and (self.then or _can_act(performer)):
            self.performer_free = self._tick
            self.end = self.end if self.then else self._time
        if self.performer_free is not None and self.repeat_ticks is None:
            granted = self.stage.granted
            if self.then or self._is_channelled or not granted.held:
                self.repeat_ticks = self._tick
            elif not any(each.kind.startswith("blocked") for each in granted.check().reasons):
                self.repeat_ticks = self._tick + round(granted.recharge_remaining * TICK_RATE)


def _can_act(probe: Granted) -> bool:
    """Whether a press would start an attack on the next tick."""
    system = probe.actor
    return system.paused_until <= system.world.tick and bool(probe.check())
