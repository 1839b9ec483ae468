"""Importing a kind of entity here registers it."""

# ruff: noqa: F401
from game.sim.entities.boss_phase import BossPhase
from game.sim.entities.chest import Chest
from game.sim.entities.dialogue_spot import DialogueSpot
from game.sim.entities.dropped_loot import DroppedLoot
from game.sim.entities.hazard import Hazard
from game.sim.entities.leap import Leap
from game.sim.entities.lobbed_projectile import LobbedProjectile
from game.sim.entities.pickup import Pickup
from game.sim.entities.pot import Pot
from game.sim.entities.projectile import Projectile
from game.sim.entities.rack import Rack
from game.sim.entities.rest_shrine import RestShrine
from game.sim.entities.room_door import RoomDoor
from game.sim.entities.shop import Shop
from game.sim.entities.wind_up import WindUp
from game.sim.entities.zone import Zone
from game.sim.state.entity import Entity

ENTITY_KINDS: tuple[type[Entity], ...] = tuple(
    each
    for each in globals().values()
    if isinstance(each, type) and issubclass(each, Entity) and each is not Entity
)
