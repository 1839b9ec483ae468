import pytest

from gas import World
from tests import fuzzing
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


@pytest.fixture
def mutated():
    """The function that damages plain data at random."""
    return fuzzing.mutated
