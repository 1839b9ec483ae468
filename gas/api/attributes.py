"""Attribute sets, and what their hooks are given."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from gas.attributes.definitions import BaseAttributeSet, Operation
from gas.effects.spec import Spec
from gas.explanation import Step

if TYPE_CHECKING:
    from gas.api.actor import AbilitySystem


class Change(Struct):
    """One executed modifier, as the execute hooks see it."""

    target: AbilitySystem
    attribute: str
    op: Operation
    magnitude: float
    spec: Spec
    steps: tuple[Step, ...] = ()
    """The inputs and notes of the calculation that made it, if one did; then what each shield absorbed."""
    vetoed: bool = False

    @property
    def source(self) -> AbilitySystem | None:
        return self.target.world.find(self.spec.context.instigator)

    def veto(self) -> None:
        """In `before_execute`: drop this modifier. The rest of the effect still runs."""
        self.vetoed = True


class AttributeSet(BaseAttributeSet):
    """Subclass this, with an `Attribute` for each number, and override the hooks that you need.

    In a further subclass, a plain number changes an attribute's default and keeps its bounds.
    """

    __slots__ = ()

    actor: AbilitySystem

    if TYPE_CHECKING:

        def before_execute(self, change: Change) -> None: ...
        def after_execute(self, change: Change) -> None: ...
