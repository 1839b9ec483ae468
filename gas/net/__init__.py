"""Prediction and replication, free of any transport: messages in, messages out."""

from gas.net.client import Client
from gas.net.messages import BAD_DATA, ProtocolError, Report, Update
from gas.net.predictions import Prediction
from gas.net.server import Connection, Server
from gas.net.simulation import Simulation

__all__ = [
    "BAD_DATA",
    "Client",
    "Connection",
    "Prediction",
    "ProtocolError",
    "Report",
    "Server",
    "Simulation",
    "Update",
]
