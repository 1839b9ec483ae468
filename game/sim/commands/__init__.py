"""Everything other than input that can change a run. Commands are plain data, so they can be recorded."""

from typing import TypeAlias

import msgspec

from game.sim.commands.base import Command
from game.sim.commands.descent import AddChallenges, ResumeDescent
from game.sim.commands.fight import (
    AddWall,
    ApplyEffect,
    GrantAbility,
    Join,
    Leave,
    Place,
    RemoveEffect,
    Reseed,
    Resume,
    Retry,
    SetAttribute,
    SetDifficulty,
    Spawn,
    SwapLevel,
    SwapRules,
    UseAbility,
)
from game.sim.commands.rewards import (
    AnyRequest,
    ChooseBoon,
    GiveLoot,
    GiveReward,
    PutOnKey,
    TakeOff,
    Wear,
)
from game.sim.commands.trade import Buy, Sell
from game.sim.limits import LimitError

__all__ = [
    "AddChallenges",
    "AddWall",
    "AnyCommand",
    "AnyRequest",
    "ApplyEffect",
    "Buy",
    "ChooseBoon",
    "Command",
    "GiveLoot",
    "GiveReward",
    "GrantAbility",
    "Join",
    "Leave",
    "Place",
    "PutOnKey",
    "RemoveEffect",
    "Reseed",
    "Resume",
    "ResumeDescent",
    "Retry",
    "Sell",
    "SetAttribute",
    "SetDifficulty",
    "Spawn",
    "SwapLevel",
    "SwapRules",
    "TakeOff",
    "UseAbility",
    "Wear",
    "require_in_bounds",
]

AnyCommand: TypeAlias = (
    Join
    | Leave
    | Retry
    | Resume
    | ResumeDescent
    | AddChallenges
    | AnyRequest
    | GiveReward
    | GiveLoot
    | Spawn
    | Place
    | SetAttribute
    | ApplyEffect
    | RemoveEffect
    | GrantAbility
    | UseAbility
    | AddWall
    | SwapLevel
    | SwapRules
    | SetDifficulty
    | Reseed
)


def require_in_bounds(command: AnyCommand) -> None:
    """Holds a command made in Python to the bounds of one read from a file, so that its replay will open."""
    try:
        msgspec.convert(msgspec.to_builtins(command), type(command))
    except msgspec.ValidationError as error:
        raise LimitError(f"{type(command).__name__}: {str(error).replace('$.', '')}") from None
