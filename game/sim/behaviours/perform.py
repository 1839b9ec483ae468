"""Plays a montage and applies containers: attacks, combos, casts, rolls and flinches are all this."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, cast

from game.content.fighters import Missile, Swing, Weapon
from game.content.moves import JumpWindow, Montage, Section, TravelWindow, WeaponWindow
from game.content.units import Distance
from game.sim import tags
from game.sim.aiming import take_aim
from game.sim.behaviours.base import FighterBehaviour
from game.sim.blades import Blade
from game.sim.geometry import Vec
from game.sim.journal import as_vec
from game.sim.melee import draw_blade, sheathe
from game.sim.pose import reached
from game.sim.projectiles import launch
from gas import Definition, Event, Library, Outcome, Problem
from gas.schema import AwaitedEvent, EffectRef, TestedTags, lineage, matches, names, problem, unknown

# A step toward an enemy stops this far short of touching it.
_STRIKING_GAP = 10.0


class Opening(Definition, frozen=True):
    """A section to start with, and when."""

    sections: Sequence[str]
    """One is picked at random."""
    event: AwaitedEvent | None = None
    """Only if this event started the ability."""
    requires: TestedTags = ()
    """Only if the fighter has these tags."""
    consumes: EffectRef | None = None
    """An effect that starting this way removes."""


class PerformSettings(Definition, frozen=True):
    """Plays a montage. Hits, and notifies' events, apply the ability's containers."""

    montage: Annotated[str, names("montages")]
    """The montage to play."""
    openings: Sequence[Opening] = ()
    """The first that fits says where to start; if none does, the montage's first section."""
    aim: Literal["none", "enemy", "movement", "target"] = "none"
    """Where each section turns the fighter: to the enemy it means, along the stick, or to its lock."""
    aim_range: Distance | None = None
    """How far away that enemy may be."""
    hasted: bool = False
    """Whether the attack_speed attribute sets the play rate."""
    effects: Sequence[EffectRef] = ()
    """Applied to the fighter at the start."""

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


class Perform(FighterBehaviour):
    settings: PerformSettings

    aimed_at = 0
    travelled: dict[str, float] = {}  # noqa: RUF012 - each instance gets its own copy

    def activate(self) -> None:
        if self.commit():
            self.perform(self.opening())
        else:
            self.end()

    def opening(self) -> str | None:
        for opening in self.settings.openings:
            started_by_it = not opening.event or (self.event and matches(self.event.tag, opening.event))
            if started_by_it and self.actor.tags.has_all(opening.requires):
                if opening.consumes:
                    self.actor.remove(opening.consumes)
                return self.actor.choose("opening", opening.sections)
        return None

    def perform(self, section: str | None) -> None:
        for effect in self.settings.effects:
            self.apply(effect)
        self.aim()
        # The ability listens, not the montage: a very fast one can be over before its blade has been swept.
        for tag in self.ability.containers:
            nested = any(key in map(str.lower, self.ability.containers) for key in lineage(tag)[1:])
            if not nested and not matches(tag, tags.PROJECTILE_HIT):
                self.wait_for_event(tag, self.apply_container, once=False)
        montage = self.fight.rules.get(Montage, self.settings.montage)
        rate = self.actor["attack_speed"] if self.settings.hasted else 1.0
        self.play(
            montage,
            section,
            rate=rate if 0.001 <= rate * montage.rate <= 1000 else 1.0,
            then=self.finish,
            on_notify=self.notified,
            on_open=self.opened,
            on_tick=self.ticked,
            on_close=self.closed,
        )

    def aim(self) -> None:
        target = take_aim(self.fighter, self.settings.aim, self.settings.aim_range)
        self.aimed_at = target.id if target else 0

    def finish(self, outcome: Outcome) -> None:
        if outcome != "completed":
            self.cancel()
        if outcome == "completed" and self.own_blades():
            self.wait(ticks=1, then=self.end)
        else:
            self.end()

    def on_end(self, cancelled: bool) -> None:
        for blade in self.own_blades():
            sheathe(self.fighter, blade)

    def apply_container(self, event: Event) -> None:
        if event.context and event.context.ability not in (None, self.ability.name):
            return
        values = self.weapon_values(event.data) if isinstance(event.data, WeaponWindow) else {}
        where = event.context or self.context()
        payload = self.payload(
            event.tag, event, values, self.context(location=where.location, normal=where.normal)
        )
        if any(payload.apply()):
            self.report_hit()

    def weapon_values(self, window: WeaponWindow) -> dict[str, float]:
        """Without a weapon, the base damage is the container's own."""
        values = {tags.LIGHT_COUNT if window.weight == "light" else tags.HEAVY_COUNT: float(window.count)}
        if weapon := self.fight.rules.all(Weapon).get(self.source_object):
            values[tags.BASE_DAMAGE] = self.world.library.scale(weapon.base_damage, self.level) * window.power
        return values

    # The montage's moments and windows

    @property
    def section(self) -> Section:
        return cast(Section, self.playback.section)

    def notified(self, name: str) -> None:
        if missile := self.section.notifies[name].launch:
            self.aim()
            payload = self.payload(tags.PROJECTILE_HIT)
            launch(self.fighter, self.fight.rules.get(Missile, missile), self.ability.name, payload)

    def opened(self, name: str) -> None:
        window = self.section.windows[name]
        if isinstance(window, WeaponWindow):
            swing = self.fight.rules.get(Swing, window.swing)
            draw_blade(self.fighter, Blade(self.ability.name, name, window, swing, self.fighter.position))
        elif isinstance(window, TravelWindow):
            self.travelled[name] = 0.0

    def ticked(self, name: str) -> None:
        window = self.section.windows[name]
        if isinstance(window, JumpWindow):
            self.jump_if_pressed(window)
        elif isinstance(window, WeaponWindow | TravelWindow):
            self.carry_to(name, reached(self.playback, window.start, window.end))

    def closed(self, name: str, cut: bool) -> None:
        if not cut:
            self.carry_to(name, 1.0)
        self.travelled.pop(name, None)
        for blade in self.own_blades():
            if blade.name == name and not blade.closed:
                blade.closed = True
                if cut or blade.swept >= blade.reach:
                    sheathe(self.fighter, blade)

    def jump_if_pressed(self, window: JumpWindow) -> None:
        for input, sections in window.to.items():
            if self.actor.take_press(input):
                self.aim()
                self.playback.jump(self.actor.choose("combo", sections))
                return

    def carry_to(self, name: str, progress: float) -> None:
        window = self.section.windows[name]
        if isinstance(window, TravelWindow):
            eased = progress * (2 - progress)
            self.travel(window, eased - self.travelled[name])
            self.travelled[name] = eased
        elif isinstance(window, WeaponWindow):
            for blade in self.own_blades():
                if blade.name == name and not blade.closed:
                    blade.reach = progress

    def travel(self, window: TravelWindow, share: float) -> None:
        fighter = self.fighter
        direction, length = fighter.facing, self.world.library.scale(window.distance, self.level) * share
        if window.along == "blow":
            direction, force = self.blow()
            length *= force / fighter.character.mass
        if window.stop_at_target and (target := self.fight.fighters.get(self.aimed_at)):
            room = fighter.distance_to(target) - fighter.radius - target.radius - _STRIKING_GAP
            length = min(length, max(room, 0.0))
        fighter.shove(direction, length)

    def blow(self) -> tuple[Vec, float]:
        """The direction and force of the blow that started the ability; without one, a push backward."""
        event, (x, y) = self.event, self.fighter.facing
        direction = as_vec(event.context.normal) if event and event.context else None
        return (direction, event.magnitude) if event and direction else ((-x, -y), 1.0)

    def own_blades(self) -> list[Blade]:
        return [blade for blade in self.fighter.blades if blade.ability == self.ability.name]
