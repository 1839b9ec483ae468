"""What every command is."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from game.sim.limits import MAX_PLAYERS
from game.sim.state.run_state import RunState

PlayerNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]


class Command(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A replay stores a command as its `tag` and its fields, so those names are part of the format."""

    def execute(self, run: RunState) -> object:
        raise NotImplementedError
