"""Healers, dodgers, shield-bearers and turrets that are nothing but data."""

import pytest

DATA = """
[characters.pupil]
extends = "guardian"
ability_sets = ["enemy", "guardian", "pupil"]
mind = "pupil_mind"

[characters.turret]
extends = "pupil"
team = "heroes"

[ability_sets.pupil]
abilities = [
    { ability = "mend", input = "InputTag.Skill.Fireball" },
    { ability = "hop", input = "InputTag.Skill.Slam" },
    { ability = "block", input = "InputTag.Block" },
    { ability = "zap", input = "InputTag.Use" },
]

[abilities.pupil_mind]
behaviour = "mind"
starts = "on_grant"
settings.rest = [0.1, 0.1]

[abilities.mend]
behaviour = "script"
settings.do = [{ kind = "search", radius = 200, affects = "allies", do = [
    { kind = "modify", attribute = "healing", amount = 500 },
] }]

[abilities.hop]
behaviour = "script"
settings.do = [{ kind = "move", away_from = "aim", distance = 120, ahead = 0 }]

[abilities.zap]
behaviour = "script"
settings.do = [{ kind = "hit", damage = 5 }]
"""
INCOMING = "Shared.Event.IncomingAttack"


@pytest.fixture
def with_mind(new_fight, mod_folder):
    def with_mind(**settings):
        overrides = {f"abilities.pupil_mind.settings.{key}": value for key, value in settings.items()}
        return new_fight(content=mod_folder(DATA), overrides=overrides)

    return with_mind


def test_an_attack_waits_for_its_condition(with_mind):
    heal = {"input": "InputTag.Skill.Fireball", "range": 400, "when": "caster.health < caster.max_health / 2"}
    fight = with_mind(attacks=[heal])
    healer = fight.spawn("pupil", at=(100, 0))
    healer["health"] = hurt = healer["max_health"] * 0.6
    fight.run(90)
    assert healer["health"] == hurt
    healer["health"] = 5
    fight.run_until(lambda: healer["health"] == healer["max_health"], within=60)


def test_a_healer_waits_for_an_ally_to_be_hurt(with_mind):
    hurt = {"allies_within": 200, "allies_where": "target.health < target.max_health"}
    fight = with_mind(attacks=[{"input": "InputTag.Skill.Fireball", "range": 400, **hurt}])
    fight.spawn("pupil", at=(100, 0))
    ally = fight.spawn("guardian", at=(100, 60), ai=False)
    fight.run(90)
    assert not fight.activations.where(ability="mend")
    ally["health"] = 5
    fight.run_until(lambda: ally["health"] == ally["max_health"], within=60)


def test_an_attack_holds_its_input(with_mind):
    fight = with_mind(attacks=[{"input": "InputTag.Block", "range": 400, "hold": 1.5}], rest=[1, 1])
    bearer = fight.spawn("pupil", at=(100, 0))
    fight.run_until(lambda: bearer.is_using("block"), within=200)
    fight.run(85)
    assert bearer.is_using("block")
    fight.run_until(lambda: not bearer.is_using("block"), within=10)


@pytest.mark.parametrize(("action", "away"), [("heavy", 40), ("fireball", 200)])
@pytest.mark.parametrize("answer", [None, "InputTag.Skill.Slam", "InputTag.Block"])
def test_a_mind_answers_an_incoming_attack(with_mind, answer, action, away):
    responses = [{"event": INCOMING, "input": answer, "hold": 0.8}] if answer else []
    fight = with_mind(responses=responses, stationary=True)
    enemy = fight.spawn("pupil", at=(away, 0))
    fight.run(30)
    fight.tap(action)
    fight.run(45)
    assert (enemy["health"] < enemy["max_health"]) == (answer is None)
    assert bool(fight.events.where(tag=INCOMING)) == bool(answer)


@pytest.mark.parametrize(("least", "answers"), [(1, True), (1000, False)])
def test_a_response_reads_its_events_magnitude(with_mind, least, answers):
    response = {"event": "Shared.Event.DamageTaken", "input": "InputTag.Skill.Fireball"}
    fight = with_mind(responses=[response | {"when": f"magnitude > {least}"}], stationary=True)
    enemy = fight.spawn("pupil", at=(40, 0))
    fight.tap("light")
    fight.run(40)
    assert fight.hits
    assert (enemy["health"] == enemy["max_health"]) == answers


def test_a_turret_stands_and_shoots_what_it_can_see(with_mind):
    fight = with_mind(attacks=[{"input": "InputTag.Use", "range": 300, "token": "none"}], stationary=True)
    fight.wall((-40, 130), (40, 140))
    turret = fight.spawn("turret", at=(0, 100))
    hidden, seen = (fight.spawn("guardian", at=at, ai=False) for at in ((0, 180), (280, 100)))
    fight.run(120)
    assert turret.position == (0, 100)
    assert seen["health"] < seen["max_health"]
    assert hidden["health"] == hidden["max_health"]
