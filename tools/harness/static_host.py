"""A static host on loopback, as plain as GitHub Pages."""

import gzip
import mimetypes
from collections.abc import Callable, Mapping
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

FOLDER = "/gaps/"

_TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}
_PACKED_ALREADY = (".bin", ".png")


@cache
def packed(name: str, content: bytes) -> bytes:
    """The file's bytes as they travel: gzipped, unless its kind is packed already."""
    return content if name.endswith(_PACKED_ALREADY) else gzip.compress(content, 6)


def files_of(site: Path) -> dict[str, bytes]:
    paths = filter(Path.is_file, site.rglob("*"))
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}


class StaticHost:
    """Serves `files` under a sub-path. Both they and `send` may be changed while it runs."""

    def __init__(self, files: Mapping[str, bytes], max_age: int = 600) -> None:
        self.files = dict(files)
        self.send: Callable[[str, bytes, Callable[[bytes], object]], object] = (
            lambda _name, body, write: write(body)
        )
        self.asked: list[str] = []
        host = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self) -> None:
                name = urlsplit(self.path).path.removeprefix(FOLDER) or "index.html"
                host.asked.append(name)
                body = packed(name, host.files.get(name, b""))
                kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
                headers = {
                    "Content-Type": kind or "application/octet-stream",
                    "Content-Length": len(body),
                    "Content-Encoding": "identity" if name.endswith(_PACKED_ALREADY) else "gzip",
                    "Cache-Control": f"max-age={max_age}",
                }
                status = "200 OK" if name in host.files else "404 Not Found"
                head = [f"HTTP/1.1 {status}", *(f"{key}: {v}" for key, v in headers.items())]
                try:
                    host.send(name, "\r\n".join([*head, "", ""]).encode() + body, self.wfile.write)
                except ConnectionError:
                    self.close_connection = True

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # type: ignore[method-assign]
        self.address = f"http://127.0.0.1:{self._server.server_port}{FOLDER}"
        Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self) -> None:
        """From now on it is as if the device were offline."""

        def hang_up(*_: object) -> None:
            raise ConnectionError

        self.send = hang_up
        self._server.shutdown()
        self._server.server_close()
