"""How the warnings of enemies' attacks look. Only scene frames and the view read this."""

from game.content.units import HexColour
from gas import Definition
from gas.schema import Fraction

GROUND_CUE = "GameplayCue.Warning.Ground"
"""Played as an attack's warning appears. Its `warning` is the look of the ground."""
PARRY_CUE = "GameplayCue.Warning.Glint"
"""Played on the attacker's weapon, or on its projectile, at the moment to parry."""
UNBLOCKABLE = ".Unblockable"
"""Ends either tag for an attack that no shield stops."""


class WarningLook(Definition, frozen=True):
    """The ground that an attack will strike. If no shield stops it, it is striped, with a dashed edge."""

    colour: HexColour = "#ff20d8"
    """Of the edge, and of the attacker's outline."""
    fill: HexColour = "#ff6cec"
    """Of the part that has filled. It is lighter than any floor, so that it shows without colour."""
    highlight: HexColour = "#ffd0f8"
    """Of the front of the filling part, of the dashes, and of the thin edge over the fighters."""
    shade: HexColour = "#2c0430"
    """Of the part that has not filled, and round the edge."""
    fill_opacity: Fraction = 0.68
    """Of the part that has filled."""
    shade_opacity: Fraction = 0.55
    """Of the part that has not."""
    edge_opacity: Fraction = 0.75
    """Of the thin edge over the fighters."""
