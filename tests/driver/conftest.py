import pytest

from game.bots import make_bot
from game.content.loader import ContentLoader
from game.driver import Session
from game.sim.registry import CODE


@pytest.fixture(scope="session")
def rules(recorded_rules):
    return recorded_rules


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
