"""One encounter of a recording, played again by a bot under the old rules or the new."""

import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self, TypeAlias

import msgspec
from msgspec import Struct

from game.bots import make_bot
from game.content.fighters import Weapon
from game.content.key_paths import rule_changes
from game.content.level import Level
from game.content.rules import Rules
from game.content.units import TICK_RATE
from game.driver import Session
from game.driver.playhead import PendingEvents
from game.driver.recording import Recording, Revisions
from game.driver.session import SavePoint
from game.driver.tick_records import TickRecords
from game.gc_control import full_gc_deferred
from game.replay.records import InputRecord, TickRecord
from game.sim.commands import AnyCommand, PutOnKey, Reseed
from game.sim.happenings import Activated
from game.sim.level.encounter import is_endless
from game.sim.players.kit import kit_of
from game.sim.run import Run
from game.sim.snapshot import Snapshot, take_snapshot
from game.sim.weapons import weapon_drawn_by
from game.testing.balance.match import DamageMeter, Failure, MatchResult, or_failure, pack, unpack
from gas import Ability, Entry, UnknownNameError

Side: TypeAlias = Literal["old", "new"]
SIDES: tuple[Side, ...] = ("old", "new")

MAX_TICKS = 5 * 60 * TICK_RATE
TRAINING_TICKS = 30 * TICK_RATE


class RematchSetup(Struct, frozen=True):
    """All that a worker needs but the bot, the side and the seed."""

    snapshot: bytes
    rules: dict[Side, tuple[str, bytes]]
    """Each side's revision and data."""
    content: tuple[Path, ...]
    """Only for the Python that the folders may bring."""
    weapon: str | None
    """The one that the bot keeps to. Left to choose, it might never use the one that was changed."""
    to_try: tuple[str, ...]
    """The abilities that only the new rules have. In a short fight a bot might never get round to them."""
    keys: tuple[PutOnKey, ...]
    ticks: int
    """After which a fight is given up."""


class RematchResult(Struct, frozen=True):
    """How one fight went, and what it takes to watch it."""

    match: MatchResult
    uses: dict[str, int]
    """How often the hero started each ability that was on a key."""
    inputs: bytes
    """Of each tick. They are compressed, so that receiving them does not hold up a window."""
    commands: list[tuple[int, AnyCommand]]

    @property
    def seed(self) -> int:
        return self.match.seed


class Rematch:
    """The start of an encounter, with the hero, build and difficulty that the player had there.

    Survival never ends, so there the encounter is one wave. Training has no end either, and is played for
    `TRAINING_TICKS`.
    """

    def __init__(
        self, start: Session, change: Callable[[Rules], Rules], content: Sequence[Path], weapon: str | None
    ) -> None:
        """`start` is a session of its own, at the encounter's first tick."""
        self._start, run = start, start.run
        self.tick, self.difficulty = run.tick, run.difficulty
        self.rules: dict[Side, Rules] = {"old": run.rules, "new": change(run.rules)}
        self.changes = rule_changes(run.rules.data, self.rules["new"].data)
        self.can_be_won = run.level.mode != "training"
        self.title = run.level.title or run.level.name
        if is_endless(run):
            self.title += f", wave {max(run.encounter.wave, 1)}"
        elif len(run.encounters) > 1:
            self.title += f", fight {list(run.encounters).index(str(run.encounter.name)) + 1}"
        self.hero = run.rules.hero(run.players[0].character)
        # In training, the player takes skills from the rack after the start.
        later = (
            () if self.can_be_won else start.recording.commands_between(self.tick + 1, start.recording.ticks)
        )
        self.setup = RematchSetup(
            msgspec.json.encode(take_snapshot(run)),
            {side: (rules.revision, pack(rules)) for side, rules in self.rules.items()},
            tuple(folder.resolve() for folder in content),
            weapon if all(weapon in each.all(Weapon) for each in self.rules.values()) else None,
            tuple(name for name in self.rules["new"].all(Ability) if name not in run.rules.all(Ability)),
            tuple(command for _, command in later if isinstance(command, PutOnKey)),
            MAX_TICKS if self.can_be_won else TRAINING_TICKS,
        )

    @classmethod
    def at(
        cls, session: Session, tick: int, change: Callable[[Rules], Rules], content: Sequence[Path] = ()
    ) -> Self | None:
        """Of the encounter that is being fought at a tick, or was last in that level, if any."""
        start = session.fork(session.recording, min(tick, session.recording.ticks))
        run, encounter = start.run, start.run.encounter
        weapon = next((hero.weapon for hero in run.heroes), None)
        start.seek(encounter.wave_began_at if is_endless(run) and encounter.wave else encounter.began_at + 1)
        if run.encounter.name not in run.encounters or run.outcome or run.tick > tick:
            return None
        return cls(start, change, content, weapon)

    def touches(self, ability: str) -> bool:
        """Whether the new rules have changed it, or an entry that it uses, such as its montage."""
        rules, changed = self.rules["new"], {each.path[:2] for each in self.changes}
        entries = [(Ability.table, ability)] if not weapon_drawn_by(rules, ability) else []
        for table, name in entries:
            if isinstance(entry := rules.library.table(table).get(name), Entry):
                used = dict.fromkeys((each.table, each.name) for each in rules.library.references(entry))
                entries += [each for each in used if each not in entries and each[0] != Ability.table]
        return not changed.isdisjoint(entries)

    def session_of(self, result: RematchResult) -> Session:
        """The player's recording up to the encounter, and then the bot's fight. It stands between the two."""
        recording = self._start.recording.copy()
        recording.truncate(self.tick)
        inputs = msgspec.json.decode(zlib.decompress(result.inputs), type=list[tuple[InputRecord, ...]])
        recording.records.extend(map(TickRecord, inputs))
        recording.commands += result.commands
        recording.revisions[self.rules["new"].revision] = self.rules["new"]
        return self._start.fork(recording, self.tick)


def play_rematch(setup: RematchSetup, bot: str, side: Side, seed: int) -> RematchResult | Failure:
    """This is the part that runs on a worker."""
    return or_failure(seed, lambda: _fight(setup, bot, side, seed))


class _Goal:
    """Says when the encounter that a run is in has been won."""

    def __init__(self, run: Run) -> None:
        self._run, self._name, self._level = run, run.encounter.name, run.level_state.number
        self._wave = max(run.encounter.wave, 1) if is_endless(run) else None
        self._enemies: set[int] = set()

    def is_reached(self) -> bool:
        """Ask after every tick."""
        run, encounter = self._run, self._run.encounter
        if self._wave is None:
            return self._name in run.level_state.beaten or run.level_state.number != self._level
        if encounter.wave == self._wave:
            self._enemies.update(encounter.enemies)
        is_arriving = encounter.wave < self._wave or (encounter.wave == self._wave and encounter.waiting)
        return not is_arriving and not any(
            run.fighters[each].alive for each in self._enemies if each in run.fighters
        )


@full_gc_deferred()
def _fight(setup: RematchSetup, bot: str, side: Side, seed: int) -> RematchResult:
    session = _session_at_start(setup, side, seed)
    run, first = session.run, session.run.tick
    session.bot, *partners = (make_bot(bot, seed, player) for player in range(len(run.players)))
    session.bot.weapon, session.bot.to_try = setup.weapon, setup.to_try
    hero, goal = run.fighter(run.players[0].hero), _Goal(run)
    meter = DamageMeter(hero.id, run.fighters.values())
    kit, started, outcome = list(kit_of(hero).values()), Counter[str](), None
    while outcome is None and run.tick < first + setup.ticks:
        for happening in session.step(others=[partner.play(run) for partner in partners]):
            meter.note(happening)
            if isinstance(happening, Activated) and happening.actor == hero.id:
                started[happening.ability] += 1
        outcome = run.outcome or ("won" if goal.is_reached() else None)
    match = MatchResult(
        seed,
        outcome or "timeout",
        run.tick - first,
        run.level.name,
        dict(meter.dealt),
        dict(meter.taken),
        meter.last_harm if outcome == "lost" else None,
        hero.system["health"],
    )
    inputs = zlib.compress(msgspec.json.encode([each.inputs for each in session.recording.records[first:]]))
    uses = {each.name: started[each.name] for each in (*kit, *kit_of(hero).values())}
    return RematchResult(match, uses, inputs, session.recording.commands)


def _session_at_start(setup: RematchSetup, side: Side, seed: int) -> Session:
    old, rules = (unpack(data, setup.content, name) for name, data in (setup.rules["old"], setup.rules[side]))
    snapshot = msgspec.json.decode(setup.snapshot, type=Snapshot)
    # The ticks before the snapshot are never played here, so they are left blank.
    blank = TickRecords([TickRecord(())] * snapshot.tick)
    recording = Recording(
        seed, snapshot.fields["difficulty"], Level("none"), old.revision, Revisions(old), blank
    )
    session = Session.of(recording)
    session.return_to(SavePoint(snapshot, recording, PendingEvents()))
    session.command(Reseed(seed))
    session.use_rules(rules)
    for command in setup.keys:
        with suppress(UnknownNameError):  # Only the other side's rules may have the skill.
            session.command(command)
    return session
