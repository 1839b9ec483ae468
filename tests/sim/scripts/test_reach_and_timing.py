"""What delayed steps read, how far a script aims, moves through walls, and projectiles' periods."""

import pytest

from game.content.errors import ContentError
from game.content.level import Area, Level

WAIT = '{ kind = "wait", seconds = 0.1 }'
RING = "[zones.ring]\nradius = 10\n"


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("caster.health", 40),
        ("caster.attack_power", 2),
        ("1 + caster.stacks('chill')", 2),
        ("1 + caster.has('Shared.Status.Invulnerable')", 2),
    ],
)
def test_a_delayed_step_reads_stats_as_they_were_and_the_rest_as_it_is(scripted, formula, expected):
    more = '[effects.safe]\nduration = 9\ngrants = ["Shared.Status.Invulnerable"]'
    fight = scripted(f'{WAIT}, {{ kind = "move", distance = "{formula}" }}', more)
    fight.hero["attack_power"] = 2
    fight.hero.use("spell")
    fight.hero["attack_power"], fight.hero["health"] = 5, 40
    fight.hero.apply("chill")
    fight.hero.apply("safe")
    fight.run(10)
    assert fight.hero.position == pytest.approx((expected, 0))


@pytest.mark.parametrize(("setting", "reach"), [("", 320), ("settings.aim_range = 100", 100)])
def test_a_far_cursor_aims_no_farther_than_the_aim_range(modded, setting, reach):
    do = 'settings.do = [{ kind = "zone", zone = "ring", at = "aim" }]'
    fight = modded(f'{RING}[abilities.spell]\nbehaviour = "script"\n{do}\n{setting}')
    fight.hero.grant("spell")
    fight.aim((0, 1500))
    fight.run(2)
    fight.hero.use("spell")
    assert fight.zones[0].position == pytest.approx((0, reach))


@pytest.mark.parametrize("seconds", [0, 0.3])
@pytest.mark.parametrize(("distance", "least", "most"), [(150, 149, 151), (80, 30, 60), (900, 170, 200)])
def test_a_move_through_walls_ends_where_there_is_room_on_the_map(scripted, seconds, distance, least, most):
    step = f'{{ kind = "move", distance = {distance}, seconds = {seconds}, through_walls = true }}'
    fight = scripted(step, level=Level("yard", ground=Area.box(-200, -200, 200, 200)))
    fight.wall((60, -99), (100, 99))
    fight.hero.use("spell")
    for _ in range(25):
        fight.run(1)
        assert not 60 <= fight.hero.position[0] <= 100
    assert least < fight.hero.position[0] < most


@pytest.mark.parametrize("seconds", [0, 0.2])
def test_a_move_to_the_target_leaves_the_caster_facing_it(scripted, seconds):
    move = f'{{ kind = "move", to = "target", seconds = {seconds} }}'
    fight = scripted(f'{{ kind = "search", radius = 200, do = [{move}] }}')
    fight.spawn("guardian", at=(0, -120), ai=False)
    fight.hero.use("spell")
    fight.run(20)
    assert fight.hero.facing == pytest.approx((0, -1))


@pytest.mark.parametrize("flight", ["speed = 100\nrange = 105", "lob = 1.05"])
def test_a_projectile_runs_its_period_with_a_rising_index_and_is_rewound(scripted, flight):
    hook = 'period = 0.25\non_period = [{ kind = "zone", zone = "ring", when = "index % 2 == 0" }]'
    fight = scripted('{ kind = "launch", projectile = "orb" }', f"{RING}[projectiles.orb]\n{flight}\n{hook}")
    fight.hero.use("spell")
    fight.run(20)
    snapshot = fight.snapshot()
    for _ in range(2):
        fight.restore(snapshot)
        fight.run(90)
        first, second = fight.zones
        assert second.since - first.since == 30
        assert second.position[0] - first.position[0] > 40


def test_a_period_hook_needs_a_period(modded):
    with pytest.raises(ContentError, match="give the projectile a `period`"):
        modded('[projectiles.orb]\non_period = [{ kind = "end" }]')


def test_a_formula_in_a_fan_is_checked(scripted):
    with pytest.raises(ContentError, match="indx"):
        scripted('{ kind = "launch", projectile = "orb", fan = [0, "indx"] }', "[projectiles.orb]")


@pytest.mark.parametrize(
    ("formula", "expected"),
    [("1 + 7 % 4", 4), ("-1 % 6", 5), ("7%0", 0), ("floor(2.9)", 2), ("floor(-0.5)", -1)],
)
def test_remainders_and_floors(scripted, formula, expected):
    fight = scripted(f'{{ kind = "move", distance = "{formula}" }}')
    fight.hero.use("spell")
    assert fight.hero.position == pytest.approx((expected, 0))
