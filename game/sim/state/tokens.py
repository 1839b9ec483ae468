"""Attack tokens: only so many enemies may go for one target at a time."""

from collections.abc import Mapping

from msgspec import Struct


class Tokens(Struct):
    """Who holds which attack token. `limits` are the rules' `attack_tokens`."""

    held: list[tuple[int, str, int]] = []
    """The target, the kind of token, and its holder."""

    def is_free(self, target: int, kind: str, limits: Mapping[str, int]) -> bool:
        """A kind that the rules do not limit is always free."""
        if kind not in limits:
            return True
        return len([each for each in self.held if each[0] == target and each[1] == kind]) < limits[kind]

    def take(self, target: int, kind: str, holder: int, limits: Mapping[str, int]) -> None:
        if kind in limits:
            self.held.append((target, kind, holder))

    def give_back(self, holder: int) -> None:
        self.held = [held for held in self.held if held[2] != holder]
