"""The shipped descent, played through bare rooms so that no map is read."""

import pytest
from msgspec.structs import replace

from game.content.descents import Challenge, Descent, DescentDoor, WaveEnemy, depths_of
from game.content.level import Area, Exit, Level, Room, Spawn, Wave
from game.driver.damage_sources import damage_by_title
from game.driver.verifying import verify
from game.sim.commands import AddChallenges, ChooseBoon, Join, Place, ResumeDescent, Retry, SwapLevel
from game.sim.entities.room_door import RoomDoor
from game.sim.level.descent.route import first_route
from game.sim.level.descent.saving import descent_progress
from game.sim.level.descent.waves import compose_waves
from game.testing import Fight
from game.testing.linked import LinkedFight
from gas import GasError

QUICK = {
    "combat.default.first_wave_delay": 0,
    "combat.default.wave_delay": 0,
    "descents.descent.spawn_gap": 0,
    "descents.descent.reward_delay": 0,
}
EXITS = tuple(Exit(Area.box(x - 20, -220, x + 20, -180)) for x in (-120, 0, 120))
PLACES = tuple((float(x), float(y)) for x in range(-300, 301, 60) for y in (60, 300, 360))
SHRINE = (0.0, -60.0)


def room(name, kind, floor, boss=None):
    waves = (Wave((Spawn(boss, (0.0, 300.0)),)),) if boss else ()
    details = Room(kind, (floor,), places=PLACES, shrines=(SHRINE,) * (kind == "rest"))
    return Level(name, waves=waves, exits=EXITS, room=details)


ROOMS = (
    *(room(f"fight {floor} {number}", "fight", floor) for floor in (1, 2, 3) for number in range(6)),
    *(room(f"{kind} {floor}", kind, floor) for floor in (2, 3) for kind in ("rest", "merchant")),
    *(room(f"boss {floor}", "boss", floor, "weakling") for floor in (2, 3)),
)
DESCENT = Level("descent", descent="descent", rooms=ROOMS)


def descend(seed=1, level=DESCENT, kind=Fight):
    return kind(seed, level=level, overrides=QUICK)


def open_doors(run):
    return [door for door in run.entities.of(RoomDoor) if door.is_open]


def win_room(fight, card=0):
    run = fight.session.run
    for _ in range(600):
        if open_doors(run) or run.outcome:
            return
        for enemy in fight.enemies:
            enemy["health"] = 0
        for number, player in enumerate(run.players):
            if player.offer:
                fight.command(ChooseBoon(player.offer[card].name, number))
        fight.run()
    raise AssertionError("the doors stayed shut")


def leave(fight, door=0):
    run = fight.session.run
    number = run.level_state.number
    fight.command(Place(fight.hero.id, open_doors(run)[door].position))
    fight.tap("use")
    fight.run_until(lambda: run.level_state.number > number or run.outcome, within=60)


def signs(fight):
    return [entity.sign for entity in fight.session.frame.entities.values() if entity.sign]


def test_a_run_goes_down_three_floors_with_no_room_twice():
    fight = descend()
    run, met = fight.session.run, []
    while not run.outcome:
        met.append(run.level)
        win_room(fight)
        if not run.outcome:
            leave(fight)
    depths = depths_of(fight.rules.get(Descent, "descent"))
    assert run.outcome == "won"
    assert len({level.name for level in met}) == len(depths) >= 15
    assert [level.room.floors for level in met] == [(depth.floor_number,) for depth in depths]
    assert {level.room.kind for level in met} == {"fight", "merchant", "rest", "boss"}
    assert any(spawn.elite for level in met for wave in level.waves for spawn in wave.spawns)
    assert len(run.players[0].boons) >= 8


def test_doors_show_the_reward_that_they_give_whatever_became_of_the_fight():
    fight, other = descend(), descend()
    other.run(ticks=20)
    other.hero["health"] = 30
    assert signs(other) == []
    win_room(fight)
    win_room(other, card=1)
    assert signs(fight) == signs(other)
    assert len({sign.title for sign in signs(fight)}) == 3

    run = fight.session.run
    door = fight.rules.get(DescentDoor, open_doors(run)[1].door)
    assert signs(fight)[1].title == door.title
    leave(fight, 1)
    while not run.players[0].offer:
        for enemy in fight.enemies:
            enemy["health"] = 0
        fight.run()
    assert (run.players[0].offered_from, open_doors(run)) == (door.loot[0], [])
    assert verify(fight.session.recording)[1] is None


def test_health_and_the_flask_carry_over_until_a_rest():
    fight = descend(level=replace(DESCENT, rooms=(room("shrine", "rest", 1),)))
    win_room(fight)
    fight.hero["health"], fight.hero["flask"] = 10, 1
    leave(fight)
    assert (round(fight.hero["health"]), fight.hero["flask"]) == (10, 1)
    win_room(fight)
    fight.command(Place(fight.hero.id, SHRINE))
    fight.tap("use")
    fight.run(ticks=5)
    assert fight.hero["health"] > fight.hero["max_health"] / 2
    assert fight.hero["flask"] == fight.hero["max_flask"]
    fight.hero["flask"] = 0
    fight.tap("use")
    fight.run(ticks=5)
    assert fight.hero["flask"] == 0


def test_death_ends_it():
    fight = descend()
    fight.hero["health"] = 0
    fight.run(ticks=2)
    fight.command(Retry())
    assert fight.outcome == "lost"


def test_a_saved_room_comes_back_with_its_waves_cards_and_doors():
    fight = descend()
    fight.command(AddChallenges(("frailty",)))
    win_room(fight)
    fight.hero["health"], fight.hero["flask"] = 33, 2
    leave(fight, 2)
    resumed = descend()
    resumed.command(ResumeDescent(descent_progress(fight.session.run)))
    assert resumed.session.run.level == fight.session.run.level
    for attribute in "health", "max_health", "flask":
        assert resumed.hero[attribute] == pytest.approx(fight.hero[attribute])
    win_room(fight)
    win_room(resumed)
    first, second = (each.session.run.players[0] for each in (fight, resumed))
    assert (first.boons, first.inventory.skills, signs(fight)) == (
        second.boons,
        second.inventory.skills,
        signs(resumed),
    )


def test_a_rewind_across_a_door_goes_on_alike():
    fight = descend()
    win_room(fight)
    saved = fight.snapshot()
    leave(fight)
    fight.run(ticks=10)
    after = fight.checksum()
    fight.restore(saved)
    leave(fight)
    fight.run(ticks=10)
    assert fight.checksum() == after


def test_an_edited_room_keeps_its_fight_and_moves_its_doors():
    fight = descend()
    run = fight.session.run
    fight.run(ticks=3)
    enemies = len(fight.enemies)
    fight.command(SwapLevel(replace(DESCENT, rooms=tuple(replace(each, exits=EXITS[:2]) for each in ROOMS))))
    assert len(fight.enemies) == enemies > 0
    win_room(fight)
    assert [door.position[0] for door in open_doors(run)] == [-120, 0]


def test_a_fallen_partner_comes_back_in_the_next_room():
    fight = descend()
    fight.command(Join())
    partner = fight.actor(fight.session.run.players[1].hero)
    win_room(fight)
    partner["health"] = 0
    leave(fight)
    assert [hero.alive for hero in fight.session.run.heroes] == [True, True]
    assert [len(player.boons) for player in fight.session.run.players] == [1, 1]


def test_a_guest_sees_the_doors_and_goes_through_one():
    fight = descend(kind=LinkedFight)
    win_room(fight)
    fight.run(ticks=15)
    assert open_doors(fight.guest.run) == open_doors(fight.session.run)
    leave(fight)
    fight.run(ticks=15)
    assert fight.guest.run.level == fight.session.run.level


def test_waves_keep_to_their_budget_and_their_mixes():
    rules, level = descend().rules, replace(ROOMS[0], room=replace(ROOMS[0].room, without=("archer",)))
    descent, table = rules.get(Descent, "descent"), {e.character: e for e in rules.all(WaveEnemy).values()}
    met = set()
    for seed in range(6):
        for number, depth in enumerate(depths_of(descent)):
            waves = compose_waves(
                rules, seed, replace(first_route(rules, seed, "descent"), depth=number), level
            )
            enemies = [[table[spawn.character] for spawn in wave.spawns] for wave in waves]
            spent = sum(enemy.cost / enemy.pack for wave in enemies for enemy in wave)
            assert not depth.stage.budget or 0.6 * depth.stage.budget < spent < depth.stage.budget + 0.01
            for wave in enemies:
                met |= {enemy.character for enemy in wave}
                roles = [enemy.role for enemy in wave]
                assert all(roles.count(role) <= most for role, most in descent.role_limits.items())
                assert all(wave.count(enemy) <= enemy.limit * enemy.pack for enemy in wave)
                assert len({enemy.name for enemy in wave}) <= descent.kinds_a_wave
                assert all(not enemy.needs or set(enemy.needs) & set(roles) for enemy in wave)
                assert all(enemy.from_room <= number + 1 for enemy in wave)
    assert met == table.keys() - {"archer"}


def test_every_challenge_changes_the_first_room():
    def measures(*challenges):
        fight = descend()
        fight.command(AddChallenges(challenges))
        fight.run(ticks=2)
        run, attributes = fight.session.run, ("max_health", "attack_power", "move_speed")
        values = [each[name] for each in (fight.hero, fight.enemies[0]) for name in attributes]
        return values, fight.hero["flask"], run.level.waves, len(run.entities.of(RoomDoor))

    plain, names = measures(), list(descend().rules.all(Challenge))
    assert len(names) >= 6
    assert [name for name in names if measures(name) == plain] == []
    late = descend()
    late.run()
    with pytest.raises(GasError, match="before"):
        late.command(AddChallenges((names[0],)))


def test_damage_is_counted_by_the_title_of_its_source():
    fight = descend(level=room("alone", "rest", 2))
    fight.spawn("brute", at=(40, 0), ai=False)
    fight.tap("light")
    fight.run(ticks=40)
    fight.tap("fireball")
    fight.run(ticks=100)
    damage = dict(damage_by_title(fight.session.run, 0))
    assert damage.keys() == {"Light attack", "Fireball", "Burn"}
    assert sum(damage.values()) == pytest.approx(fight.session.run.players[0].stats.damage_dealt)


def test_survival_offers_a_boon_between_waves_and_waits_for_the_choice():
    fight = descend(level=Level("pit", waves=(Wave((Spawn("guardian", (900.0, 0.0)),)),), mode="survival"))
    run = fight.session.run
    fight.run_until(lambda: fight.enemies)
    fight.enemies[0]["health"] = 0
    fight.run(ticks=20)
    assert (run.encounter.wave, len(run.players[0].offer)) == (1, 3)
    fight.command(ChooseBoon(run.players[0].offer[0].name))
    fight.run_until(lambda: run.encounter.wave == 2, within=5)


def test_fire_that_a_wave_has_left_spares_a_hero_who_is_choosing_a_card():
    fight = descend(level=Level("pit", waves=(Wave((Spawn("bomber", (200.0, 0.0)),)),), mode="survival"))
    player = fight.session.run.players[0]
    fight.run_until(lambda: fight.zones, within=900)
    fight.enemies[0]["health"] = 0
    fight.run_until(lambda: player.offer)
    health = fight.hero["health"]
    fight.run(ticks=60)
    assert fight.hero["health"] == health
    fight.command(ChooseBoon(player.offer[0].name))
    taken = player.stats.damage_taken
    fight.run(ticks=60)
    assert player.stats.damage_taken > taken


def test_a_stage_has_its_own_elites_and_its_own_effects_on_enemies():
    def first_enemy(**stage):
        floor = {"title": "Pit", "enemy_effects": ["heavy_blows"]}
        floor["stages"] = [{"doors": ["boon"], "budget": 2, "waves": 1, **stage}]
        fight = Fight(
            1,
            level=DESCENT,
            overrides=QUICK | {"descents.descent.floors": [floor], "wave_enemies.weakling.weight": 0},
        )
        fight.run_until(lambda: fight.enemies)
        return fight.enemies[0]

    plain, own = first_enemy(), first_enemy(elites=1, enemy_effects=["pursuit"])
    assert [each.has_tag("Shared.Status.Elite") for each in (plain, own)] == [False, True]
    assert plain["attack_power"] > own["attack_power"]
    assert own["move_speed"] > plain["move_speed"]


def test_the_end_of_a_floor_refills_the_flask():
    stages = [{"doors": ["boon"], "budget": 2, "rests": rests} for rests in (False, True, False)]
    floors = {"descents.descent.floors": [{"title": "Pit", "stages": stages}]}
    fight = Fight(1, level=DESCENT, overrides=QUICK | floors)
    fight.hero["flask"] = 0
    win_room(fight)
    leave(fight)
    assert fight.hero["flask"] == 0
    win_room(fight)
    assert fight.hero["flask"] == fight.hero["max_flask"]
