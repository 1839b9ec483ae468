"""Co-op. The host plays and records the fight; a guest predicts its own hero and mirrors the rest."""

from game.net.conditions import LinkProfile
from game.net.guest import Guest, PendingConnection
from game.net.host import Host
from game.net.invite import Invite
from game.net.link import NetError
from game.net.loopback import Rehearsal
from game.net.simulated import SimulatedNetwork

__all__ = [
    "Guest",
    "Host",
    "Invite",
    "LinkProfile",
    "NetError",
    "PendingConnection",
    "Rehearsal",
    "SimulatedNetwork",
]
