"""Data from version 0.1 gets the values that it played by."""

from copy import deepcopy

import pytest

from game.content.combat import GameSettings
from game.content.errors import ContentError
from game.content.rules import Rules
from gas.schema import Documents

pytestmark = pytest.mark.pinned("campaign")

OLD_VALUES = {"further_hit_pause": 1, "pathfinding": "coarse", "least_retry_health": 1}


def values(combat):
    return {key: getattr(combat, key) for key in OLD_VALUES}


@pytest.fixture
def old_data(fight):
    data = deepcopy(fight.rules.data)
    for key in OLD_VALUES:
        del data["combat"]["default"][key]
    return data


def test_a_whole_copy_of_the_old_entry_keeps_its_old_rules(fight, old_data):
    before = deepcopy(old_data)
    assert values(Rules(Documents(old_data), fight.rules.code).combat) == OLD_VALUES
    assert old_data == before


def test_a_value_that_is_written_stays(fight, old_data):
    old_data["combat"]["default"]["pathfinding"] = "fine"
    assert values(Rules(Documents(old_data), fight.rules.code).combat) == OLD_VALUES | {"pathfinding": "fine"}


def test_an_entry_that_extends_another_inherits_instead(new_fight, mod_folder):
    rules = new_fight(content=mod_folder('[combat.mine]\nextends = "default"\n')).rules
    assert values(rules.get(GameSettings, "mine")) == values(rules.combat)
    assert all(value != OLD_VALUES[key] for key, value in values(rules.combat).items())


def test_a_mistake_in_old_data_is_still_named(fight, old_data):
    del old_data["combat"]["default"]["aim_angle"]
    with pytest.raises(ContentError, match="aim_angle"):
        Rules(Documents(old_data), fight.rules.code)
