"""Where a test's window goes: nowhere, or a real X display with real key presses on it."""

import os
import select
import shutil
import subprocess
import sys
from contextlib import suppress

import pygame
import pytest

TIMEOUT = 20  # seconds; only a failure waits this long


@pytest.fixture
def no_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")


def require(*tools):
    """Skips a test of X11 where that does not apply. On Linux, CI must have the tools."""
    if sys.platform != "linux":
        pytest.skip("needs X11, which the game uses only on Linux")
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {' and '.join(missing)}")


class XDisplay:
    """Sends real input to the test's own X server."""

    def set_keyboard_layout(self, name):
        require("setxkbmap")
        subprocess.run(["setxkbmap", name], check=True, timeout=TIMEOUT)

    def send(self, app, *arguments):
        """Runs xdotool, and returns when the window has handled a key or button coming up."""
        self._xdotool(*arguments)
        self._wait_for(lambda: pygame.event.peek((pygame.KEYUP, pygame.MOUSEBUTTONUP)), arguments)
        app.handle_events()

    def send_until(self, app, condition, *arguments):
        """Runs xdotool, and has the window handle its events until the condition holds."""
        self._xdotool(*arguments)
        self._wait_for(lambda: app.handle_events() or condition(), arguments)

    def focus(self, window):
        self._xdotool("windowfocus", window.handle)
        self._wait_for(lambda: window.focused, "the focus")

    def _xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=TIMEOUT)

    def _wait_for(self, condition, what):
        for _ in range(TIMEOUT * 100):
            pygame.event.pump()
            if condition():
                return
            pygame.time.wait(10)
        pytest.fail(f"the window never got {what}")


@pytest.fixture
def x_display(monkeypatch):
    require("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            answered, _, _ = select.select([server.stdout], [], [], TIMEOUT)
            if not (number := answered and server.stdout.readline().strip()):
                pytest.fail("Xvfb did not start")
            monkeypatch.setenv("DISPLAY", f":{number}")
            monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
            monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
            pygame.quit()
            yield XDisplay()
        finally:
            pygame.quit()  # Xlib ends the whole process if the server goes while it is connected.
            server.terminate()
            with suppress(subprocess.TimeoutExpired):
                server.wait(TIMEOUT)
            server.kill()
