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
    """How the warning of an attack looks. An unblockable attack's is striped, and has a dashed edge."""

    colour: HexColour = "#ff20d8"
    """The colour of the warning's edge, and of the attacker's outline."""
    fill: HexColour = "#ff6cec"
    """The colour of the filled part. Keep it lighter than any floor, so that it shows without colour."""
    highlight: HexColour = "#ffd0f8"
    """The colour of the fill's leading edge, the dashes, and the thin edge drawn over fighters."""
    shade: HexColour = "#2c0430"
    """The colour of the part that has not filled yet, and of the border around the edge."""
    fill_opacity: Fraction = 0.68
    """The opacity of the filled part."""
    shade_opacity: Fraction = 0.55
    """The opacity of the part that has not filled yet."""
    edge_opacity: Fraction = 0.75
    """The opacity of the thin edge that is drawn over fighters."""
