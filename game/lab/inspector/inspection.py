"""Which actor, page and row the inspector is on, and the hits that it has seen. It needs no window."""

from collections import deque
from collections.abc import Iterable

from game.lab.inspector.pages import PAGES, Item, Page, Subject
from game.sim.happenings import Happening, Hit, Spawned
from game.sim.run import Run
from game.sim.state.fighter import Fighter

MAX_HITS = 300


class Inspection:
    """It changes nothing in the run, beyond asking its scripts to keep traces."""

    def __init__(self, run: Run, player: int = 0, pages: Iterable[Page] = PAGES) -> None:
        self.run, self._player = run, player
        if run.scripts.traces is None:
            run.scripts.traces = {}
        self.pages = list(pages)
        self.page_number = 0
        self._actor: int | None = None
        self._picked: object = None
        self._hits: deque[Hit] = deque(maxlen=MAX_HITS)
        self._characters = {fighter.id: fighter.character.name for fighter in run.fighters.values()}

    @property
    def hero(self) -> Fighter:
        return self.run.fighters[self.run.players[self._player].hero]

    @property
    def fighter(self) -> Fighter:
        """The hero, until another is picked and once that one has gone."""
        return self.run.fighters.get(self._actor or 0) or self.hero

    @property
    def page(self) -> Page:
        return self.pages[self.page_number]

    def see(self, happenings: Iterable[Happening]) -> None:
        """Takes one tick's happenings. What it knew of that tick and later ones is of a past now undone."""
        while self._hits and self._hits[-1].tick >= self.run.tick:
            self._hits.pop()
        for happening in happenings:
            if isinstance(happening, Hit):
                self._hits.append(happening)
            elif isinstance(happening, Spawned):
                self._characters[happening.actor] = happening.character

    def items(self) -> list[Item]:
        hits = [hit for hit in self._hits if hit.tick <= self.run.tick]
        return list(self.page.items(Subject(self.fighter, hits, self.name_of)))

    def cursor(self, items: list[Item]) -> int:
        return next((index for index, item in enumerate(items) if item.key == self._picked), 0)

    def name_of(self, actor: int | None) -> str:
        if actor is None:
            return "the level"
        fighter = self.run.fighters.get(actor)
        return f"{fighter.character.name if fighter else self._characters.get(actor, 'actor')} {actor}"

    def move(self, rows: int) -> None:
        if items := self.items():
            self._picked = items[(self.cursor(items) + rows) % len(items)].key

    def turn_page(self, pages: int) -> None:
        self.page_number, self._picked = (self.page_number + pages) % len(self.pages), None

    def pick_actor(self, places: int) -> None:
        """Goes outward from the hero, so that in a crowd the nearest come first."""
        fighters = sorted(self.run.fighters.values(), key=self.hero.distance_to)
        self._actor = fighters[(fighters.index(self.fighter) + places) % len(fighters)].id
