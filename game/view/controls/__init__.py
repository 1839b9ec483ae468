"""From keys and clicks to actions."""

from game.view.controls.keys import label
from game.view.controls.mapping import Binding, Controls, Intent, MappingContext, bind

__all__ = ["Binding", "Controls", "Intent", "MappingContext", "bind", "label"]
