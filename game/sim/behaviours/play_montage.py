"""Plays a montage and applies containers: attacks, combos, casts, rolls and flinches are all this."""

from collections.abc import Iterable, Mapping, Sequence
from math import nextafter
from typing import Annotated, Literal

from game.content.units import TICK_RATE, Distance
from game.sim import tags
from game.sim.behaviours.hit_response import HitResponse
from game.sim.combat.aiming import SCRIPT_AIM_RANGE, aimed_enemy, take_aim
from game.sim.combat.melee import close_hitbox
from game.sim.combat.move_events import send_end, send_start
from game.sim.combat.reactions import keep_chain_of, resume_chain
from game.sim.entities.projectile import waive_hit_costs
from game.sim.montages import Montage, Section, script_of, section_of
from game.sim.physics.geometry import Vec, normalize, side_of
from game.sim.scripts.casting import scope_of
from game.sim.scripts.running import run_script
from game.sim.scripts.scope import Scope
from game.sim.scripts.step import Script
from game.sim.state.fighter import fighter_of
from game.sim.state.hitbox import Hitbox
from game.sim.windows.base import Window
from gas import Definition, Event, Library, Outcome, Problem
from gas.schema import (
    FASTEST_RATE,
    SLOWEST_RATE,
    AwaitedEvent,
    EffectRef,
    Table,
    TestedTags,
    lineage,
    matches,
    names,
    problem,
    unknown,
)

_ROUNDING = 1e-9


class EntryRule(Definition, frozen=True):
    """A rule that picks the section with which a montage starts."""

    sections: Sequence[str]
    """The sections to start with, of which one is picked at random."""
    event: AwaitedEvent | None = None
    """The rule applies only if this event started the ability."""
    requires: TestedTags = ()
    """The rule applies only if the fighter has all of these tags."""
    stick: Literal["Front", "Back", "Left", "Right"] | None = None
    """The rule applies only if the stick points to this side of the fighter, which then does not turn."""
    consumes: EffectRef | None = None
    """An effect to remove when this rule is used. If a fighter caused it, the move aims at that fighter."""


class PlayMontageSettings(Definition, frozen=True):
    """Plays a montage. Its hits and the events of its notifies apply the ability's containers."""

    montage: Annotated[str, names("montages")]
    """The montage to play."""
    openings: Sequence[EntryRule] = ()
    """Rules that pick the starting section. The first match wins, and the default is the first section."""
    aim: Literal["none", "enemy", "movement", "target"] = "none"
    """What the fighter turns to in each section: an enemy, the stick's direction, or its lock-on target."""
    aim_range: Distance | None = None
    """How far away an enemy can be for the move to aim at it."""
    adjacent_range: Distance = 0
    """With no direction held, an enemy this close on any side is preferred to a farther one ahead."""
    hasted: bool = False
    """Whether the fighter's `attack_speed` attribute sets the montage's play rate."""
    effects: Sequence[EffectRef] = ()
    """Effects to apply to the fighter when the move starts."""
    cancel_effect: EffectRef | None = None
    """Applied if the move is cancelled after it strikes. SetByCaller.Magnitude is the seconds saved."""

    def named_sections(self) -> Iterable[tuple[str, str]]:
        """The sections that these settings can start or jump to, each with the key that says so."""
        for index, opening in enumerate(self.openings):
            yield from ((f"openings.{index}.sections", section) for section in opening.sections)

    def check_against(self, library: Library) -> Iterable[Problem]:
        sections = library.get(Montage, self.montage).sections
        for key, section in self.named_sections():
            if section not in sections:
                yield problem(key, unknown("section", section, sections))
        for index, opening in enumerate(self.openings):
            if not opening.sections:
                yield problem(f"openings.{index}.sections", "needs at least one section")


class PlayMontage(HitResponse):
    """Plays a montage, and lets its notifies and windows act."""

    settings: PlayMontageSettings

    aimed_at = 0
    chain = 0
    """The chain of reactions that set it off, if any. All its later frames belong to that."""
    counter_target: int | None = None
    move_direction: Vec | None = None
    """Where the stick pointed, if that chose the opening."""
    open_windows: dict[str, Window] = {}  # noqa: RUF012 - each instance gets its own copy
    """Kept here, since one that is cut short may close after its montage has stopped."""
    window_values: dict[str, float] = {}  # noqa: RUF012
    hit_scripts: Mapping[str, Script] = Table()
    variables: dict[str, float] = {}  # noqa: RUF012

    def activate(self) -> None:
        self.variables.clear()
        self.chain = keep_chain_of(self.fight, self.actor.id, self.ability)
        if self.commit():
            self.play_from(self.opening())
        else:
            self.end()

    def opening(self) -> str | None:
        fighter = self.fighter
        move_direction = normalize(fighter.stick, fighter.facing)
        for opening in self.settings.openings:
            started_by_it = not opening.event or (self.event and matches(self.event.tag, opening.event))
            steered = not opening.stick or opening.stick == side_of(fighter.facing, move_direction)
            if started_by_it and steered and self.actor.tags.has_all(opening.requires):
                self.move_direction = move_direction if opening.stick else None
                if opening.consumes:
                    self.consume(opening.consumes)
                return self.actor.choose("opening", opening.sections)
        return None

    def consume(self, effect: EffectRef) -> None:
        for applied in self.actor.effects(effect):
            self.counter_target = applied.spec.context.causer
        self.actor.remove(effect)

    def play_from(self, section: str | None) -> None:
        for effect in self.settings.effects:
            self.apply(effect)
        if self.move_direction is None:
            self.aim()
        send_start(self.fighter, self.ability)
        if not self.active:
            return
        # The ability listens, not the montage: a very fast one can be over before its hitbox has been swept.
        for tag in self.ability.containers:
            nested = any(key in map(str.lower, self.ability.containers) for key in lineage(tag)[1:])
            if not nested and not matches(tag, tags.PROJECTILE_HIT):
                self.wait_for_event(tag, self.apply_container, once=False)
        montage = self.fight.rules.get(Montage, self.settings.montage)
        rate = self.actor["attack_speed"] if self.settings.hasted else 1.0
        self.play(
            montage,
            section,
            rate=_within_limits(rate, montage.rate),
            then=self.finish,
            on_notify=self.on_notify,
            on_open=self.opened,
            on_tick=self.ticked,
            on_close=self.closed,
        )

    def apply_container(self, event: Event) -> None:
        with resume_chain(self.fight, self.chain):
            super().apply_container(event)

    def aim(self) -> None:
        meant, self.counter_target = self.fight.fighters.get(self.counter_target or 0), None
        settings = self.settings
        target = take_aim(self.fighter, settings.aim, settings.aim_range, meant, settings.adjacent_range)
        self.aimed_at = target.id if target else 0

    def finish(self, outcome: Outcome) -> None:
        if outcome != "completed":
            self.cancel()
        if outcome == "completed" and self.own_hitboxes():
            self.wait(ticks=1, then=self.end)
        else:
            self.end()

    def on_end(self, cancelled: bool) -> None:
        self.move_direction = None
        activation = self.describe_activation()
        if activation.paid_for_hit:
            waive_hit_costs(self.fighter, activation.id)
        for hitbox in self.own_hitboxes():
            close_hitbox(self.fighter, hitbox)
        if cancelled and self.settings.cancel_effect and (seconds := self.recovery_left()):
            self.apply(self.settings.cancel_effect, values={tags.MAGNITUDE: seconds})
        if fighter := fighter_of(self.actor):
            send_end(fighter, self.ability)

    def recovery_left(self) -> float:
        """The seconds for which its section would still play, if that has begun to strike."""
        playback = self.actor.playback
        if playback is None or playback.ability_name != self.ability.name:
            return 0.0
        section = section_of(playback)
        active = section.active_frames(self.fight.rules.library)
        if active is None or playback.position < active[0]:
            return 0.0
        return max(section.frames - playback.position, 0.0) / playback.rate / TICK_RATE

    # The montage's moments and windows

    @property
    def section(self) -> Section:
        return section_of(self.playback)

    def scope(self) -> Scope:
        """For one of its hooks."""
        fighter, reach = self.fighter, self.settings.aim_range
        target = self.fight.fighters.get(self.aimed_at)
        if target is None or not target.alive:
            target = aimed_enemy(fighter, SCRIPT_AIM_RANGE if reach is None else reach)
        scope = scope_of(self, fighter, target, dict(self.variables))
        scope.chain = self.chain
        return scope

    def on_notify(self, name: str) -> None:
        if script := script_of(self.section.notifies[name]):
            run_script(script, self.scope())

    def opened(self, name: str) -> None:
        window = self.open_windows[name] = self.section.windows[name]
        window.open(self, name)
        if window.on_open:
            run_script(window.on_open, self.scope())

    def ticked(self, name: str) -> None:
        window = self.open_windows[name]
        if window.on_repeat:
            self.repeat_until(self.playback.position, window, name)
        if name in self.open_windows:
            window.tick(self, name)

    def closed(self, name: str, cut: bool) -> None:
        # The tags that a window grants can end the ability before it has heard of the opening.
        if (window := self.open_windows.get(name)) and window.on_repeat and not cut:
            self.repeat_until(window.end, window, name)
        if window := self.open_windows.pop(name, None):
            window.close(self, name, cut)
            self.window_values.pop(name, None)
            self.window_values.pop(_repeats_of(name), None)
            if window.on_close:
                run_script(window.on_close, self.scope().set("cut", cut))

    def repeat_until(self, frame: float, window: Window, name: str) -> None:
        """A fast montage may pass several of a window's repeats in one tick."""
        key, last = _repeats_of(name), min(frame + _ROUNDING, window.end - 1)
        while name in self.open_windows:
            index = self.window_values.get(key, 0.0)
            if window.start + index * (window.every or 1) > last:
                break
            self.window_values[key] = index + 1
            run_script(window.on_repeat, self.scope().set("index", index))

    def own_hitboxes(self) -> list[Hitbox]:
        return [hitbox for hitbox in self.fighter.hitboxes if hitbox.ability == self.ability.name]


def _repeats_of(window: str) -> str:
    """The key in `window_values` of how often its `on_repeat` has run."""
    return f"{window} repeats"


def _within_limits(rate: float, own_rate: float) -> float:
    """The nearest to `rate` at which a montage with its own rate can play."""
    rate = min(max(rate, SLOWEST_RATE / own_rate), FASTEST_RATE / own_rate)
    # The division may have rounded the wrong way.
    return rate if SLOWEST_RATE <= rate * own_rate <= FASTEST_RATE else nextafter(rate, 1.0)
