"""What the windows that depend on a held input share."""

from collections.abc import Iterable

from game.sim import tags
from game.sim.windows.base import Branch, MontagePlayer, Window, may_jump_unprompted
from gas.schema import Tag


class HeldWindow(Window, frozen=True, kw_only=True):
    """A window that depends on whether an input is held."""

    input: Tag | None = None
    """The input tag to watch. The default is the one that the ability is bound to."""
    release_to: str | None = None
    """The section to jump to as soon as the input is released."""

    def tick(self, player: MontagePlayer, name: str) -> None:
        playback, fighter = player.playback, player.fighter
        # The stick turns a fighter by itself, but the mouse turns it only when a move aims.
        if fighter.aim and not fighter.system.has_tag(tags.FACING_LOCKED):
            player.aim()
        if self.release_to and self.is_let_go(player) and may_jump_unprompted(playback):
            playback.link(playback.section_name, playback.section.next)
            player.aim()
            playback.jump(self.release_to)

    def is_let_go(self, player: MontagePlayer) -> bool:
        """Never, if there is no input to watch."""
        input = self.watched(player)
        return input is not None and not player.fighter.system.is_held(input)

    def watched(self, player: MontagePlayer) -> str | None:
        return self.input or player.input

    def branches(self) -> Iterable[Branch]:
        return [Branch("release_to", (self.release_to,))] if self.release_to else []
