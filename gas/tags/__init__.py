"""Tags: their names, sets of them, and the counts that an actor holds."""

from gas.tags.sets import COOLDOWN, NO_TAGS, TagRegistry, Tags, TagSet, lineage, matches, not_a_tag

__all__ = ["COOLDOWN", "NO_TAGS", "TagRegistry", "TagSet", "Tags", "lineage", "matches", "not_a_tag"]
