"""How cues travel between a server and its clients, by tag."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal, Self, TypeAlias

from gas.definitions.base import CueTag, Entry
from gas.definitions.library import Library
from gas.errors import Problem, problem
from gas.tags import lineage

CueNetwork: TypeAlias = Literal["predicted", "undoable", "local_only"]


class CuePolicy(Entry, frozen=True):
    """How the cues with a certain tag are sent over a network. It has no effect without a network."""

    table = "cue_policies"

    tag: CueTag
    """The policy applies to cues with this tag or one under it. The most specific policy wins."""
    network: CueNetwork
    """A "predicted" cue is sent to every client. An "undoable" one is too, and is undone if it was
    mispredicted. A "local_only" one is never sent.
    """

    @classmethod
    def check_table(cls, entries: Mapping[str, Self]) -> Iterable[Problem]:
        first: dict[str, str] = {}
        for name, policy in entries.items():
            if (other := first.setdefault(policy.tag.lower(), name)) != name:
                yield problem("tag", f"{other!r} is already the policy for {policy.tag}").under(name)


def cue_network(library: Library, tag: str) -> CueNetwork:
    policies = library.all(CuePolicy).values()
    for key in lineage(tag) if policies else ():
        for policy in policies:
            if policy.tag.lower() == key:
                return policy.network
    return "predicted"
