"""Takes a port and serves on it."""

import errno
import socket
import webbrowser
from threading import Thread

import uvicorn
from starlette.types import ASGIApp

from gaps.core import GapsError

_NEIGHBOURING_PORTS = 10


def listen(host: str, port: int) -> socket.socket:
    """A listening socket on `port` or, if that is taken, on a near one, or else on any."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for each in [*range(port, min(port + _NEIGHBOURING_PORTS, 65536)), 0]:
        try:
            listener = socket.create_server((host, each), family=family)
        except (OSError, TypeError) as error:
            # Windows reports a port that another program holds exclusively as forbidden.
            if isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
                continue
            break
        # asyncio leaves Nagle's delay on for sockets that it did not make: 40 ms a move.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    raise GapsError("cannot-listen", word=host)


def serve(app: ASGIApp, listener: socket.socket, address_to_open: str | None) -> None:
    if address_to_open:
        # The socket already listens, so the browser cannot come too early. `open` may block.
        Thread(target=webbrowser.open, args=(address_to_open,), daemon=True).start()
    config = uvicorn.Config(
        app,
        # An access log would show the token.
        access_log=False,
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    uvicorn.Server(config).run(sockets=[listener])
