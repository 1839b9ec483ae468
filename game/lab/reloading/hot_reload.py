"""Hot reload in the window: polls as the game ticks, and says what came of it."""

import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.content.errors import Problem
from game.lab.reloading.live_content import LiveContent
from game.lab.reloading.media import MediaReloader
from game.lab.reloading.reloader import Reloaded, Reloader
from game.view.app import App, Screen
from game.view.scenery import MapRenderer
from game.view.ui.toasts import Toast
from gas.schema import dotted

NOT_APPLIED = "Not applied: playing on under the last good rules"
LEFT_OUT = "Playing without the files that have mistakes, until they are mended"

POLL_SECONDS = 0.045  # a little under three frames
# A frame gives the interpreter up many times; at Python's usual 5 ms, getting it back would be a hitch.
SWITCH_INTERVAL = 0.001  # seconds


class HotReload(Screen):
    """Belongs in `App.overlays`. `close` it when the game ends."""

    def __init__(
        self, live_content: LiveContent, app: App, on_scenery: Callable[[MapRenderer], None]
    ) -> None:
        self._content, self._toasts, self._on_scenery = live_content, app.toasts, on_scenery
        self._worker = ThreadPoolExecutor(1, "reload")
        self._media = MediaReloader(live_content.loader.folders, app.audio, self._worker)
        self._next_poll, self._default_switch_interval = 0.0, sys.getswitchinterval()
        sys.setswitchinterval(SWITCH_INTERVAL)
        live_content.loading.then(self._watch_files)

    def _watch_files(self) -> None:
        self._reloader = Reloader(self._content, MapRenderer, self._worker)

    def close(self) -> None:
        self._worker.shutdown()
        sys.setswitchinterval(self._default_switch_interval)

    def tick(self) -> None:
        if not self._content.loading.is_finished:
            return
        if not self._reloader.has_read:
            if (now := time.monotonic()) < self._next_poll:
                return
            self._next_poll = now + POLL_SECONDS
        was_broken = bool(self._reloader.problems)
        if reloaded := self._reloader.poll():
            self._announce(reloaded, was_broken)
            if reloaded.art:
                self._on_scenery(reloaded.art)
        if warnings := self._reloader.take_warnings():
            self._toasts.show("Applied, but look at this", _describe(warnings), "ember")
        if files := self._media.poll():
            self._toasts.show("Reloaded", [file.name for file in files])
        problems = self._reloader.problems or self._media.problems
        heading = NOT_APPLIED if self._reloader.problems and not self._content.disk.left_out else LEFT_OUT
        self._toasts.pinned = Toast(heading, _describe(problems), "red") if problems else None

    def _announce(self, reloaded: Reloaded[MapRenderer], was_broken: bool) -> None:
        update = reloaded.update
        lines = [f"{name}: map reloaded" for name in update.levels]
        lines = lines or ([f"{self._content.map_file.stem}: art reloaded"] if reloaded.art else [])
        lines += map(str, update.changes)
        lines += (f"{dotted(*path)}: --set still decides this" for path in update.held)
        lines += (f"{dotted(*path)}: the file replaces your unsaved edit" for path in update.dropped)
        if lines or was_broken:
            self._toasts.show("Mended" if was_broken else "Reloaded", lines)


def _describe(problems: Sequence[Problem]) -> list[str]:
    return [str(Problem(Path(each.file).name, each.line, each.key, each.message)) for each in problems]
