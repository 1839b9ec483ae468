"""Prediction and replication, free of any transport: messages in, messages out."""

from gas.net.client import Client
from gas.net.messages import ProtocolError, Report, Update
from gas.net.predictions import Prediction
from gas.net.server import Connection, Server
from gas.net.simulation import Simulation

__all__ = [
    "Client",
    "Connection",
    "Prediction",
    "ProtocolError",
    "Report",
    "Server",
    "Simulation",
    "Update",
]
