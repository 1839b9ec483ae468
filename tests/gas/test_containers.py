import pytest

from gas import (
    Ability,
    Container,
    Context,
    SetByCaller,
    World,
)
from tests.gas.helpers import Stats, instant, lasting, start


@pytest.mark.parametrize(
    ("target", "values"),
    [
        ("owner", (110, 100)),
        ("event_target", (100, 110)),
        (lambda behaviour, event: behaviour.world.actors, (110, 110)),
    ],
)
def test_a_container_picks_its_targets(hero, ogre, target, values):
    hero.grant(Ability("touch", containers={"Event.Touch": Container([instant()], target)})).activate(
        target=ogre
    )
    assert (hero["value"], ogre["value"]) == values


class Blow(Context, frozen=True):
    critical: bool = False


def test_a_payload_is_made_early_applied_late_and_carries_the_games_own_context():
    world = World(context=Blow)
    hero, ogre = world.spawn(Stats), world.spawn(Stats)
    container = Container([lasting("add", SetByCaller("Data.Size"))], values={"Data.Size": 5})
    granted = start(hero, lambda self: None, containers={"Event.Hit": container})
    payload = granted.behaviour.payload("Event.Hit.Hard")
    granted.cancel()
    (applied,) = payload.apply(ogre, critical=True, location=(1, 2))
    world.restore(world.save())
    assert applied.spec.context == Blow(hero.id, ability="body", location=(1, 2), critical=True)
    assert ogre["value"] == 105
