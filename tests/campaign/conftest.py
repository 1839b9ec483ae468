import pytest

from game.content.level import Area, Door, Encounter, Exit, Level, Pickup, Spawn, Start, Wall, Wave


def stats(health, speed=80, **others):
    values = {"max_health": health, "attack_power": 1, "defense_power": 1, "move_speed": speed, **others}
    return [{"attribute": name, "op": "add", "magnitude": value} for name, value in values.items()]


PINNED = {
    "effects.hero_stats.modifiers": stats(100, 150, max_mana=100, max_rage=100),
    "effects.guardian_stats.modifiers": stats(400),
    "effects.brute_stats.modifiers": stats(400, max_poise=35),
    "effects.colossus_stats.modifiers": stats(1000, max_poise=300),
    "effects.health_stone.modifiers": [{"attribute": "healing", "op": "add", "magnitude": 20}],
    "effects.stun.duration": 1.5,
    "effects.global_cooldown.duration": 0.8,
    "effects.shaken.stacking.limit": 3,
    "effects.roll_fatigue.stacking.limit": 3,
    "effects.guard_strain.stacking.limit": 3,
    "abilities.rage.cost.rage": 25,
    "weapons.axe.base_damage": 20,
    "weapons.spear.base_damage": 10,
    "drops.common.chances": {},
    "drops.rich.chances": {"health_stone": 1},
    "drops.pot.chances": {"rage_stone": 1},
    "combat.default.first_wave_delay": 0.1,
    "combat.default.least_retry_health": 0.5,
    "combat.default.wave_delay": 0.5,
    "combat.default.survival.gap": 0.1,
}


@pytest.fixture(scope="session")
def fight_options():
    return {"overrides": PINNED}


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
def mod(tmp_path):
    """Makes a content folder that holds this TOML."""

    def write(text):
        data = tmp_path / "mod" / "assets" / "data"
        data.mkdir(parents=True, exist_ok=True)
        (data / "mod.toml").write_text(text, encoding="utf-8")
        return tmp_path / "mod"

    return write
