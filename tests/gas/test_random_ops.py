"""Hooks, listeners, cue handlers and abilities all make random calls. See `random_ops.py`."""

import json
from contextlib import suppress

import pytest

from gas import ChainError, World
from tests.gas.aimed_abilities import ABILITY_FEATURES
from tests.gas.combined_effects import FEATURES, watch_features
from tests.gas.computed_effects import COMPUTED_FEATURES, check_computed, watch_computed
from tests.gas.helpers import kinds, text
from tests.gas.random_ops import TAGS, PlannedError, do_random_op, populated, step, switch_library

SEEDS = range(8)


def twin_of(world):
    twin = World(library=world.library)
    twin.restore(json.loads(text(world)))
    return twin


def check_invariants(world, loops):
    assert sorted(loops) == sorted((cue.target, cue.tag, cue.key) for a in world.actors for cue in a.cues())
    effects = [applied for actor in world.actors for applied in actor.effects() if not applied.inhibited]
    names = [applied.name for applied in effects]
    assert names.count("leech.tether") <= 2 * names.count("leech"), "a child has outlived its parent"
    # A restore builds counts and indexes afresh, so they must agree with those kept along the way.
    for actor, fresh in zip(world.actors, twin_of(world).actors, strict=True):
        actor.cancel_abilities("Nothing")  # This would raise an exception that was left waiting.
        assert [(tag, actor.tag_count(tag)) for tag in actor.tags] == [
            (t, fresh.tag_count(t)) for t in fresh.tags
        ]
        assert [kinds(g.check()) for g in actor.abilities()] == [kinds(g.check()) for g in fresh.abilities()]
        assert 0 <= actor["health"] <= actor["top"]
        assert actor["damage"] == 0
        check_computed(actor)
        for name in actor.attributes:
            assert "before_change" not in str(actor.explain(name)), "the value is stale"
        for applied in actor.effects():
            ongoing = applied.effect.ongoing
            assert isinstance(ongoing, str) or applied.inhibited == bool(
                ongoing and not ongoing.met_by(actor.tags)
            )
            assert applied.remaining is None or applied.remaining > 0


@pytest.mark.parametrize("seed", SEEDS)
def test_the_world_stays_whole_whatever_its_callbacks_do(seed):
    world, loops = populated(seed), []

    def loop(cue):
        loops.append((cue.target, cue.tag, cue.key))
        return lambda: loops.remove((cue.target, cue.tag, cue.key))

    def act_on(number):
        if actor := world.find(number):
            do_random_op(actor, 0.04)

    world.cues.on("GameplayCue", lambda cue: act_on(cue.target))
    world.cues.lasting("GameplayCue", loop)
    world.observe(lambda notice: act_on(notice.actor))
    for actor in world.actors:
        actor.on_change("health", lambda old, new, actor=actor: do_random_op(actor, 0.1))
        for tag in TAGS:
            actor.on_tag(tag, lambda count, actor=actor: do_random_op(actor, 0.2))

    for tick in range(150):
        step(world)
        if tick % 50 == 49:
            switch_library(world)
        if tick % 5 == 4:
            check_invariants(world, loops)

    for actor in world.actors:
        with suppress(PlannedError, ChainError):
            world.despawn(actor)
        assert (actor.effects(), actor.abilities(), actor.cues(), actor.playback) == ([], [], [], None)
        assert all(actor.who_grants(tag) == ["loose"] for tag in actor.tags)


@pytest.mark.parametrize("seed", SEEDS)
def test_saving_and_loading_at_any_point_changes_nothing_that_follows(seed):
    steady, rewound, reborn = (populated(seed) for _ in range(3))
    for tick in range(120):
        for world in (steady, rewound, reborn):
            step(world)
            if tick % 40 == 20:
                switch_library(world)
        if tick % 4 == seed % 4:
            saved, library = text(steady), steady.library
            assert text(rewound) == text(reborn) == saved
            step(rewound)
            switch_library(rewound)
            rewound.restore(json.loads(saved), library)
            reborn = twin_of(reborn)
            assert text(rewound) == text(reborn) == saved


def test_the_random_calls_combine_effects_in_every_way():
    missing = set(FEATURES)
    for seed in SEEDS:
        world = populated(seed)
        seen = watch_features(world)
        for _ in range(120 if missing else 0):
            step(world)
        missing -= seen
    assert not missing


def test_the_random_calls_use_charges_and_targets_in_every_way():
    seen = set()
    for seed in SEEDS:
        world = populated(seed)
        world.host = seen
        for _ in range(0 if seen == ABILITY_FEATURES else 120):
            step(world)
    assert seen == ABILITY_FEATURES


def test_the_random_calls_use_formulas_clocks_and_shields_in_every_way():
    missing = set(COMPUTED_FEATURES)
    for seed in SEEDS:
        world = populated(seed)
        seen = watch_computed(world)
        for _ in range(120 if missing else 0):
            step(world)
        missing -= seen
    assert not missing
