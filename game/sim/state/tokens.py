"""Attack tokens: only so many enemies may go for one target at a time."""

from collections.abc import Mapping


class Tokens:
    def __init__(self, limits: Mapping[str, int]) -> None:
        self.limits = limits
        self.held: list[tuple[int, str, int]] = []
        """The target, the kind of token, and its holder."""

    def free(self, target: int, kind: str) -> bool:
        """A kind that the rules do not limit is always free."""
        taken = sum(held[:2] == (target, kind) for held in self.held)
        return kind not in self.limits or taken < self.limits[kind]

    def take(self, target: int, kind: str, holder: int) -> None:
        if kind in self.limits:
            self.held.append((target, kind, holder))

    def give_back(self, holder: int) -> None:
        self.held = [held for held in self.held if held[2] != holder]
