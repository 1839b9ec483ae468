"""Working a lab by its keys, and reading what it shows."""

import time

import pygame

from game.view.controls.keys import SCANCODES

PATIENCE = 60  # seconds


def frames(lab, count):
    for _ in range(count):
        lab.app.tick()
    lab.app.draw()


def key(lab, name, held_for=0):
    for kind, count in (pygame.KEYDOWN, held_for), (pygame.KEYUP, 0):
        pygame.event.post(pygame.Event(kind, scancode=SCANCODES[name], mod=0))
        lab.app.handle_events()
        if count:
            frames(lab, count)


def until(lab, condition):
    """By the clock and not by a count of ticks, since other threads and processes do some of the work."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert lab.app.screens, "the window was closed"
        assert time.monotonic() < deadline, "it never happened"
        lab.app.tick()
        pygame.time.wait(1)
    frames(lab, 0)


def notice(lab):
    return " ".join(line.words for line in lab.replays.viewer.notice())


def toasts(lab):
    """All that they say. Hot reload may add one of its own at any moment."""
    return " ".join(" ".join([toast.message, *toast.details]) for toast in lab.app.toasts.showing)
