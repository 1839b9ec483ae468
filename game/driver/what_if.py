"""The same inputs under other rules."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from msgspec import Struct

from game.content.rules import Rules
from game.driver.digest import Difference, difference, name_of
from game.driver.recording import Recording
from game.driver.scenes.builder import looks_of
from game.driver.session import Session
from game.replay.records import TickRecord
from game.sim.commands import SwapRules
from game.sim.happenings import Activated, CueFired, EventSent, Happening, Swept
from game.sim.run import Run


class Summary(Struct):
    """One side of the table that compares two playings."""

    outcome: str = "timeout"
    ticks: int = 0
    damage_by_ability: dict[str, float] = {}
    hits_taken: int = 0
    damage_taken: float = 0.0

    def add(self, run: Run, record: TickRecord) -> None:
        heroes = [player.hero for player in run.players]
        if run.outcome is None or self.outcome == "timeout":
            self.ticks += 1
        self.outcome = run.outcome or "timeout"
        for hit in record.hits:
            if hit.result == "damage" and hit.victim in heroes:
                self.hits_taken, self.damage_taken = self.hits_taken + 1, self.damage_taken + hit.damage
            elif hit.result == "damage" and hit.attacker in heroes:
                ability = hit.ability or "other"
                self.damage_by_ability[ability] = self.damage_by_ability.get(ability, 0.0) + hit.damage


class WhatIf:
    """Plays a session's recording from tick `since`, as it was and with `change` made to its rules.

    `compare` does the work, as much at a time as the caller likes. `before` and `after` are then at the tick
    that it has reached; `watch` gives a session to look at.
    """

    def __init__(self, original: Session, change: Callable[[Rules], Rules], since: int = 0) -> None:
        self.change, self.since = change, since
        self.before = original.fork(original.recording, since)
        changed = _under_other_rules(original.recording, change, since, self.before.run.rules)
        self.after = original.fork(changed, since)
        self.first_change: Difference | None = None
        """The first number, event or cue that differs."""
        self.first_outcome_change: Difference | None = None
        """The first hit, block or death that differs. From here on, the recorded inputs are stale."""
        self.summaries = Summary(), Summary()

    @property
    def done(self) -> bool:
        return not self.before.replaying

    @property
    def ended_early(self) -> bool:
        """Whether the changed fight has been decided at a tick where the original went on."""
        return self.after.run.tick < self.before.run.tick

    def compare(self, ticks: int, *, until_change: bool = False) -> bool:
        """Plays both on by up to `ticks`. True once there is no more to do."""
        before, after = self.before, self.after
        for _ in range(ticks):
            if self.done or (until_change and self.first_change):
                return True
            # Once the code plays it differently, the unchanged side does not show when the original ended.
            went_on = before.run.outcome is None or before.desync is not None
            over = self.ended_early or (after.run.outcome is not None and went_on)
            was = before.step()
            was_record = before.recording.records[before.run.tick - 1]
            self.summaries[0].add(before.run, was_record)
            if not over:
                now = after.step()
                now_record = after.recording.records[after.run.tick - 1]
                self.summaries[1].add(after.run, now_record)
                self.first_change = self.first_change or self._change(was_record, now_record, was, now)
                if self.first_outcome_change is None:
                    self.first_outcome_change = _outcome_change(after.run, was_record, now_record)
        return self.done

    def watch(self) -> Session:
        """The changed fight, from its start, to look at."""
        return self.after.fork(self.after.recording, self.since)

    def _change(
        self, was: TickRecord, now: TickRecord, old: Sequence[Happening], new: Sequence[Happening]
    ) -> Difference | None:
        run = self.after.run
        if found := difference(run, was, now):
            return self._find_moved_fighter(found) if found.field == "positions" else found
        for first, second in zip_longest(_events(run, old), _events(run, new), fillvalue="nothing"):
            if first != second:
                return Difference(run.tick, "event", first, second)
        sweeps = ([each for each in side if isinstance(each, Swept)] for side in (old, new))
        for old_sweep, new_sweep in zip_longest(*sweeps):
            if old_sweep != new_sweep:
                wielder = name_of(run, (old_sweep or new_sweep).actor)
                return Difference(run.tick, f"the blade's path of {wielder}")
        for tag in _cues_shown(run, new):
            if looks_of(self.before.run.rules).of(tag) != looks_of(run.rules).of(tag):
                return Difference(run.tick, f"the cue {tag}")
        return None

    def _find_moved_fighter(self, found: Difference) -> Difference:
        for number, fighter in self.after.run.fighters.items():
            old = self.before.run.fighters.get(number)
            if old and old.position != fighter.position:
                places = ("({:.2f}, {:.2f})".format(*each.position) for each in (old, fighter))
                return Difference(found.tick, f"position of {fighter}", *places)
        return found


def _under_other_rules(
    recording: Recording, change: Callable[[Rules], Rules], since: int, then: Rules
) -> Recording:
    changed = recording.copy()
    changed.checksum = None
    changed.track.truncate(since + 1 if since else 0)

    def revise(rules: Rules) -> str:
        revised = change(rules)
        changed.revisions[revised.revision] = revised
        return revised.revision

    changed.commands = [
        (tick, SwapRules(revise(recording.revisions[command.revision])))
        if isinstance(command, SwapRules) and (tick > since or not since)
        else (tick, command)
        for tick, command in recording.commands
    ]
    if since:
        changed.commands.insert(len(recording.commands_between(0, since)), (since, SwapRules(revise(then))))
    else:
        changed.revision = revise(recording.revisions[recording.revision])
    return changed


def _outcome_change(run: Run, was: TickRecord, now: TickRecord) -> Difference | None:
    old, new = (
        Counter((b.victim, b.attacker, b.ability, b.result) for b in record.hits) for record in (was, now)
    )
    for side, hits in (("no longer", old - new), ("now", new - old)):
        for victim, attacker, ability, result in hits:
            verb = "hits" if result == "damage" else "is blocked by"
            subject = f"{ability or 'an effect'} of {name_of(run, attacker)}"
            return Difference(run.tick, f"{subject} {side} {verb} {name_of(run, victim)}")
    if changed := {*was.deaths} ^ {*now.deaths}:
        actor = min(changed)
        fate = "now dies" if actor in now.deaths else "no longer dies"
        return Difference(run.tick, f"{name_of(run, actor)} {fate}")
    return None


def _events(run: Run, happenings: Sequence[Happening]) -> Iterator[str]:
    for happening in happenings:
        if isinstance(happening, EventSent | CueFired):
            amount = f" ({happening.magnitude:g})" if happening.magnitude else ""
            yield f"{happening.tag}{amount} on {name_of(run, happening.actor)}"
        elif isinstance(happening, Activated):
            yield f"{name_of(run, happening.actor)} starts {happening.ability}"


def _cues_shown(run: Run, happenings: Sequence[Happening]) -> Iterator[str]:
    for happening in happenings:
        if isinstance(happening, CueFired):
            yield happening.tag
        elif isinstance(happening, Swept) and happening.trail:
            yield happening.trail
    yield from (seen.cue for each in run.entities.dynamic if (seen := each.appearance(run)) and seen.cue)
