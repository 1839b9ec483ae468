"""Checks that a level can be completed, and finds the order of its encounters."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from game.content.errors import Problem
from game.content.level import Area, Chest, Encounter, Level, MerchantSpot, Pickup
from game.content.tiled.model import SourceLocation
from game.content.tiled.regions import Regions


class CompletabilityCheck:
    """Walks the level and lists its `problems`. `locations` says where each object is in the map file."""

    def __init__(self, level: Level, ground: Area, locations: Mapping[object, SourceLocation]) -> None:
        self._level, self._locations = level, locations
        self._regions = Regions(ground, level.walls + level.edges, [door.area for door in level.doors])
        self._origin = self._regions.at(level.starts[0].at)
        self._beaten: list[str] = []
        self._usable: dict[Pickup | Chest | MerchantSpot, str] = {
            **dict.fromkeys(level.pickups, "pickup"),
            **dict.fromkeys(level.chests, "chest"),
            **dict.fromkeys(level.merchants, "merchant"),
        }
        self._behind: dict[object, str | None] = {}
        self.problems: list[Problem] = []
        self._play()

    @property
    def level(self) -> Level:
        """With its encounters in the order of play, and every `behind` encounter filled in."""
        by_name = {fight.name: fight for fight in self._level.encounters}
        return replace(
            self._level,
            encounters=tuple(by_name[name] for name in self._beaten if name in by_name),
            pickups=tuple(replace(each, behind=self._behind.get(each)) for each in self._level.pickups),
            chests=tuple(replace(each, behind=self._behind.get(each)) for each in self._level.chests),
            merchants=tuple(replace(each, behind=self._behind.get(each)) for each in self._level.merchants),
        )

    def _play(self) -> None:
        level, regions = self._level, self._regions
        reach = regions.reach(self._origin, self._shut_doors())
        for start in level.starts:
            if regions.at(start.at).isdisjoint(reach):
                self._report(start, "a hero cannot walk from this start to the first")
        remaining = {
            fight: [regions.under(trigger) for trigger in fight.triggers] for fight in level.all_encounters
        }
        while True:
            reach = regions.reach(self._origin, self._shut_doors())
            for thing in self._usable:
                if not regions.at(thing.at).isdisjoint(reach):
                    self._behind.setdefault(thing, self._beaten[-1] if self._beaten else None)
            ready = [fight for fight in remaining if fight.after is None or fight.after in self._beaten]
            # Those that begin by themselves come first, then the one with the nearest trigger.
            nearest = (f for region in reach for f in ready if any(region in under for under in remaining[f]))
            fight = next((f for f in ready if not f.triggers), None) or next(nearest, None)
            if fight is None:
                break
            del remaining[fight]
            self._play_encounter(fight, reach)
        for fight in remaining:
            self._report(fight, "can never begin: no hero can reach its trigger, or its `after` never ends")
        for part, message in () if remaining else self._unreachable(reach):
            self._report(part, message)

    def _play_encounter(self, fight: Encounter, reach: list[int]) -> None:
        # Doors wait for everyone to be together, so it is enough that the enemies can be reached at all.
        for wave in fight.waves:
            for spawn in wave.spawns:
                if self._regions.at(spawn.at).isdisjoint(reach):
                    self._report(spawn, "no hero can walk to this spawner while its encounter is fought")
        self._beaten.append(fight.name)

    def _unreachable(self, reach: list[int]) -> Iterator[tuple[object, str]]:
        for level_exit in self._level.exits:
            if self._regions.under(level_exit.area).isdisjoint(reach):
                yield level_exit, "no hero can walk to this exit"
        for at in (*room.places, *room.shrines) if (room := self._level.room) else ():
            if self._regions.at(at).isdisjoint(reach):
                yield at, "no hero can walk to this, or to a part of it"
        for part, kind in self._usable.items():
            if part not in self._behind:
                yield part, f"no hero can walk to this {kind}"

    def _shut_doors(self) -> set[int]:
        doors = enumerate(self._level.doors)
        return {number for number, door in doors if door.opens_after not in (None, *self._beaten)}

    def _report(self, part: object, message: str) -> None:
        self.problems.append(self._locations[part].problem(message))
