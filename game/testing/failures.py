"""What a failed test says about its fights."""

from collections.abc import Iterator, Sequence

from game.testing.fight import Fight


def sections(fights: Sequence[Fight], test: str, error: str, folder: str | None) -> Iterator[tuple[str, str]]:
    for fight in fights:
        yield repr(fight).strip("<>"), fight.timeline()
