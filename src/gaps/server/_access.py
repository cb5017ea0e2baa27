"""Who may reach the service, and at which addresses."""

import os
import re
import secrets
import socket
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlencode

import ifaddr

# Release 3's tokens went to other ports in a cookie. They are shorter, and so are replaced.
_TOKEN = re.compile(r"[\w-]{24}", re.ASCII)
# Home routers favour the first; the last is mostly virtual networks.
_HOME_NETWORKS = ("192.168.", "10.", "172.")


def _new_token() -> str:
    return secrets.token_urlsafe(18)


@dataclass(frozen=True)
class Access:
    """The server's address, and the secrets that let a browser in."""

    host: str
    port: int
    token: str = field(default_factory=_new_token)
    """Needed to reach the games: even loopback is open to the computer's other accounts."""
    is_on_network: bool = False
    ticket: str = field(default_factory=_new_token)
    """Stands for the token once. Other accounts can see the address that starts a browser."""

    @staticmethod
    def of(listener: socket.socket, host: str, token: str) -> "Access":
        address, port = listener.getsockname()[:2]
        return Access(host, port, token, not ip_address(address).is_loopback)

    def allows_host(self, name: str) -> bool:
        """Whether a request may call the server by this name.

        Refusing other names stops a site that points its own name at this machine.
        """
        if name in ("localhost", self.host.lower()):
            return True
        with suppress(ValueError):
            return ip_address(name).is_loopback or self.is_on_network
        own = socket.gethostname().lower()
        return self.is_on_network and name in (own, f"{own.removesuffix('.local')}.local")

    def addresses(self, language: str | None) -> list[str]:
        """Where to point a browser, the likeliest first."""
        query = urlencode({k: v for k, v in (("token", self.token), ("lang", language)) if v})
        hosts = [self.host]
        if self.host == "::" and not socket.has_dualstack_ipv6():
            hosts = _own_ipv6_addresses()
        elif self.host in ("0.0.0.0", "::", ""):
            hosts = _own_addresses()
        names = [f"[{host}]" if ":" in host else host for host in hosts]
        return [f"http://{name}:{self.port}/?{query}" for name in names]


def _own_addresses() -> list[str]:
    """This computer's IPv4 addresses, those of a home network first."""
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    usable.sort(key=lambda ip: [not ip.startswith(network) for network in _HOME_NETWORKS])
    return usable or ["127.0.0.1"]


def _own_ipv6_addresses() -> list[str]:
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    addresses = [ip_address(ip[0]) for ip in found if isinstance(ip, tuple)]
    return [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)] or ["::1"]


def kept_token(folder: Path, renew: bool) -> str:
    """The token in the data folder, or a new one if there is none or `renew` is set.

    It is kept between runs, so that a bookmark or an open page still gets in tomorrow.
    """
    path = folder / "token"
    with suppress(OSError, ValueError):
        if not renew and _TOKEN.fullmatch(kept := path.read_text(encoding="ascii")):
            return kept
    token = _new_token()
    with suppress(OSError):
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        with os.fdopen(descriptor, "w", encoding="ascii") as file:
            file.write(token)
    return token
