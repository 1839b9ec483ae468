"""The reference replays: fights recorded with a release, which every later version must play as they were."""

from pathlib import Path

STORED = Path(__file__).parents[2] / "tests" / "stored"


def reference_files(group: str = "*") -> list[Path]:
    """The `quick` group, which the test suite also plays, comes before the `long` one."""
    paths = STORED.glob(f"*/replays/{group}/*.axr")
    return sorted(paths, key=lambda path: (path.parent.name != "quick", path))
