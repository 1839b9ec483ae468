"""Which entries and tags belong to one ability, and which it shares with the rest of the game."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from game.content.cues import Cue
from game.content.fighters import Character, SwingPath
from game.content.key_paths import KeyPath, is_under, value_at
from game.content.rules import Rules
from game.sim import tags
from gas import Ability, AbilitySet, Curve, Effect, Montage
from gas.schema import Reference

EntryKey = tuple[str, str]
"""A table, or "tags", and a name in it."""

TAGS, COOLDOWN = "tags", "State.Cooldown"
# These give a move its timing and shape, so a copy gets its own even if other moves use them.
_ALWAYS_OWN = Montage.table, SwingPath.table, "projectiles", "zones"
_OWN_UNLESS_SHARED = (
    Ability.table,
    AbilitySet.table,
    Character.table,
    Cue.table,
    Curve.table,
    Effect.table,
    "scripts",
)


class Ownership:
    """Who names what, in all the rules. What lies under the keys that are `left_out` does not count."""

    def __init__(self, rules: Rules, left_out: Collection[KeyPath] = ()) -> None:
        self._rules, self._left_out = rules, left_out
        self._users: dict[EntryKey, set[EntryKey]] = defaultdict(set)
        for table in rules.data.keys() - {TAGS, "attribute_sets"}:
            for name in rules.data[table]:
                for target, _ in self.named_by((table, name)):
                    self._users[target].add((table, name))

    def named_by(self, entry: EntryKey) -> Iterator[tuple[EntryKey, Reference]]:
        """A tag that has a cue's entry stands for that entry."""
        library = self._rules.library
        for found in library.references(library.table(entry[0])[entry[1]]):
            if any(is_under((*entry, *map(str, found.path)), each) for each in self._left_out):
                continue
            is_cue = found.table == TAGS and found.name in library.table(Cue.table)
            yield (Cue.table if is_cue else found.table, found.name), found

    def own_entries(self, ability: str, also_own: Collection[EntryKey] = ()) -> list[EntryKey]:
        """The ability, and those that it leads to and that nothing uses but it and its siblings."""
        start, shared = (Ability.table, ability), set[EntryKey]()
        siblings = self._siblings(start)
        while True:
            reached = self._reached(start, shared)
            own = {start, *also_own, *self._cooldown(start)}
            newly_shared = {
                each
                for each in reached
                if each not in own and each[0] not in _ALWAYS_OWN
                if not self._users[each] <= {*reached, *siblings} or self._is_general_cue(each)
            }
            if not newly_shared:
                return reached
            shared |= newly_shared

    def own_tags(self, entries: Collection[EntryKey], word: str) -> list[str]:
        """Cooldown tags, and those that nothing else knows and that have `word` or are set and read."""
        uses: dict[str, set[str]] = defaultdict(set)
        for (table, name), found in (each for entry in entries for each in self.named_by(entry)):
            if table == TAGS and found.use:
                uses[name].add(found.use)
        in_code = {each for each in vars(tags).values() if isinstance(each, str)}
        return [
            tag
            for tag, how in uses.items()
            if (tags.includes([tag], COOLDOWN) and "granted" in how)
            or (
                tag not in in_code
                and self._users[TAGS, tag].issubset(entries)
                and (word in tag.split(".") or how >= {"sent", "awaited"} or how >= {"granted", "tested"})
            )
        ]

    def _reached(self, start: EntryKey, shared: Collection[EntryKey]) -> list[EntryKey]:
        reached = [start]
        for entry in reached:
            for target, _ in self.named_by(entry):
                can_be_own = target[0] in (*_ALWAYS_OWN, *_OWN_UNLESS_SHARED) and target not in shared
                if can_be_own and target not in reached and value_at(self._rules.data, target) is not None:
                    reached.append(target)
        return reached

    def _siblings(self, ability: EntryKey) -> set[EntryKey]:
        """The abilities that play its montage, as a weapon's light and heavy attacks do."""
        montages = (target for target, _ in self.named_by(ability) if target[0] == Montage.table)
        return {user for montage in montages for user in self._users[montage]}

    def _cooldown(self, ability: EntryKey) -> list[EntryKey]:
        return [target for target, found in self.named_by(ability) if found.path == ("cooldown",)]

    def _is_general_cue(self, entry: EntryKey) -> bool:
        """One that only names an element, or that has variants, which the game finds by adding to its tag."""
        cues = self._rules.all(Cue)
        if entry[0] != Cue.table:
            return False
        is_bare = self._rules.data[Cue.table][entry[1]].keys() == {"element"}
        return is_bare or any(name.startswith(f"{entry[1]}.") for name in cues)
