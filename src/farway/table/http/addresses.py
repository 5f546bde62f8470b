"""The addresses that players can be given."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address
from typing import Final
from urllib.parse import quote, urlsplit

import idna
import ifaddr

from farway.errors import TableError

_FAR_AWAY: Final = "192.0.2.1", 9
"""Reserved for documentation, so only the default route leads there."""
_VIRTUAL: Final = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|docker|br-|virbr|vmnet|vboxnet|veth)"
    r"|vpn|wireguard|wintun|tunnel|tailscale|zerotier|nordlynx|anyconnect|virtualbox|vmware",
    re.IGNORECASE,
)
"""The names of the adapters of VPNs and virtual machines. A tunnel may also be a network of one."""


def lan_addresses() -> list[str]:
    """List this machine's addresses that a phone might reach, the likeliest first.

    A public address is among them only if it has no private one on a real network.
    """
    real = {
        address: not (_VIRTUAL.search(adapter.nice_name) or ip.network_prefix > 30)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and not ((address := IPv4Address(ip.ip)).is_loopback or address.is_link_local)
    }
    at_home = any(real[ip] and not ip.is_global for ip in real)
    near = {str(ip): real[ip] for ip in real if not ip.is_global or (real[ip] and not at_home)}
    routed = _on_default_route()
    return sorted(near, key=lambda ip: (not near[ip], ip != routed, ip[:8] != "192.168.", ip))


def _on_default_route() -> str | None:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)  # For UDP this only looks up the route. Nothing is sent.
        return str(probe.getsockname()[0])
    return None


def public_address(url: str) -> str:
    """The address as a browser spells it in Host and Origin, ending with a slash."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        usual = {"http": 80, "https": 443}.get(parts.scheme)
        if usual and parts.hostname and not (parts.query or parts.fragment or parts.username):
            host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
            if not host.isascii():  # Python's own codec turns ß into ss, as browsers do not.
                host = idna.encode(host, uts46=True).decode()
            port = "" if parts.port in (None, usual) else f":{parts.port}"
            path = quote(parts.path.rstrip("/"), safe="/%:@!$&'()*+,;=")
            return f"{parts.scheme}://{host}{port}{path}/"
    raise TableError("The public address must look like https://farway.example.org/.")
