"""Takes a port and serves on it."""

import errno
import signal
import socket
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread, current_thread, main_thread

import uvicorn
from starlette.types import ASGIApp

from gaps.core import GapsError

_NEIGHBOURING_PORTS = 10


def listen(host: str, port: int) -> socket.socket:
    """A listening socket on `port` or, if that is taken, on a near one, or else on any."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Like 0.0.0.0, :: means every address, so it takes IPv4 too where the system can.
    both = host == "::" and socket.has_dualstack_ipv6()
    for each in [*range(port, min(port + _NEIGHBOURING_PORTS, 65536)), 0]:
        try:
            listener = socket.create_server((host, each), family=family, dualstack_ipv6=both)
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
    """Serves until the program is stopped, and opens a browser if an address is given."""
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
    server = uvicorn.Server(config)
    with _stopping_on_hangup(server):
        server.run(sockets=[listener])


@contextmanager
def _stopping_on_hangup(server: uvicorn.Server) -> Iterator[None]:
    """Treats SIGHUP as Uvicorn does SIGINT: it finishes the requests, then passes the signal on."""
    if (
        sys.platform == "win32"
        or current_thread() is not main_thread()
        or signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    ):
        yield
        return
    hung_up = False

    def stop(*_: object) -> None:
        nonlocal hung_up
        hung_up = server.should_exit = True

    previous = signal.signal(signal.SIGHUP, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGHUP, previous)
    if hung_up:
        signal.raise_signal(signal.SIGHUP)
