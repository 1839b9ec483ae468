"""Plays a level through on paper, to prove that it can be won and to find in what order."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from game.content.errors import Problem
from game.content.level import Area, Encounter, Level, Pickup
from game.content.tiled.model import Place
from game.content.tiled.regions import Regions


class Route:
    """`places` says where each part of the level was drawn."""

    def __init__(self, level: Level, ground: Area, places: Mapping[object, Place]) -> None:
        self._level, self._places = level, places
        self._regions = Regions(ground, level.walls + level.edges, [door.area for door in level.doors])
        self._origin = self._regions.at(level.starts[0].at)
        self._beaten: list[str] = []
        self._behind: dict[Pickup, str | None] = {}
        self.problems: list[Problem] = []
        self._play()

    @property
    def level(self) -> Level:
        """With its encounters in the order of play, and each pickup knowing what bars the way to it."""
        by_name = {fight.name: fight for fight in self._level.encounters}
        return replace(
            self._level,
            encounters=tuple(by_name[name] for name in self._beaten if name in by_name),
            pickups=tuple(replace(each, behind=self._behind.get(each)) for each in self._level.pickups),
        )

    def _play(self) -> None:
        level, regions = self._level, self._regions
        reach = regions.reach(self._origin, self._shut())
        for start in level.starts:
            if regions.at(start.at).isdisjoint(reach):
                self._blame(start, "a hero cannot walk from this start to the first")
        left = {fight: [regions.under(trigger) for trigger in fight.triggers] for fight in level.fights}
        while True:
            reach = regions.reach(self._origin, self._shut())
            for pickup in level.pickups:
                if not regions.at(pickup.at).isdisjoint(reach):
                    self._behind.setdefault(pickup, self._beaten[-1] if self._beaten else None)
            ready = [fight for fight in left if fight.after is None or fight.after in self._beaten]
            # Those that begin by themselves come first, then the one with the nearest trigger.
            nearest = (f for region in reach for f in ready if any(region in under for under in left[f]))
            fight = next((f for f in ready if not f.triggers), None) or next(nearest, None)
            if fight is None:
                break
            del left[fight]
            self._fight(fight, reach)
        for fight in left:
            self._blame(fight, "can never begin: no hero can reach its trigger, or its `after` never ends")
        for part, message in () if left else self._out_of_reach(reach):
            self._blame(part, message)

    def _fight(self, fight: Encounter, reach: list[int]) -> None:
        # Doors wait for everyone to be together, so it is enough that the enemies can be reached at all.
        for wave in fight.waves:
            for spawn in wave.spawns:
                if self._regions.at(spawn.at).isdisjoint(reach):
                    self._blame(spawn, "no hero can walk to this spawner while its encounter is fought")
        self._beaten.append(fight.name)

    def _out_of_reach(self, reach: list[int]) -> Iterator[tuple[object, str]]:
        for way_out in self._level.exits:
            if self._regions.under(way_out.area).isdisjoint(reach):
                yield way_out, "no hero can walk to this exit"
        for pickup in self._level.pickups:
            if pickup not in self._behind:
                yield pickup, "no hero can walk to this pickup"

    def _shut(self) -> set[int]:
        doors = enumerate(self._level.doors)
        return {number for number, door in doors if door.opens_after not in (None, *self._beaten)}

    def _blame(self, part: object, message: str) -> None:
        self.problems.append(self._places[part].problem(message))
