import pytest

from gas import World
from tests.gas.helpers import Stats


@pytest.fixture
def world():
    return World(seed=1)


@pytest.fixture
def hero(world):
    return world.spawn(Stats)


@pytest.fixture
def ogre(world):
    return world.spawn(Stats)


@pytest.fixture
def cues(world):
    """Every cue event, as it comes."""
    heard = []
    world.cues.on("GameplayCue", heard.append)
    return heard
