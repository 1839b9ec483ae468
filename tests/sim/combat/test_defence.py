from math import sqrt

import pytest

LANDS = 44
"""The tick on which the smash below lands, if it starts at tick 0."""

# The smash sweeps all round and far in a single frame, so that only the defence decides what it does.
pytestmark = [
    pytest.mark.pinned("combat"),
    pytest.mark.fight(
        overrides={
            "swings.club_smash.path": [[180, 0, 300], [-180, 0, 300]],
            "montages.club_smash.sections.smash.windows.blade.end": LANDS + 1,
            "montages.club_smash.sections.smash.windows.step.distance": 0,
        }
    ),
]


def meet_the_smash(fight, guardian, action, frame):
    """Times an action so that the blow lands in this frame of it, counted from 0."""
    guardian.use("club_smash")
    fight.run(ticks=LANDS - frame - 1)
    fight.hold(action)
    fight.run(ticks=frame + 3)
    return [hit.result for hit in fight.hits]


@pytest.mark.parametrize(("frame", "results"), [(-1, ["damage"]), (0, []), (13, []), (14, ["damage"])])
def test_a_roll_is_invulnerable_for_its_first_fourteen_frames(fight, guardian, frame, results):
    assert meet_the_smash(fight, guardian, "roll", frame) == results


@pytest.mark.parametrize(
    ("frame", "result"), [(-1, "damage"), (0, "perfect"), (9, "perfect"), (10, "blocked")]
)
def test_a_block_is_perfect_for_its_first_ten_frames(fight, guardian, frame, result):
    assert meet_the_smash(fight, guardian, "block", frame) == [result]


@pytest.mark.parametrize(("stick", "end"), [((0, 0), (90, 0)), ((0, -1), (0, -90))])
def test_a_roll_follows_the_stick_or_else_goes_forward(fight, stick, end):
    fight.move(*stick)
    fight.tap("roll")
    fight.run(ticks=24)
    assert fight.hero.position == pytest.approx(end)
    assert fight.hero.is_using("roll")
    fight.run()
    assert not fight.hero.is_using("roll")


def test_a_roll_passes_an_enemy_and_stops_at_a_wall(fight, guardian):
    fight.wall((90, -50), (91, 50))
    fight.tap("roll")
    fight.run(ticks=30)
    assert fight.hero.position == pytest.approx((90 - 12, 0), abs=0.001)
    assert guardian.position == (40, 0)


def test_a_block_costs_a_recoil_and_a_pause_in_place_of_damage(fight, guardian):
    meet_the_smash(fight, guardian, "block", frame=20)
    assert fight.hero["health"] == 100
    assert fight.hero.section == "recoil"
    assert [pause.magnitude for pause in fight.events.where(tag="Shared.Event.HitPause")] == [3, 3]
    assert fight.events.where(tag="Player.Event.SuccessfulBlock", actor=fight.hero)
    assert not fight.events.where(tag="Shared.Event.MeleeHit")
    assert not guardian.has_tag("Shared.Status.Staggered")


@pytest.mark.parametrize(("ahead", "result"), [(0.101, "blocked"), (0.099, "damage"), (-1, "damage")])
def test_a_shield_stops_only_what_comes_from_in_front(fight, guardian, ahead, result):
    fight.hero.place(facing=(ahead, sqrt(1 - ahead * ahead)))
    assert meet_the_smash(fight, guardian, "block", frame=20) == [result]


@pytest.mark.fight(overrides={"abilities.club_smash.owns": ["Shared.Status.Unblockable"]})
def test_no_shield_stops_an_unblockable_attack(fight, guardian):
    assert meet_the_smash(fight, guardian, "block", frame=3) == ["damage"]


@pytest.mark.parametrize(("raised_before", "frames"), [(0, 10), (1, 5), (2, 2)])
def test_mashing_shrinks_the_perfect_window(fight, raised_before, frames):
    for _ in range(raised_before):
        fight.tap("block")
        fight.run(ticks=15)
    fight.hold("block")
    fight.run()
    assert fight.run_until(lambda: not fight.hero.has_tag("Player.Status.PerfectBlock")) == frames


@pytest.mark.fight(overrides={"effects.block_fatigue.stacking.limit": 9})
def test_with_more_fatigue_than_there_are_raises_the_last_raise_is_used(fight):
    for _ in range(5):
        fight.hero.apply("block_fatigue")
    fight.hold("block")
    fight.run()
    assert fight.hero.section == fight.rule("abilities.block.settings.raises")[-1]


@pytest.mark.parametrize("ending", ["release", "roll", "death"])
def test_the_shield_cue_goes_however_the_block_ends(fight, ending):
    fight.hold("block")
    fight.run(ticks=20)
    assert fight.hero.cues == ["GameplayCue.Block.Shield"]
    if ending == "release":
        fight.release("block")
    elif ending == "roll":
        fight.tap("roll")
    else:
        fight.hero["health"] = 0
    fight.run(ticks=2)
    assert not fight.hero.is_using("block")
    assert "GameplayCue.Block.Shield" not in fight.hero.cues


def test_a_perfect_block_staggers_the_attacker_and_pauses_both(fight, guardian):
    meet_the_smash(fight, guardian, "block", frame=3)
    assert guardian.has_tag("Shared.Status.Staggered")
    assert not guardian.is_using("club_smash")
    assert [pause.magnitude for pause in fight.events.where(tag="Shared.Event.HitPause")] == [10, 10]


@pytest.mark.parametrize("action", ["light", "heavy"])
def test_one_attack_after_a_perfect_block_is_a_counter(fight, guardian, action):
    meet_the_smash(fight, guardian, "block", frame=3)
    fight.release("block")
    fight.tap(action)
    fight.run_until("Shared.Event.MeleeHit.Counter", within=40)
    assert fight.damage(victim=guardian) == pytest.approx(20 * 2 * 1.15)
    assert not fight.hero.has_tag("Player.Status.CounterReady")


@pytest.mark.parametrize(("frame", "wait"), [(3, 60), (20, 20)], ids=["too late", "ordinary block"])
def test_otherwise_an_attack_after_a_block_is_an_ordinary_one(fight, guardian, frame, wait):
    meet_the_smash(fight, guardian, "block", frame)
    fight.release("block")
    fight.run(ticks=wait)
    fight.tap("light")
    fight.run()
    assert fight.hero.section == "light_1"


def test_a_perfect_block_sends_a_projectile_back(fight):
    caster = fight.spawn("guardian", at=(150, 0), ai=False)
    caster["max_mana"] = 100
    caster.grant("fireball")
    caster.use("fireball")
    fight.run(ticks=24)
    fight.hold("block")
    fight.run_until("Shared.Status.Burning", on=caster)
    assert [(hit.victim, hit.result) for hit in fight.hits] == [(fight.hero, "perfect"), (caster, "damage")]


def test_a_returned_projectile_neither_staggers_nor_pauses_its_caster(fight):
    caster = fight.spawn("guardian", at=(150, 0), ai=False)
    caster["max_mana"] = 100
    caster.grant("fireball")
    caster.use("fireball")
    fight.run(ticks=24)
    fight.hold("block")
    fight.run_until("Player.Event.PerfectBlock")
    assert not fight.events.where(tag="Shared.Event.Stagger")
    assert not fight.events.where(tag="Shared.Event.HitPause", actor=caster)


@pytest.mark.parametrize(("frame", "result", "fatigue"), [(3, "perfect", 0), (20, "blocked", 1)])
def test_only_a_perfect_block_clears_the_fatigue_of_raising_the_shield(
    fight, guardian, frame, result, fatigue
):
    assert meet_the_smash(fight, guardian, "block", frame) == [result]
    assert fight.hero.stacks("block_fatigue") == fatigue
