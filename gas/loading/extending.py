"""`extends`: an entry in TOML starts from the fields of another."""

from collections.abc import Iterator, Mapping
from typing import Any

from gas.definitions.unknown_names import singular
from gas.errors import MAX_PROBLEMS, Problem, dotted, find_cycle, problem, unknown

MAX_VALUES_INHERITED = 500_000


Extended = tuple[Mapping[str, Any], Mapping[str, Any]]
"""A table as it is written, and as `extend_all` returned it."""


def extend_all(
    table: str, entries: dict[str, Any], problems: list[Problem], earlier: Extended = ({}, {})
) -> dict[str, Any]:
    """The entries with their parents' fields worked in. Those whose ancestry is at fault are left out.

    One that is written as it was `earlier`, with the same parent, comes out as the same object.
    """
    parents = {name: entry["extends"] for name, entry in entries.items() if "extends" in entry}
    children: dict[str, list[str]] = {}
    for name, parent in parents.items():
        if isinstance(parent, str):
            children.setdefault(parent, []).append(name)
    done = {name: entry for name, entry in entries.items() if name not in parents}
    ready, inherited, (written, extended) = list(done), 0, earlier
    for parent in ready:
        size = _size(done[parent]) if parent in children else 0
        for child in children.get(parent, ()):
            inherited += size
            if inherited > MAX_VALUES_INHERITED:
                problems += _parent_problems(table, parents, entries)
                message = f"entries inherit more than {MAX_VALUES_INHERITED:,} values in all; extend less"
                problems.append(problem(dotted(table, child, "extends"), message))
                return {}
            if entries[child] is written.get(child) and done[parent] is extended.get(parent):
                done[child] = extended[child]
            else:
                own = {key: value for key, value in entries[child].items() if key != "extends"}
                done[child] = merged(done[parent], own, done[parent])
            ready.append(child)
    if len(done) < len(entries):
        problems += _parent_problems(table, parents, entries)
    return {name: done[name] for name in entries if name in done}


def _parent_problems(table: str, parents: dict[str, Any], entries: dict[str, Any]) -> Iterator[Problem]:
    orphans = [
        name for name, parent in parents.items() if not isinstance(parent, str) or parent not in entries
    ]
    for name in orphans[:MAX_PROBLEMS]:
        yield problem(dotted(table, name, "extends"), unknown(singular(table), parents[name], entries))
    if cycle := find_cycle({name: [parent] for name, parent in parents.items() if isinstance(parent, str)}):
        yield problem(dotted(table, cycle[0], "extends"), f"forms a cycle: {' → '.join(cycle)}; break it")


def merged(parent: Any, child: Any, whole: Any) -> Any:
    """Tables merge key by key, unless they are of different kinds; anything else is replaced.

    `whole` is the parent with all that it inherits, which may include a table's kind.
    """
    if not (isinstance(parent, dict) and isinstance(child, dict)):
        return child
    if child.get("kind", whole.get("kind")) != whole.get("kind"):
        return child
    return parent | {key: merged(parent.get(key), value, whole.get(key)) for key, value in child.items()}


def _size(value: object) -> int:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(_size, items))
