"""Encounters, doors, hazards, pickups, hints and the modes."""

import pytest
from msgspec.structs import replace

from game.content.level import Area, Hazard, Hint, Level, Pot, Spawn, Wall, Wave
from game.sim.ai.safe_ground import ground_dangers
from game.sim.commands import Join, Leave, Retry
from game.sim.happenings import Spawned
from game.sim.level.encounter import survival_countdown
from game.sim.level.objective import objective_of
from game.sim.players.hints import shown_hint
from game.sim.players.usable import item_offers

pytestmark = pytest.mark.pinned("campaign")

HERE = Area.box(-30, -30, 30, 30)


def test_following_the_objective_wins_a_level(new_fight, halls, win_fight):
    fight = new_fight(level=halls)
    run, kinds = fight.session.run, []
    entrance, way_on = halls.doors
    assert run.shut_doors == (way_on,)
    fight.move(1, 0)
    while objective := objective_of(run):
        kinds.append(objective.kind)
        if objective.kind == "pickup":
            fight.run_until(lambda: fight.hero.position[0] > 600)
            fight.tap("use")
        fight.run_until(lambda before=objective: objective_of(run) != before)
        if objective.kind == "trigger":
            fight.run(ticks=3)
            assert run.shut_doors == (entrance, way_on)
            win_fight(fight)
    assert (kinds, fight.outcome, run.shut_doors) == (["trigger", "pickup", "exit"], "won", ())
    assert len(fight.log(Spawned).where(character="guardian")) == 2


def test_the_objective_is_a_place_that_can_be_stood_on(new_fight, halls):
    pond = Wall(Area.box(220, -50, 300, 50).corners, low=True)
    run = new_fight(level=replace(halls, walls=(*halls.walls, pond))).session.run
    assert halls.encounters[0].triggers[0].contains(objective_of(run).at)
    assert run.terrain.clearance(objective_of(run).at) > run.heroes[0].radius


def test_a_door_waits_for_every_hero_and_opens_for_one_who_joins(new_fight, halls):
    fight = new_fight(level=halls)
    run, entrance = fight.session.run, halls.doors[0]
    friend = fight.actor(run.players[fight.command(Join())].hero)
    fight.hero.place((250, 0))
    for place, shut in [((0, 0), False), ((144, 0), False), ((166, 0), False), ((200, 0), True)]:
        friend.place(place)
        fight.run(ticks=3)
        assert (entrance in run.shut_doors) == shut
    fight.command(Join())
    fight.run(ticks=3)
    assert entrance not in run.shut_doors
    fight.command(Leave(2))
    fight.run(ticks=3)
    assert entrance in run.shut_doors


def test_a_door_never_keeps_the_hero_from_a_living_enemy(new_fight, halls):
    fight = new_fight(level=halls)
    fight.hero.place((250, 0))
    fight.run_until(lambda: fight.enemies)
    assert len(fight.session.run.shut_doors) == 2
    fight.enemies[0].place((0, 90))
    fight.run(ticks=3)
    assert halls.doors[0] not in fight.session.run.shut_doors


def test_a_retry_starts_at_the_checkpoint_with_the_same_ability_system(new_fight, halls):
    fight = new_fight(level=halls)
    run, hero, system = fight.session.run, fight.hero, fight.hero.system
    hero.apply("ox_heart")
    fight.move(1, 0)
    fight.run_until(lambda: fight.enemies)
    fight.move(0, 0)
    fight.tap("fireball")
    fight.run(ticks=2)
    hero["health"] = 0
    assert fight.play_out() == "lost"
    body = system.avatar
    fight.command(Retry())
    assert (fight.outcome, fight.enemies, hero.position, len(run.shut_doors)) == (None, [], (64, 0), 1)
    assert hero.system is system
    assert system.avatar != body
    assert (hero.alive, hero["health"], hero["mana"], hero.cooldown("fireball")) == (
        True,
        hero["max_health"],
        100,
        0,
    )
    assert hero["max_health"] > 100
    fight.move(1, 0)
    fight.run_until(lambda: fight.enemies)
    fight.tap("light")
    fight.run_until(lambda: hero.is_using("axe_light"))


def test_a_hazard_warns_then_harms_both_sides_once(new_fight):
    fight = new_fight(level=Level("floor", hazards=(Hazard("spikes", HERE, on=0.5, off=2, offset=1.5),)))
    guardian = fight.spawn("guardian", at=(25, 25), ai=False)
    fight.spawn("guardian", at=(0, -60), ai=False)
    phases = []
    for _ in range(130):
        fight.run()
        phases.append(ground_dangers(fight.session.run)[0].phase)
        assert "active" in phases or not fight.hits
    assert list(dict.fromkeys(phases)) == ["idle", "warning", "active"]
    assert [hit.victim for hit in fight.hits] == [fight.hero, guardian]


def test_a_roll_passes_over_a_hazard(new_fight):
    fight = new_fight(level=Level("floor", hazards=(Hazard("spikes", Area.box(20, -30, 52, 30)),)))
    fight.tap("roll")
    fight.run(ticks=30)
    assert fight.hero.position[0] > 52
    assert not fight.hits


def test_pots_break_to_a_blow_or_a_bump_and_leave_what_they_hold(new_fight):
    pots = Pot((45.0, 0.0), "health_stone"), Pot((0.0, 100.0)), Pot((-200.0, 0.0))
    fight = new_fight(level=Level("floor", pots=pots))
    run = fight.session.run
    fight.tap("light")
    fight.run(ticks=30)
    assert [each.position for each in run.entities if each.can_break()] == [pot.at for pot in pots[1:]]
    fight.hero.place((0, 90))
    fight.run(ticks=3)
    assert [offer.item for _, offer in item_offers(run)] == ["health_stone", "rage_stone"]
    fight.tap("use")
    fight.run()
    assert fight.hero["rage"] > 0
    assert [offer.item for _, offer in item_offers(run)] == ["health_stone"]


def test_an_enemy_drops_a_stone_that_is_out_of_reach_until_the_hero_comes(fight):
    fight.hero["health"] = 50
    fight.spawn("brute", at=(200, 0))["health"] = 0
    for place, health in [((0, 0), 50), ((190, 0), 70), ((190, 0), 70)]:
        fight.hero.place(place)
        fight.tap("use")
        fight.run()
        assert fight.hero["health"] == health


def test_a_hint_can_keep_to_one_wave_or_wait_for_a_wound(new_fight, halls):
    everywhere = Area.box(-900, -900, 900, 900)
    hints = Hint("drink", everywhere, health=0.5), Hint("first", everywhere, during="hall", last_wave=1)
    fight = new_fight(level=replace(halls, hints=hints), invulnerable=True)
    run = fight.session.run
    fight.hero.place((250, 0))
    fight.run_until(lambda: fight.enemies)
    assert shown_hint(run, run.players[0]).text == "first"
    fight.enemies[0]["health"] = 0
    fight.run_until(lambda: run.encounter.wave == 2)
    assert shown_hint(run, run.players[0]) is None
    fight.hero["health"] = fight.hero["max_health"] / 2
    assert shown_hint(run, run.players[0]).text == "drink"


def test_hints_show_one_at_a_time_until_they_are_obeyed(new_fight):
    everywhere = Area.box(-900, -900, 900, 900)
    hints = (
        Hint("walk", everywhere, "move"),
        Hint("hit twice", everywhere, "Shared.Event.MeleeHit", count=2),
        Hint("roll", everywhere, "roll"),
        Hint("sign", HERE),
    )
    fight = new_fight(level=Level("floor", hints=hints))
    run = fight.session.run
    fight.tap("roll")
    fight.run(ticks=30)
    assert shown_hint(run, run.players[0]).text == "walk"
    fight.move(1, 0)
    fight.run_until(lambda: shown_hint(run, run.players[0]).text != "walk")
    fight.spawn("dummy", at=(fight.hero.position[0] + 45, 0))
    for _ in range(2):
        assert shown_hint(run, run.players[0]).text == "hit twice"
        fight.tap("light")
        fight.run(ticks=30)
    assert shown_hint(run, run.players[0]).text == "roll"
    fight.tap("roll")
    fight.run()
    assert shown_hint(run, run.players[0]) is None
    fight.hero.place((0, 0))
    assert shown_hint(run, run.players[0]).text == "sign"


def test_survival_waves_come_by_the_countdown_and_grow(new_fight):
    waves = (Wave((Spawn("guardian", (900.0, 0.0)),)),)
    fight = new_fight(level=Level("floor", waves=waves, mode="survival", countdown=1))
    run = fight.session.run
    fight.run_until(lambda: run.encounter.wave == 1)
    assert survival_countdown(run) == 60
    assert fight.run_until(lambda: run.encounter.wave == 2) == 60
    fight.run(ticks=10)
    first, *later = fight.enemies
    assert [each.fighter.level > first.fighter.level for each in later] == [True, True]
    for enemy in fight.enemies:
        enemy["health"] = 0
    fight.run()
    assert survival_countdown(run) == 30
    assert run.level_state.score > 2 * fight.rules.combat.survival.wave_score
    assert fight.outcome is None
    fight.command(Retry())
    assert (run.level_state.score, run.encounter.wave) == (0, 0)


def test_training_is_never_won_or_lost(new_fight):
    waves = (Wave((Spawn("guardian", (50.0, 0.0)),)),)
    fight = new_fight(level=Level("floor", waves=waves, mode="training"))
    fight.run_until("Shared.Status.Armoured")
    fight.hero["health"] = 1
    fight.run_until("Shared.Event.MeleeHit")
    fight.enemies[0]["health"] = 0
    fight.run(ticks=60)
    assert (fight.hero.alive, fight.outcome) == (True, None)


@pytest.mark.fight(level="horde", invulnerable=True)
def test_the_horde_is_five_hundred_at_once(fight):
    fight.run_until(lambda: len(fight.session.run.fighters) == 501)
