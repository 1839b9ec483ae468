"""What the `use` key would act on, and what a touch picks up."""

from operator import itemgetter

from game.content.items import Item
from game.sim import tags
from game.sim.physics.geometry import distance
from game.sim.state.entity import Entity, ItemOffer
from game.sim.state.fighter import Fighter
from game.sim.state.run_state import RunState


def item_offers(run: RunState) -> list[tuple[Entity, ItemOffer]]:
    """The items that are there to be picked up."""
    entities = run.entities.implementing(Entity.item_offer)
    return [(entity, offer) for entity in entities if (offer := entity.item_offer(run))]


def touch_range_of(run: RunState, entity: Entity) -> float:
    """0 for all but an item that a touch picks up."""
    offer = entity.item_offer(run)
    return run.rules.get(Item, offer.item).touch_range if offer else 0.0


def collect_by_touch(run: RunState, heroes: list[Fighter]) -> None:
    """Of two heroes who touch an item and have a use for it, the nearer gets it."""
    for entity, offer in item_offers(run):
        if reach := run.rules.get(Item, offer.item).touch_range:
            gaps = [(distance(hero.position, entity.position) - hero.radius, hero) for hero in heroes]
            takers = [(gap, hero) for gap, hero in gaps if gap <= reach and entity.is_of_use_to(hero)]
            if takers:
                _, hero = min(takers, key=itemgetter(0))
                if run.terrain.can_see(hero.position, entity.position):
                    entity.use(hero)


def usable(hero: Fighter) -> Fighter | Entity | None:
    """A fallen hero comes first, then the nearest item or rack, then a fighter that can be used."""
    run, here, reach = hero.run, hero.position, hero.run.rules.combat.use_range
    near = (run.fighters[number] for number in run.bodies.near(here, reach) if number != hero.id)
    fighters = sorted(filter(hero.can_see, near), key=hero.distance_to)
    items = [
        each
        for each in run.entities.implementing(Entity.prompt)
        if distance(here, each.position) <= reach + each.use_margin
        and each.prompt(run) is not None
        and run.terrain.can_see(here, each.position)
    ]
    return (
        next((other for other in fighters if not other.alive and run.player_of(other)), None)
        or min(items, key=lambda each: distance(here, each.position), default=None)
        or next((other for other in fighters if other.alive and other.system.has_tag(tags.USABLE)), None)
    )
