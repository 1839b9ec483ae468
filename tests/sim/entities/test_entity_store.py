import random

import pytest
from msgspec.structs import replace

from game.content.level import Area, Encounter, Hazard, Level, Pickup, Pot, Spawn, Wave
from game.driver.scenes import SceneBuilder
from game.sim.commands import Retry, SwapLevel
from game.sim.entities import hazard, pickup, pot
from game.sim.snapshot import restore, take_snapshot
from gas import SaveError


def shown(fight):
    return SceneBuilder(fight.session.run).frame().entities


@pytest.mark.parametrize("seed", range(3))
def test_sleeping_and_cached_entities_play_and_look_as_fresh_ones_do(new_fight, seed):
    dice, everywhere = random.Random(seed), Area.box(-400, -400, 400, 400)
    hazards = [
        Hazard("spikes", everywhere, dice.random(), dice.choice([0, dice.random()]), dice.random(), during)
        for during in (None, "ambush", "ambush", "ambush")
    ]
    level = Level(
        "floor",
        mode="training",
        encounters=(Encounter("ambush", (Wave((Spawn("weakling", (60.0, 0.0)),)),)),),
        hazards=tuple(hazards),
        pickups=(Pickup("health_stone", (0.0, 90.0), after="ambush"),),
        pots=(Pot((40.0, 0.0)), Pot((0.0, 0.0))),
    )
    overrides = {"drops.pot.lasts": 0.5, "drops.pot.chances": {"rage_stone": 1}}
    cached, fresh = (new_fight(seed=seed, level=level, bot="masher", overrides=overrides) for _ in range(2))
    scenes = [SceneBuilder(fight.session.run) for fight in (cached, fresh)]
    states = set()
    for _ in range(300):
        cached.run()
        fresh.session.run.entities.wake()
        fresh.run()
        fresh.session.run.entities.wake()
        entities = scenes[0].frame().entities
        assert entities == scenes[1].frame().entities
        states |= {each.state or each.name for each in entities.values()}
    assert (cached.happenings, cached.checksum()) == (fresh.happenings, fresh.checksum())
    assert states >= {"idle", "warning", "active", "broken", "rage_stone", "health_stone"}


def test_entities_at_rest_are_neither_stepped_nor_described_again(new_fight, monkeypatch):
    resting = Hazard("spikes", Area.box(100, 0, 200, 100), on=0.1, off=60)
    level = Level(
        "floor", hazards=(resting,), pots=(Pot((0.0, 200.0)),), pickups=(Pickup("spear", (0.0, 300.0)),)
    )
    fight = new_fight(level=level)
    fight.run(ticks=12)
    scenes, asked = SceneBuilder(fight.session.run), []
    first = scenes.frame().entities
    for kind in hazard.Hazard, pot.Pot, pickup.Pickup:
        for method in "step", "appearance":
            monkeypatch.setattr(kind, method, lambda entity, run: asked.append(entity))
    fight.run(ticks=60)
    assert (scenes.frame().entities, len(first), asked) == (first, 3, [])


def test_a_retry_and_an_edit_of_the_map_keep_what_was_broken_dropped_and_taken(new_fight):
    pots, pickups = (Pot((0.0, 200.0), "rage_stone"),), (Pickup("health_stone", (0.0, 0.0)),)
    fight = new_fight(level=Level("floor", pots=pots, pickups=pickups))
    fight.tap("use")
    fight.run(ticks=2)
    fight.hero.place((0, 200))
    fight.run_until(lambda: any(each.state == "broken" for each in shown(fight).values()))
    fight.hero.place((0, 100))
    fight.tap("fireball")
    fight.run_until(lambda: fight.projectiles)
    fight.command(Retry())
    fight.command(SwapLevel(Level("floor", pots=(Pot((500.0, 0.0)), *pots), pickups=pickups)))
    assert [each.state or each.name for each in shown(fight).values()] == ["whole", "broken", "rage_stone"]


def test_saved_state_with_more_entities_than_a_run_can_hold_is_refused(fight, monkeypatch):
    fight.tap("fireball")
    fight.run_until(lambda: fight.projectiles)
    run, limit = fight.session.run, "game.sim.state.entity_store.MAX_ENTITIES"
    saved, (fireball,) = take_snapshot(run), fight.projectiles
    monkeypatch.setattr(limit, 1)
    restore(run, saved)
    with pytest.raises(SaveError, match="more entities"):
        run.entities.restore_more([replace(fireball, id="another")])
    monkeypatch.setattr(limit, 0)
    with pytest.raises(SaveError, match="more entities"):
        restore(run, saved)
