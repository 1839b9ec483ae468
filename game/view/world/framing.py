"""Chooses whom the camera keeps in view, and in what order."""

from collections.abc import Iterator

import numpy as np
from pygame import FRect, Vector2

from game.content.camera import CameraSettings
from game.scene.fighters import STANDING, WALK, Floats
from game.scene.frame import Frame
from game.scene.hud import Player
from game.view.atlas import extent
from game.view.projection import to_map
from game.view.render.camera import Shot, Subject
from game.view.world.fighter_views import FighterViews

STEADY_CLIPS = ("idle", "run")


class Framing:
    """After the hero come the boss, those who wind up, the locked target, partners, and engaged enemies."""

    def __init__(self, views: FighterViews) -> None:
        self._views = views
        self._engaged: dict[int, float] = {}
        """By enemy, the longest engaged first, when it last moved or acted."""

    def shot(self, frame: Frame, player: Player, positions: Floats, seconds: float) -> Shot:
        """Of a player whose hero is in the frame."""
        rows, settings = frame.fighters.rows, frame.looks.camera

        def feet(fighter: int) -> Vector2:
            return to_map((positions.item(0, rows[fighter]), positions.item(1, rows[fighter])))

        def subject(fighter: int, clips: tuple[str, ...] | None, *, urgent: bool = False) -> Subject:
            sprite = self._views.sprite(fighter)
            assert sprite is not None
            return Subject(FRect(extent(sprite.atlas, clips)).move(feet(fighter) - (0, sprite.lift)), urgent)

        def posed(fighter: int) -> tuple[str, ...]:
            pose = frame.poses.get(fighter)
            return (*STEADY_CLIPS, pose.animation) if pose else STEADY_CLIPS

        distances = np.hypot(*(positions - positions[:, rows[player.hero], None]))
        boss = [frame.boss.fighter] if frame.boss and frame.boss.fighter in rows else []
        target = [player.target] if player.target and player.target in rows else []
        attackers = sorted(_attackers(frame), key=lambda each: distances.item(rows[each]))
        urgent = dict.fromkeys((*boss, *attackers[: settings.max_enemies], *target))
        partners = [each for each in frame.heroes if each != player.hero]
        subjects = [
            *(subject(each, posed(each), urgent=True) for each in urgent),
            # Room for all the boss's moves, so that the camera does not bob as it raises its arms.
            *(subject(each, None) for each in boss),
            *(subject(each, STEADY_CLIPS) for each in partners),
            *(subject(each, STEADY_CLIPS) for each in self._engage(frame, distances, settings, seconds)),
        ]
        hero = self._views.sprite(player.hero)
        leaned_to = next(map(feet, (*target, *boss)), None)
        return Shot(
            feet(player.hero), hero.height if hero else 0, subjects, leaned_to, bool(player.panel.hint)
        )

    def _engage(self, frame: Frame, distances: Floats, settings: CameraSettings, seconds: float) -> list[int]:
        """The order is steady, so the camera does not swing between two that it cannot both show."""
        fighters, engaged = frame.fighters, self._engaged
        count = min(settings.max_enemies + len(frame.players), len(distances))
        nearest = distances.argpartition(count - 1)[:count].tolist()
        near = {fighters.ids[row]: row for row in nearest if distances.item(row) <= settings.engage_range}
        for fighter, row in near.items():
            if fighter in frame.poses or fighters.table.item(WALK, row) != STANDING:
                engaged[fighter] = seconds
        self._engaged = {
            fighter: when
            for fighter, when in engaged.items()
            if fighter in near and seconds - when <= settings.memory and _is_threat(frame, fighter)
        }
        return list(self._engaged)[: settings.max_enemies]


def _attackers(frame: Frame) -> Iterator[int]:
    for fighter, pose in frame.poses.items():
        if pose.phase in ("windup", "active") and fighter in frame.fighters and _is_threat(frame, fighter):
            yield fighter


def _is_threat(frame: Frame, fighter: int) -> bool:
    return frame.character(fighter).hostile and frame.fighters.health(fighter) > 0
