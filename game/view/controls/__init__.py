"""From keys and clicks to actions."""

from game.view.controls.mapping import Binding, Controls, GuideRow, Intent, MappingContext, bind, shortcut

__all__ = ["Binding", "Controls", "GuideRow", "Intent", "MappingContext", "bind", "shortcut"]
