"""Which piece of music a moment calls for."""

from game.scene.frame import Frame

EXPLORATION, COMBAT, BOSS = "exploration", "combat", "boss"


def music_for(frame: Frame) -> str | None:
    if frame.status.outcome:
        return None
    if not frame.status.fighting or frame.map.mode == "training":
        return EXPLORATION
    return BOSS if frame.boss else frame.map.music or COMBAT
