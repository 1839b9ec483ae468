"""How bad the simulated link is."""

from functools import partial

from game.view.ui.menu import MenuItem, Stepper, cycled

# Each with its steps, its unit, and what it means.
STEPPERS = {
    "Latency": ((0, 50, 100, 150, 250, 400), " ms", "The round trip."),
    "Jitter": ((0, 10, 20, 40, 80), " ms", "The most that a packet is delayed on top, each way."),
    "Loss": ((0, 2, 5, 10, 25), "%", "The share of packets that never come."),
}


class LinkSettings:
    """The simulated link's latency, jitter and loss."""

    def __init__(self) -> None:
        self.values = {"Latency": 100, "Jitter": 20, "Loss": 5}

    def steppers(self) -> list[MenuItem]:
        return [
            MenuItem(
                name, hint=hint, stepper=Stepper(partial(self._reading, name), partial(self._turn, name))
            )
            for name, (_, _, hint) in STEPPERS.items()
        ]

    def _reading(self, name: str) -> str:
        return f"{self.values[name]}{STEPPERS[name][1]}"

    def _turn(self, name: str, step: int) -> None:
        self.values[name] = cycled(self.values[name], STEPPERS[name][0], step)
