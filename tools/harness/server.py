"""A real `gaps web` on loopback, and a client for it."""

import http.client
import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast
from urllib.parse import parse_qs, urlsplit

from gaps.service.protocol import View
from gaps.terminal._client import position_at

Data = dict[str, Any]

GAPS = (sys.executable, "-m", "gaps")
# The same command on a computer that has no Numba.
GAPS_WITHOUT_SOLVER = (
    sys.executable,
    "-c",
    "import sys; sys.modules['numba'] = None; from gaps.cli import main; main()",
)


class Server:
    """Runs `gaps web` in a process of its own, with its data in `home`."""

    def __init__(
        self, home: Path, port: int = 0, command: Sequence[str] = GAPS, more: Sequence[str] = ()
    ) -> None:
        self.process = subprocess.Popen(
            [*command, "web", "--no-browser", "--port", str(port), *more],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env={**os.environ, "GAPS_HOME": str(home)},
        )
        assert self.process.stdout
        address = re.search(r"http\S+", self.process.stdout.readline())
        if not address:
            raise RuntimeError(self.kill())
        self.address = address[0]
        self.port = urlsplit(self.address).port or 0

    def url(self, path: str) -> str:
        return urlsplit(self.address)._replace(path=path, query="").geturl()

    def kill(self) -> str:
        """Ends it without warning, as `kill -9` does. Returns what it wrote to standard error."""
        self.process.kill()
        if self.process.stderr and self.process.stderr.closed:
            return ""
        return self.process.communicate()[1]

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


def bearer(address: str) -> str:
    """The `Authorization` header for the token in an address."""
    return "Bearer " + parse_qs(urlsplit(address).query).get("token", [""])[0]


class Client:
    """Sends requests to a running server, as the page does."""

    def __init__(self, address: str) -> None:
        parts = urlsplit(address)
        self._headers = {"content-type": "application/json", "authorization": bearer(address)}
        self._connection = http.client.HTTPConnection("127.0.0.1", parts.port, timeout=60)

    def ask(self, do: str, **fields: object) -> Data:
        body = json.dumps({"do": do, **fields}).encode()
        self._connection.request("POST", "/api/service", body, self._headers)
        reply: Data = json.loads(self._connection.getresponse().read())
        return reply

    def deal(self, number: int, rules: str = "gaps") -> Data:
        start = {"by": "deal", "number": str(number), "rules": rules}
        view: Data = self.ask("new", start=start)["view"]
        return view

    def play(self, view: Data, *steps: str) -> Data:
        return self.ask("play", game=view["game"], backup=view["backup"], steps=steps)

    def close(self) -> None:
        self._connection.close()


def legal_actions(view: Data) -> list[str]:
    """The moves that take no card from a run, or else a redeal. Empty once the game is over."""
    position = position_at(cast(View, view), view["line"], view["cursor"])
    moves = [str(move) for move in position.moves if not position.is_home(move.card)]
    if not moves and position.can_redeal:
        return ["redeal"]
    return moves
