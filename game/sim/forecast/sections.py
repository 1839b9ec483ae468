"""Which sections of a montage an ability can play."""

from game.sim.behaviours.play_montage import PlayMontageSettings
from game.sim.montages import Montage


def sections_played(montage: Montage, settings: object) -> list[str]:
    if not isinstance(settings, PlayMontageSettings):
        return list(montage.sections)  # Code of its own may jump anywhere.
    always_opens = any(
        not (opening.event or opening.requires or opening.stick) for opening in settings.openings
    )
    first = [] if always_opens else list(montage.sections)[:1]
    return sections_from(montage, [*first, *(section for _, section in settings.named_sections())])


def sections_from(montage: Montage, starts: list[str]) -> list[str]:
    """These, and all that they lead to."""
    reached = list(dict.fromkeys(starts))
    for section in reached:
        reached += dict.fromkeys(to for _, to in montage.sections[section].links() if to not in reached)
    return reached
