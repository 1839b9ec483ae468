"""What a cue is used for at a place in the rules, which decides how it looks."""

from game.content.cue_table import Use
from game.content.key_paths import KeyPath
from game.lab.editor.script.definitions import definitions_along
from game.sim.entities.projectile_definition import ProjectileDefinition
from game.sim.entities.zone_definition import ZoneDefinition
from game.sim.scripts.step import Step
from game.sim.windows.base import Window
from gas import Definition, Effect, Library


def use_at(library: Library, path: KeyPath) -> Use:
    owners = [(each, key) for each, key in definitions_along(library, path) if isinstance(each, Definition)]
    match owners[-1] if owners else None:
        case Step() as step, _:
            return _use_in_step(step, library)
        case ProjectileDefinition(), key:
            return "Projectile" if key == "cue" else "Hit"
        case ZoneDefinition(), _:
            return "Zone"
        case Effect(duration=None), _:
            return "Hit"
        case Window() | Effect(), _:
            return "Status"
    return "Hit"


def _use_in_step(step: Step, library: Library) -> Use:
    description = step.describe(library)
    if extent := description.extent:
        return "Beam" if extent.length else "Blast" if extent.angle == 360 else "Sweep"
    return "Hit" if description.harms else "Blast" if getattr(step, "radius", None) else "Beam"
