import random
import re
from pathlib import Path

import pytest

from game.content.errors import ContentError
from game.content.level import Level, Pot
from game.content.overrides import with_overrides
from game.sim.entities import flight_broad_phase
from game.testing import LinkedFight

HIT = 'on_hit = [{ kind = "hit", damage = 1 }]\n'
BLAST = 'on_end = [{ kind = "search", radius = 50, do = [{ kind = "hit", damage = 1 }] }]\n'


@pytest.fixture
def shooting(scripted):
    """A fight whose spell launches a projectile with these keys."""

    def shooting(keys, launch="", more="", **options):
        step = f'{{ kind = "launch", projectile = "dart"{launch} }}'
        return scripted(step, f"{more}\n[projectiles.dart]\n{keys}", **options)

    return shooting


def targets(fight, *places):
    return [fight.spawn("guardian", at=place, ai=False).id for place in places]


def fire(fight):
    """Those who were hit, in order."""
    fight.hero.use("spell")
    fight.run_until(lambda: not fight.projectiles)
    return [hit.actor for hit in fight.hits if hit.result == "damage"]


@pytest.mark.parametrize("speed", [200, 100_000])
@pytest.mark.parametrize("pierce", [0, 2])
def test_it_hits_one_victim_and_as_many_more_as_it_pierces(shooting, pierce, speed):
    fight = shooting(f"{HIT}pierce = {pierce}\nspeed = {speed}")
    row = targets(fight, (200, 0), (150, 0), (100, 0), (50, 0))[::-1]
    assert fire(fight) == row[: 1 + pierce]


@pytest.mark.parametrize(("bounces", "hits"), [(0, 0), (1, 1)])
def test_it_rebounds_from_a_wall_at_the_angle_that_it_came(shooting, bounces, hits):
    fight = shooting(f"{HIT}bounces = {bounces}", ", fan = [45]")
    fight.wall((-50, 100), (100, 130))
    fight.wall((100, 100), (300, 130))
    targets(fight, (200, 0))
    assert len(fire(fight)) == hits


def test_no_number_of_bounces_takes_it_out_of_a_room(shooting):
    fight = shooting("bounces = 1000\nrange = 3000\nspeed = 3000", f", fan = {list(range(0, 360, 15))}")
    for corner, opposite in ((-70, -70), (70, -60)), ((-70, 60), (70, 70)):
        fight.wall(corner, opposite)
        fight.wall(corner[::-1], opposite[::-1])
    fight.hero.use("spell")
    for _ in range(50):
        fight.run()
        assert len(fight.projectiles) == 24
        assert all(abs(value) < 60 for each in fight.projectiles for value in each.position)


@pytest.mark.parametrize(("homing", "hits"), [(0, 0), (20, 0), (360, 1)])
def test_it_homes_no_faster_than_it_can_turn(shooting, homing, hits):
    fight = shooting(f"{HIT}homing = {homing}")
    targets(fight, (60, 200))
    assert len(fire(fight)) == hits


def test_one_that_homes_and_pierces_goes_on_to_the_next(shooting):
    fight = shooting(f"{HIT}homing = 1080\npierce = 1")
    both = targets(fight, (100, 0), (150, 150))
    assert fire(fight) == both


def test_it_returns_to_where_its_caster_has_gone_and_hits_each_victim_again(shooting):
    fight = shooting(f"{HIT}returns = true\nrange = 200\nburst_cue = 'GameplayCue.Burst.Bolt'")
    near, far = targets(fight, (80, 0), (140, 0))
    fight.move(-1, 0)
    assert fire(fight) == [near, far, far, near]
    assert (
        fight.hero.distance_to(fight.cues.where(tag="GameplayCue.Burst")[0].location)
        <= fight.hero.fighter.radius
    )


def test_a_lob_passes_over_everything_and_lands_on_time(shooting):
    fight = shooting(f"{BLAST}lob = 0.5", ", ahead = 200")
    _, landed_on = targets(fight, (60, 0), (220, 0))
    fight.wall((100, -50), (120, 50))
    fight.hero.use("spell")
    fight.run(15)
    run, (lob,) = fight.session.run, fight.projectiles
    seen, danger = lob.appearance(run), lob.ground_danger(run)
    assert (seen.position, seen.height, seen.landing, seen.radius) == ((100, 0), 60, (200, 0), 50)
    assert (danger.until_active, danger.damages, danger.area.contains((249, 0))) == (15, True, True)
    assert fight.run_until(lambda: fight.hits) == 15
    assert [hit.actor for hit in fight.hits] == [landed_on]


def test_a_lob_with_no_point_lands_on_the_aim(shooting):
    fight = shooting(f"{HIT}lob = 0.5")
    assert targets(fight, (180, 20)) == fire(fight)


def test_a_blast_at_a_wall_reaches_only_this_side(shooting):
    fight = shooting(BLAST)
    fight.wall((100, -99), (110, 99))
    this_side, _ = targets(fight, (80, 35), (130, 0))
    assert fire(fight) == [this_side]


def test_fragments_leave_from_the_victim_without_hitting_it(shooting):
    split = 'on_hit = [{ kind = "launch", projectile = "fragment", fan = [0, 90] }]'
    fight = shooting(split, more=f"[projectiles.fragment]\n{HIT}")
    _, behind, beside = targets(fight, (100, 0), (160, 0), (88, 120))
    assert fire(fight) == [behind, beside]


@pytest.mark.parametrize(("raised_for", "hurt"), [(60, []), (1, ["guardian"])])
def test_a_shield_stops_it_and_a_perfect_block_makes_it_the_defenders(shooting, raised_for, hurt):
    fight = shooting(f"{HIT}pierce = 5")
    enemy = fight.spawn("guardian", at=(70, 0), ai=False)
    enemy.grant("spell")
    fight.hold("block")
    fight.run(raised_for)
    enemy.use("spell")
    fight.run_until(lambda: not fight.projectiles)
    assert [fight.actor(hit.actor).character for hit in fight.hits if hit.result == "damage"] == hurt


def test_each_of_a_volley_carries_the_abilitys_container(shooting, modded):
    fight = modded("""
        [abilities.spell]
        behaviour = "script"
        containers."Shared.Event.ProjectileHit".effects = ["burn"]
        settings.do = [{ kind = "wait", seconds = 0.1 }, { kind = "launch", projectile = "bolt" }]
    """)
    enemy = fight.spawn("guardian", at=(70, 0), ai=False)
    fight.hero.grant("spell")
    fight.hero.use("spell")
    fight.run(30)
    assert enemy.stacks("burn") == 1


def test_projectiles_that_multiply_are_stopped_by_name(shooting):
    fight = shooting('range = 1\non_end = [{ kind = "launch", projectile = "dart", fan = [0, 9, 18, 27] }]')
    fight.hero.use("spell")
    with pytest.raises(Exception, match=r"abilities\.spell.*2,000 projectiles"):
        fight.run(20)
    fight.run()
    assert not fight.projectiles


def test_a_lob_cannot_bounce(shooting):
    with pytest.raises(ContentError, match=r"(?s)mod\.toml:\d+.*bounces.*lob"):
        shooting("lob = 1.0\nbounces = 1")


def crowded_fight(shooting, seed):
    roll = random.Random(seed)

    def place():
        return roll.uniform(-200, 200), roll.uniform(-200, 200)

    keys = f"{HIT}pierce = 2\nbounces = 3\nspeed = {roll.choice([200, 2000])}\nhoming = {90 * (seed % 2)}"
    level = Level("pots", pots=tuple(Pot(place()) for _ in range(8)))
    fight = shooting(f"{keys}\nreturns = true", f", fan = {list(range(0, 360, 18))}", level=level)
    fight.wall((120, -150), (140, 40))
    targets(fight, *(place() for _ in range(12)))
    fight.hero.use("spell")
    return fight


@pytest.mark.parametrize("seed", range(3))
def test_the_broad_phase_and_a_restore_change_nothing(shooting, monkeypatch, seed):
    fight = crowded_fight(shooting, seed)
    fight.run(8)
    saved = fight.snapshot()
    fight.run(80)
    after = fight.checksum()
    assert fight.hits
    monkeypatch.setattr(flight_broad_phase, "_MIN_PROJECTILES", 1000)
    fight.restore(saved)
    fight.run(80)
    assert fight.checksum() == after


def test_a_guest_sees_lobs_and_zones_and_only_the_host_runs_their_hooks():
    hit = [{"kind": "hit", "damage": 1}]
    launch = {"kind": "launch", "projectile": "flask", "at": "aim"}
    overrides = {
        "abilities.spell": {"behaviour": "script", "settings": {"do": [launch]}},
        "projectiles.flask": {"lob": 0.5, "on_end": [{"kind": "zone", "zone": "pool"}]},
        "zones.pool": {"radius": 40, "duration": 1.0, "period": 0.5, "on_period": hit},
    }
    fight = LinkedFight(overrides=overrides, latency=50)
    enemy = fight.spawn("guardian", at=(fight.hero.position[0] + 150, fight.hero.position[1]), ai=False)
    fight.run(30)
    fight.hero.grant("spell")
    fight.hero.use("spell")
    seen = []
    for _ in range(120):
        fight.run(1)
        kinds = [each.kind for each in fight.guest.run.entities]
        seen += [kinds] if kinds not in seen[-1:] else []
    assert [kinds for kinds in seen if kinds] == [["projectile"], ["zone"]]
    assert seen[-1] == []
    assert [hit.actor for hit in fight.hits] == [enemy.id] * 2


def test_one_in_flight_finishes_as_it_began_through_an_edit_and_a_restore(shooting):
    fight = shooting(HIT)
    targets(fight, (200, 0))
    fight.hero.use("spell")
    fight.run(5)
    fight.session.use_rules(with_overrides(fight.rules, {"projectiles.dart.on_hit": []}))
    fight.restore(fight.snapshot())
    fight.run(40)
    assert len(fight.hits) == 1


@pytest.mark.parametrize(("number", "ability"), [(0, "glaive"), (1, "mine"), (2, "ray")])
def test_the_manuals_examples_do_harm(modded, number, ability):
    page = (Path(__file__).parents[3] / "docs/projectiles.md").read_text(encoding="utf-8")
    example = re.findall(r"(?s)```toml\n(.*?)```", page)[number]
    fight = modded(example.replace(ability, "example"))
    targets(fight, (30, 0))
    fight.hero.grant("example", "use")
    fight.hold("use")
    fight.run(60)
    assert fight.hits
