"""Where the server listens, and the addresses and links by which others can reach it."""

import ctypes
import errno
import re
import socket
import subprocess
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from fastapi import Request
from pydantic import Field
from starlette.requests import HTTPConnection

from tercet.games.engine.model import Model

# Adapters that a phone on the wifi cannot reach. Unix gives short names, and Windows descriptions.
_VPN = re.compile(r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tunnel|wintun|tailscale|zerotier", re.I)
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vmnet|vnic|vbox)|virtual|vmware", re.I)

_IN_USE = "it is in use by another program. Stop that, or choose another with --port"
# Windows takes two seconds to refuse a connection, but accepts one at once.
_ANSWER_SECONDS = 0.2


class CannotListen(Exception):
    """The message is one line for the host."""


@dataclass(slots=True)
class Network:
    port: int
    lan: bool
    open_lan: Callable[[], Awaitable[None]] | None = None
    """Starts listening on the local network, if the host may ask for that from the page."""
    public_url: str | None = None
    tunnelled: bool = False
    """Its public address is only for this evening."""

    @property
    def public_path(self) -> str:
        """Such as "/games", or "" at the root."""
        return urlsplit(self.public_url or "").path

    @property
    def public_origin(self) -> str | None:
        return self.public_url and self.public_url.removesuffix(self.public_path)

    def urls(self) -> list[str]:
        """Where others can reach this server, best first."""
        return [self.public_url] if self.public_url else self.lan_urls()

    def lan_urls(self) -> list[str]:
        return [f"http://{address}:{self.port}" for address in lan_addresses()] if self.lan else []


def proxy_network(typed: str) -> str:
    try:
        return str(ip_network(typed.strip(), strict=False))
    except ValueError:
        raise ValueError(f"--proxy needs an IP address or network, not “{typed}”.") from None


def listen(port: int, *, lan: bool) -> socket.socket:
    # macOS and Windows let one program listen on 127.0.0.1 and another on 0.0.0.0, at one port.
    if port and _answers_here(port):
        raise CannotListen(f"Cannot listen on port {port}: {_IN_USE}.")
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0].lower()
        why = _IN_USE if error.errno == errno.EADDRINUSE else cause
        raise CannotListen(f"Cannot listen on port {port}: {why}.") from error


def _answers_here(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(_ANSWER_SECONDS)
        return probe.connect_ex(("127.0.0.1", port)) == 0


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest for a home network first."""
    import ifaddr  # A device has none.

    default = default_adapter()
    ranked = sorted(
        (
            bool(_VPN.search(adapter.nice_name)),  # A VPN often takes the default route.
            adapter.index != default,
            bool(_VIRTUAL.search(adapter.nice_name)),
            not ip.ip.startswith("192.168."),
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _reachable(IPv4Address(ip.ip))
    )
    return [address for *_, address in ranked]


def is_local(host: str | None) -> bool:
    """Whether this name or address means "this machine" wherever it is used."""
    try:
        address = ip_address(host or "")
    except ValueError:
        return f".{host}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _reachable(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local)


def default_adapter() -> int | None:
    """Its index, or None on a machine with no default route."""
    if sys.platform == "win32":
        index = ctypes.c_ulong()
        failed = ctypes.windll.iphlpapi.GetBestInterface(0, ctypes.byref(index))
        return None if failed else index.value
    try:
        if sys.platform == "linux":
            name = named_by_linux(Path("/proc/net/route").read_text("utf-8"))
        else:
            command = ["/sbin/route", "-n", "get", "default"]
            name = named_by_bsd(subprocess.run(command, capture_output=True, text=True).stdout)
        return socket.if_nametoindex(name) if name else None
    except OSError:
        return None


def named_by_linux(table: str) -> str | None:
    defaults = [
        (int(metric), name)
        for name, _, _, _, _, _, metric, mask, *_ in map(str.split, table.splitlines()[1:])
        if int(mask, 16) == 0
    ]
    return min(defaults)[1] if defaults else None


def named_by_bsd(route: str) -> str | None:
    found = re.search(r"interface: (\S+)", route)
    return found[1] if found else None


def network_of(connection: HTTPConnection) -> Network:
    """This folder lies below `services.py`, and cannot import it."""
    network: Network = connection.app.state.services.network
    return network


class Link(Model):
    url: str
    qr: str = Field(description="An SVG image, as a data URI.")


def links_to(request: Request, path: str) -> tuple[Link, ...]:
    network = network_of(request)
    reached_by_name = not network.public_url and not is_local(request.url.hostname)
    origins = [str(request.base_url).rstrip("/")] if reached_by_name else network.urls()
    return tuple(_link(origin + path) for origin in origins)


def from_this_machine(request: Request) -> bool:
    # The name counts too: a proxy, or a site that points its own name here, is also on loopback.
    peer = request.client.host if request.client else None
    return is_local(peer) and is_local(request.url.hostname)


def _link(url: str) -> Link:
    import segno

    return Link(url=url, qr=segno.make_qr(url).svg_data_uri(omitsize=True, border=2, light="#fff"))
