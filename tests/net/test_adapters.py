"""Choosing the address for an invite, from lists of adapters that are made up here."""

from itertools import permutations

import pytest
from ifaddr import IP, Adapter

from game.net import NetError
from game.net.connect import lan_address


def adapter(description, address, name=None, prefix=24):
    name = name or description
    return Adapter("id", description, [IP(("fe80::1", 0, 3), 64, name), IP(address, prefix, name)])


LOOPBACK = adapter("Software Loopback Interface 1", "127.0.0.1")
UNPLUGGED = adapter("Realtek PCIe GbE Family Controller", "169.254.7.9", "Ethernet")
HYPER_V = "Hyper-V Virtual Ethernet Adapter"
REAL = [
    adapter("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23", "Wi-Fi"),
    adapter("Realtek PCIe GbE Family Controller", "192.168.1.20", "Ethernet"),
    adapter("wlp3s0", "172.20.10.4", prefix=28),
    adapter("en0", "10.1.2.3"),
]
VIRTUAL = [
    adapter(HYPER_V, "192.168.208.1", "vEthernet (WSL (Hyper-V firewall))", 20),
    adapter(HYPER_V, "172.29.16.1", "vEthernet (Default Switch)", 20),
    adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", "Ethernet 2"),
    adapter("VMware Virtual Ethernet Adapter for VMnet8", "192.168.150.1", "VMware Network Adapter VMnet8"),
    adapter("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1", "LAN-Verbindung* 10"),
    adapter("TAP-Windows Adapter V9", "192.168.200.6", "Local Area Connection"),
    adapter("WireGuard Tunnel", "192.168.9.2", "office"),
    adapter("ZeroTier Virtual Port", "192.168.192.40", "ZeroTier One"),
    adapter("office", "192.168.77.5", prefix=32),
    adapter("docker0", "172.17.0.1", prefix=16),
    adapter("br-5f2c1a", "192.168.16.1", prefix=20),
    adapter("virbr0", "192.168.122.1"),
    adapter("bridge100", "192.168.64.1"),
    adapter("utun4", "192.168.3.7"),
]


@pytest.fixture
def choice(monkeypatch):
    def choose(*adapters):
        monkeypatch.setattr("ifaddr.get_adapters", lambda: [LOOPBACK, UNPLUGGED, *adapters])
        return str(lan_address())

    return choose


@pytest.mark.parametrize("real", REAL, ids=lambda each: each.nice_name)
def test_a_real_adapter_is_chosen_over_any_virtual_one(choice, real):
    for virtual in VIRTUAL:
        assert {choice(*order) for order in permutations([virtual, real])} == {real.ips[1].ip}


def test_a_hyper_v_switch_that_shares_the_real_adapter_is_chosen_over_its_own_switches(choice):
    assert choice(*VIRTUAL[:5], adapter(HYPER_V, "10.0.0.23", "vEthernet (External)")) == "10.0.0.23"


def test_a_virtual_machine_hosts_on_the_only_adapter_that_it_has(choice):
    assert choice(adapter("Microsoft Hyper-V Network Adapter", "192.168.1.31", "Ethernet")) == "192.168.1.31"


def test_with_no_local_network_it_says_so(choice):
    with pytest.raises(NetError, match="on no local network"):
        choice()
