"""What version 0.3.0 added to the formats. Its replay is also among the reference replays."""

from pathlib import Path

import pytest

from game.sim.commands import Resume, ResumeDescent
from game.testing import Fight

RELEASE = Path(__file__).parent / "0.3.0"


@pytest.fixture
def profile(profile_of):
    return profile_of(RELEASE)


def build_of(fight):
    player = fight.session.run.players[0]
    worn = [each.piece.gear for each in player.inventory.gear.values() if each.worn]
    return player.boons, worn, player.inventory.skills, player.inventory.gold


def test_settings_keep_the_mouse_layout(profile):
    assert (profile.settings.value.preset, profile.settings.value.hero) == ("mouse", "seer")


def test_a_saved_campaign_keeps_its_build(profile):
    fight = Fight(level="gate")
    fight.command(Resume(profile.save_data.value.saved.progress))
    assert build_of(fight) == (
        ["icicle_fan", "pillar_of_fire"],
        ["padded_coat"],
        {"skill_chain_lightning": 1},
        116,
    )


def test_a_saved_descent_keeps_its_room_and_build(profile):
    saved = profile.save_data.value.descent
    fight = Fight(saved.seed, level="descent", hero=saved.hero)
    fight.command(ResumeDescent(saved.progress))
    boons = ["backdraft", "hailstone", "storm_step", "storm_step"]
    assert fight.session.run.level.name == "gate_barbican"
    assert build_of(fight) == (boons, ["turtle_shell"], {"skill_beam": 1}, 61)
