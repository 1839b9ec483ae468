"""Where a game plugs in the state and the step that are its own."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gas.api.actor import AbilitySystem
from gas.api.world import World
from gas.net.messages import Parts


class Simulation:
    """A client's side of a game. This one has nothing but the world; subclass it to add bodies and so on."""

    def step(self, world: World, payload: Any, *, replaying: bool) -> None:
        """Advances the world by one tick, with the player's input. No observer hears a replayed tick."""
        world.advance(1)

    def prepare(self, changed: Mapping[str, Any]) -> None:
        """These of the game's parts for the whole world have changed. No actor has been touched yet."""

    def restore(self, parts: Parts, changed: Parts) -> None:
        """The actors are as the server had them: put the game's own state back to match.

        `parts` is all that the server's `describe` gave, and `changed` is what is new in that.
        """

    def foresees(self, replica: AbilitySystem) -> bool:
        """Whether its montage is shown at the client's own time, as a blow must be to be parried by eye."""
        return False

    def hear(self, news: Any) -> None:
        """The server has announced this. It comes once, and in order with the server's cues."""
