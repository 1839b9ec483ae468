"""Which press can follow which, and how soon. It is found by trying each from snapshots."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.units import TICK_RATE
from game.sim.happenings import Hit
from game.sim.players.heroes import remove_temporary_effects
from game.sim.players.kit import kit_of
from game.sim.snapshot import Snapshot
from game.sim.state.fighter import Fighter
from game.testing.combos.trial import MAX_WAIT, Press, Trial

_MAX_HOLD = 2 * TICK_RATE
# A press that waits in the input buffer takes effect on the very tick that a window opens.
_EARLY = 1


class Link(NamedTuple):
    """A way from one press to the next."""

    to: Press
    wait: int
    """Ticks from the end of the first until the second is pressed."""
    ticks: int
    """From one taking effect to the other doing so."""
    damage: float
    """What the first deals if it is left so, with whatever lingers."""
    cancels: bool
    lockout: int = 0
    """After a cancel, the ticks for which the hero cannot attack again."""


class _Moment(NamedTuple):
    """A tick at which the hero's state is about to change, so that a press might do something new."""

    wait: int
    snapshot: Snapshot


class _Timeline(NamedTuple):
    """What comes of a press, if no other follows it."""

    moments: list[_Moment]
    blows: list[int]
    """The ticks at which it hits or launches something."""
    damage: float


class MoveGraph:
    """Every press that the hero can reach with some actions, of which the first is its plainest attack."""

    def __init__(self, trial: Trial, actions: Sequence[str]) -> None:
        self._trial, self._actions = trial, actions
        self.links: dict[Press, list[Link]] = {}
        self.cooldowns: dict[str, int] = {}
        """In ticks, by ability."""
        self._holds: dict[Press, list[int]] = {}
        self._unexplored: deque[tuple[Press, Snapshot]] = deque()
        self.rest = trial.save()
        self.openings = self._links_from(_Timeline([_Moment(0, self.rest)], [], 0.0), 0)
        while self._unexplored:
            press, before = self._unexplored.popleft()
            self.links[press] = self._links_from(self._watch(press, before), max(press.hold - 1, 0))

    def way_to(self, press: Press) -> list[Link]:
        """The fewest links that lead to it from rest."""
        ways = deque([link] for link in self.openings)
        seen = set[Press]()
        while (way := ways.popleft())[-1].to != press:
            if way[-1].to not in seen:
                seen.add(way[-1].to)
                ways += ([*way, link] for link in self.links[way[-1].to])
        return way

    def _links_from(self, timeline: _Timeline, held: int) -> list[Link]:
        trial, found = self._trial, dict[tuple[Press, float, bool], Link]()
        last = timeline.moments[-1].wait
        for action in self._actions:
            tried_until = 0
            for wait, snapshot in timeline.moments:
                if wait < tried_until:
                    continue
                trial.restore(snapshot)
                taken = trial.press(action, last - wait + _EARLY + 2)
                if taken is None:
                    break
                tried_until = wait + trial.run.tick - snapshot.tick
                landed = sum(blow < tried_until for blow in timeline.blows)
                damage = timeline.damage * landed / len(timeline.blows) if timeline.blows else timeline.damage
                tap, cancels = taken
                if (tap, damage, cancels) not in found:
                    lockout = self._lockout() if cancels and not trial.is_attacking else 0
                    for press in self._with_holds(tap, snapshot):
                        link = Link(press, wait, held + tried_until, damage, cancels, lockout)
                        found[press, damage, cancels] = link
        return list(found.values())

    def _lockout(self) -> int:
        began = self._trial.run.tick
        return self._trial.run.tick - began if self._trial.press(self._actions[0], _MAX_HOLD) else 0

    def _with_holds(self, tap: Press, before: Snapshot) -> Iterator[Press]:
        """The tap, and each length of hold that does something else. New ones are queued."""
        is_new = tap not in self._holds
        if is_new:
            self._holds[tap] = self._hold_lengths(tap, before)
        for hold in 0, *self._holds[tap]:
            if is_new:
                self._unexplored.append((tap._replace(hold=hold), before))
            yield tap._replace(hold=hold)

    def _hold_lengths(self, tap: Press, before: Snapshot) -> list[int]:
        """Until each new section that holding an attack leads to, and until the last one starts again."""
        trial = self._trial
        trial.restore(before)
        trial.press(tap.action, MAX_WAIT, held=True)
        seen, lengths = [tap.move], []
        for ticks in range(2, _MAX_HOLD):
            playback = trial.hero.system.playback
            if playback is None or not trial.is_attacking:
                break
            position = playback.position
            trial.step(hold=tap.action)
            if playback.section_name not in seen:
                seen.append(playback.section_name)
                lengths.append(ticks)
            elif playback.position < position:
                return [*lengths, ticks]
        return lengths

    def _watch(self, press: Press, before: Snapshot) -> _Timeline:
        trial = self._trial
        trial.restore(before)
        remove_temporary_effects(trial.dummy.system)  # What follows must be this move's own damage.
        trial.press(press.action, MAX_WAIT, held=press.hold > 0)
        if (granted := kit_of(trial.hero).get(press.action)) and granted.cooldown_remaining:
            self.cooldowns[granted.name] = round(granted.cooldown_remaining * TICK_RATE)
        start, entities = trial.damage, len(trial.run.entities)
        for _ in range(press.hold - 1):
            trial.step(hold=press.action)
        hits, launches, moments = list[int](), list[int](), list[_Moment]()
        state, snapshot = None, trial.save()
        for wait in range(MAX_WAIT):
            is_busy = trial.hero.system.playback is not None
            happened = trial.step()
            if is_busy and any(isinstance(each, Hit) for each in happened):
                hits.append(wait)
            if len(trial.run.entities) > entities:
                launches.append(wait)
            entities, before_step, state = len(trial.run.entities), state, _state_of(trial)
            if state != before_step:
                moments.append(_Moment(wait, snapshot))
            if not (trial.hero.system.playback or _has_lingering(trial.hero)):
                break
            snapshot = trial.save()
        for _ in range(MAX_WAIT):
            if not (len(trial.run.entities) or _has_lingering(trial.dummy)):
                break
            trial.step()
        blows = launches or hits
        # Leaving an attack before it has struck gains nothing.
        useful = [each for each in moments if not blows or each.wait > blows[0]]
        return _Timeline(useful or moments[-1:], blows, trial.damage - start)


def _state_of(trial: Trial) -> object:
    system = trial.hero.system
    playback = system.playback
    return playback and (playback.section_name, *playback.open), len(system.effects()), trial.hero.paused


def _has_lingering(fighter: Fighter) -> bool:
    return any(each.remaining is not None for each in fighter.system.effects())
