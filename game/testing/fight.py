"""One fight, driven from a test."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

import msgspec

from game.bots import Bot, make_bot
from game.content.fighters import Character
from game.content.folders import AnyPath, Folders
from game.content.level import Area, Level, Wall
from game.content.units import TICK_RATE
from game.driver import Session
from game.driver.loading import read_replay
from game.driver.session import SavePoint
from game.gc_control import full_gc_deferred
from game.sim import commands
from game.sim.happenings import (
    Happening,
    Outcome,
    Spawned,
)
from game.sim.inputs import AimAssist, Input
from game.sim.physics.geometry import Vec
from game.sim.players.controller import VirtualController
from game.sim.rewards.skills import skills_on_keys
from game.sim.snapshot import Snapshot
from game.testing import giving
from game.testing.actor import Actor
from game.testing.conditions import Condition, TagAppearing, why_undecided
from game.testing.history import History
from game.testing.hooks import watchers
from game.testing.loading import load_level, load_rules
from game.testing.queries import FightQueries
from game.testing.timeline import Pressed
from game.testing.todays_rules import under_todays_rules
from game.testing.validation import check_direction, check_name, check_ticks
from gas import GasError, UnknownNameError

TEN_MINUTES = 10 * 60 * TICK_RATE


@dataclass(frozen=True)
class FightSnapshot:
    """All that `Fight.restore` brings back."""

    save_point: SavePoint = field(repr=False)
    pad: VirtualController = field(repr=False)
    bot: Bot | None = field(repr=False)
    history: History = field(repr=False)
    tick: int

    @property
    def state(self) -> Snapshot:
        """The simulation's part, as plain data."""
        return self.save_point.snapshot


class Fight(FightQueries):
    """By default an open floor, on which the hero stands at (0, 0) and faces +x.

    `overrides` change values by TOML key path, as `--set` does. `content` is a folder or a list of them.
    `level` is a name, a map's path or a `Level`. `bot` is a name or a class; it plays in place of `tap` and
    its kin. `hero` is a playable character.
    """

    def __init__(
        self,
        seed: int = 0,
        *,
        overrides: Mapping[str, Any] | None = None,
        content: Folders = None,
        level: AnyPath | Level | None = None,
        difficulty: str = "normal",
        bot: str | type[Bot] | None = None,
        invulnerable: bool = False,
        hero: str | None = None,
    ) -> None:
        __tracebackhide__ = True
        rules = load_rules(content, overrides)
        self._open(Session(rules, load_level(level, content, rules), seed, difficulty, hero=hero), content)
        self.hand_to(bot)
        if invulnerable:
            self.hero.apply("unharmed")

    @staticmethod
    def from_replay(
        path: AnyPath,
        *,
        content: Folders = None,
        overrides: Mapping[str, Any] | None = None,
        unsaved: Mapping[str, Any] | None = None,
        current_rules: bool = True,
    ) -> "Fight":
        """The fight at the end of a replay, ready to play on. Its log holds all that led there.

        It plays the recorded inputs under today's data, or without `current_rules`, under the file's own.
        A key of `unsaved` keeps its recorded value for as long as today's data has the value given there.
        """
        __tracebackhide__ = True
        if (overrides or unsaved) and not current_rules:
            raise TypeError("overrides and unsaved apply to the current rules; leave current_rules=False out")
        rules = load_rules(content, overrides)
        recording = read_replay(Path(path), rules.code)
        if current_rules:
            recording = under_todays_rules(recording, rules, unsaved or {})
        fight = Fight.__new__(Fight)
        fight._open(Session.of(recording), content)
        while fight.session.replaying:
            fight._step()
        return fight

    def _open(self, session: Session, content: Folders) -> None:
        super().__init__(session)
        self.seed, self.content = session.recording.seed, content
        self._pad = VirtualController()
        self.hero = self.actor(self.session.run.players[0].hero)
        for watcher in watchers:
            watcher(self)

    def __repr__(self) -> str:
        return f"<Fight on {self.session.run.level.name}, seed {self.seed}, tick {self.tick}>"

    # Setting up

    def spawn(
        self,
        character: str,
        at: Vec,
        *,
        facing: Vec | None = None,
        ai: bool = True,
        level: float | None = None,
        elite: int | str | Sequence[str] = 0,
    ) -> Actor:
        """By default it faces the hero, and has the difficulty's level. Without `ai` it only does as told.

        `elite` is how many elite modifiers to roll, or the name of one, or a list of names.
        """
        __tracebackhide__ = True
        check_name("character", character, self.rules.all(Character))
        modifiers = elite if isinstance(elite, int) else (elite,) if isinstance(elite, str) else tuple(elite)
        with full_gc_deferred():
            number = self.command(commands.Spawn(character, at, facing, ai, level, modifiers))
            assert isinstance(number, int)
            return self.actor(number)

    def wall(self, corner: Vec, opposite: Vec, *, low: bool = False) -> None:
        """A low wall stops only feet; any other also stops weapons, projectiles and sight."""
        self.command(commands.AddWall(Wall(Area.box(*corner, *opposite).corners, low)))

    def give_boon(self, name: str, ranks: int = 1) -> None:
        """Gives the hero a boon, or more ranks of one that it has."""
        __tracebackhide__ = True
        for command in giving.boon_commands(self.session.run, name, ranks):
            self.command(command)

    def give_skill(self, name: str, action: str | None = None, levels: int = 1) -> str:
        """Returns its action. By default that is a free one, or else that of one of the hero's own skills."""
        __tracebackhide__ = True
        for command in giving.skill_commands(self.session.run, name, action, levels):
            self.command(command)
        return action or next(
            key for key, skill in skills_on_keys(self.hero.fighter).items() if skill == name
        )

    def give_gear(
        self,
        name: str,
        *,
        rarity: str | None = None,
        level: float = 1,
        affixes: Sequence[str] | Mapping[str, float] = (),
    ) -> None:
        """The hero wears it at once. `affixes` are names, which get the piece's level, or levels by name."""
        __tracebackhide__ = True
        for command in giving.gear_commands(self.session.run, name, rarity, level, affixes):
            self.command(command)

    def command(self, command: commands.AnyCommand) -> object:
        """Carries out any of `game.sim.commands` now, such as `Retry()`."""
        __tracebackhide__ = True
        try:
            # Exactly what a replay will read back: 1 and 1.0 have different checksums.
            command = msgspec.json.decode(msgspec.json.encode(command), type=type(command))
        except msgspec.ValidationError as error:
            raise GasError(f"cannot carry out {command}: {error}") from None
        queue = self.session.run.event_queue
        earlier, result = len(queue.pending), self.session.command(command)
        fighters = self.session.run.fighters
        if not isinstance(command, commands.Spawn):
            self._history.commanded.update(each.id for each in queue.pending[earlier:])
        elif isinstance(result, int) and next(reversed(fighters)) == result:
            fighters = {result: fighters[result]}  # Only it is new, so the others need not be looked at.
        self.known_fighters.update(fighters)
        return result

    # Playing

    def tap(self, *actions: str) -> None:
        """Presses and lets go, on the next tick."""
        self._controller(actions).tap(*actions)

    def hold(self, *actions: str) -> None:
        self._controller(actions).hold(*actions)

    def release(self, *actions: str) -> None:
        self._controller(actions).release(*actions)

    def move(self, x: float, y: float) -> None:
        """Tilts the stick, until the next `move`."""
        self._controller().stick = x, y

    def aim(self, direction: Vec | None) -> None:
        """Points as a mouse does, until the next `aim`. Longer than 2, it is the way from hero to cursor."""
        __tracebackhide__ = True
        check_direction(direction)
        self._controller().aim = direction

    def aim_assist(self, strength: AimAssist) -> None:
        """The option of that name: "off", "normal" or "strong"."""
        if strength not in get_args(AimAssist):
            raise ValueError(f"aim assist is one of {', '.join(get_args(AimAssist))}, not {strength!r}")
        self._controller().assist = strength

    def hand_to(self, bot: str | type[Bot] | None) -> None:
        """Lets a bot play from here on; None takes the controls back."""
        self.session.bot = None if bot is None else make_bot(bot, self.seed)
        self._pad = VirtualController()

    def run(self, ticks: int = 1) -> None:
        """There are 60 in a second."""
        __tracebackhide__ = True
        check_ticks(ticks)
        with full_gc_deferred():
            for _ in range(ticks):
                self._step()

    def run_until(
        self, wanted: str | Callable[[], object], within: int = 600, *, on: Actor | None = None
    ) -> int:
        """Runs at least one tick, until a condition holds or a tag appears. Returns how many it took.

        A tag appears when an event or cue under it is sent, or a fighter gains it. `on` says which fighter.
        """
        __tracebackhide__ = True
        check_ticks(within)
        awaited = (
            TagAppearing(self.session.run, wanted, on) if isinstance(wanted, str) else Condition(wanted, on)
        )
        if awaited.is_cue:
            self._scene_cues.all()
        began = self.tick
        with full_gc_deferred():
            for ticks in range(1, within + 1):
                if awaited.came(self._step()):
                    return ticks
        earlier = [each for each in self._happenings(awaited.is_cue) if each.tick <= began]
        lines = [f"{awaited} did not happen within {within} ticks.", awaited.advice(earlier)]
        raise AssertionError("\n".join([*filter(None, lines), self.timeline(details=awaited.is_cue)]))

    def play_out(self, within: int = TEN_MINUTES) -> Outcome:
        """Runs until the fight is won or lost, and returns which."""
        __tracebackhide__ = True
        check_ticks(within)
        end = self.tick + within
        with full_gc_deferred():
            while self.outcome is None and self.tick < end:
                self._step()
        if self.outcome is None:
            why = why_undecided(self.session.run, len(self.enemies), self.session.bot is not None)
            raise AssertionError(
                f"The fight was neither won nor lost within {within} ticks ({within / TICK_RATE:.4g} s).\n"
                f"{why}\n{self.timeline()}"
            )
        return self.outcome

    # Its fighters

    @property
    def enemies(self) -> list[Actor]:
        """The living ones, oldest first."""
        hero, fighters = self.hero.fighter, self.session.run.fighters.values()
        return [self.actor(fighter.id) for fighter in fighters if hero.is_hostile_to(fighter)]

    def actor(self, number: int) -> Actor:
        """The fighter that a happening names."""
        if number not in self.known_fighters:
            raise UnknownNameError(f"no fighter {number} has been in this fight")
        return Actor(self, number)

    # Saving

    def snapshot(self) -> FightSnapshot:
        save_point = self.session.save_point()
        self._history.pending = save_point.pending.happenings
        pad, bot = deepcopy((self._pad, self.session.bot))
        return FightSnapshot(save_point, pad, bot, self._history.copy(), self.tick)

    def restore(self, saved: FightSnapshot) -> None:
        """Goes back, or forward: the state, what is held down, the bot's state, and what had happened."""
        self.session.return_to(saved.save_point)
        self._pad, self.session.bot = deepcopy((saved.pad, saved.bot))
        self._history = saved.history.copy()
        self._scene_cues.forget()
        self.known_fighters.update(self.session.run.fighters)

    def checksum(self) -> str:
        return self.session.checksum()

    def save_replay(self, path: AnyPath) -> None:
        """Writes the fight so far, for `axefall replay` or `assert_replays`."""
        self.session.save(Path(path))

    def screenshot(self, path: AnyPath) -> None:
        """Saves what a player would see at this tick, as a PNG. It needs no display."""
        from game.testing.screenshots import save_screenshot  # Only this needs pygame.

        save_screenshot(self.session, self.content, Path(path))

    def _controller(self, actions: tuple[str, ...] = ()) -> VirtualController:
        __tracebackhide__ = True
        for action in actions:
            check_name("action", action, self.rules.actions)
        if self.session.bot:
            raise GasError("a bot is playing; call hand_to(None) to take the controls")
        return self._pad

    def _play(self, input: Input) -> list[Happening]:
        return self.session.step(input)

    def _step(self) -> list[Happening]:
        happened = self._play(self._pad.take())
        actions = self.session.run.players[0].input.pressed_actions
        self._history.add_tick(
            happened, Pressed(self.tick, self.hero.id, 0, tuple(actions)) if actions else None
        )
        if Spawned in map(type, happened):
            self.known_fighters.update(self.session.run.fighters)
        return [*happened, *self._scene_cues.follow(happened)]
