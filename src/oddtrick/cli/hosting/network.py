"""Finds this computer's address on the home network from its interfaces, without sending anything."""

import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

# Likeliest first: routers favour 192.168, company VPNs 10, and containers 172.16.
_HOME_RANGES = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(
    r"^(br-|bridge\d|cali|cni|flannel|ipsec|lo\d*$|lx[cd]|ppp|tap|u?tun|veth|virbr|wg|zt)"
    r"|docker|hyper-v|nordlynx|podman|tailscale|vbox|virtual|vmnet|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


class LocalAddress(NamedTuple):
    address: IPv4Address
    interface: str
    is_virtual: bool

    @property
    def is_home(self) -> bool:
        return not self.is_virtual and any(self.address in home for home in _HOME_RANGES)


def local_addresses() -> list[LocalAddress]:
    """Lists the addresses on private networks, with the likeliest for friends in the house first."""
    found = [
        # A VPN's end of a link has a network all to itself.
        LocalAddress(IPv4Address(ip.ip), name, bool(_VIRTUAL.search(name)) or ip.network_prefix == 32)
        for adapter in ifaddr.get_adapters()
        for name in [adapter.nice_name]
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return sorted((local for local in found if _is_private(local.address)), key=_sort_key)


def _is_private(address: IPv4Address) -> bool:
    return not (address.is_global or address.is_loopback or address.is_unspecified)


def _sort_key(local: LocalAddress) -> tuple[bool, ...]:
    return (
        local.address.is_link_local,
        local.is_virtual,
        *(local.address not in home for home in _HOME_RANGES),
    )
