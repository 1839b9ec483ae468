"""What the simulation says of a cue reaches the frame, the track and a guest."""

from game.driver.scenes.builder import SceneBuilder
from game.scene.events import CuePlayed
from game.sim.happenings import CueFired
from game.testing import Fight, LinkedFight

TAG = "GameplayCue.Blast.Slam"
SHAPE = {"end": (90.0, 10.0), "radius": 70.0, "angle": 60.0, "width": 12.0}


def execute_shaped(run, fighter):
    fighter.system.execute_cue(TAG, context=run.world.context(fighter.id, location=(5, 5), **SHAPE))


def test_a_cues_shape_and_side_reach_the_track():
    fight = Fight()
    fight.session.keep_track()
    enemy = fight.spawn("guardian", at=(200, 0), ai=False).id
    fight.run()
    for fighter in fight.hero.id, enemy:
        execute_shaped(fight.session.run, fight.session.run.fighters[fighter])
    fight.run()
    track = fight.session.recording.track.copy()
    assert track[len(track) - 1].events == (
        CuePlayed(TAG, fight.hero.id, (5, 5), **SHAPE),
        CuePlayed(TAG, enemy, (5, 5), **SHAPE, hostile=True),
    )


def test_a_cues_shape_reaches_a_guest():
    fight = LinkedFight()
    fight.run(10)
    execute_shaped(fight.session.run, fight.session.run.heroes[0])
    fight.run(20)
    (cue,) = fight.cues_seen.where(tag=TAG)
    assert {name: getattr(cue, name) for name in SHAPE} == SHAPE


def test_a_cue_that_is_undone_does_not_begin_to_last():
    fight = Fight()
    builder = SceneBuilder(fight.session.run)
    builder.frame()
    frame = builder.frame([CueFired(1, fight.hero.id, 0, TAG, "undone")])
    assert not frame.lasting_cues
    assert not frame.events


def test_a_line_search_is_shown_only_as_far_as_the_first_wall():
    search = {"kind": "search", "length": 2000, "width": 16, "cue": "GameplayCue.Element.Holy"}
    fight = Fight(
        level="arena", overrides={"abilities.ray": {"behaviour": "script", "settings": {"do": [search]}}}
    )
    fight.hero.grant("ray")
    fight.hero.use("ray")
    fight.run()
    (cue,) = fight.cues.where(tag="GameplayCue.Element.Holy")
    assert cue.width == 16
    assert 100 < fight.hero.distance_to(cue.end) < 1000
