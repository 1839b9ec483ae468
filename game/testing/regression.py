"""A recorded fight as a test."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.driver import Session
from game.driver.verifying import verify
from game.driver.what_if import WhatIf
from game.replay.reading import read_replay
from game.testing.failures import replay_command
from game.testing.loading import AnyPath, load_rules
from gas import GasError


def assert_replays(
    path: AnyPath,
    *,
    current_rules: bool = False,
    content: AnyPath | None = None,
    overrides: Mapping[str, Any] | None = None,
) -> None:
    """Fails, with the first tick and field that differ, unless a replay still plays as it was recorded.

    By default it plays under the rules in the file, which tests the code. With `current_rules` it plays
    under today's data, with any `overrides`, which tests the numbers too.
    """
    __tracebackhide__ = True
    if overrides and not current_rules:
        raise TypeError("overrides change the current rules; pass current_rules=True as well")
    rules = load_rules(content, overrides)
    recording = read_replay(Path(path), rules.code)
    if not recording.ticks:
        raise GasError(f"{path}: holds no ticks, so there is nothing to compare")
    if current_rules:
        recording = WhatIf(Session.of(recording), lambda _: rules).after.recording
    # The checksum covers the layout of the state too, which a harmless change to the code may alter.
    recording.checksum = None
    _, parting = verify(recording)
    if parting:
        which = "current" if current_rules else "recorded"
        command = replay_command(Path(path), content, *(["--current-rules"] if current_rules else []))
        raise AssertionError(f"under the {which} rules, the fight differs at {parting}\nWatch it: {command}")
