import pytest

from game.content.level import Area, Door, Encounter, Exit, Level, Pickup, Spawn, Start, Wall, Wave


@pytest.fixture
def halls():
    """A porch, a hall that shuts for its fight, and beyond a barred door the spear and the exit."""

    def wall(*sides):
        return Wall(Area.box(*sides).corners)

    outer = (
        wall(-132, -160, 832, -128),
        wall(-132, 128, 832, 160),
        wall(-132, -128, -100, 128),
        wall(800, -128, 832, 128),
    )
    inner = tuple(wall(x, top, x + 32, top + 96) for x in (128, 512) for top in (-128, 32))
    waves = (Wave((Spawn("guardian", (440.0, 0.0)),)),) * 2
    return Level(
        "halls",
        starts=(Start((0.0, 0.0)), Start((0.0, 60.0))),
        walls=outer + inner,
        encounters=(
            Encounter("hall", waves, Area.box(160, -128, 512, 128), (Area.box(240, -128, 272, 128),)),
        ),
        doors=(
            Door(Area.box(128, -32, 160, 32), shut_during=("hall",)),
            Door(Area.box(512, -32, 544, 32), opens_after="hall"),
        ),
        checkpoints=(Area.box(48.0, -32.0, 80.0, 32.0),),
        pickups=(Pickup("spear", (620.0, 0.0), behind="hall"),),
        exits=(Exit(Area.box(740, -32, 790, 32)),),
    )


@pytest.fixture
def win_fight():
    def slay_until_beaten(fight):
        run = fight.session.run
        fight.run_until(lambda: run.encounter.name is not None)
        while run.encounter.name is not None:
            for enemy in fight.enemies:
                enemy["health"] = 0
            fight.run(ticks=3)

    return slay_until_beaten


@pytest.fixture
def guardian(fight):
    """One that stands in front of the hero, in reach, and does only as it is told."""
    return fight.spawn("guardian", at=(40, 0), ai=False)
