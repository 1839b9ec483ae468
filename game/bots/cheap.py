"""Bots with one trick each. They have the expert's eyes, so that if they lose it is the trick that failed."""

from game.bots.adventurer import Adventurer
from game.bots.defence import CAUTION
from game.bots.legs import WAYS
from game.bots.sight import Scene
from game.sim import tags


class Masher(Adventurer):
    """Walks up and attacks."""

    def fight(self, scene: Scene) -> None:
        if scene.foes:
            self.attack(scene, scene.foes[0])


class Roller(Adventurer):
    """Rolls all the time, with a swing between one roll and the next."""

    _has_swung = False

    def fight(self, scene: Scene) -> None:
        if not scene.foes:
            return
        foe, hero = scene.foes[0], scene.hero
        self._has_swung |= hero.system.has_tag(tags.COMMITTED)
        in_reach = self.in_reach(scene, foe)
        if self.kit.is_ready(hero, "roll") and (self._has_swung or not in_reach):
            if in_reach:
                self.steer(self.random.choice(WAYS))
            else:
                self.walk_to(scene, foe.position)
            self._has_swung = not self.press("roll") and self._has_swung
        else:
            self.attack(scene, foe)


class Turtle(Adventurer):
    """Holds block whenever anyone winds up, and attacks between."""

    def fight(self, scene: Scene) -> None:
        danger = next((each for each in scene.dangers if each.covers(scene.here, CAUTION)), None)
        if danger:
            self.steer(danger.source)
            self.hold("block")
        elif scene.foes:
            self.attack(scene, scene.foes[0])
