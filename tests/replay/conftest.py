import pytest

from game.bots import make_bot
from game.content.loader import ContentLoader
from game.driver import Session
from game.sim.registry import CODE


@pytest.fixture(scope="session")
def rules():
    return ContentLoader(CODE).rules({"weapons.axe.base_damage": 16})


@pytest.fixture(scope="session")
def arena(rules):
    return ContentLoader(CODE).level("arena", rules)


@pytest.fixture
def play(rules, arena):
    """A session in which a bot has played some ticks."""

    def play(ticks, seed=1, record_to=None):
        session = Session(rules, arena, seed, bot=make_bot("expert", seed))
        if record_to:
            session.record_to(record_to)
        for _ in range(ticks):
            session.step()
        return session

    return play


@pytest.fixture(scope="session")
def recorded(rules, arena, tmp_path_factory):
    """A file of ten seconds of a bot's play."""
    path = tmp_path_factory.mktemp("replays") / "fight.axr"
    with Session(rules, arena, 1, bot=make_bot("expert", 1)) as session:
        session.record_to(path)
        session.play_out(600)
    return path
