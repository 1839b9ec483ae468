"""Elites, and the question that each shipped modifier asks."""

import math
from copy import deepcopy

import pytest

from game.content.cues import Cue
from game.content.elites import EliteModifier, elite_mistakes
from game.content.errors import ContentError
from game.content.fighters import Character
from game.content.level import Level, Spawn, Wave
from game.content.rules import Rules
from game.driver.scenes.warnings import warnings_of
from game.driver.verifying import verify
from game.sim.commands import Retry, SetDifficulty
from game.sim.level.elites import roll_modifiers
from game.sim.rewards.dice import Dice
from game.testing import Fight
from game.view.assets.library import has_icon
from gas import GasError
from gas.schema import Documents

LEAST_WARNING = 30


def strike(fight, enemy, damage):
    before = enemy["health"]
    enemy.apply("damage", fight.hero, {"SetByCaller.BaseDamage": damage})
    return before - enemy["health"]


def warnings(fight):
    return warnings_of(fight.session.run, [])


def test_a_roll_gives_only_modifiers_that_suit_and_go_together(shipped):
    seen = set()
    for name in ("guardian", "healer", "shield_bearer", "weakling"):
        for seed in range(40):
            rolled = roll_modifiers(shipped, name, 2, Dice(seed, ""))
            assert len(rolled) == 2
            assert not list(elite_mistakes(shipped.library, shipped.get(Character, name), rolled))
            seen.update(rolled)
    assert seen == set(shipped.all(EliteModifier))


def test_a_spawner_rolls_from_the_seed_and_a_retry_meets_the_same_elites():
    level = Level("room", waves=(Wave((Spawn("guardian", (300, 0), elite=2),) * 3),))

    def met(fight):
        fight.run_until(lambda: fight.enemies)
        return [enemy.fighter.elite for enemy in fight.enemies]

    fight = Fight(seed=1, level=level)
    first = met(fight)
    fight.command(Retry())
    assert met(fight) == first != met(Fight(seed=2, level=level))


@pytest.mark.parametrize(
    ("character", "elite", "cause"),
    [
        ("guardian", "swfit", "swift"),
        ("healer", "armoured", "is not allowed on healer"),
        ("guardian", "swift, swift", "cannot be combined with"),
        ("colossus", 1, "is a boss"),
        ("guardian", 3, "2"),
    ],
)
def test_a_wrong_elite_is_refused_in_a_test_and_in_a_map(fight, tmp_path, character, elite, cause):
    with pytest.raises(GasError, match=cause):
        fight.spawn(character, (90, 0), elite=elite.split(", ") if isinstance(elite, str) else elite)
    assert not fight.enemies
    with pytest.raises(ContentError, match=cause) as raised:
        Fight(level=map_with(tmp_path, character, elite))
    assert raised.value.problems[0].line == 3


def map_with(folder, character, elite):
    (folder / "pit.tmx").write_text(
        '<map orientation="orthogonal" width="12" height="12" tilewidth="32" tileheight="18"><objectgroup>\n'
        '<object id="1" type="start" x="64" y="108"><point/></object>\n'
        f'<object id="2" type="spawner" x="300" y="108"><properties><property name="elite" value="{elite}"/>'
        f'<property name="character" value="{character}"/></properties><point/></object></objectgroup></map>'
    )
    return folder / "pit.tmx"


def test_a_map_names_an_elite_that_is_tougher_and_worth_more(tmp_path):
    fight = Fight(level=map_with(tmp_path, "guardian", "molten, swift"))
    fight.run_until(lambda: fight.enemies)
    (elite,), plain = fight.enemies, fight.spawn("guardian", (200, 100))
    assert elite.fighter.elite == ("molten", "swift")
    assert elite["health"] == elite["max_health"] > plain["max_health"]
    elite["health"] = 0
    assert fight.session.run.level_state.score > elite.fighter.character.score


def test_elites_rewind_replay_and_follow_the_difficulty(fight, assert_restores):
    elite = fight.spawn("guardian", (120, 0), elite=["molten", "summoner"])
    fight.run(250)
    assert_restores(fight, ticks=60)
    assert verify(fight.session.recording)[1] is None
    fight.command(SetDifficulty("hard"))
    assert elite["max_health"] == fight.spawn("guardian", (200, 0), elite=1)["max_health"]


def test_an_elite_whose_modifier_is_edited_away_is_ordinary(fight):
    elite, plain = fight.spawn("guardian", (90, 0), elite="swift"), fight.spawn("guardian", (0, 90))
    data = deepcopy(fight.rules.data)
    del data["elite_modifiers"]["swift"]
    fight.session.use_rules(Rules(Documents(data), fight.rules.code))
    assert (elite["move_speed"], elite["max_health"]) == (plain["move_speed"], plain["max_health"])


def test_each_modifier_has_a_badge_and_an_aura_of_its_own_and_hurries_no_attack(fight):
    modifiers, auras = fight.rules.all(EliteModifier), set()
    for place, name in enumerate(modifiers):
        elite = fight.spawn("guardian", (200, 60 * place), ai=False, elite=name)
        auras.add(
            frozenset(sprite.name for cue in elite.cues for sprite in fight.rules.get(Cue, cue).sprites)
        )
        assert elite["attack_speed"] == 1
    icons = {each.icon for each in modifiers.values() if has_icon(each.icon)}
    assert len(auras) == len(icons) == len(modifiers)


def test_a_broken_shield_comes_back(fight):
    elite = fight.spawn("guardian", (200, 0), ai=False, elite="shielded")
    whole = elite["absorbable_damage"]
    assert strike(fight, elite, 10) == 0
    strike(fight, elite, whole)
    assert elite["absorbable_damage"] == 0 < strike(fight, elite, 10)
    fight.run_until(lambda: elite["absorbable_damage"] == whole)


def test_a_swift_one_attacks_more_often_with_the_same_wind_up():
    def attacks(elite):
        fight = Fight(seed=1, invulnerable=True)
        enemy = fight.spawn("brute", (90, 0), elite=elite)
        fight.run(700)
        return len(fight.activations.where(actor=enemy)), enemy["attack_speed"]

    (plain, speed), (swift, swift_speed) = attacks(0), attacks("swift")
    assert (swift > plain, swift_speed) == (True, speed)


@pytest.mark.parametrize("blocks", [False, True])
def test_a_vampiric_one_heals_by_a_blow_that_is_not_blocked(fight, blocks):
    elite = fight.spawn("guardian", (60, 0), ai=False, elite="vampiric")
    elite["health"] = 50
    if blocks:
        fight.hold("block")
    elite.use("club_swipe")
    fight.run(60)
    assert (elite["health"] == 50) == blocks


def test_a_molten_one_leaves_fire_that_burns_after_a_moment(fight):
    elite = fight.spawn("guardian", (200, 0), ai=False, elite="molten")
    fight.run_until(lambda: fight.zones)
    elite.place((400, 0))
    fight.hero.place(fight.zones[0].position)
    assert not warnings(fight)  # Or the alarm would sound at every step.
    fight.run(LEAST_WARNING - 1)
    assert fight.hero["health"] == fight.hero["max_health"]
    fight.run_until(lambda: fight.hero["health"] < fight.hero["max_health"], within=60)


@pytest.mark.parametrize("modifier", ["volatile", "freezing"])
@pytest.mark.parametrize(("beyond", "hurt"), [(-2, True), (2, False)])
def test_a_blast_lands_when_and_where_its_warning_says(fight, modifier, beyond, hurt):
    elite = fight.spawn("guardian", (70, 0), ai=False, elite=modifier)
    if modifier == "volatile":
        elite["health"] = 0
    fight.run_until(lambda: warnings(fight))
    (warning,) = warnings(fight)
    assert warning.ticks_left >= LEAST_WARNING
    assert warning.unblockable
    elite.place((70, 300))
    x, y = warning.centre
    fight.hero.place((x - warning.radius - fight.hero.fighter.radius - beyond, y))
    fight.run(warning.ticks_left - 1)
    assert fight.hero["health"] == fight.hero["max_health"]
    assert math.dist(warnings(fight)[0].centre, warning.centre) < 1
    fight.run(2)
    assert (fight.hero["health"] < fight.hero["max_health"]) == hurt


def test_a_volatile_one_badly_hurts_its_friends(fight):
    friend = fight.spawn("guardian", (240, 0), ai=False)
    fight.spawn("guardian", (200, 0), ai=False, elite="volatile")["health"] = 0
    fight.run_until(lambda: friend["health"] < friend["max_health"] / 2, within=120)


def test_a_summoners_weaklings_fall_with_it(fight):
    elite = fight.spawn("guardian", (200, 0), ai=False, elite="summoner")
    fight.run_until(lambda: len(fight.enemies) > 1, within=30)
    elite["health"] = 0
    assert not any(each.alive for each in fight.enemies)


def test_an_armoured_one_does_not_flinch_and_is_soft_only_while_it_reels(fight):
    elite = fight.spawn("guardian", (45, 0), ai=False, elite="armoured")
    fight.tap("light")
    fight.run_until(lambda: elite["health"] < elite["max_health"])
    assert not elite.has_tag("Shared.Status.HitReact")
    plated = strike(fight, elite, 10)
    elite.use("stagger")
    assert strike(fight, elite, 10) > 1.3 * plated
