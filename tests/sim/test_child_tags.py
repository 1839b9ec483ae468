"""A tag under one that the simulation knows counts as that one."""

import pytest

from game.content.errors import ContentError
from game.sim.commands import GrantAbility
from game.sim.forecast.moves import opening_move
from game.sim.happenings import BlockTimed

pytestmark = pytest.mark.pinned("campaign")

PARRY = "Player.Status.PerfectBlock.Parry"


def test_damage_under_aftermath_takes_no_poise(new_fight, mod_folder):
    tag = "Effect.Aftermath.Bleed"
    bleed = f'tags = ["{tag}"]\n[effects.bleed]\nextends = "damage"\ntags = ["Effect.Damage", "{tag}"]\n'
    hit = 'abilities.axe_light.containers."Shared.Event.MeleeHit"'
    overrides = {f"{hit}.effects": ["axe_light_hit", "bleed"], f'{hit}.values."SetByCaller.PoiseDamage"': 10}
    fight = new_fight(content=mod_folder(bleed), overrides=overrides)
    guardian = fight.spawn("guardian", at=(40, 0), ai=False)
    guardian["max_poise"] = 100
    fight.tap("light")
    fight.run_until("Shared.Event.MeleeHit")
    assert fight.hits.where(effect="bleed")
    assert guardian["poise"] == 90


def test_a_weapon_tagged_under_weapon_stays_in_hand_through_an_edit(new_fight, mod_folder):
    tag = "Equipment.Weapon.Spear"
    content, overrides = mod_folder(f'tags = ["{tag}"]'), {"abilities.wield_spear.tags": [tag]}
    fight = new_fight(content=content, overrides=overrides)
    fight.hero.apply("carry_spear")
    edited = new_fight(content=content, overrides={**overrides, "abilities.fireball.cooldown": 9.5})
    fight.session.use_rules(edited.rules)
    assert fight.hero.is_using("wield_spear")


@pytest.fixture
def parrying(new_fight, mod_folder):
    overrides = {"montages.block.sections.raise.windows.perfect.grants": [PARRY]}
    return new_fight(content=mod_folder(f'tags = ["{PARRY}"]'), overrides=overrides)


def test_a_window_that_grants_a_tag_under_perfect_block_is_timed(parrying):
    parrying.hold("block")
    parrying.spawn("guardian", at=(40, 0), ai=False).use("club_swipe")
    parrying.run_until("Player.Event.SuccessfulBlock", within=120)
    assert [timed.frames < 0 for timed in parrying.log(BlockTimed)] == [True]


def test_a_bot_reads_such_a_window_as_a_perfect_block(parrying, fight):
    usual = opening_move(fight.rules, "block", 1).iframes
    assert opening_move(parrying.rules, "block", 1).iframes == usual is not None


def test_an_ability_takes_over_an_input_in_any_letter_case(fight):
    fight.command(GrantAbility(fight.hero.id, "slam", "inputtag.attack.light"))
    fight.tap("light")
    fight.run()
    assert (fight.hero.is_using("slam"), fight.hero.system.abilities("axe_light")) == (True, [])


def test_a_projectile_sends_no_event_but_a_projectile_hit(new_fight):
    with pytest.raises(
        ContentError, match=r"projectiles\.spear\.event: must be Shared\.Event\.ProjectileHit"
    ):
        new_fight(overrides={"projectiles.spear.event": "Shared.Event.MeleeHit"})
