"""These play by the shipped numbers, with nothing pinned."""

from game.testing import Fight


def test_the_kits_first_example():
    fight = Fight(seed=1, overrides={"weapons.axe.base_damage": 50})
    guardian = fight.spawn("guardian", at=(40, 0), ai=False)
    fight.tap("light")
    fight.run_until("Shared.Event.MeleeHit", within=40)
    fight.run(ticks=2)
    assert guardian["health"] < guardian["max_health"] and not fight.hero.has_tag("Shared.Status.Dead")  # noqa: PT018

    saved = fight.snapshot()
    fight.run(ticks=60)
    after = fight.checksum()
    fight.restore(saved)
    fight.run(ticks=60)
    assert fight.checksum() == after


def test_the_expert_wins_the_arena():
    fight = Fight(seed=1, level="arena", bot="expert")
    assert fight.play_out() == "won"
    assert fight.hero.alive
    assert not fight.enemies


def test_the_idle_bot_loses_the_arena():
    fight = Fight(seed=1, level="arena", bot="idle")
    assert fight.play_out() == "lost"
    assert not fight.hits.where(attacker=fight.hero)


def test_the_last_of_the_horde_finds_its_way_from_behind_a_prop():
    fight = Fight(level="horde", overrides={"combat.default.first_wave_delay": 60}, invulnerable=True)
    fight.hero.place((1000, 711))
    fight.spawn("weakling", at=(1112, 712))
    fight.run_until("Shared.Event.MeleeHit", within=600)
