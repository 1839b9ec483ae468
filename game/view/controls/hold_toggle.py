"""For a player who would rather not hold a key down."""

from game.view.controls.mapping import InputState


class HoldToggle:
    """One press holds `action`. The next lets it go, and so does `drop`."""

    def __init__(self, action: str) -> None:
        self._action, self._on = frozenset({action}), False

    def apply(self, input_state: InputState, *, drop: bool) -> InputState:
        action, was_on = self._action, self._on
        if action <= input_state.pressed:
            self._on = not was_on
        elif drop:
            self._on = False

        def with_action(actions: frozenset[str], present: bool) -> frozenset[str]:
            return actions | action if present else actions - action

        return input_state._replace(
            held=with_action(input_state.held, self._on),
            pressed=with_action(input_state.pressed, self._on and not was_on),
            released=with_action(input_state.released, was_on and not self._on),
        )
