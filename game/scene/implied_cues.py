"""The cues that a frame calls for by its state, not by an event: those of marks, entities and warnings."""

from collections.abc import Iterable, Iterator

from game.content.cue_table import DEFAULTS, CueTable, Use
from game.content.warnings import UNBLOCKABLE
from game.scene.entities import AttackWarning, Entity, LastingCue
from game.scene.frame import Frame
from game.scene.hud import Player

FOOTSTEP = "GameplayCue.Footstep"
"""It may end in a character's name."""
TARGETED, BOSS, HEARTBEAT = "GameplayCue.Targeted", "GameplayCue.Boss", "GameplayCue.Heartbeat"
CHARGING, FRIENDLY_CUE, HOSTILE_CUE = f"{DEFAULTS}.Charge", f"{DEFAULTS}.Friendly", f"{DEFAULTS}.Hostile"
USES: dict[str, Use] = {"projectile": "Projectile", "zone": "Zone"}
"""The props that are drawn by their cue, or by a default one."""

HEARTBEAT_TICKS = 56
MAX_WARNINGS_SHOWN = 96
SAME_BLOW = 5  # ticks by which a blow's arrival may slip, as the hero moves, without a second glint


def marks(frame: Frame, player: Player) -> dict[str, LastingCue]:
    """By key, the lasting cues on a player's target, on the boss and on whoever is charging a move."""
    marked = [(TARGETED, player.target), (BOSS, frame.boss and frame.boss.fighter)]
    marked += (
        (CHARGING, each) for each, pose in frame.poses.items() if pose.charge and not _glows(frame, each)
    )
    return {f"{tag} {each}": LastingCue(each, tag) for tag, each in marked if each}


def _glows(frame: Frame, fighter: int) -> bool:
    """Whether one of its own cues shows its charge."""
    own = (
        frame.looks.shown(cue.tag, "Status") for cue in frame.lasting_cues.values() if cue.fighter == fighter
    )
    return any(style and style.charge for style in own)


def heart_beats(frame: Frame, player: Player) -> bool:
    """Whether the player hears `HEARTBEAT`, once in every `HEARTBEAT_TICKS`."""
    return (
        player.health.is_low and player.hero in frame.fighters and not (frame.status.outcome or player.offer)
    )


def entity_cue(entity: Entity, looks: CueTable) -> str:
    """The tag that it is shown by, or "" if it has none."""
    tag = looks.variant(entity.cue or "", entity.name)
    if entity.prop in USES and not looks.of(tag):
        return HOSTILE_CUE if entity.hostile else FRIENDLY_CUE
    return tag


def warning_cue(cue: str, warning: AttackWarning, looks: CueTable) -> str | None:
    """An older replay lacks these cues, and their ancestor would be wrong here."""
    tag = cue + UNBLOCKABLE * warning.unblockable
    return tag if tag in looks else None


def new_warnings(before: Iterable[AttackWarning], frame: Frame) -> Iterator[AttackWarning]:
    """One for each attacker whose warning has just appeared."""
    announced = {(each.owner, each.unblockable) for each in before}
    for warning in frame.warnings[:MAX_WARNINGS_SHOWN]:
        if (warning.owner, warning.unblockable) not in announced:
            announced.add((warning.owner, warning.unblockable))
            yield warning


class ParrySignals:
    """Picks one moment for each blow that is about to reach a hero."""

    def __init__(self) -> None:
        self._signalled: dict[tuple[int | None, int], int] = {}
        """By attacker and hero, the tick by which the last blow that was signalled will arrive."""

    def due(self, frame: Frame, hero: int | None) -> list[AttackWarning]:
        """Call it once for each frame."""
        due = []
        signalled: dict[tuple[int | None, int], int] = {}
        # Of blows that come together, one that no shield stops decides the signal.
        for warning in sorted(frame.warnings[:MAX_WARNINGS_SHOWN], key=lambda each: not each.unblockable):
            for victim, ticks in warning.imminent:
                key, arrives = (warning.owner, victim), frame.tick + ticks
                last = max(self._signalled.get(key, -SAME_BLOW), signalled.get(key, -SAME_BLOW))
                signalled[key] = max(arrives, signalled.get(key, arrives))
                if victim == hero and arrives > last + SAME_BLOW:
                    due.append(warning)
        self._signalled = {key: at for key, at in self._signalled.items() if at > frame.tick} | signalled
        return due
