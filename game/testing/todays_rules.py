"""A recording under today's data, so that a test made from it notices a change of the rules."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from game.content.key_paths import rule_changes, value_at, with_value
from game.content.rules import Rules
from game.driver import Session
from game.driver.recording import Recording
from game.driver.what_if import WhatIf
from game.sim.commands import SwapRules
from gas.schema import Documents, dotted


def under_todays_rules(recording: Recording, today: Rules, unsaved: Mapping[str, Any]) -> Recording:
    """What differs between its last rules and today's is changed in each of its revisions.

    So a rule that was edited in mid-fight still changes at that tick. A key of `unsaved` keeps its recorded
    value for as long as today's data has the value given there.
    """
    swaps = (
        command.revision for _, command in reversed(recording.commands) if isinstance(command, SwapRules)
    )
    last = recording.revisions[next(swaps, recording.revision)]
    changes = [
        change
        for change in rule_changes(last.data, today.data)
        if (key := dotted(*change.path)) not in unsaved or unsaved[key] != change.new
    ]

    @cache
    def revised(rules: Rules) -> Rules:
        data = rules.data | {"tags": sorted({*rules.data.get("tags", ()), *today.data.get("tags", ())})}
        for path, _, new in changes:
            # An earlier revision may lack the entry, or the list, that has changed.
            if value_at(data, path[:-1]) is not None or value_at(last.data, path[:-1]) is None:
                data = with_value(data, path, new)
        return Rules(Documents(data), today.code)

    return WhatIf(Session.of(recording), revised).after.recording if changes else recording
