"""What is seen of levels, heroes coming and going, and the boss."""

import pytest
from msgspec.structs import replace

from game.content.level import Area, Door, Encounter, Hazard, Hint, Level, Pickup, Pot, Spawn, Wave
from game.scene.events import BlockTiming
from game.scene.hud import Prompt
from game.sim.commands import Join, Leave, Place, Retry, UseAbility
from game.view.assets import library
from game.view.assets.library import character_atlas
from game.view.hud.level_status import METER

HERE, ROUND_HERE = (100.0, 0.0), Area.box(68, -32, 132, 32)
FAR_FIGHT = Encounter("far", (Wave((Spawn("colossus", (0, 900)),)),), triggers=(Area.box(-50, 600, 50, 700),))


def level(**parts):
    return Level("made_up", encounters=(FAR_FIGHT,), **parts)


@pytest.mark.parametrize(
    "parts",
    [
        {"doors": (Door(ROUND_HERE, opens_after="far"),)},
        {"hazards": (Hazard("spikes", ROUND_HERE),)},
        {"checkpoints": (ROUND_HERE,)},
        {"pots": (Pot(HERE),)},
        {"pickups": (Pickup("spear", HERE),)},
    ],
    ids=lambda parts: next(iter(parts)),
)
def test_each_part_of_a_level_is_drawn_where_it_is(watch, parts):
    pictures = []
    for each in level(), level(**parts):
        watched = watch(level=each)
        watched.draw()
        pictures.append(watched.pixels_round(HERE, 10))
    assert abs(pictures[0] - pictures[1]).mean() > 15


def test_an_item_in_reach_is_offered_and_the_spear_changes_the_hero(watch):
    watched = watch(level=level(pickups=(Pickup("spear", (30, 0)),)), overrides={"items.spear.title": "Pike"})
    watched.run()
    assert watched.world.own.panel.prompt == Prompt("Pike", (30, 0))
    watched.fight.tap("use")
    watched.run(8)
    assert watched.world.own.panel.prompt is None
    assert watched.world.fighter_views.sprite(watched.fight.hero.id).atlas is character_atlas("hero_spear")


def test_a_hint_asks_for_the_present_key_and_trusts_no_other_braces(watch, app, monkeypatch):
    watched = watch(level=level(hints=(Hint("{use} it {0.__class__} {", Area.box(-50, -50, 50, 50)),)))
    watched.run(20, every=19)
    before = watched.hud_alone()
    monkeypatch.setattr(
        app, "labels", lambda each, labels=app.labels: ["X"] if each == "use" else labels(each)
    )
    assert (watched.hud_alone() != before).any()


def test_an_idle_hero_is_pointed_to_the_objective(watch):
    watched = watch(level=level())
    watched.run(30, every=29)
    assert watched.hud.prompts.pointing is None
    watched.run(90, every=89)
    assert watched.hud.prompts.pointing.y > 0.9


def test_what_is_read_ahead_includes_whoever_is_summoned(watch):
    assert set(watch(level=level()).world.frame.map.sprites) == {"colossus", "guardian"}


def test_a_retry_cuts_to_the_new_body_with_nothing_left_over(watch):
    watched = watch(level=level())
    watched.fight.command(Place(watched.fight.hero.id, (30, 0)))
    watched.run()
    watched.cue("Burst.Fireball", watched.fight.hero)
    watched.fight.command(Retry())
    watched.run(every=2)
    watched.draw(0.5)
    assert watched.world.focus == watched.fight.hero.position == (0, 0)
    assert len(watched.cue_player.particles) == 0


def test_a_partner_has_other_colours_a_bar_and_a_prompt_when_fallen(watched):
    run = watched.fight.session.run
    watched.fight.command(Join())
    partner = watched.fight.actor(run.players[1].hero)
    watched.fight.command(Place(partner.id, (30, 0)))
    watched.run()
    assert watched.world.fighter_views.sprite(partner.id).atlas is not character_atlas("hero")
    partner["health"] = 0
    watched.run(5)
    assert watched.hud.vitals[1].health.gauge.value == 0
    assert watched.world.own.panel.prompt.text == "Revive"


def test_after_leaving_the_camera_follows_whoever_stays(watched):
    watched.fight.command(Join())
    watched.fight.command(Place(watched.fight.session.run.players[1].hero, (500, 0)))
    watched.fight.command(Leave(0))
    watched.run(2)
    assert (watched.world.hero, watched.world.focus) == (None, (500, 0))
    watched.fight.command(Leave(1))
    watched.run(2)
    assert not watched.hud.vitals


def test_the_boss_has_a_bar_of_its_own_and_is_framed_to_its_crown(watched):
    boss = watched.fight.spawn("colossus", at=(0, -200), ai=False)
    watched.run(90, every=10)
    boss["health"] = boss["max_health"] * 0.75
    watched.run()
    assert watched.hud.boss.health.bar.fraction == pytest.approx(0.75)
    assert not watched.world.bars.shown
    assert watched.world.fighter_views.sprite(boss.id).face().top > watched.world.camera.corner[1]


def test_a_coming_blast_is_marked_on_the_ground(watched):
    brute = watched.fight.spawn("brute", at=(150, 0), ai=False)
    watched.run(90, every=89)
    before = watched.pixels_round((95, 0), 0, (8, 8))
    watched.fight.command(UseAbility(brute.id, "brute_smash"))
    watched.fight.run_until(lambda: any(each.progress > 0.9 for each in watched.fight.session.frame.warnings))
    watched.world.jump(watched.fight.session.frame)
    watched.draw()
    assert (watched.pixels_round((95, 0), 0, (8, 8)) - before)[..., 0].mean() > 20


def test_training_reads_out_a_late_block_for_a_while(watch):
    watched = watch(level=Level("yard", mode="training"))
    watched.world.advance(replace(watched.world.frame, events=(BlockTiming(watched.fight.hero.id, 4),)))
    assert watched.hud_alone()[METER.center].any()
    watched.run(200, every=199)
    assert not watched.hud_alone()[METER.center].any()


def test_only_the_characters_that_a_level_has_no_use_for_are_unloaded(watch):
    before = {name: library.character_atlas(name) for name in ("hero", "guardian", "turret")}
    library.keep_only(watch(level=level()).world.frame.map, players=1)
    assert [name for name, atlas in before.items() if library.character_atlas(name) is not atlas] == [
        "turret"
    ]
