"""Which of this computer's addresses a friend on the local network can reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

from ifaddr import Adapter

from game.net.link import NetError

# Windows describes an adapter in words; Linux and macOS give it a short name.
_VIRTUAL = re.compile(
    r"virtual|vethernet|hyper-v|\bwsl|vmware|vmnet|vbox|parallels|docker|loopback|bluetooth"
    r"|vpn|tunnel|wintun|wireguard|\btap\b|nordlynx|tailscale|zerotier|hamachi|anyconnect|pangp|fortinet|juniper"
    r"|^(br-|virbr|veth|lx[cd]br|incusbr|podman|cni|vnic|bridge1\d\d|u?tun|tap|wg|zt|ppp|ipsec|feth)",
    re.IGNORECASE,
)
# Hyper-V's own switches, unlike one that a user has made to share the real adapter.
_INTERNAL_SWITCH = re.compile(r"\((default switch|wsl|nat\b|docker)", re.IGNORECASE)
# Where VirtualBox, Windows' hotspot, libvirt and Docker put their own networks.
_VIRTUAL_NETWORKS = [
    IPv4Network(each) for each in ("192.168.56.0/24", "192.168.137.0/24", "192.168.122.0/24", "172.17.0.0/16")
]
_HOME = IPv4Network("192.168.0.0/16")
_MAX_PREFIX = 29
"""A smaller network than this has no room for a friend, and is a tunnel."""


def best_address(adapters: Iterable[Adapter]) -> IPv4Address:
    """A virtual adapter is the last resort, since inside a virtual machine there is no other kind."""
    candidates = []
    for adapter in adapters:
        for ip in adapter.ips:
            if not ip.is_IPv4:
                continue
            address, names = IPv4Address(ip.ip), (adapter.nice_name, ip.nice_name)
            if address.is_private and not (
                address.is_loopback or address.is_link_local or address.is_unspecified
            ):
                penalties = (
                    any(map(_VIRTUAL.search, names)),
                    any(map(_INTERNAL_SWITCH.search, names)),
                    ip.network_prefix > _MAX_PREFIX,
                    any(address in network for network in _VIRTUAL_NETWORKS),
                    # The first address is a router's, or a virtual network's host's.
                    address.packed[-1] == 1,
                    address not in _HOME,
                )
                candidates.append((penalties, address))
    if not candidates:
        raise NetError("this computer is on no local network; give its address with `axefall host --address`")
    return min(candidates, key=lambda each: each[0])[1]
