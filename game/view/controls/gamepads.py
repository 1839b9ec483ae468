"""Gamepads, which may come and go at any time. All of them play the one hero."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.view.controls import keys

FULL_TILT = 32_767
DEAD_ZONE, FULL_ZONE = 0.22, 0.9
PUSHED, LET_GO = 0.55, 0.35  # an axis becomes a key; the gap keeps it from chattering
STICK_AXES = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
LIGHT_MOTOR_FRACTION = 0.6


class Gamepads:
    """Turns pads' events into named keys and one analogue stick."""

    def __init__(self) -> None:
        self.rumble_strength = 1.0
        self.in_use = False
        """Whether a pad was touched more lately than the keyboard or mouse."""
        self._devices: dict[int, controller.Controller] = {}
        self._down: dict[int, set[str]] = {}
        self._sticks: dict[int, pygame.Vector2] = {}
        self._latest: int | None = None

    def listen(self) -> None:
        """Pads that are already plugged in then announce themselves as new ones do."""
        controller.init()

    @property
    def stick(self) -> pygame.Vector2:
        """The left stick that is pushed furthest, from 0 at the dead zone's edge to a length of 1."""
        tilt = max(self._sticks.values(), key=pygame.Vector2.length, default=pygame.Vector2())
        if tilt.length() <= DEAD_ZONE:
            return pygame.Vector2()
        return tilt.normalize() * min(1, (tilt.length() - DEAD_ZONE) / (FULL_ZONE - DEAD_ZONE))

    def rumble(self, strength: float, seconds: float) -> None:
        """Shakes the pad in the player's hands, if there is one. `strength` is from 0 to 1."""
        strength = min(strength, 1) * self.rumble_strength
        if self.in_use and strength > 0 and self._latest in self._devices:
            milliseconds = max(1, round(seconds * 1000))  # SDL takes 0 to mean for ever
            self._devices[self._latest].rumble(strength, strength * LIGHT_MOTOR_FRACTION, milliseconds)

    def handle(self, event: pygame.Event) -> list[tuple[str, bool]]:
        """Takes any event, and returns the pad's keys that it moved, each with whether it is now down."""
        before = self._all_down()
        match event.type:
            case pygame.KEYDOWN | pygame.MOUSEBUTTONDOWN:
                self.in_use = False
            case pygame.CONTROLLERDEVICEADDED:
                self._open(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                for known in self._devices, self._down, self._sticks:
                    known.pop(event.instance_id, None)
                self.in_use &= event.instance_id != self._latest
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in keys.PAD_BUTTONS:
                is_down = event.type == pygame.CONTROLLERBUTTONDOWN
                self._set(event.instance_id, keys.PAD_BUTTONS[event.button], is_down)
            case pygame.CONTROLLERAXISMOTION if event.axis in keys.PAD_AXES:
                self._tilt(event.instance_id, event.axis, event.value / FULL_TILT)
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
                self._sticks.clear()
        after = self._all_down()
        return [(key, False) for key in sorted(before - after)] + [(key, True) for key in after - before]

    def _open(self, index: int) -> None:
        with suppress(pygame.error):  # it may have been pulled out again already
            device = controller.Controller(index)
            self._devices.setdefault(device.as_joystick().get_instance_id(), device)

    def _tilt(self, pad: int, axis: int, tilt: float) -> None:
        if axis in STICK_AXES:
            self._sticks.setdefault(pad, pygame.Vector2())[STICK_AXES.index(axis)] = tilt
        for sign, key in keys.PAD_AXES[axis].items():
            if not LET_GO < tilt * sign < PUSHED:
                self._set(pad, key, tilt * sign >= PUSHED)

    def _set(self, pad: int, key: str, is_down: bool) -> None:
        down = self._down.setdefault(pad, set())
        if is_down:
            down.add(key)
            self.in_use, self._latest = True, pad
        else:
            down.discard(key)

    def _all_down(self) -> set[str]:
        return {key for down in self._down.values() for key in down}
