"""What is seen and heard of a coming attack."""

import colorsys
import re

import msgspec
import pygame
import pytest

from game.content.cues import Cue, Element
from game.content.warnings import GROUND_CUE, PARRY_CUE, WarningLook
from game.view.world.warnings import ARROW_TRACK, PROJECTILE_HEIGHT
from gas.schema import matches
from tools.attacks import Attack, stage


def is_reserved(colour):
    hue, saturation, value = colorsys.rgb_to_hsv(*(each / 255 for each in bytes.fromhex(colour)))
    return 295 <= hue * 360 <= 330 and saturation > 0.45 and value > 0.6


def test_only_warnings_are_vivid_magenta(fight):
    entries = [*fight.rules.all(Cue).values(), *fight.rules.all(Element).values()]
    users = {
        each.name
        for each in entries
        if any(map(is_reserved, re.findall("#([0-9a-fA-F]{6})", str(msgspec.to_builtins(each)))))
    }
    assert {GROUND_CUE, PARRY_CUE} <= users
    assert not [name for name in users if not matches(name, "GameplayCue.Warning")]


@pytest.mark.parametrize(
    ("character", "ability", "expected"),
    [
        ("shaman", "bolt", [GROUND_CUE, PARRY_CUE]),
        ("brute", "brute_smash", [f"{GROUND_CUE}.Unblockable", f"{PARRY_CUE}.Unblockable"]),
    ],
)
def test_a_blow_is_announced_once_and_glints_once(watched, monkeypatch, character, ability, expected):
    played = []
    watched.run()
    monkeypatch.setattr(watched.cue_player, "play", lambda tag, *_, **__: played.append(tag))
    stage(watched.fight, Attack(character, ability, None))
    watched.run(90, every=1000)
    assert [tag for tag in played if matches(tag, GROUND_CUE) or matches(tag, PARRY_CUE)] == expected


def test_a_glint_is_on_the_raised_weapon_from_its_first_frame(watched, monkeypatch):
    heights = {}
    watched.run()
    monkeypatch.setattr(watched.cue_player, "play", lambda tag, at, *_, **__: heights.update({tag: at.lift}))
    stage(watched.fight, Attack("guardian", "club_swipe", None))
    while PARRY_CUE not in heights and watched.fight.tick < 60:
        watched.run()
    assert heights[PARRY_CUE] > 2 * PROJECTILE_HEIGHT


def test_an_attacker_beyond_the_screen_has_an_arrow_at_its_edge(watched):
    def has_arrow():
        watched.run()
        edge = watched.canvas.subsurface(pygame.Rect(0, 0, 40, 200).move_to(center=ARROW_TRACK.midright))
        return pygame.mask.from_threshold(edge, WarningLook().colour, (1, 1, 1)).count() > 40

    guardian = watched.fight.spawn("guardian", at=(640, 0), ai=False)
    watched.fight.run_until(lambda: not guardian.section)
    assert not has_arrow()
    guardian.use("club_swipe")
    assert has_arrow()
