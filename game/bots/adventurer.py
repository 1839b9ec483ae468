"""A bot with a person's eyes and hands, which can find its way through a campaign."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from game.bots.abilities import AbilityInfo
from game.bots.base import Bot
from game.bots.caution import reward_appeal
from game.bots.favouring import card_appeal
from game.bots.goals import Goal, goals, search
from game.bots.healing import wanted_heal
from game.bots.navigation import STILL, Navigator, keys_toward
from game.bots.outfitting import requests
from game.bots.perception import GLANCE, Foe, Perception, Scene
from game.bots.skill import Temper
from game.bots.tactics import is_guarded, time_to_spare
from game.content.units import TICK_RATE
from game.sim import tags
from game.sim.physics.geometry import Vec, distance, vector_between
from game.sim.players.controller import VirtualController
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from game.sim.state.player import Player

_READING_THE_CARDS = 2 * TICK_RATE
_MAX_DETOUR = 8 * TICK_RATE
_BETWEEN_REQUESTS = TICK_RATE // 3  # long enough for a guest to hear what came of the last
_TRY_AGAIN = TICK_RATE // 3


class _Casting(NamedTuple):
    action: str
    foe: int
    hold_until: int
    until: int
    aims: bool


class Adventurer(Bot):
    """It walks, loots, shops, chooses boons and raises friends. Override `fight`, and maybe `temper`."""

    temper = Temper()

    def __init__(self, seed: int = 0, player: int = 0) -> None:
        super().__init__(seed, player)
        self._start_afresh(tick=0, body=0)

    def _start_afresh(self, tick: int, body: int) -> None:
        """After a rewind, a take-over or a new level, nothing that it had noticed still holds."""
        self.perception, self.navigator = (
            Perception(self.temper, self.random),
            Navigator(self.temper, self.random),
        )
        self.abilities = AbilityInfo()
        self._body = body
        self._decided_at = self._next_decision = self._fought_at = self._healing_until = tick
        self._pressed_at, self._next_request = tick - self.temper.between_presses, tick
        self._detours: Counter[Vec] = Counter()
        self._no_way_until: dict[Vec, int] = {}
        self._walking = STILL
        self._holding: tuple[str, ...] = ()
        self._held: tuple[str, ...] = ()
        self._casting: _Casting | None = None
        self.pad = VirtualController()

    def fight(self, scene: Scene) -> None:
        """Called every few ticks while there is an enemy or a danger in the scene."""
        raise NotImplementedError

    def is_pressed(self, scene: Scene) -> bool:
        """Whether to fight on, even with something urgent to fetch."""
        return False

    def recover(self, scene: Scene) -> None:
        """Called every few ticks while the scene is safe, whatever else it does."""

    def wanted_weapon(self, scene: Scene) -> str | None:
        """One to draw as soon as it can, if the hero carries it."""
        return self.weapon

    def act(self, run: Run, hero: Fighter) -> None:
        tick, player = run.tick, run.players[self.player]
        if not self._decided_at <= tick <= self._decided_at + 2 * GLANCE or player.bodies != self._body:
            self._start_afresh(tick, player.bodies)
        if tick < self._next_decision:
            return
        self._decided_at, self._next_decision = tick, tick + GLANCE
        self.pad.stick, self._holding = STILL, ()
        if player.offer:
            self._choose_card(hero, player)
        elif hero.alive:
            self._decide(run, hero)
        self._follow_through(run, hero)
        if self._holding != self._held:
            self.pad.release(*self._held)
            self.pad.hold(*self._holding)
            self._held = self._holding

    # What `fight` can do. A direction or a held key lasts until the next decision.

    def steer(self, direction: Vec) -> None:
        self.pad.stick = keys_toward(direction)

    def hold(self, action: str) -> None:
        self._holding = (action,)

    def press(self, action: str) -> bool:
        """Taps a key, unless the last tap was too recent."""
        if self._decided_at - self._pressed_at < self.temper.between_presses:
            return False
        self._pressed_at = self._decided_at
        self.pad.tap(action)
        return True

    def cast(self, scene: Scene, action: str, foe: Foe) -> bool:
        """Uses an action on an enemy, and keeps it aimed and held for as long as its ability needs."""
        use, now = self.abilities.use(scene.hero, action), self._decided_at
        self.steer(foe.toward)
        if self._casting and now < self._casting.until:
            return False
        if not (use and use.hold) and not self.press(action):
            return False
        if use and (use.hold or use.busy or use.needs_aim):
            until = now + max(use.hold, use.busy) + 2
            self._casting = _Casting(action, foe.fighter.id, now + use.hold, until, use.needs_aim)
        return True

    def charge(self, action: str, foe: Foe, ticks: int) -> None:
        """Holds an attack down, aimed at an enemy."""
        until = self._decided_at + ticks
        self._casting = _Casting(action, foe.fighter.id, until, until + 2, aims=True)

    @property
    def is_charging(self) -> bool:
        return self._casting is not None and self._decided_at < self._casting.hold_until

    def heal(self, scene: Scene, time: float) -> bool:
        """Starts to, if it is hurt and can be done before an enemy strikes, or `time` ticks have passed."""
        action = wanted_heal(scene, self.abilities)
        use = self.abilities.use(scene.hero, action) if action else None
        if not (action and use and time_to_spare(scene, time) > use.busy and self.press(action)):
            return False
        self._healing_until = scene.run.tick + use.busy
        return True

    def walk_to(self, scene: Scene, goal: Vec) -> bool:
        """Returns whether there is a way."""
        way = self.navigator.way_to(scene, goal)
        self._walking = way or STILL
        self.steer(self._walking)
        return way is not None

    def in_reach(self, scene: Scene, foe: Foe, action: str = "light") -> bool:
        near_enough = foe.gap <= self.abilities.reach(scene.hero, action)
        return near_enough and scene.run.terrain.can_see(scene.here, foe.position)

    def attack(self, scene: Scene, foe: Foe) -> None:
        """Walks up to an enemy, and presses the light attack, or the heavy one against a raised guard."""
        if self.in_reach(scene, foe):
            self.cast(scene, "heavy" if is_guarded(foe) else "light", foe)
        elif not self.walk_to(scene, foe.position):
            self.steer(foe.toward)

    def decide_in(self, ticks: float) -> None:
        """Brings the next decision forward, for a press that must be well timed."""
        self._next_decision = min(self._next_decision, self._decided_at + max(round(ticks), 1))

    def _follow_through(self, run: Run, hero: Fighter) -> None:
        if (casting := self._casting) is None:
            return
        foe, tick = run.fighters.get(casting.foe), run.tick
        aims = casting.aims and tick < casting.until
        self.pad.aim = vector_between(hero.position, foe.position) if foe and aims else None
        if tick < casting.hold_until and foe and foe.alive and not self._holding:
            self._holding = (casting.action,)
        elif tick >= casting.until or not (foe and foe.alive):
            self._casting = self.pad.aim = None

    def _decide(self, run: Run, hero: Fighter) -> None:
        scene = self.perception.look(run, hero)
        self.decide_in(self.perception.notices_in)
        self.abilities.update(hero)
        self.navigator.update(scene)
        self._draw_weapon(scene)
        pressed, fighting = self.is_pressed(scene), bool(scene.foes or scene.dangers)
        if fighting or run.encounter.name is None:
            self._fought_at = run.tick
        if not fighting:
            self.recover(scene)
            self._use_menus(run, hero)
        if not pressed and (way := self.navigator.escape(scene, self._walking)):
            self.steer(way)
            return
        self._walking = STILL
        if not pressed and any(self._run(scene, goal) for goal in goals(scene, self.family)):
            return
        if fighting:
            self.fight(scene)
        elif goal := search(scene, run.tick - self._fought_at):
            self._run(scene, goal)

    def _draw_weapon(self, scene: Scene) -> None:
        weapon, hero = self.wanted_weapon(scene), scene.hero
        if weapon and weapon != hero.weapon and (action := self.abilities.weapon_keys(hero).get(weapon)):
            self.press(action)

    def _run(self, scene: Scene, goal: Goal) -> bool:
        run, tick = scene.run, scene.run.tick
        if tick < self._no_way_until.get(goal.at, 0):
            return False
        if goal.optional:
            self._detours[goal.at] += GLANCE
            if self._detours[goal.at] > _MAX_DETOUR:
                return False
        is_near = distance(scene.here, goal.at) < run.rules.combat.use_range - scene.hero.radius / 2
        if goal.needs_use and is_near and run.terrain.can_see(scene.here, goal.at):
            if not scene.hero.system.has_tag(tags.ROOTED):
                self.press("use")
            return True
        if not (found := self.walk_to(scene, goal.at)):
            self._no_way_until[goal.at] = tick + _TRY_AGAIN
        return found

    def _use_menus(self, run: Run, hero: Fighter) -> None:
        if run.tick >= self._next_request and run.outcome is None:
            self._next_request = run.tick + _BETWEEN_REQUESTS
            self.requests += islice(requests(hero, run.players[self.player]), 1)

    def _choose_card(self, hero: Fighter, player: Player) -> None:
        """Protection if it needs some, then its favoured family, and otherwise any card."""
        run = hero.run
        if run.tick - player.offered_at >= _READING_THE_CARDS:
            appeals = [
                (reward_appeal(hero, each), card_appeal(run.rules, each, self.family))
                for each in player.offer
            ]
            is_best = appeals[player.highlighted] == max(appeals)
            self.press("use" if self.random.random() < is_best / appeals.count(max(appeals)) else "next")
