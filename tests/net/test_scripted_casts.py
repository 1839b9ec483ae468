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


def holding(window, **section):
    """A guest whose move has this window, and then a section that hits harder for its charge."""
    hit = NOVA | {"do": [{"kind": "hit", "damage": "10 + 100 * charge"}]}
    sections = {
        "hold": {"frames": window["end"], "windows": {"held": window}, **section},
        "loose": {"frames": 8, "notifies": {"hit": {"at": 1, "do": [{"kind": "cue", "cue": CUE}, hit]}}},
    }
    move = {"behaviour": "perform", "settings": {"montage": "move"}}
    fight = LinkedFight(
        latency=200, overrides={"abilities.move": move, "montages.move": {"sections": sections}}
    )
    fight.hero.grant("move", "fireball")
    fight.spawn("colossus", at=(120, 0), ai=False)
    fight.run(40)
    return fight


def test_a_charge_is_released_at_once_and_is_as_full_as_the_guest_held_it():
    damage = []
    for ticks in (1, 31):
        fight = holding({"kind": "charge", "start": 0, "end": 60, "release_to": "loose"}, next="loose")
        fight.hold("fireball")
        fight.run(ticks)
        fight.release("fireball")
        fight.run(4)
        assert len(fight.cues_seen.where(tag=CUE)) == 1
        fight.run(40)
        assert len(fight.cues_seen.where(tag=CUE)) == 1
        damage += [hit.damage for hit in fight.hits]
    tapped, half = damage
    assert half / tapped == pytest.approx(6, rel=0.05)


def test_a_channel_pulses_as_often_on_the_guest_as_on_the_host():
    pulse = {"at": 6, "do": [{"kind": "cue", "cue": CUE}, NOVA]}
    fight = holding({"kind": "loop", "start": 0, "end": 12}, notifies={"pulse": pulse})
    fight.hold("fireball")
    fight.run(60)
    fight.release("fireball")
    assert len(fight.cues_seen.where(tag=CUE)) == 5
    fight.run(50)
    assert len(fight.cues_seen.where(tag=CUE)) == len(fight.cues.where(tag=CUE)) == len(fight.hits) == 5
    assert not any(each.active for each in fight.guest.hero.system.abilities("move"))


def test_a_guest_on_a_narrow_link_keeps_up_with_hundreds_of_projectiles_and_zones():
    volley = {"kind": "launch", "projectile": "slow", "fan": list(range(-170, 180, 12))}
    script = [volley, *[{"kind": "zone", "zone": "pool", "scatter": 400}] * 4]
    entries = {
        "projectiles.slow": {"speed": 90, "range": 240, "on_hit": HIT},
        "zones.pool": {"radius": 30, "duration": 2.5, "on_enter": HIT},
        "abilities.spell": {"behaviour": "script", "settings": {"do": script}},
    }
    fight = LinkedFight(latency=100, bandwidth=32, overrides=entries)
    fight.hero.grant("spell")
    for _ in range(10):
        fight.hero.use("spell")
        fight.run(12)
    assert (len(fight.projectiles), len(fight.zones)) == (300, 40)
    assert fight.session.run.tick - fight.guest.updated_at < 10
    for entity in fight.session.run.entities:
        assert fight.guest.run.entities.get(entity.id).position == pytest.approx(entity.position, abs=10)
    fight.run(180)
    assert not list(fight.guest.run.entities)
