from math import cos, radians, sin

import pytest

pytestmark = pytest.mark.pinned("combat")

SIDES = ["Front", "Back", "Left", "Right"]


def facing_with_the_hero_at(degrees):
    """For a fighter due +x of the hero; positive degrees are to its own right."""
    return -cos(radians(degrees)), sin(radians(degrees))


@pytest.mark.parametrize(
    ("facing", "side"),
    [
        (facing_with_the_hero_at(0), "Front"),
        ((-1, 1), "Front"),  # exactly 45°
        (facing_with_the_hero_at(45.01), "Right"),
        ((1, 1), "Right"),  # exactly 135°
        (facing_with_the_hero_at(135.01), "Back"),
        (facing_with_the_hero_at(180), "Back"),
        (facing_with_the_hero_at(-135.01), "Back"),
        ((1, -1), "Left"),  # exactly −135°
        (facing_with_the_hero_at(-45.01), "Left"),
        ((-1, -1), "Front"),  # exactly −45°
    ],
)
def test_the_victim_reels_from_the_side_that_the_attacker_is_on(fight, guardian, facing, side):
    guardian.place(facing=facing)
    fight.tap("light")
    fight.run_until("Shared.Status.HitReact", on=guardian)
    assert [each for each in SIDES if guardian.has_tag(f"Shared.Status.HitReact.{each}")] == [side]
    assert guardian.section == side.lower()


def test_poise_holds_until_the_blows_have_used_it_up(fight, guardian):
    guardian["max_poise"] = 15
    for _ in range(2):
        fight.tap("light")
        fight.run(ticks=17)
    first, second = fight.hits
    assert [flinch.tick for flinch in fight.activations.where(ability="flinch")] == [second.tick]
    assert first.damage > 0


def test_a_reeling_hero_cannot_attack(fight, guardian):
    guardian.use("club_swipe")
    fight.run_until("Shared.Status.HitReact", on=fight.hero)
    fight.tap("light")
    fight.run(ticks=40)
    assert "HitReact" in fight.refusals.where(ability="axe_light")[0].reasons[0]
    assert not fight.activations.where(ability="axe_light")


@pytest.mark.parametrize(("ticks_later", "hits"), [(10, 1), (45, 2)])
def test_the_hero_has_a_short_grace_after_a_hit(fight, guardian, ticks_later, hits):
    behind = fight.spawn("guardian", at=(-50, 0), ai=False)
    guardian.use("club_swipe")
    fight.run(ticks=ticks_later)
    behind.use("club_swipe")
    fight.run(ticks=60)
    assert len(fight.hits) == hits


def test_poise_is_whole_again_once_it_has_broken(fight, guardian):
    guardian["max_poise"] = 15
    left = []
    for _ in range(2):
        fight.tap("light")
        fight.run_until("Shared.Event.MeleeHit")
        left.append(guardian["poise"])
        fight.run(ticks=40)
    assert left == [5, 15]
