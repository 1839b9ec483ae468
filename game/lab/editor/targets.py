"""What can be clicked in a picture of a fight: the fighters, and the HUD's icons."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.content.boons import Boon
from game.content.naming import title_from
from game.lab.editor.last_move import Subject, first_attack_of, subject_of
from game.sim.players.kit import kit_of
from game.sim.run import Run
from game.view.hud import abilities, boons
from game.view.hud.vitals import overhang
from game.view.ui import text
from game.view.ui.theme import OUTLINE, PALETTE
from game.view.world.world_view import WorldView

CORNER = 4  # pixels of each side that a target's brackets cover


class Target(NamedTuple):
    """Something to click, and what that opens."""

    area: pygame.Rect
    title: str
    subject: Subject


def targets_in(world: WorldView, run: Run | None) -> list[Target]:
    """Those in front come first. With no `run`, as in a replay that cannot be played, there are no icons."""
    return [*(_icons(world, run) if run else ()), *_fighters(world, run)]


def target_at(targets: list[Target], pixel: Vector2 | None) -> Target | None:
    return next((each for each in targets if pixel is not None and each.area.collidepoint(pixel)), None)


def draw_target(canvas: pygame.Surface, target: Target) -> None:
    area = target.area.inflate(4, 4)
    for x, across in (area.left, CORNER), (area.right, -CORNER):
        for y, down in (area.top, CORNER), (area.bottom, -CORNER):
            pygame.draw.lines(canvas, PALETTE["gold"].bright, False, [(x + across, y), (x, y), (x, y + down)])
    label = text.render(f"Edit {target.title}", "gold")
    place = label.get_rect(midbottom=area.move(0, -1).midtop).clamp(canvas.get_rect())
    canvas.fill(OUTLINE, place.inflate(4, 2))
    canvas.blit(label, place)


def _icons(world: WorldView, run: Run) -> Iterator[Target]:
    own = world.own
    if (hero := run.fighters.get(own.hero)) is None:
        return
    kit = kit_of(hero)
    for button, area in abilities.places(own):
        if granted := kit.get(button.action):
            yield Target(area, button.title, subject_of(hero, granted.name))
    for card, area in boons.places(own.panel.boons, overhang(len(own.resources))):
        yield Target(area, card.title, Subject(own.character, (Boon.table, card.name)))


def _fighters(world: WorldView, run: Run | None) -> Iterator[Target]:
    """One who is in the middle of a move opens on that."""
    left, top = world.camera.corner
    is_current = run is not None and run.tick == world.frame.tick
    for actor, sprite in sorted(world.fighter_views.in_view.items(), key=lambda each: -each[1].position.y):
        if sprite.hidden or actor not in world.frame.fighters:
            continue
        subject = Subject(world.frame.character(actor).name)
        if run and is_current and (fighter := run.fighters.get(actor)):
            ability = fighter.system.playback.ability_name if fighter.system.playback else None
            if ability and any(each.input for each in fighter.system.abilities(ability)):
                subject = subject_of(fighter, ability)
            elif actor in world.frame.heroes:
                subject = first_attack_of(fighter)
        yield Target(sprite.bounds().move(-left, -top), title_from(subject.character), subject)
