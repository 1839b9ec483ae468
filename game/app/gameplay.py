"""A fight on the screen: each tick, the player's input is played and the new frame goes to the view."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.app.build_menus import BuildMenus
from game.app.kits import kit_cards
from game.content.units import TICK_RATE
from game.driver.build import build_cards
from game.gc_control import defer_full_gc
from game.memory import clear_caches, return_free_memory
from game.scene.frame import Frame
from game.scene.hud import Card
from game.sim.commands import AnyRequest
from game.sim.happenings import Happening
from game.sim.inputs import Input
from game.sim.players.kit import kit_of
from game.sim.run import Run
from game.sim.state.fighter import Fighter
from game.view.app import App, Screen
from game.view.assets import library
from game.view.controls import InputState, MappingContext
from game.view.controls.defaults import CHOOSING_A_CARD, OPENING_CHARACTER, READING
from game.view.controls.hold_toggle import HoldToggle
from game.view.hud.hud import Hud
from game.view.hud.reticle import draw_reticle
from game.view.scenery.map_cache import MapCache
from game.view.screens.help import HelpScreen
from game.view.screens.offer import OfferCards
from game.view.screens.transition import Transition
from game.view.sound.music import COMBAT, music_for
from game.view.ui.base import Widget
from game.view.ui.menu import MenuItem
from game.view.world.world_view import WorldView

AIM_HEIGHT = 20  # pixels; the cursor points at chests, not at feet
HORDE = 80  # fighters
MUSIC_INTERVAL = 15  # ticks between looks at what the music should be
AFTERMATH = 6 * TICK_RATE  # ticks that a decided fight is played on, for the last moves to finish
LOWERS_THE_SHIELD = ("light", "heavy", "roll")  # and so does any skill that is not a toggle


class GameplayScreen(Screen):
    """A subclass says who plays the ticks."""

    def __init__(
        self, app: App, run: Run, frame: Frame, player: int, map_cache: MapCache, overlays: Sequence[Screen]
    ) -> None:
        self.run = run
        self.happened: list[Happening] = []
        """In the latest tick."""
        self.world = WorldView(frame, map_cache, app, player)
        self.hud = Hud(self.world, app)
        self.hud.dialogue.shows_keys = True
        self._app, self._overlays, self._accumulator, self._steps = app, overlays, 0.0, 0
        self._map_cache, self._ticks_since_outcome = map_cache, 0
        self.cards, self.transition = OfferCards(app, self.world), Transition()
        self.cards.opens_character = self.hud.names_character_key = True
        self._menus = BuildMenus(app, run, player, self.request)
        self._shield = HoldToggle("block")
        self._aimed_with: tuple[int, int] | None = None
        """The place in the window at which the latest input aimed."""

    def play(self, input: Input) -> list[Happening]:
        raise NotImplementedError

    def latest_frame(self) -> Frame:
        """After `play`. It is the same one as before if no tick was played."""
        raise NotImplementedError

    def pause(self) -> None:
        raise NotImplementedError

    def request(self, request: AnyRequest) -> None:
        raise NotImplementedError

    @property
    def is_played_by_hand(self) -> bool:
        """Whether the latest tick's input was this player's, and not a bot's or a recording's."""
        return True

    def after_step(self) -> None:
        """Called when the view has the tick's frame, and `happened` its events."""

    @property
    def time_scale(self) -> float:
        """Ticks of the fight to each sixtieth of a second."""
        return 1.0

    @property
    def has_settled(self) -> bool:
        """Whether the fight is long decided. Playing it on would only lengthen its recording."""
        is_over = self.run.outcome is not None and self._ticks_since_outcome >= AFTERMATH
        return is_over and not self.is_concluding

    @property
    def is_concluding(self) -> bool:
        """Whether the fight is won, but its boss is still falling or its last lines are being read."""
        if self.run.outcome != "won":
            return False
        boss = self.world.frame.boss
        is_falling = boss is not None and boss.health.value <= 0 and self._ticks_since_outcome < AFTERMATH
        return is_falling or self.hud.dialogue.line is not None

    def preload(self) -> None:
        self._app.use_actions(self.run.rules.actions)
        self._app.kit = lambda: kit_cards(self._hero)
        self._map_cache.keep_only(self.world.frame.map.name)
        self.world.preload()
        self._app.has_loaded |= not self._steps

    def _unload(self, next_frame: Frame) -> None:
        """Before the next level is loaded, so that it can take the same memory."""
        clear_caches("game.view", "game.sim.physics", "game.sim.ai", "game.sim.level")
        # At each of a descent's doors a full collection of garbage would be felt, and its enemies recur.
        if next_frame.map.mode == "descent":
            return_free_memory()
        else:
            library.keep_only(next_frame.map, len(next_frame.players))
            self._app.has_loaded = True

    def show_level_title(self, *, fade_in: bool) -> None:
        level = self.world.frame.map
        caption = f"Level {level.number} of {level.levels}" if level.levels > 1 else level.name
        caption = level.caption or caption
        self.transition.open(level.title, caption, None if fade_in else self._app.window.canvas)

    def update_music(self) -> None:
        try:
            self._app.audio.music(music_for(self.world.frame))
        except LookupError:  # A map may name any track.
            self._app.audio.music(COMBAT)

    def build(self) -> list[Card]:
        return build_cards(self.run, self.run.players[self.world.player])

    def open_character(self) -> None:
        if self._has_menus:
            self._menus.open_character()

    def character_choices(self) -> list[MenuItem]:
        """A row for the pause menu, unless someone else is playing."""
        row = MenuItem("Character", self.open_character, "Your gear, boons, skills and stats.")
        return [row] if self._has_menus else []

    def close(self) -> None:
        self.world.close()

    def contexts(self) -> Sequence[MappingContext]:
        is_reading = self.hud.dialogue.line is not None and not self.cards.offer
        own = [self._app.keymap.fighting, OPENING_CHARACTER, *[READING] * is_reading]
        if self.cards.offer:
            own.append(CHOOSING_A_CARD)
        elif self.world.own.target:
            own.append(self._app.keymap.locked_on)
        return [*own, *(context for overlay in self._overlays for context in overlay.contexts())]

    def focused(self) -> Sequence[Widget]:
        return [widget for overlay in self._overlays for widget in overlay.focused()]

    def on_action(self, action: str) -> None:
        if action == "pause":
            self.pause()
        elif action == "help":
            self._app.push(HelpScreen(self._app))
        elif action == "character":
            self.open_character()
        self.hud.dialogue.on_action(action)
        for overlay in self._overlays:
            overlay.on_action(action)

    def tick(self) -> None:
        self.transition.tick()
        self._accumulator += self.time_scale
        while self._accumulator >= 1:
            self._accumulator -= 1
            self.step()

    def step(self) -> None:
        self._app.use_actions(self.run.rules.actions)
        input_state = self.cards.steer(self._app.controls.sample())
        if self._app.settings.toggle_block:
            input_state = self._shield.apply(input_state, drop=self._lowers_the_shield(input_state))
        self.world.look = ("look_right" in input_state.held) - ("look_left" in input_state.held)
        defer_full_gc(len(self.run.fighters) > HORDE)
        self.happened = self.play(self._input(input_state))
        self._ticks_since_outcome = self._ticks_since_outcome + 1 if self.run.outcome else 0
        level, frame = self.world.frame.map.number, self.latest_frame()
        if frame.map.number != level:
            self._unload(frame)
        self.world.advance(frame)
        for overlay in self._overlays:
            overlay.tick()
        if self.world.frame.map.number != level:
            self.preload()
            self.show_level_title(fade_in=False)
        self._steps += 1
        if self._steps % MUSIC_INTERVAL == 0:
            self.update_music()
            if self.world.frame.map.upcoming and not self.world.frame.status.fighting:
                self._map_cache.preload(self.world.frame.map.upcoming)
        self.after_step()
        if self._has_menus:
            self._open_menus()

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        time_scale = self.time_scale
        self.world.draw(canvas, min(self._accumulator + blend * time_scale, 1) if time_scale else 1)
        if not any(screen.is_menu for screen in self._app.screens):
            if self.cards.offer:
                self._app.ui.draw(canvas, self.cards, canvas.get_rect())
            else:
                self.hud.draw(canvas)
                self._draw_reticle(canvas)
            self.transition.draw(canvas, self.world.bodies)
        for overlay in self._overlays:
            overlay.draw(canvas, blend)

    @property
    def _has_menus(self) -> bool:
        return self.is_played_by_hand and not self.run.outcome

    @property
    def _hero(self) -> Fighter | None:
        return self.run.fighters.get(self.world.own.hero)

    def _open_menus(self) -> None:
        """A key picker waits for other menus, and where the game cannot pause, for the fighting to stop."""
        self._menus.on_events(self.happened, is_covered=self._app.screens[-1:] != [self])
        is_busy = self.never_pauses and self.world.frame.status.fighting
        if self._app.screens[-1:] == [self] and not is_busy:
            self._menus.ask_for_a_key()

    def _lowers_the_shield(self, input_state: InputState) -> bool:
        keymap, kit = self._app.keymap, kit_of(hero) if (hero := self._hero) else {}
        return any(
            name in LOWERS_THE_SHIELD
            or (keymap.actions[name].skill and not (name in kit and kit[name].toggles))
            for name in keymap.actions_among(input_state.pressed)
        )

    def _draw_reticle(self, canvas: pygame.Surface) -> None:
        if self._aimed_with and self.is_played_by_hand and (aim := self._aim()) and not self.run.outcome:
            cursor = self._app.window.to_canvas(self._aimed_with)
            draw_reticle(canvas, self.world, cursor, Vector2(aim))
            self._app.draws_pointer = canvas.get_rect().collidepoint(cursor)

    def _aim(self) -> tuple[float, float] | None:
        """From the hero to the ground under the cursor."""
        if not (self._aimed_with and (hero := self.world.hero)):
            return None
        pixel = self._app.window.to_canvas(self._aimed_with) + Vector2(0, AIM_HEIGHT)
        x, y = self.world.ground_at(pixel) - self.world.frame.fighters.position(hero)
        return x, y

    def _input(self, input_state: InputState) -> Input:
        settings = self._app.settings
        if settings.preset != "mouse":
            self._aimed_with = input_state.cursor
        else:  # The cursor would always override the lock.
            self._aimed_with = None if self.world.own.target else self._app.controls.pointer
        held, pressed, released = map(
            self._app.keymap.actions_among, (input_state.held, input_state.pressed, input_state.released)
        )
        return Input.of(input_state.move, held, pressed, released, self._aim(), settings.aim_assist)
