"""A recorded fight as a test."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.content.folders import AnyPath, Folders
from game.content.rules import Rules
from game.driver import Session
from game.driver.loading import read_replay
from game.driver.verifying import verify
from game.driver.what_if import WhatIf
from game.testing.balance.sweep import setting_text
from game.testing.failures import replay_command
from game.testing.loading import load_rules
from gas import GasError
from gas.schema import dotted


def assert_replays(
    path: AnyPath,
    *,
    current_rules: bool = False,
    content: Folders = None,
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
    recorded_rules = recording.revisions[recording.revision]
    if current_rules:
        recording = WhatIf(Session.of(recording), lambda _: rules).after.recording
    # The checksum covers all of the state, to which a harmless change to the code may add.
    recording.checksum = None
    _, parting = verify(recording)
    if not parting:
        return
    lines = [f"under the {'current' if current_rules else 'recorded'} rules, the fight differs at {parting}"]
    options = [word for change in (overrides or {}).items() for word in ("--set", setting_text(*change))]
    if current_rules:
        options.insert(0, "--current-rules")
        if lost := _entries(recorded_rules) - _entries(rules):
            lines.append(f"It was recorded with {min(lost)}, which these rules lack. Is `content=` missing?")
    raise AssertionError("\n".join([*lines, f"Watch it: {replay_command(Path(path), content, *options)}"]))


def _entries(rules: Rules) -> set[str]:
    tables = {table: entries for table, entries in rules.data.items() if isinstance(entries, dict)}
    return {dotted(table, name) for table, entries in tables.items() for name in entries}
