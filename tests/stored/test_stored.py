"""What users stored with a release must open whole in every later one.

Each folder here holds a sample of each format, as one release wrote it. Add folders; never rewrite one.
"""

import json
from pathlib import Path

import pytest

from game.checking.report import warnings_for
from game.content.loader import ContentLoader
from game.driver.loading import read_replay
from game.driver.verifying import verify
from game.sim.commands import Resume
from game.sim.registry import CODE
from game.testing import Fight
from gas import Ability, Attribute, AttributeSet, Behaviour, Effect, Library, Modifier, World

FIRST = Path(__file__).parent / "first"


class Stats(AttributeSet):
    health = Attribute(100, minimum=0)


class Curse(Behaviour):
    def activate(self):
        self.apply("rot")
        self.wait(seconds=1, then=self.end)


ROT = Effect("rot", [Modifier("health", "add", -5)], duration=2, period=1)
LIBRARY = Library([Stats, ROT, Ability("curse", Curse, owns=["State.Cursing"])])


@pytest.fixture
def profile(profile_of):
    return profile_of(FIRST)


def test_a_replay_plays_as_it_was_recorded():
    recording = read_replay(FIRST / "arena.axr", CODE)
    result, parting = verify(recording)
    assert (result.ticks, len(recording.revisions), recording.cut_off, parting) == (1200, 2, False, None)


def test_settings_keep_their_values(profile):
    settings = profile.settings.value
    assert (settings.difficulty, settings.music_volume, settings.toggle_block) == ("hard", 0.5, True)
    assert settings.bindings["standard"]["roll"][0] == "C"


def test_a_saved_game_goes_on(profile):
    save_data = profile.save_data.value
    session = Fight(level="campaign", difficulty=save_data.saved.difficulty).session
    session.command(Resume(save_data.saved.progress))

    player = session.run.players[0]
    assert (session.run.level.name, len(player.boons), player.items) == ("cistern", 1, ["spear"])
    assert save_data.best("survival", "normal") == 1234


def test_a_content_folder_loads_and_its_spell_and_level_play():
    assert warnings_for(ContentLoader(CODE, FIRST / "content").rules()) == []
    fight = Fight(content=FIRST / "content", level="yard", invulnerable=True)
    fight.hero.grant("frost_nova", "fireball")
    fight.run_until("Shared.Event.MeleeHit", within=1200)
    fight.tap("fireball")
    fight.run_until("GameplayCue.Frozen", within=60)
    assert fight.hits.where(ability="frost_nova")


def test_a_saved_world_of_gas_goes_on():
    world = World(library=LIBRARY)
    world.restore(json.loads((FIRST / "world.json").read_text(encoding="utf-8")))
    [hero] = world.actors
    assert (hero["health"], hero.has_tag("State.Cursing")) == (95, True)
    world.advance(seconds=2)
    assert (hero["health"], hero.has_tag("State.Cursing")) == (85, False)
