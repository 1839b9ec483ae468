"""Joins the character screen to a run: it reads the player's build, and passes their choices on."""

from collections.abc import Callable, Iterator

from game.app.kits import price_of, sample_hero
from game.content.gear import Gear
from game.content.naming import title_of
from game.driver.build import boon_cards, gear_slots, held_skill_card, usable_pieces
from game.driver.comparison import compare_taking_off, compare_wearing
from game.driver.stats import stat_lines
from game.scene.build import CharacterSheet, Comparison, GearRow, SkillRow
from game.sim.commands import AnyRequest, PutOnKey, TakeOff, Wear
from game.sim.rewards.gear import piece_card
from game.sim.rewards.skills import known_skills, skills_on_keys
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from game.sim.state.player import Player


class CharacterModel:
    """A `CharacterSource` for one player of a run. A guest's choices show once the host has made them."""

    def __init__(self, run: Run, player: int, request: Callable[[AnyRequest], None]) -> None:
        self._run, self._player, self._request = run, player, request
        self._prices: dict[tuple[str, float], str] = {}

    def sheet(self) -> CharacterSheet:
        run, player = self._run, self._run.players[self._player]
        hero, character = run.fighters.get(player.hero), run.rules.hero(player.character)
        return CharacterSheet(
            title_of(character),
            hero.sprite if hero else character.sprite,
            character.livery,
            player.inventory.gold,
            tuple(_gear_rows(run, player)),
            tuple(boon_cards(run, player)),
            tuple(self._skill_rows(player, hero)) if hero else (),
            tuple(stat_lines(run, player)),
        )

    def compare(self, row: GearRow, instead_of: str | None) -> Comparison:
        if row.piece not in self._run.players[self._player].inventory.gear:
            return Comparison()  # The sheet may be a few ticks old.
        if row.worn:
            return compare_taking_off(self._run, self._player, row.piece)
        return compare_wearing(self._run, self._player, row.piece, instead_of)

    def change(self, row: GearRow, instead_of: str | None) -> None:
        self._request(TakeOff(row.piece) if row.worn else Wear(row.piece, instead_of))

    def put_on_key(self, skill: str, action: str) -> None:
        self._request(PutOnKey(skill, action))

    def _skill_rows(self, player: Player, hero: Fighter) -> Iterator[SkillRow]:
        actions = {skill: action for action, skill in skills_on_keys(hero).items()}
        for name in dict.fromkeys((*known_skills(player, hero), *actions)):
            level = player.inventory.skills.get(name, hero.level)
            if (name, level) not in self._prices:
                sample = sample_hero(hero.run.rules, hero.character.name, hero.run.difficulty)
                self._prices[name, level] = price_of(sample.system.grant(name, level))
            yield SkillRow(
                held_skill_card(hero.run, player, name), self._prices[name, level], actions.get(name, "")
            )


def _gear_rows(run: Run, player: Player) -> list[GearRow]:
    """Every place to wear something, and then what is carried, with the newest first in each slot."""
    pieces, worn_rows, carried_rows = usable_pieces(run, player), list[GearRow](), list[GearRow]()
    for slot in gear_slots(run):
        rows = [
            GearRow(slot.title, number, piece_card(run.rules, piece), player.inventory.gear[number].worn)
            for number, piece in pieces.items()
            if run.rules.get(Gear, piece.gear).slot == slot.name
        ]
        worn = [row for row in rows if row.worn]
        rivals = tuple(row.piece for row in worn) if len(worn) >= slot.holds else ()
        worn_rows += [*worn, *[GearRow(slot.title)] * (slot.holds - len(worn))]
        carried_rows += [row._replace(rivals=rivals) for row in reversed(rows) if not row.worn]
    return worn_rows + carried_rows
