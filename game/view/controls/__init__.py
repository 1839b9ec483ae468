"""From keys and clicks to actions."""

from game.view.controls.mapping import Binding, Controls, GuideRow, InputState, MappingContext, bind, shortcut

__all__ = ["Binding", "Controls", "GuideRow", "InputState", "MappingContext", "bind", "shortcut"]
