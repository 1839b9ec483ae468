"""Importing a kind of step here registers it."""

# ruff: noqa: F401
from game.sim.scripts.step import Step
from game.sim.steps.apply import ApplyStep
from game.sim.steps.cue import CueStep
from game.sim.steps.group import GroupStep
from game.sim.steps.hit import HitStep
from game.sim.steps.launch import LaunchStep
from game.sim.steps.search import SearchStep
from game.sim.steps.wait import WaitStep
from game.sim.steps.zone import ZoneStep

STEP_KINDS: tuple[type[Step], ...] = tuple(
    each
    for each in globals().values()
    if isinstance(each, type) and issubclass(each, Step) and each is not Step
)
