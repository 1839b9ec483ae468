"""Co-op. The host plays and records the fight; a guest predicts its own hero and mirrors the rest."""

from game.net.conditions import Conditions
from game.net.guest import Guest, Joining
from game.net.host import Host
from game.net.invite import Invite
from game.net.link import NetError
from game.net.rehearsal import Rehearsal
from game.net.simulated import SimulatedNetwork

__all__ = ["Conditions", "Guest", "Host", "Invite", "Joining", "NetError", "Rehearsal", "SimulatedNetwork"]
