import shutil
from pathlib import Path

import pytest

from game.content.errors import ContentError
from game.content.level import Area, Hazard, Level
from game.content.overrides import with_overrides
from game.content.rules import Rules
from game.sim import commands
from gas.schema import Documents

PULSE = 'period = 0.5\non_period = [{ kind = "hit", damage = 1 }]\n'
BLESSING = '[effects.blessed]\nduration = "infinite"\n'
BLESS = """affects = "allies"
on_enter = [{ kind = "apply", effects = ["blessed"] }]
on_leave = [{ kind = "remove", effects = ["blessed"] }]
"""


@pytest.fixture
def placing(scripted):
    """A fight in which the hero has just placed a zone of radius 40 with these keys."""

    def placing(keys, ahead=0, **options):
        step = f'{{ kind = "zone", zone = "ring", ahead = {ahead} }}'
        fight = scripted(step, f"{BLESSING}[zones.ring]\nradius = 40\n{keys}", **options)
        fight.hero.use("spell")
        return fight

    return placing


def test_it_pulses_once_a_period_up_to_its_end(placing):
    fight = placing(f"{PULSE}duration = 1.5", ahead=100)
    inside, _ = (fight.spawn("guardian", at=(100, y), ai=False) for y in (50, -60))
    began = fight.tick
    assert fight.run_until(lambda: not fight.zones) == 90
    assert [(hit.actor, hit.tick - began) for hit in fight.hits] == [(inside.id, n) for n in (30, 60, 90)]


@pytest.mark.parametrize(("affects", "hurt"), [("hostiles", [2]), ("allies", [1]), ("all", [1, 2])])
def test_it_affects_whom_it_says(placing, affects, hurt):
    fight = placing(f'{PULSE}affects = "{affects}"')
    fight.spawn("guardian", at=(30, 0), ai=False)
    fight.run(30)
    assert [hit.actor for hit in fight.hits] == hurt


def test_a_wall_shelters_from_it(placing):
    fight = placing(PULSE)
    fight.wall((20, -50), (24, 50))
    _, exposed = (fight.spawn("guardian", at=(x, 0), ai=False) for x in (40, -40))
    fight.run(30)
    assert [hit.actor for hit in fight.hits] == [exposed.id]


@pytest.mark.parametrize("how", ["walks out", "expires", "retried", "removed from the rules"])
def test_every_entry_is_matched_by_a_leaving(placing, how):
    fight = placing(f"{BLESS}duration = 2.0")
    fight.run(5)
    assert fight.hero.stacks("blessed") == 1
    if how == "walks out":
        fight.hero.place((100, 0))
    elif how == "expires":
        fight.run(115)
    elif how == "retried":
        fight.command(commands.Retry())
    else:
        data = dict(fight.rules.data)
        for table, removed in ("zones", "ring"), ("abilities", "spell"):
            data[table] = {name: each for name, each in data[table].items() if name != removed}
        fight.session.use_rules(Rules(Documents(data), fight.rules.code))
    fight.run()
    assert fight.hero.stacks("blessed") == 0
    assert len(fight.zones) == (how == "walks out")


def test_an_aura_follows_its_caster_and_ends_when_it_falls(placing):
    fight = placing("follows = true")
    fight.move(1, 0)
    fight.run(30)
    assert fight.zones[0].position == fight.hero.position != (0, 0)
    fight.hero["health"] = 0
    fight.run()
    assert not fight.zones


def test_a_mine_arms_and_goes_off_once(placing):
    hooks = 'on_enter = [{ kind = "hit", damage = 1 }, { kind = "end" }]\narms = 0.5'
    fight = placing(hooks, ahead=100)
    for y in (20, -20):
        fight.spawn("guardian", at=(100, y), ai=False)
    run = fight.session.run
    assert (fight.zones[0].appearance(run).state, fight.zones[0].ground_danger(run).until_active) == (
        "arming",
        30,
    )
    assert fight.run_until(lambda: not fight.zones) == 30
    assert len(fight.hits) == 1


def test_beyond_its_limit_the_oldest_goes_even_if_its_end_places_another(placing):
    fight = placing('limit = 2\non_end = [{ kind = "zone", zone = "ring", when = "caster.mana == 0" }]')
    for x in (10, 20):
        fight.hero.place((x, 0))
        fight.hero.use("spell")
    fight.run()
    assert [zone.position for zone in fight.zones] == [(10, 0), (20, 0)]
    fight.hero["mana"] = 0
    fight.hero.use("spell")
    fight.run(30)
    assert len(fight.zones) <= 3


def test_it_outlives_its_caster(placing):
    fight = placing(PULSE, ahead=500)
    enemy = fight.spawn("guardian", at=(-500, 0), ai=False)
    enemy.grant("spell")
    enemy.use("spell")
    enemy["health"] = 0
    fight.run_until(lambda: not enemy.present)
    before = fight.hero["health"]
    fight.run(30)
    assert fight.hero["health"] < before


def test_it_is_restored_and_follows_an_edit(placing, assert_restores):
    fight = placing(f"{PULSE}duration = 5.0")
    fight.spawn("guardian", at=(70, 0), ai=False)
    fight.run(40)
    fight.session.use_rules(
        with_overrides(fight.rules, {"zones.ring.radius": 80, "zones.ring.duration": 1.5})
    )
    assert_restores(fight, ticks=60)
    assert (len(fight.hits), fight.zones) == (2, [])


def test_a_maps_hazard_can_be_a_zone(modded):
    level = Level("trap", hazards=(Hazard("ring", Area.box(-20, -20, 200, 20), on=1.0, off=1.0),))
    fight = modded(f"[zones.ring]\nradius = 1\narms = 0.5\n{PULSE}", level=level)
    enemy, _ = (fight.spawn("guardian", at=(150, y), ai=False) for y in (0, 50))
    fight.run(200)
    assert [hit.tick for hit in fight.hits if hit.actor == enemy.id] == [30, 60, 150, 180]
    assert {hit.actor for hit in fight.hits} == {fight.hero.id, enemy.id}
    assert all(hit.damage > 0 for hit in fight.hits)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('on_period = [{ kind = "hit" }]', "give the zone a `period`"),
        (f"{PULSE}duration = 0.2", "never comes"),
        ("arms = 2.0\nduration = 1.0", "never arms"),
    ],
)
def test_hooks_that_can_never_run_are_refused(placing, keys, message):
    with pytest.raises(ContentError, match=rf"mod\.toml:\d+.*{message}"):
        placing(keys)


def test_a_tiled_map_may_name_a_zone(modded, tmp_path):
    text = (Path(__file__).parents[3] / "levels/cistern.tmx").read_text(encoding="utf-8")
    shutil.copytree(Path(__file__).parents[3] / "levels", tmp_path / "levels")
    (tmp_path / "levels/cistern.tmx").write_text(
        text.replace('value="spikes"', 'value="ring"'), encoding="utf-8"
    )
    fight = modded("[zones.ring]\nradius = 1\n", level="cistern")
    fight.run_until(lambda: fight.zones)
    assert fight.zones[0].area in [each.area for each in fight.session.run.level.hazards]
