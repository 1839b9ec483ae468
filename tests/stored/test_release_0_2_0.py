"""A sample of each format as version 0.2.0 wrote it. Its replay is also among the reference replays."""

import json
from pathlib import Path

from game.driver.watching import Replay
from game.scene.events import CuePlayed
from game.sim.registry import CODE
from game.testing import Fight
from gas import World, load

RELEASE = Path(__file__).parent / "0.2.0"


def test_every_frame_of_a_track_opens_without_being_played():
    replay = Replay.open(RELEASE / "replays" / "quick" / "sorcerer.axr", CODE)
    frames = [replay.track[tick] for tick in range(len(replay.records) + 1)]
    cues = {event.tag for frame in frames for event in frame.events if isinstance(event, CuePlayed)}
    assert "GameplayCue.Skill.Meteor.Blast" in cues
    assert all(frames[0].looks.of(tag) for tag in cues if tag.startswith("GameplayCue.Skill"))
    assert (frames[0].players[0].character, frames[-1].status.outcome) == ("sorcerer", "won")


def test_settings_and_a_saved_game_keep_their_hero(profile_of):
    profile = profile_of(RELEASE)
    saved = profile.save_data.value.saved
    assert (profile.settings.value.hero, saved.hero, saved.progress.level) == (
        "sorcerer",
        "sorcerer",
        "cistern",
    )


def test_a_folder_of_scripts_loads_and_plays():
    fight = Fight(content=RELEASE / "content")
    fight.hero.grant("thorns")
    guardian = fight.spawn("guardian", at=(40, 0))
    fight.run_until(lambda: guardian["health"] < guardian["max_health"])
    assert fight.hits.where(ability="thorns")


def test_a_saved_world_keeps_its_turns_formulas_and_charges():
    world = World(library=load(RELEASE / "library.toml"))
    world.restore(json.loads((RELEASE / "world.json").read_text(encoding="utf-8")))
    [hero] = world.actors
    [dash] = hero.abilities()
    assert (hero["health"], dash.charges) == (95, 1)
    hero.advance_clock("Turn", 5)
    world.advance(seconds=2)
    assert (hero["health"], dash.charges) == (85, 2)
