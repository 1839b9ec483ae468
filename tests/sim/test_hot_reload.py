import pytest

from game.content.level import Area, Hazard, Level, Wall
from game.content.overrides import with_overrides
from game.content.rules import Rules
from game.driver import Session
from game.driver.verifying import verify
from game.sim import commands
from gas import GasError
from gas.schema import Documents

# Its first part lands, and its second lacks the number that it needs.
HALF_SOUND = {
    "effects.half_sound": {
        "modifiers": [{"attribute": "mana", "op": "add", "magnitude": -9}],
        "also": ["club_hit"],
    }
}


@pytest.mark.parametrize(
    "command",
    [
        commands.ApplyEffect(1, "half_sound"),
        commands.ApplyEffect(1, "no_such_effect"),
        commands.Place(1, (float("nan"), 0)),
        commands.Spawn("guardian", (0, 0), level=1e30),
        commands.SwapRules("no such revision"),
    ],
    ids=["half way", "unknown", "not a number", "out of bounds", "no revision"],
)
def test_a_failing_command_changes_nothing_and_takes_nothing_over(shipped, command):
    session = Session(with_overrides(shipped, HALF_SOUND), Level("floor"))
    session.play_out(20)
    session.seek(10)
    before = session.checksum(), session.recording.ticks, list(session.recording.commands)
    with pytest.raises(GasError):
        session.command(command)
    assert (session.checksum(), session.recording.ticks, session.recording.commands) == before
    assert verify(session.recording)[1] is None


def test_rules_without_the_fights_difficulty_are_not_taken_on(shipped):
    session = Session(shipped, Level("floor"), difficulty="hard")
    fewer = shipped.data | {"difficulties": {"easy": shipped.data["difficulties"]["easy"]}}
    with pytest.raises(GasError, match="unknown difficulty 'hard'"):
        session.use_rules(Rules(Documents(fewer), shipped.code))
    assert session.run.rules is shipped
    assert list(session.recording.revisions) == [shipped.revision]


def reload(fight, changes):
    fight.session.use_rules(with_overrides(fight.session.run.rules, changes))


def held(actor):
    return [granted.ability.name for granted in actor.system.abilities()]


def test_a_characters_new_mind_reaches_those_who_think(fight):
    thinker, statue = fight.spawn("guardian", at=(90, 0)), fight.spawn("guardian", at=(-90, 0), ai=False)
    reload(fight, {"characters.guardian.mind": "brute_mind"})
    assert [name for name in held(thinker) if name.endswith("mind")] == ["brute_mind"]
    assert [name for name in held(statue) if name.endswith("mind")] == []


@pytest.mark.fight(overrides={"abilities.guardian_mind.settings.notice_range": 10})
def test_new_mind_settings_reach_the_living(fight):
    guardian = fight.spawn("guardian", at=(200, 0))
    fight.run(ticks=30)
    assert guardian.position == (200, 0)
    reload(fight, {"abilities.guardian_mind.settings.notice_range": 400})
    fight.run(ticks=60)
    assert guardian.position[0] < 190


def test_a_weapons_new_ability_set_reaches_whoever_holds_it(fight):
    guardian = fight.spawn("guardian", at=(200, 0), ai=False)
    fight.tap("heavy")
    fight.run(ticks=3)
    reload(fight, {"weapons.axe.ability_set": "club", "weapons.club.ability_set": "axe"})
    assert {"club_swipe", "axe_light"} & {*held(fight.hero)} == {"club_swipe"}
    assert {"club_swipe", "axe_light"} & {*held(guardian)} == {"axe_light"}


def test_a_slot_that_now_names_another_weapon_draws_that_one(fight):
    reload(fight, {"abilities.wield_axe.settings.weapon": "spear"})
    assert fight.hero.fighter.weapon == "spear"
    assert "axe_light" not in held(fight.hero)


def test_an_undying_dummy_keeps_its_last_point_however_it_loses_the_rest(fight):
    dummy = fight.spawn("dummy", at=(40, 0))
    dummy["health"] = 0
    assert (dummy["health"], dummy.has_tag("Shared.Status.Dead")) == (1, False)


CORRIDOR = (Wall(Area.box(-99, -90, 399, -60).corners), Wall(Area.box(-99, 60, 399, 90).corners))
ENDS = (Wall(Area.box(-99, -60, -60, 60).corners), Wall(Area.box(360, -60, 399, 60).corners))


@pytest.mark.parametrize(
    ("walls", "hazard", "harmed"),
    [
        ((), Hazard("flames", Area.box(90, -60, 170, 60)), False),
        (CORRIDOR + ENDS, Hazard("flames", Area.box(120, -60, 150, 60), on=3, off=4), False),
        (CORRIDOR + ENDS, Hazard("flames", Area.box(120, -60, 150, 60)), True),
    ],
    ids=["goes round", "waits for the rest", "crosses if it must"],
)
def test_an_enemy_reaches_the_hero_with_the_least_harm(new_fight, walls, hazard, harmed):
    fight = new_fight(level=Level("pit", walls=walls, hazards=(hazard,)), invulnerable=True)
    guardian = fight.spawn("guardian", at=(250, 0))
    fight.run_until("Shared.Event.MeleeHit", on=guardian, within=900)
    assert (guardian["health"] < guardian["max_health"]) == harmed
