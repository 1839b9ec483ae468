"""Importing a kind of step here registers it."""

# ruff: noqa: F401
from game.sim.scripts.step import Step
from game.sim.steps.aim import AimStep
from game.sim.steps.apply import ApplyStep
from game.sim.steps.chain import ChainStep
from game.sim.steps.choose import ChooseStep
from game.sim.steps.cooldown import CooldownStep
from game.sim.steps.cue import CueStep
from game.sim.steps.end import EndStep
from game.sim.steps.event import EventStep
from game.sim.steps.group import GroupStep
from game.sim.steps.hit import HitStep
from game.sim.steps.launch import LaunchStep
from game.sim.steps.leap import LeapStep
from game.sim.steps.loot import LootStep
from game.sim.steps.modify import ModifyStep
from game.sim.steps.move import MoveStep
from game.sim.steps.remove import RemoveStep
from game.sim.steps.repeat import RepeatStep
from game.sim.steps.say import SayStep
from game.sim.steps.search import SearchStep
from game.sim.steps.set import SetStep
from game.sim.steps.summon import SummonStep
from game.sim.steps.wait import WaitStep
from game.sim.steps.zone import ZoneStep

STEP_KINDS: tuple[type[Step], ...] = tuple(
    each
    for each in globals().values()
    if isinstance(each, type) and issubclass(each, Step) and each is not Step
)
