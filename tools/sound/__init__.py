"""Synthesises every sound effect and music loop. Times are in seconds and pitches in hertz."""


def bake() -> None:
    """Write assets/sounds and assets/music, leaving alone any file whose sound has not changed."""
    from game.content.paths import ASSETS
    from tools.sound.baker import bake_effects, bake_music  # scipy is slow to import

    bake_effects(ASSETS / "sounds")
    bake_music(ASSETS / "music")
