"""A track may come from a stranger, so whatever it can hold is refused or drawn."""

from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from game.replay.packing import ChunkPacker, unpack
from game.replay.records import ReplayError
from game.scene.events import CuePlayed
from tools.fuzz.mutations import mutate_tree

CASES = 150


def test_a_damaged_frame_is_refused_or_drawn(watch):
    watched = watch(level="arena", bot="expert")
    watched.run(240, every=240)
    track = watched.fight.session.recording.track.copy()
    frames, refused = list(unpack(track.chunks[0])), 0
    for dice in map(Random, range(CASES)):
        scene, table = deepcopy(dice.choice(frames))
        mutate_tree(scene[dice.choice([key for key in ("players", "poses", "events") if scene[key]])], dice)
        table.flat[dice.randrange(table.size)] = dice.choice((-1, 0, 1, 2**31 - 1))
        packer = ChunkPacker(0)
        packer.add(scene, table)
        track.add_chunk(packer.finish())
        try:
            watched.world.advance(track[0])
        except ReplayError:
            refused += 1
        else:
            watched.draw()
    assert 0 < refused < CASES


@pytest.mark.parametrize("tag", ["", "two words", "GameplayCue..Hit", "\0"])
def test_a_cue_whose_tag_is_malformed_shows_nothing(watched, tag):
    watched.world.advance(replace(watched.world.frame, events=(CuePlayed(tag),)))
    assert watched.cue_player.passing == []
