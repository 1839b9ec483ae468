"""Bots that read wind-ups, answer them, and punish. The expert and the novice differ only in temper."""

from collections.abc import Iterable, Iterator
from math import inf

from game.bots.adventurer import Adventurer
from game.bots.defence import CAUTION, Response, choose_response, dodge_direction, way_out_of_lane
from game.bots.healing import is_desperate, wanted_heal
from game.bots.navigation import STILL
from game.bots.perception import GLANCE, Foe, Scene
from game.bots.ranging import has_plenty_for, way_to_best_range
from game.bots.skill import Temper
from game.bots.skill_use import CROWD, is_wanted
from game.bots.tactics import choose_target, flanking_step, is_guarded, time_to_spare
from game.sim import tags
from game.sim.physics.geometry import Vec, add_scaled, normalize, vector_between

_ROOM_TO_CHARGE, _FLANKING_RANGE = 130.0, 80.0
_LOOK_AHEAD = 24.0
_SOON = 30
# It backs off to heal for so many ticks in each round of so many, and fights for the rest.
_RETREAT, _RETREAT_ROUND = 100, 360
_SKILL_CHANCES_A_DECISION = 1 / 3


class ReactiveBot(Adventurer):
    """Defends against the soonest danger, and attacks in the time that is left."""

    def _start_afresh(self, tick: int, body: int) -> None:
        super()._start_afresh(tick, body)
        self._cast_at: dict[str, int] = {}

    def is_pressed(self, scene: Scene) -> bool:
        return any(each.ticks < _SOON and each.covers(scene.here, CAUTION) for each in scene.dangers)

    def fight(self, scene: Scene) -> None:
        response = choose_response(scene, self.abilities)
        if response and (way := self._sidestep(scene, response)):
            self.steer(way)
            return
        if response and response.due < 1:
            self._defend(scene, response)
            return
        if response:
            self.decide_in(response.due)
        if scene.foes:
            time = response.due if response and not response.danger.reaction.greedy else inf
            if not self._heal(scene, time):
                self._press_on(scene, choose_target(scene), time)

    def recover(self, scene: Scene) -> None:
        if action := wanted_heal(scene, self.abilities):
            self.press(action)

    def _heal(self, scene: Scene, time: float) -> bool:
        """Whether it is healing, or making room to."""
        tick = scene.run.tick
        if tick >= self._healing_until and not self.heal(scene, time):
            retreats = is_desperate(scene.hero) and tick % _RETREAT_ROUND < _RETREAT
            if not (retreats and wanted_heal(scene, self.abilities)):
                return False
        x, y = scene.foes[0].toward
        self.steer((-x, -y))
        self._keep_out_of_harm(scene)
        return True

    def _sidestep(self, scene: Scene, response: Response) -> Vec | None:
        if response.danger.reaction.greedy or scene.hero.system.has_tag(tags.ROOTED):
            return None
        return way_out_of_lane(scene, self.navigator, response.danger)

    def _defend(self, scene: Scene, response: Response) -> None:
        self._casting = self.pad.aim = None
        hero, roll = scene.hero, self.abilities.move(scene.hero, "roll")
        if response.action == "roll" and roll:
            if not hero.system.has_tag(tags.INVULNERABLE) or self.abilities.is_ready(hero, "roll"):
                # Too winded to roll, it still runs that way.
                self.steer(dodge_direction(scene, self.navigator, roll.travel))
                self.pad.tap("roll")
        else:
            self.steer(response.danger.source)
            self.hold("block")

    def _press_on(self, scene: Scene, foe: Foe, time: float) -> None:
        """`time` is the ticks that it can spare before it must defend itself."""
        hero, in_reach = scene.hero, self.in_reach(scene, foe)
        considers_skills = self.random.random() < self.temper.flair * _SKILL_CHANCES_A_DECISION
        skill = self._untried_skill(scene, foe, in_reach, time) if self.to_try else None
        if skill or (considers_skills and (skill := self._skill(scene, foe, in_reach, time))):
            if self.cast(scene, skill, foe):
                self._cast_at[skill] = scene.run.tick
        elif self.is_charging or self._charges(scene, foe, time):
            return
        elif is_guarded(foe) and (in_reach or foe.gap < _FLANKING_RANGE) and hero.can_see(foe.fighter):
            self._pass_guard(scene, foe, time)
            self._keep_out_of_harm(scene)
        elif not in_reach:
            self.attack(scene, foe)
            self._keep_out_of_harm(scene)
        elif way := way_to_best_range(scene, self.navigator, foe):
            self.steer(way)
            self._keep_out_of_harm(scene)
        elif foe.fighter.can_be_hit:
            # The slow end of a combo needs an opening, and not only the lack of an attack.
            action = self.abilities.next_in_combo(hero)
            if action == "light" or not self._strike(scene, foe, action, time_to_spare(scene, time) - GLANCE):
                self._strike(scene, foe, "light", time)

    def _charges(self, scene: Scene, foe: Foe, time: float) -> bool:
        """A charge is slow, so it is for breaking a guard, and for time in which the enemy cannot be hit."""
        hero, is_waiting = scene.hero, not foe.fighter.can_be_hit and not scene.dangers
        if self.temper.flair < self.random.random() or not (is_waiting or is_guarded(foe)):
            return False
        charge = self.abilities.charge(hero, "heavy")
        if not charge or foe.gap > charge.move.reach or time < charge.hold + charge.move.committed_until:
            return False
        is_timely = not is_waiting or 0 < foe.helpless_for - charge.hold / 2 < charge.hold / 2
        is_alone = all(other is foe or other.gap > _ROOM_TO_CHARGE for other in scene.foes)
        is_free = hero.system.playback is None and self.abilities.is_ready(hero, "heavy")
        if not (is_timely and is_alone and is_free and hero.can_see(foe.fighter)):
            return False
        self.charge("heavy", foe, charge.hold)
        return True

    def _pass_guard(self, scene: Scene, foe: Foe, time: float) -> None:
        """Round it, or else through it with heavy blows."""
        if place := flanking_step(scene, foe):
            self.steer(vector_between(scene.here, place))
        elif not self.in_reach(scene, foe, "heavy"):
            self.walk_to(scene, foe.position)
        else:
            self._strike(scene, foe, "heavy", time)

    def _strike(self, scene: Scene, foe: Foe, action: str, time: float) -> bool:
        """Unless that would leave it no time to defend itself."""
        lockout = self.abilities.lockout_frames(scene.hero, action)
        if lockout is None or lockout >= time:
            return False
        self.cast(scene, action, foe)
        return True

    def _skill(self, scene: Scene, foe: Foe, in_reach: bool, time: float) -> str | None:
        """Of the skills that suit the moment, the one that it has gone longest without."""
        return self._first_possible(scene, self._wishes(scene, foe, in_reach), time)

    def _untried_skill(self, scene: Scene, foe: Foe, in_reach: bool, time: float) -> str | None:
        skills = self.abilities.skills(scene.hero)
        untried = [key for key in skills if skills[key].name in self.to_try and key not in self._cast_at]
        wishes = self._wishes(scene, foe, in_reach) if untried else ()
        return self._first_possible(scene, (action for action in wishes if action in untried), time)

    def _first_possible(self, scene: Scene, actions: Iterable[str], time: float) -> str | None:
        hero, abilities = scene.hero, self.abilities
        for action in actions:
            move = abilities.move(hero, action)
            has_time = (move.committed_until if move else 0) + 2 * GLANCE < time
            if has_time and abilities.is_ready(hero, action):
                return action
        return None

    def _wishes(self, scene: Scene, foe: Foe, in_reach: bool) -> Iterator[str]:
        hero, skills = scene.hero, self.abilities.skills(scene.hero)
        for action in sorted(skills, key=lambda each: self._cast_at.get(each, -1)):
            use, skill = self.abilities.use(hero, action), skills[action]
            # A cost is slow to work out, so it comes last.
            if use and is_wanted(use, scene, foe, in_melee=in_reach, spare=True):
                is_best_moment = is_wanted(use, scene, foe, in_melee=in_reach, spare=False)
                if (
                    is_best_moment
                    or action not in self._cast_at
                    or has_plenty_for(hero, skill)
                    or not skill.cost
                ):
                    yield action
        if not (in_reach or self.weapon) and not hero.system.has_tag(tags.ROOTED):
            # The first slot holds a weapon that sweeps, and the second one for a single enemy.
            yield "slot_1" if len(scene.foes) > CROWD else "slot_2"

    def _keep_out_of_harm(self, scene: Scene) -> None:
        ahead = add_scaled(scene.here, normalize(self.pad.stick, STILL), _LOOK_AHEAD)
        for danger in scene.dangers:
            if (
                (danger.lane or danger.ticks < _SOON)
                and danger.covers(ahead)
                and not danger.covers(scene.here)
            ):
                self.steer(STILL)


class Expert(ReactiveBot):
    """Reacts in 250 ms, parries what it can, rolls from the rest, and is never greedy."""


class Novice(ReactiveBot):
    """Reacts in 400 ms, mistimes, misses cues, and swings once too often."""

    temper = Temper(
        reaction=24,
        jitter=5.5,
        between_presses=14,
        lapses=0.12,
        mix_ups=0.2,
        dodges=0.4,
        greed=0.4,
        flair=0.15,
    )
