"""Follows a fight, to know which move the editor should open on."""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.key_paths import KeyPath
from game.driver import Session
from game.sim.happenings import Activated, Happening, Hit
from game.sim.players.kit import kit_of
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from gas import Ability

LOOK_BACK = 300  # ticks of a replay that are played again to find its last move


class Subject(NamedTuple):
    """What to open: an ability, or an entry that grants one. With no entry, the character's first attack."""

    character: str
    entry: KeyPath = ()
    section: str | None = None
    tick: int = 0
    """When it was used, which tells one use from the next."""


class LastMove:
    """The move that the hero last began, or the enemy's that last hit them, whichever came later."""

    def __init__(self) -> None:
        self._run: Run | None = None
        self._latest: Subject | None = None
        self._playing: Subject | None = None

    def see(self, run: Run, happenings: Iterable[Happening]) -> None:
        """Call it after each tick."""
        if run is not self._run:
            self._run, self._latest, self._playing = run, None, None
        if (hero := run.fighters.get(run.players[0].hero)) is None:
            return
        before = self._latest
        for each in happenings:
            if each.actor != hero.id:
                continue
            if isinstance(each, Activated) and _is_on_a_button(hero, each.ability):
                self._latest = subject_of(hero, each.ability)
            elif isinstance(each, Hit) and each.ability and each.attacker not in (None, hero.id):
                attacker = run.fighters.get(each.attacker or 0)
                self._latest = subject_of(attacker, each.ability) if attacker else self._latest
        # A combo goes on to its next section without starting again.
        playback = hero.system.playback
        playing = subject_of(hero, playback.ability_name) if playback else None
        if playing and playing != self._playing and _is_on_a_button(hero, playing.entry[1]):
            self._latest = playing
        self._playing = playing
        if self._latest and self._latest is not before:
            self._latest = self._latest._replace(tick=run.tick)

    def subject(self, run: Run) -> Subject:
        latest = self._latest if run is self._run else None
        if latest or (hero := run.fighters.get(run.players[0].hero)) is None:
            return latest or Subject(run.players[0].character or "")
        return first_attack_of(hero)


def last_move_in(session: Session, tick: int) -> Subject:
    """Before a tick of a replay, which is left at that tick."""
    last_move = LastMove()
    session.seek(max(0, tick - LOOK_BACK))
    while session.run.tick < tick:
        happenings = session.step()
        last_move.see(session.run, happenings)
    return last_move.subject(session.run)


def first_attack_of(hero: Fighter) -> Subject:
    """What is first on its HUD, which goes by the weapon in hand."""
    buttons = [each.name for each in kit_of(hero).values() if _is_on_a_button(hero, each.name)]
    return subject_of(hero, buttons[0]) if buttons else Subject(hero.character.name)


def subject_of(fighter: Fighter, ability: str) -> Subject:
    playback = fighter.system.playback
    section = playback.section_name if playback and playback.ability_name == ability else None
    return Subject(fighter.character.name, (Ability.table, ability), section)


def _is_on_a_button(hero: Fighter, ability: str) -> bool:
    actions = hero.run.rules.actions
    return any(each.name == ability and actions[name].hud == "row" for name, each in kit_of(hero).items())
