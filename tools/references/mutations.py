"""Ways to break one rule at a time, to prove that the reference replays meet it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import cache, partial
from typing import Any, NamedTuple, get_args

from game.content.overrides import overridden
from game.content.rules import Rules
from game.driver.playhead import Playhead
from game.driver.recording import Recording
from game.sim.commands import AnyCommand
from gas import GasError
from gas.schema import Documents, dotted

_NEVER = "Mutation.Never"
_NO_EFFECT = _NO_SWING = "mutation_nothing"
_NOT_IN_THE_DIGEST = "streak_time", "wave_score"

# By table, the keys of an entry that take it out of play or change what it does.
_BROKEN: dict[str, dict[str, Any]] = {
    "abilities": {"requires": [_NEVER]},
    "boons": {"effect": _NO_EFFECT},
    "characters": {"radius": 30},
    "difficulties": {"hero_level": 2.5, "enemy_level": 2.5},
    "drops": {"chances": {}},
    "effects": {"requires": {"require": [_NEVER]}},
    "hazards": {"effect": _NO_EFFECT},
    "items": {"effect": _NO_EFFECT},
    "projectiles": {"speed": 50},
    "swings": {"path": [[180, 0, 1], [180, 0, 1]], "thickness": 0},
    "weapons": {"base_damage": 1},
}
_BROKEN_WINDOWS: dict[str, Any] = {
    "blast": {"radius": 0, "ahead": 5000},
    "distance": 0,
    "grants": [],
    "swing": _NO_SWING,
    "to": {},
}


class Mutation(NamedTuple):
    """One broken rule. `apply` changes a copy of a recording in place."""

    name: str
    apply: Callable[[Recording], None]


def mutations_of(rules: Rules) -> Iterator[Mutation]:
    for name, overrides in _broken_data(rules.documents.resolved()):
        yield Mutation(name, partial(_override, cache(partial(_changed, overrides))))
    for kind in get_args(AnyCommand):
        yield Mutation(f"the command {kind.__name__}", partial(_drop_commands, kind))


def is_noticed(mutation: Mutation, recording: Recording) -> bool:
    changed = recording.copy()
    mutation.apply(changed)
    if (changed.revisions, changed.commands) == (recording.revisions, recording.commands):
        return False
    with suppress(GasError):
        playhead = Playhead(changed)
        playhead.run_recorded_commands()
        while playhead.run.tick < changed.ticks and not playhead.desync:
            playhead.replay()
        return playhead.desync is not None
    return True


def _broken_data(tree: Mapping[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for table, keys in _BROKEN.items():
        for name, entry in tree[table].items():
            if table != "effects" or not set(entry) <= {"cues", "cue_needs_change"}:
                yield dotted(table, name), {dotted(table, name, key): value for key, value in keys.items()}
    for montage, entry in tree["montages"].items():
        for section, parts in entry["sections"].items():
            place = "montages", montage, "sections", section
            for name, window in parts.get("windows", {}).items():
                for key, value in _BROKEN_WINDOWS.items():
                    if _changes_play(window, key):
                        path = dotted(*place, "windows", name, key)
                        yield path, {path: value}
            for name, notify in parts.get("notifies", {}).items():
                if notify.keys() & {"launch", "summon", "event"}:
                    key = dotted(*place, "notifies", name, "at")
                    yield key, {key: notify["at"] + 4}
    for key, number in _numbers(tree["combat"], "combat"):
        if not key.endswith(_NOT_IN_THE_DIGEST):
            yield key, {key: type(number)(number / 2)}


def _changes_play(window: Mapping[str, Any], key: str) -> bool:
    """A blast with no event only shows."""
    return bool(window.get(key)) and (key != "blast" or "event" in window[key])


def _numbers(tree: Any, *path: str) -> Iterator[tuple[str, float]]:
    if isinstance(tree, int | float):
        yield dotted(*path), tree
    elif isinstance(tree, dict | list):
        for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from _numbers(value, *path, str(key))


def _changed(overrides: Mapping[str, Any], rules: Rules) -> Rules:
    data: dict[str, Any] = rules.data | {"tags": [*rules.data["tags"], _NEVER]}
    data["effects"] = data["effects"] | {_NO_EFFECT: {"duration": "infinite"}}
    data["swings"] = data["swings"] | {_NO_SWING: _BROKEN["swings"]}
    return overridden(Documents(deepcopy(data)), rules.code, overrides)


def _override(change: Callable[[Rules], Rules], recording: Recording) -> None:
    for name, rules in list(recording.revisions.items()):
        recording.revisions[name] = change(rules)


def _drop_commands(kind: type, recording: Recording) -> None:
    recording.commands[1:] = [each for each in recording.commands[1:] if not isinstance(each[1], kind)]
