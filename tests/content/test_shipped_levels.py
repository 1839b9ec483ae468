"""The shipped maps keep the promises of their design: room to move, nowhere to hide, and all within reach."""

import json
from collections import Counter
from functools import cache

import msgspec
import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from game.content.elites import EliteModifier
from game.content.paths import LEVELS
from game.content.tiled import load_level
from game.content.tiled.classes import CLASSES

MAPS = sorted(path.stem for path in LEVELS.glob("*.tmx"))
ROOMS = sorted(f"rooms/{path.stem}" for path in LEVELS.glob("rooms/*.tmx"))
TAUGHT = "gate", "cistern", "sanctum"
STEP = 4  # world units for each cell of a floor plan
HERO, BRUTE, COLOSSUS, HALF_A_CORRIDOR = 14, 20, 34, 48
BRUTES_REACH = 36

level = cache(lambda name: load_level(LEVELS / f"{name}.tmx"))


@cache
def clearance(name):
    """Each cell's distance from the nearest wall, indexed by row and column."""
    walls = [np.array(wall.corners) / STEP for wall in level(name).walls]
    plan = Image.new("1", np.vstack(walls).max(axis=0).astype(int).tolist(), 1)
    for corners in walls:
        ImageDraw.Draw(plan).polygon((corners - 0.01).ravel().tolist(), 0)
    return ndimage.distance_transform_edt(np.array(plan)) * STEP


def cell(point):
    return int(point[1] // STEP), int(point[0] // STEP)


@cache
def reach(name, radius):
    """Where something of this radius can get to from the start, with every door open."""
    regions, _ = ndimage.label(clearance(name) >= radius)
    start = regions[cell(level(name).starts[0].at)]
    assert start, "there is no room at the start"
    return regions == start


def spawns(name):
    return [spawn for fight in level(name).all_encounters for wave in fight.waves for spawn in wave.spawns]


def required(name):
    return [fight for fight in level(name).encounters if not fight.optional]


def characters(name):
    return {spawn.character for spawn in spawns(name)}


@pytest.mark.parametrize("name", MAPS + ROOMS)
def test_the_floor_is_closed_and_everything_on_it_can_be_reached(name):
    floor, shipped = reach(name, HERO), level(name)
    assert floor[1:-1, 1:-1].sum() == floor.sum(), "the floor reaches the edge of the map"
    places = [thing.at for thing in (*shipped.starts, *shipped.pickups, *shipped.pots)]
    places += [area.centre for area in (*shipped.checkpoints, *(way.area for way in shipped.exits))]
    assert [place for place in places if not floor[cell(place)]] == []
    assert [spawn for spawn in spawns(name) if not reach(name, BRUTE)[cell(spawn.at)]] == []


@pytest.mark.parametrize("name", MAPS + ROOMS)
def test_there_is_no_pocket_in_which_a_hero_is_safe_from_a_brute(name):
    beyond = ndimage.distance_transform_edt(~reach(name, BRUTE)) * STEP > BRUTES_REACH
    assert (np.argwhere(beyond & reach(name, HERO))[:, ::-1] * STEP).tolist() == []


@pytest.mark.parametrize("name", ["gate", "cistern", "sanctum", "throne", "duel"])
def test_a_wide_way_leads_past_a_checkpoint_to_each_fight(name):
    shipped, wide = level(name), reach(name, HALF_A_CORRIDOR)
    for trigger in (trigger for fight in shipped.encounters for trigger in fight.triggers):
        (top, left), (bottom, right) = cell(trigger.bounds[:2]), cell(trigger.bounds[2:])
        assert wide[top:bottom, left:right].any(), trigger
    # With the checkpoints walled off, no fight may be reached from another.
    floor = reach(name, HERO).copy()
    for area in shipped.checkpoints:
        (top, left), (bottom, right) = cell(area.bounds[:2]), cell(area.bounds[2:])
        floor[top:bottom, left:right] = False
    regions, _ = ndimage.label(floor)
    rooms = [regions[cell(fight.waves[0].spawns[0].at)] for fight in required(name)]
    assert len(set(rooms)) == len(rooms)


def test_the_colossus_can_follow_a_hero_anywhere_in_its_hall():
    (fight,) = required("throne")
    (top, left), (bottom, right) = cell(fight.room.bounds[:2]), cell(fight.room.bounds[2:])
    beyond = ndimage.distance_transform_edt(~reach("throne", COLOSSUS)) * STEP > 2 * COLOSSUS
    assert not (beyond & reach("throne", HERO))[top:bottom, left:right].any()


def test_the_campaign_brings_in_one_enemy_or_elite_modifier_at_a_time_with_a_hint(shipped):
    met = set()
    for name in TAUGHT:
        for fight in level(name).encounters:
            for number, wave in enumerate(fight.waves, 1):
                modifiers = {
                    each for spawn in wave.spawns if type(spawn.elite) is tuple for each in spawn.elite
                }
                new = ({spawn.character for spawn in wave.spawns} | modifiers) - met
                hints = [
                    hint for hint in level(name).hints if (hint.during, hint.wave) == (fight.name, number)
                ]
                assert len(new) <= bool(hints), (fight.name, number, new)
                met |= new
    assert met >= {"shield_bearer", "charger", "assassin", "bomber", "archer", "healer"}
    assert met >= set(shipped.all(EliteModifier))


def test_guardians_are_the_commonest_enemy_but_at_most_two_fifths_of_the_campaign():
    counts = Counter(spawn.character for name in (*TAUGHT, "throne") for spawn in spawns(name))
    assert counts.most_common(1)[0][0] == "guardian"
    assert counts["guardian"] <= 0.4 * (counts.total() - counts["weakling"])


def test_the_campaign_grows_and_gives_the_spear():
    assert [spawn.character for spawn in required("throne")[0].waves[0].spawns] == ["colossus"]
    assert characters("arena") == {"guardian"}
    assert len(spawns("gate")) < len(spawns("cistern")) < len(spawns("sanctum"))
    assert "spear" in {pickup.item for pickup in level("cistern").pickups}


@pytest.mark.parametrize("name", [*TAUGHT, "throne"])
def test_each_level_has_a_side_room_with_an_elite_and_a_chest(name):
    (side,) = (fight for fight in level(name).encounters if fight.optional)
    assert any(spawn.elite for wave in side.waves for spawn in wave.spawns)
    assert side.name in {chest.after for chest in level(name).chests}


def test_the_horde_is_five_hundred_at_once():
    (wave,) = level("horde").waves
    assert [(spawn.character, spawn.delay) for spawn in wave.spawns] == [("weakling", 0)] * 500


def test_the_tiled_project_offers_every_class_with_its_properties_and_defaults():
    project = json.loads((LEVELS / "axefall.tiled-project").read_text(encoding="utf-8"))
    offered = {
        kind["name"]: {member["name"]: member["value"] for member in kind["members"]}
        for kind in project["propertyTypes"]
    }
    assert offered == {
        name: {field.name: "" if field.required else field.default for field in msgspec.structs.fields(kind)}
        for name, kind in CLASSES.items()
    }
