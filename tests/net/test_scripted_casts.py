"""A guest's scripted casts, over a slow link."""

import pytest

from game.testing import LinkedFight

CUE = "GameplayCue.Cast.Fireball"
HIT = [{"kind": "hit", "damage": 5}]
NOVA = {"kind": "search", "radius": 150, "do": HIT}
ENTRIES = {
    "projectiles.dart": {"speed": 400, "range": 300, "on_hit": HIT},
    "projectiles.shell": {"lob": 0.3, "on_end": [NOVA]},
    "zones.trap": {"radius": 150, "duration": 0.4, "on_enter": HIT},
}
SCRIPTS = {
    "at once": [NOVA],
    "later": [{"kind": "wait", "seconds": 0.2}, NOVA],
    "projectile": [{"kind": "launch", "projectile": "dart"}],
    "lob": [{"kind": "launch", "projectile": "shell"}],
    "zone": [{"kind": "zone", "zone": "trap"}],
}

pytestmark = pytest.mark.usefixtures("rules_are_read_once")


def linked(script):
    spell = {"behaviour": "script", "cooldown": 5.0, "settings": {"do": script}}
    fight = LinkedFight(latency=200, overrides=ENTRIES | {"abilities.spell": spell})
    fight.hero.grant("spell", "fireball")
    fight.spawn("guardian", at=(120, 0), ai=False)
    fight.run(40)
    return fight


@pytest.mark.parametrize("name", SCRIPTS)
def test_it_hits_once_and_its_cue_shows_once_before_the_host_has_heard(name):
    fight = linked([{"kind": "cue", "cue": CUE}, *SCRIPTS[name]])
    fight.tap("fireball")
    fight.run(2)
    assert len(fight.cues_seen.where(tag=CUE)) == 1
    assert not fight.cues.where(tag=CUE)
    fight.run(70)
    assert len(fight.hits.where(ability="spell")) == 1
    assert len(fight.cues_seen.where(tag=CUE)) == len(fight.cues.where(tag=CUE)) == 1


@pytest.mark.parametrize("seconds", [{}, {"seconds": 0.3}], ids=["blink", "dash"])
def test_its_movement_is_predicted_and_never_taken_back(seconds):
    fight = linked([{"kind": "move", "distance": -90, **seconds}])
    fight.tap("fireball")
    path = []
    for _ in range(50):
        fight.run()
        path.append(fight.guest.run.fighters[fight.hero.id].position[0])
    assert path[2] < 0
    assert path == sorted(path, reverse=True)
    assert path[-1] == pytest.approx(fight.hero.position[0]) == pytest.approx(-90)
