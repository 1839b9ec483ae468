import pytest

from game.net import LinkProfile, Rehearsal
from game.sim.commands import GiveReward
from game.sim.inputs import Input, bits
from game.sim.physics.geometry import add_scaled
from game.sim.state.inventory import Reward


def test_a_guest_sees_its_boon_freeze_an_enemy(fight):
    game = Rehearsal(fight.session, LinkProfile(30))
    run = fight.session.run
    fight.session.command(GiveReward(Reward("boon", "icicle_fan"), 1))
    guest = run.fighter(run.players[1].hero)
    enemy = fight.spawn("dummy", at=add_scaled(guest.position, guest.facing, 44), ai=False)
    enemy.apply("frost", fight.hero)
    for tick in range(60):
        game.step(Input(pressed=bits(["heavy"]), released=bits(["heavy"])) if tick == 15 else Input())
    assert game.guest.run.fighter(enemy.id).system.has_tag("Shared.Status.Frozen")


@pytest.mark.parametrize("rank", [1, 2])
def test_a_boons_projectile_is_alike_after_a_restore(fight, rank):
    for _ in range(rank):
        fight.give_boon("flame_wave")
    saved, checksums = fight.snapshot(), set()
    for _ in range(2):
        fight.tap("heavy")
        fight.run(20)
        assert fight.projectiles
        checksums.add(fight.checksum())
        fight.restore(saved)
    assert len(checksums) == 1
