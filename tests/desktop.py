"""Where a test's window goes: nowhere, or a real X display with real key presses on it."""

import os
import shutil
import subprocess

import pygame
import pytest

PATIENCE = 20  # seconds; only a failure waits this long


@pytest.fixture
def no_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")


@pytest.fixture
def x_display(monkeypatch):
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {' and '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.quit()
        yield
        server.terminate()


def xdotool(app, *arguments):
    """Returns when the window has heard the key or button come up, so the test does not race the clock."""
    subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=PATIENCE)
    for _ in range(PATIENCE * 100):
        heard = pygame.event.peek((pygame.KEYUP, pygame.MOUSEBUTTONUP))
        if heard:
            app.handle_events()
            return
        pygame.time.wait(10)
    pytest.fail(f"the window never heard {arguments}")
