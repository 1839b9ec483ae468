"""The menus that change a build: the character screen, the shop, the rack and the key picker."""

from collections.abc import Callable, Iterable

from game.app.character import CharacterModel
from game.app.kits import rack_rows
from game.app.shop import ShopModel
from game.sim.commands import AnyRequest, PutOnKey
from game.sim.happenings import Happening, Milestone
from game.sim.run import Run
from game.view.app import App
from game.view.screens.character.screen import CharacterScreen
from game.view.screens.key_picker import KeyPicker
from game.view.screens.shop import ShopScreen
from game.view.screens.skill_rack import SkillRackScreen
from gas import GasError


class BuildMenus:
    """Opens them over a fight, and passes the player's choices to `request`."""

    def __init__(self, app: App, run: Run, player: int, request: Callable[[AnyRequest], None]) -> None:
        self._app, self._run, self._player, self._request = app, run, player, request
        self._needing_keys: list[str] = []
        """Found skills that the player has yet to be asked about."""

    def open_character(self) -> None:
        self._app.push(CharacterScreen(self._app, self._character(), second=self._player > 0))

    def on_events(self, happenings: Iterable[Happening], *, is_covered: bool) -> None:
        """`is_covered` says whether another screen is already over the fight."""
        hero = self._run.players[self._player].hero
        for event in (each for each in happenings if isinstance(each, Milestone) and each.actor == hero):
            if event.kind == "skill_needs_key":
                self._needing_keys.append(event.name)
            elif event.kind == "rack_used" and not is_covered:
                self._open_rack(hero)
            elif event.kind == "shop_opened" and not is_covered:
                self._open_shop(event.name)

    def ask_for_a_key(self) -> None:
        """For the next found skill that has none."""
        if not self._needing_keys:
            return
        name, model = self._needing_keys[0], self._character()
        self._needing_keys = [each for each in self._needing_keys if each != name]
        known = model.sheet().skills
        if skill := next((row for row in known if row.card.name == name and not row.action), None):
            self._app.push(KeyPicker(self._app, skill, known, model.put_on_key))

    def _character(self) -> CharacterModel:
        return CharacterModel(self._run, self._player, self._request)

    def _open_shop(self, shop: str) -> None:
        model = ShopModel(self._run, self._player, shop, self._request_if_allowed)
        if sheet := model.sheet():
            self._app.push(ShopScreen(self._app, model, sheet))

    def _open_rack(self, hero: int) -> None:
        def equip(ability: str, action: str) -> None:
            self._request_if_allowed(PutOnKey(ability, action))

        if fighter := self._run.fighters.get(hero):
            self._app.push(SkillRackScreen(self._app, rack_rows(fighter), equip))

    def _request_if_allowed(self, request: AnyRequest) -> None:
        try:
            self._request(request)
        except GasError as error:  # The rules or the fight may have changed while the menu was open.
            self._app.toasts.show(f"That cannot be done: {error}")
