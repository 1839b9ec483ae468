"""The main loop: events go to the top of a stack of screens, which step 60 times a second and are drawn."""

import gc
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.content.actions import Action
from game.content.errors import GasError
from game.content.units import TICK_RATE
from game.gc_control import collect_and_freeze
from game.store import Store
from game.view.assets import library
from game.view.assets.folder_art import FolderArt
from game.view.controls import Controls, GuideRow, MappingContext
from game.view.controls.defaults import EVERYWHERE, MENU, OPENING_CHARACTER
from game.view.controls.keymap import LOOKS, MOVES, Keymap
from game.view.display.frame_clock import FrameClock
from game.view.display.window import Window
from game.view.settings import Settings
from game.view.sound.audio import Audio
from game.view.sound.sound_files import SoundFiles
from game.view.ui.base import Widget
from game.view.ui.hints import Hint, hints_for
from game.view.ui.root import UiRoot
from game.view.ui.skill_card import SkillCard
from game.view.ui.toasts import Toasts

CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)


class Screen:
    """A layer of the picture. Only the top one gets input."""

    pauses_below = True
    """Whether the screens under this one stop stepping. They are drawn either way."""
    never_pauses = False
    """Whether it steps whatever is over it, as a fight that is shared with someone else must."""
    is_menu = False
    """Of the menus on the stack, only the top one is drawn."""
    is_high_res = False
    """Whether it fills the window, at a higher resolution. It is drawn alone, and only while on top."""

    def contexts(self) -> Sequence[MappingContext]:
        return ()

    @property
    def widgets_enabled(self) -> bool:
        """Whether its widgets take input while it is the top screen."""
        return True

    def focused(self) -> Sequence[Widget]:
        """The widgets that get keys and typed text. Each action goes to the first that uses it."""
        return ()

    def on_event(self, event: pygame.Event) -> None:
        """Called with every raw event, before it becomes an action."""

    def on_action(self, action: str) -> None:
        """Called as soon as a key of `contexts` goes down, unless a focused widget uses the action."""

    def on_focus_lost(self) -> None:
        """Called when the player turns to another window, or the pad in their hands is unplugged."""

    def tick(self) -> None:
        """One sixtieth of a second."""

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        """`blend`, 0 to 1, is how far the moment to draw is from the tick before last to the last."""


class App:
    """Use it in a `with`, which closes the window. Raises NoDisplayError.

    With no `settings`, they are the defaults and are not saved. `errors` is where stores leave messages.
    `content` is the folders whose art and sound come before the shipped ones.
    """

    def __init__(
        self,
        settings: Store[Settings] | None = None,
        errors: list[str] | None = None,
        *,
        vsync: bool = True,
        interactive: bool = True,
        content: Sequence[Path] = (),
    ) -> None:
        self.interactive = interactive
        """Whether someone can read a message. If so, bad data and failing files do not end the game."""
        self._errors = [] if errors is None else errors
        self._settings_store = settings or Store(Settings, None, self._errors.append)
        self.settings = self._settings_store.value
        self.window = Window(vsync=vsync)
        library.use(FolderArt(content))
        self.audio = Audio(SoundFiles(content))
        self.controls = Controls()
        self.gamepads = self.controls.gamepads
        self.toasts = Toasts()
        self.ui = UiRoot(self.window.to_shown, self.perform)
        self.is_repeat = False
        """Whether the action being performed comes from a key that is held."""
        self.draws_pointer = False
        """A screen sets it, in each `draw`, if it has drawn something in place of the system's arrow."""
        self._takes_text = False
        self.screens: list[Screen] = []
        self.overlays: list[Screen] = []
        """Layers that always tick, are drawn last, and get raw events but no actions."""
        self.key_guide: list[GuideRow] = []
        """More rows for the page of keys."""
        self.key_pages: dict[str, Callable[[], Mapping[str, Sequence[GuideRow]]]] = {}
        """The pages that follow it, by title. Each gives its rows by the headings of its two columns."""
        self.may_quit: Callable[[], bool] = lambda: True
        """Asked before the game ends. If it says no, it tells the player why."""
        self.has_loaded = False
        """Set it after loading much that will last, such as a level."""
        self.on_exit: list[Callable[[], None]] = []
        """Called as the window closes."""
        self._layout_changes = 0
        self._actions: Mapping[str, Action] | None = None
        self.keymap: Keymap
        self.kit: Callable[[], Mapping[str, SkillCard]] = dict
        """Gives what the player's hero has on each action, for the lists of keys."""
        self._apply_settings()

    def __enter__(self) -> "App":
        return self

    def __exit__(self, *_: object) -> None:
        for callback in self.on_exit:
            callback()
        gc.unfreeze()
        library.use(FolderArt())
        self.window.close()
        pygame.quit()

    def change_settings(self, **values: object) -> None:
        for name, value in values.items():
            setattr(self.settings, name, value)
        self._apply_settings()
        self._settings_store.save()

    def use_actions(self, actions: Mapping[str, Action]) -> None:
        """Gives keys to the actions of the rules in play."""
        if actions is not self._actions:
            self._actions = actions
            if actions != self.keymap.actions:
                self.keymap = self.settings.keymap(actions)

    @property
    def key_naming(self) -> object:
        """It changes whenever `labels` may give other names."""
        return self.keymap, self.gamepads.in_use, self._layout_changes

    def labels(self, action: str) -> list[str]:
        """The names of an action's keys, on the device that the player last touched."""
        on_pad = self.gamepads.in_use
        if action == "move":
            return ["Stick"] if on_pad else [self.labels(way)[0] for way in MOVES]
        action = LOOKS.get(action, action)
        if action in self.keymap.slots:
            return self.keymap.labels(action, on_pad=on_pad) or self.keymap.labels(action, on_pad=False)
        if action == "character":  # It gives up any key that an action has, and the lab takes its second key.
            taken = {each for row in self.keymap.slots for each in self.keymap.labels(row, on_pad=on_pad)}
            return [each for each in OPENING_CHARACTER.labels(action, on_pad=on_pad)[:1] if each not in taken]
        contexts = self.keymap.fighting, MENU, EVERYWHERE
        names = (each.labels(action, on_pad=pad) for pad in (on_pad, False) for each in contexts)
        return next(filter(None, names), [])

    def label(self, action: str) -> str:
        return " ".join(self.labels(action)[: len(MOVES) if action == "move" else 1])

    def hints(self, context: MappingContext, meanings: Mapping[str, str]) -> list[Hint]:
        """`hints_for` the device that the player last touched."""
        return hints_for(context, meanings, on_pad=self.gamepads.in_use)

    def push(self, screen: Screen) -> None:
        self.show(*self.screens, screen)

    def pop(self) -> None:
        self.show(*self.screens[:-1])

    def show(self, *screens: Screen) -> None:
        """Replaces the whole stack, bottom first. With none, the game ends."""
        self.screens = list(screens)
        self.ui.reset()
        self.controls.restart(self._contexts())

    def quit(self) -> None:
        if self.may_quit():
            self.show()

    def draw_once(self, screen: Screen) -> None:
        """Shows one frame of a screen at once, to cover some loading."""
        screen.draw(self.window.choose_canvas(high_res=screen.is_high_res), 0)
        self.window.present()

    def run_uncapped(self, ticks: int) -> list[float]:
        """Draws every tick as fast as it can, deaf to keys. Returns the seconds each took, showing aside."""
        # In real time, loading hides in the idle part of each frame. Here no frame has one.
        library.finish_reading()
        self.audio.finish_loading()
        costs: list[float] = []
        while len(costs) < ticks and not any(event.type in CLOSING for event in pygame.event.get()):
            self._collect_garbage()
            began = time.perf_counter()
            self.tick()
            self.draw()
            costs.append(time.perf_counter() - began)
            self.window.present()
        return costs

    def run(self) -> None:
        """Plays in real time until no screen is left."""
        self.draw()
        self.window.present()
        self.gamepads.listen()  # Looking for pads can be slow, so the first picture does not wait for it.
        clock = FrameClock(max(TICK_RATE, self.window.refresh_rate))
        while self.screens:
            self._collect_garbage()
            self.handle_events()
            for _ in range(clock.ticks_due()):
                self.tick()
            self.draw(clock.blend)
            self.window.present()
            clock.wait()

    def handle_events(self) -> None:
        for event in pygame.event.get():
            if event.type in CLOSING:
                self.quit()
            for screen in *self.screens[-1:], *self.overlays:
                with self._errors_shown():
                    screen.on_event(event)
            self._layout_changes += event.type == pygame.KEYMAPCHANGED
            pad_was_in_use = self.gamepads.in_use
            actions = self.controls.handle(event, () if self.ui.takes(event) else self._contexts())
            with self._errors_shown():
                self.ui.handle(event)
                if event.type == pygame.TEXTINPUT and (field := self._text_field()):
                    field.on_text(event.text)
            for action in actions:
                with self._errors_shown():
                    self.perform(action)
            self._update_text_input()
            pad_went = event.type == pygame.CONTROLLERDEVICEREMOVED
            unplugged = pad_went and pad_was_in_use != self.gamepads.in_use
            if (unplugged or event.type == pygame.WINDOWFOCUSLOST) and self.screens:
                with self._errors_shown():
                    self.screens[-1].on_focus_lost()

    def perform(self, action: str, *, is_repeat: bool = False) -> None:
        """Does what a key that is bound to the action does."""
        self.is_repeat = is_repeat
        if action == "fullscreen":
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif self.screens and not any(widget.on_action(action) for widget in self._focused()):
            self.screens[-1].on_action(action)

    def tick(self) -> None:
        with self._errors_shown():
            if action := self.controls.repeat(self._contexts()):
                self.perform(action, is_repeat=True)
            self.ui.tick()
        for screen in (*self._running(), *self.overlays):
            with self._errors_shown():
                screen.tick()
        while self._errors:
            self.toasts.show(self._errors.pop(0))
        self.toasts.tick()
        self._update_text_input()

    def draw(self, blend: float = 1.0) -> None:
        running, self.draws_pointer = self._running(), False
        high_res = bool(self.screens) and self.screens[-1].is_high_res
        canvas = self.window.choose_canvas(high_res=high_res)
        drawn = (
            self.screens[-1:] if high_res else [screen for screen in self.screens if not screen.is_high_res]
        )
        covered = max((index for index, screen in enumerate(drawn) if screen.is_menu), default=0)
        for index, screen in enumerate(drawn):
            if screen.is_menu and index < covered:
                continue
            self.ui.begin_screen(enabled=screen is self.screens[-1] and screen.widgets_enabled)
            with self._errors_shown():
                screen.draw(canvas, blend if screen in running else 1.0)
        for screen in self.overlays:
            screen.draw(canvas, blend)
        self.toasts.draw(canvas)
        self.ui.draw_tooltip(canvas)
        self.window.show_pointer(not self.draws_pointer or self.ui.is_over_widget)

    @contextmanager
    def _errors_shown(self) -> Iterator[None]:
        """Closing the game would lose unsaved edits. Any other exception is a bug, and does close it."""
        try:
            yield
        except (GasError, OSError) as error:
            if not self.interactive:
                raise
            self.toasts.show("That could not be done", str(error).splitlines(), "red")

    def _collect_garbage(self) -> None:
        if self.has_loaded:
            self.has_loaded = False
            collect_and_freeze()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.keymap = settings.keymap(self._actions)
        self.audio.music_volume = settings.master_volume * settings.music_volume
        self.audio.effect_volume = settings.master_volume * settings.effect_volume
        self.gamepads.rumble_strength = settings.rumble
        self.window.set_fullscreen(settings.fullscreen)

    def _focused(self) -> Sequence[Widget]:
        return self.screens[-1].focused() if self.screens and self.screens[-1].widgets_enabled else ()

    def _text_field(self) -> Widget | None:
        return next((widget for widget in self._focused() if widget.takes_text), None)

    def _update_text_input(self) -> None:
        """It is on only while it is needed, since an input method would swallow the fight's keys."""
        if (wanted := self._text_field() is not None) != self._takes_text:
            self._takes_text = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def _running(self) -> list[Screen]:
        lowest = max((index for index, screen in enumerate(self.screens) if screen.pauses_below), default=0)
        return [screen for index, screen in enumerate(self.screens) if index >= lowest or screen.never_pauses]

    def _contexts(self) -> list[MappingContext]:
        return [EVERYWHERE, *(self.screens[-1].contexts() if self.screens else ())]
