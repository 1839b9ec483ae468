"""For a player who would rather not hold a key down."""

from collections.abc import Collection

from game.view.controls.mapping import InputState


class HoldToggle:
    """One press holds `action`. The next lets it go, and so does a press of any of `dropped_by`."""

    def __init__(self, action: str, dropped_by: Collection[str]) -> None:
        self._action, self._dropped_by, self._on = frozenset({action}), dropped_by, False

    def apply(self, input_state: InputState) -> InputState:
        action, was_on = self._action, self._on
        if action <= input_state.pressed:
            self._on = not was_on
        elif not input_state.pressed.isdisjoint(self._dropped_by):
            self._on = False

        def with_action(actions: frozenset[str], present: bool) -> frozenset[str]:
            return actions | action if present else actions - action

        return input_state._replace(
            held=with_action(input_state.held, self._on),
            pressed=with_action(input_state.pressed, self._on and not was_on),
            released=with_action(input_state.released, was_on and not self._on),
        )
