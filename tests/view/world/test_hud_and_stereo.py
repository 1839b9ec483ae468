"""The row of abilities, the level's hints, and where a sound is heard."""

import pygame
import pytest

from game.content.level import Area, Hint, Level
from game.driver.scenes import SceneBuilder
from game.testing import Fight
from game.view.hud import abilities
from game.view.hud.prompts import HINT_BOTTOM, HINT_LINE


def brightness_of_abilities(hero):
    canvas = pygame.Surface((640, 360))
    player = SceneBuilder(hero.fighter.run).frame().players[0]
    canvas.fblits(abilities.pictures(player, 0, lambda button: "K", captioned=False))
    return pygame.surfarray.array3d(canvas).sum()


@pytest.mark.parametrize(
    ("cost", "attribute"),
    [
        ("cost = { health = 30 }", "health"),
        ("cost = { attack_speed = 0.5 }", "attack_speed"),
        ("cost = { health = 30, mana = 1 }", "health"),
        ("cost = { mana = 1, health = 30 }", "health"),
    ],
)
def test_an_ability_that_costs_too_much_of_any_attribute_is_dimmed(app, tmp_path, cost, attribute):
    data = tmp_path / "assets" / "data"
    data.mkdir(parents=True)
    (data / "mod.toml").write_text(f"[abilities.costly]\n{cost}\n", encoding="utf-8")
    hero = Fight(content=tmp_path).hero
    hero.grant("costly", "fireball")
    affordable = brightness_of_abilities(hero)
    hero[attribute] = 0.25
    assert brightness_of_abilities(hero) < 0.98 * affordable


def test_a_hint_with_no_spaces_is_broken_into_lines(watch):
    hint = Hint(area=Area.box(-50, -50, 50, 50), text="Ж" * 100)
    watched = watch(level=Level("yard", hints=(hint,)))
    watched.run(30, every=29)
    second_line_from_the_foot = watched.hud_alone()[
        :, HINT_BOTTOM - 2 * HINT_LINE : HINT_BOTTOM - HINT_LINE - 4
    ]
    assert second_line_from_the_foot[300:340].max() > 200


@pytest.mark.parametrize("side", [-1, 1])
def test_a_sound_comes_from_its_side_of_the_screen(app, watch, monkeypatch, side):
    watched, pans = watch(), []
    guardian = watched.fight.spawn("guardian", at=(200 * side, 0), ai=False)
    watched.run(2)
    monkeypatch.setattr(app.audio, "play", lambda name, pan, **_: pans.append(pan))
    watched.cue("Hit.Axe.Light", guardian)
    assert min(pan * side for pan in pans) > 0.1
