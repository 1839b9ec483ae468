import weakref

import pygame

from game.view.assets.library import character_files, effect_files
from game.view.atlas import Atlas, extent
from game.view.render.fighter_sprite import sprite_height


def pixels_of(atlas):
    return [
        pygame.image.tobytes(atlas.frame(name, phase, progress, facing)[0], "RGBA")
        for name, clip in atlas.animations.items()
        for phase in clip.phases
        for progress, facing in ((0, (1, 0)), (0.6, (-1, 1)))
    ]


def test_measuring_an_atlas_does_not_keep_it_loaded():
    atlas = Atlas(character_files()["weakling"])
    assert extent(atlas, None).height >= sprite_height(atlas) > 1
    remembered = weakref.ref(atlas)
    del atlas
    assert remembered() is None


def test_an_atlas_that_was_read_ahead_shows_the_same_pixels():
    for file in effect_files().values():
        packed = Atlas(file)
        packed.load()
        assert pixels_of(packed) == pixels_of(Atlas(file)), file.name
