import pytest

from game.testing import LinkedFight

LINKS = {
    "0 ms": {"latency": 0},
    "100 ms, lossy": {"latency": 100, "jitter": 30, "loss": 0.1, "duplication": 0.1},
    "250 ms, lossy": {"latency": 250, "jitter": 30, "loss": 0.1, "duplication": 0.1},
}


@pytest.fixture(scope="session")
def fight_options(pinned):
    return {"overrides": pinned("combat")}


@pytest.fixture
def new_linked(fight_options):
    def make(**options):
        fight = LinkedFight(**fight_options | options)
        fight.run_until(lambda: not fight.hero.system.playback and not fight.guest.hero.system.playback)
        fight.run(20)
        return fight

    return make


@pytest.fixture(params=LINKS)
def linked(request, new_linked):
    """A fight over each kind of link, with the hero ready to act."""
    return new_linked(**LINKS[request.param])
