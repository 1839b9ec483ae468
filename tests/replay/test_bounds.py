import pytest

from game.driver.loading import read_replay
from game.replay.records import ReplayError
from game.sim.registry import CODE


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda header, tables, stretch: header.update(difficulty="hrad"), "did you mean 'hard'"),
        (lambda header, tables, stretch: header.update(seed=10**400), "seed"),
        (lambda header, tables, stretch: stretch["commands"][0][1].update(player=3), "a player joining"),
        (lambda header, tables, stretch: stretch["records"][0][0].extend([[]] * 8), "length <= 8"),
        (lambda header, tables, stretch: tables["swings"]["axe_wide"].update(path=[[0, 1, 2]] * 65), "64"),
    ],
    ids=["difficulty", "seed", "no hero", "nine players", "long swing"],
)
def test_a_replay_out_of_bounds_is_refused_before_it_is_played(forged, change, cause):
    with pytest.raises(ReplayError, match=rf"(?s)forged\.axr: .*{cause}"):
        read_replay(forged(change), CODE)
