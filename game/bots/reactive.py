"""Bots that read wind-ups, answer them, and punish. The expert and the novice differ only in temper."""

from math import inf

from game.bots.adventurer import Adventurer
from game.bots.defence import CAUTION, Response, choose_response, dodge_direction
from game.bots.healing import can_heal_safely, is_desperate, wanted_heal
from game.bots.navigation import STILL
from game.bots.perception import GLANCE, Foe, Scene
from game.bots.skill import Temper
from game.bots.skill_use import CROWD, is_wanted
from game.sim import tags
from game.sim.physics.geometry import add_scaled, normalize

# A caster is worth passing other enemies for, and a wounded enemy is worth a step or two.
_CASTER_APPEAL, _WOUNDED_APPEAL = 70.0, 25.0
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
        self._healing_until = tick

    def is_pressed(self, scene: Scene) -> bool:
        return any(each.ticks < _SOON and each.covers(scene.here, CAUTION) for each in scene.dangers)

    def fight(self, scene: Scene) -> None:
        response = choose_response(scene, self.abilities)
        if response and response.due < 1:
            self._defend(scene, response)
            return
        if response:
            self.decide_in(response.due)
        if scene.foes:
            time = response.due if response and not response.danger.reaction.greedy else inf
            if not self._heal(scene, time):
                self._press_on(scene, min(scene.foes, key=_appeal), time)

    def recover(self, scene: Scene) -> None:
        if action := wanted_heal(scene, self.abilities):
            self.press(action)

    def _heal(self, scene: Scene, time: float) -> bool:
        """Whether it is healing, or making room to."""
        hero, tick = scene.hero, scene.run.tick
        if tick >= self._healing_until:
            action = wanted_heal(scene, self.abilities)
            use = self.abilities.use(hero, action) if action else None
            if not (action and use):
                return False
            if can_heal_safely(scene, use, time) and self.press(action):
                self._healing_until = tick + use.busy
            elif not (is_desperate(hero) and tick % _RETREAT_ROUND < _RETREAT):
                return False
        x, y = scene.foes[0].toward
        self.steer((-x, -y))
        self._keep_out_of_harm(scene)
        return True

    def _defend(self, scene: Scene, response: Response) -> None:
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
        if considers_skills and (skill := self._skill(scene, foe, in_reach, time)):
            if self.cast(scene, skill, foe):
                self._cast_at[skill] = scene.run.tick
        elif not in_reach:
            self.attack(scene, foe)
            self._keep_out_of_harm(scene)
        elif foe.fighter.can_be_hit:
            for action in ("heavy", "light") if self._wants_heavy(scene, foe) else ("light",):
                lockout = self.abilities.lockout_frames(hero, action)
                if lockout is not None and lockout < time:
                    self.cast(scene, action, foe)
                    break

    def _wants_heavy(self, scene: Scene, foe: Foe) -> bool:
        """Only a long opening pays for the wind-up, and only with nobody else near enough to use it."""
        heavy = self.abilities.move(scene.hero, "heavy")
        alone = all(other is foe or other.gap > 2 * foe.gap for other in scene.foes)
        return bool(heavy and heavy.strikes and alone and foe.helpless_for > heavy.committed_until + GLANCE)

    def _skill(self, scene: Scene, foe: Foe, in_reach: bool, time: float) -> str | None:
        """Of the skills that suit the moment, the one that it has gone longest without."""
        hero, abilities = scene.hero, self.abilities
        skills, wishes = abilities.skills(hero), []
        for action in sorted(skills, key=lambda each: self._cast_at.get(each, -1)):
            use, spare = abilities.use(hero, action), not skills[action].cost or action not in self._cast_at
            if use and is_wanted(use, scene, foe, in_melee=in_reach, spare=spare):
                wishes.append(action)
        if not in_reach and not hero.system.has_tag(tags.ROOTED):
            # The first slot holds a weapon that sweeps, and the second one for a single enemy.
            wishes.append("slot_1" if len(scene.foes) > CROWD else "slot_2")
        for action in wishes:
            move = abilities.move(hero, action)
            has_time = (move.committed_until if move else 0) + 2 * GLANCE < time
            if has_time and abilities.is_ready(hero, action):
                return action
        return None

    def _keep_out_of_harm(self, scene: Scene) -> None:
        ahead = add_scaled(scene.here, normalize(self.pad.stick, STILL), _LOOK_AHEAD)
        for danger in scene.dangers:
            if danger.ticks < _SOON and danger.covers(ahead) and not danger.covers(scene.here):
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


def _appeal(foe: Foe) -> float:
    """Lower is better."""
    system = foe.fighter.system
    wounded = system["health"] < system["max_health"]
    return foe.gap - _CASTER_APPEAL * foe.is_caster - _WOUNDED_APPEAL * wounded
