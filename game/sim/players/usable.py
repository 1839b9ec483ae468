"""What the `use` key would act on."""

from game.sim import tags
from game.sim.physics.geometry import distance
from game.sim.state.entity import Entity, ItemOffer
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState


def item_offers(run: RunState) -> list[tuple[Entity, ItemOffer]]:
    """The items that are there to be picked up."""
    entities = run.entities.implementing(Entity.item_offer)
    return [(entity, offer) for entity in entities if (offer := entity.item_offer(run))]


def usable(hero: Fighter) -> Fighter | Entity | None:
    """A fallen hero comes first, then the nearest item or rack, then a fighter that can be used."""
    run, here, reach = hero.run, hero.position, hero.run.rules.combat.use_range
    near = (run.fighters[number] for number in run.bodies.near(here, reach) if number != hero.id)
    fighters = sorted(filter(hero.can_see, near), key=hero.distance_to)
    items = [
        each
        for each in run.entities.implementing(Entity.prompt)
        if distance(here, each.position) <= reach
        and each.prompt(run) is not None
        and run.terrain.can_see(here, each.position)
    ]
    return (
        next((other for other in fighters if not other.alive and run.player_of(other)), None)
        or min(items, key=lambda each: distance(here, each.position), default=None)
        or next((other for other in fighters if other.alive and other.system.has_tag(tags.USABLE)), None)
    )
