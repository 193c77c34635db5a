"""Where the pages are served, and the key in their address. Both outlast a restart, so pages come back."""

import errno
import ipaddress
import re
import secrets
import socket
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import ifaddr
import msgspec

from gamemaster.errors import UserError
from gamemaster.storage import checked_files

USUAL_PORT = 8765
_EVERY_ADDRESS = "0.0.0.0"
_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike: it may have to be typed
_KEY_LENGTH = 20  # 99 bits, and the longest address still makes a code that fits 128x64
_HOST = r"\[(?P<six>[0-9a-f:.]{2,45})\]|(?P<host>[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){0,5})"
_OPTION = re.compile(rf"(?:{_HOST})?(?::(?P<port>[0-9]{{1,5}}))?")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "tun", "tailscale", "wg")


class _Kept(msgspec.Struct):
    key: Annotated[str, msgspec.Meta(pattern=f"^[a-z0-9]{{{_KEY_LENGTH}}}$")]
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)]


@dataclass(frozen=True)
class Access:
    listener: socket.socket
    host: str  # as phones reach it
    key: str

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{self.listener.getsockname()[1]}/{self.key}"


def open_access(option: str, folder: Path | None) -> Access:
    host, port = parse_option(option)
    file = folder / "web.json" if folder else None
    kept = _recall(file)
    listener = None
    if not port:
        with suppress(UserError):  # any free port will do, but the last one is best
            listener = _listen(host, kept.port)
    listener = listener or _listen(host, port)
    if file:
        with suppress(OSError):  # a read-only disk is reported at the first save
            kept.port = listener.getsockname()[1]
            checked_files.write_atomically(file, checked_files.with_checksum(kept, version=1))
    return Access(listener, home_address() if host in (_EVERY_ADDRESS, "::") else host, kept.key)


def parse_option(option: str) -> tuple[str, int]:
    text = option.strip().lower()
    match = _OPTION.fullmatch("" if text == "on" else f":{text}" if text.isdecimal() else text)
    if not match or (port := int(match["port"] or USUAL_PORT)) > 65535:
        raise UserError(f"--web takes a host and a port, such as 0.0.0.0:{USUAL_PORT}, not {option[:60]!r}")
    return match["six"] or match["host"] or _EVERY_ADDRESS, port


def home_address() -> str:
    """This machine's address on the home network, or its mDNS name if the network is not up yet."""
    addresses = [
        ipaddress.IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4 and not adapter.nice_name.startswith(_VIRTUAL)
    ]
    usable = [each for each in addresses if not (each.is_loopback or each.is_link_local)]
    # Of the private ranges, 192.168 is the likeliest to be the home router's.
    return str(max(usable, key=lambda each: (each.is_private, each.packed[0]))) if usable else own_names()[-1]


def own_names() -> tuple[str, ...]:
    name = socket.gethostname().lower()
    return "localhost", name, f"{name.partition('.')[0]}.local"


def _recall(file: Path | None) -> _Kept:
    if file:
        with suppress(OSError, checked_files.DamagedError):
            return checked_files.read_checked(file, _Kept)
    return _Kept("".join(secrets.choice(_KEY_LETTERS) for _ in range(_KEY_LENGTH)), port=0)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        causes = {
            errno.EADDRINUSE: "another program has that port; port 0 takes a free one",
            errno.EACCES: "only root may use a port below 1024",
        }
        cause = causes.get(error.errno or 0, "that is no address of this machine")
        raise UserError(f"cannot serve the pages on {host}:{port}: {cause}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # connections inherit it
    return listener
