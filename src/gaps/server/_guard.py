"""Stands before every route: refuses strangers, and sets strict headers."""

import re
from secrets import compare_digest
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gaps.core import GapsError
from gaps.i18n import PHRASES, translations_of
from gaps.server._access import Access

# The page's own files, and the description of the routes, hold no secret.
_OPEN_PATHS = re.compile(r"/|/static/.*|/openapi\.json")
# Release 3 set these, and a browser sends a cookie to every port of a host.
_OLD_COOKIES = re.compile(r"gaps-(token|unsent)-[\w-]+", re.ASCII)
_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        b"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cache-control", b"no-cache"),
]
_STATUSES = {"needs-token": 401, "foreign-request": 403}


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access
        self._is_ticket_unused = True

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        request = Request(scope, receive)
        headers = [*_HEADERS, *_expire_old_cookies(request)]

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *headers]
            await send(message)

        app = self._app
        try:
            self._check_origin(request)
            if not _OPEN_PATHS.fullmatch(scope["path"]):
                headers += self._check_token(request)
        except GapsError as error:
            app = _refusal(request, error)
        await app(scope, receive, send_with_headers)

    def _check_origin(self, request: Request) -> None:
        """Refuses a request under a foreign host name, or one that another site has sent."""
        headers = request.headers
        host = headers.get("host", "")
        try:
            known_host = self._access.allows_host(urlsplit(f"//{host}").hostname or "")
        except ValueError:
            known_host = False
        own_origin = headers.get("origin", f"http://{host}") == f"http://{host}"
        from_elsewhere = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        # Following a link from another site is allowed: that site sees nothing of the page.
        follows_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
        if not (known_host and own_origin) or (from_elsewhere and not follows_link):
            raise GapsError("foreign-request")

    def _check_token(self, request: Request) -> list[tuple[bytes, bytes]]:
        """Refuses a request that has neither the token nor the unused ticket.

        Returns headers for the reply: whoever brings the ticket gets the token for it.
        """
        in_header = request.headers.get("authorization", "").removeprefix("Bearer ")
        offered = in_header or request.query_params.get("token", "")
        if self._is_ticket_unused and _same(offered, self._access.ticket):
            self._is_ticket_unused = False
            return [(b"gaps-token", self._access.token.encode())]
        if not _same(offered, self._access.token):
            raise GapsError("needs-token")
        return []


def _expire_old_cookies(request: Request) -> list[tuple[bytes, bytes]]:
    names = filter(_OLD_COOKIES.fullmatch, request.cookies)
    return [(b"set-cookie", f"{name}=; Max-Age=0; Path=/".encode()) for name in names]


def _same(offered: str, secret: str) -> bool:
    return compare_digest(offered.encode(errors="replace"), secret.encode())


def _refusal(request: Request, error: GapsError) -> Response:
    status = _STATUSES[error.code]
    if request.method != "GET":
        return JSONResponse({"error": {"code": error.code}}, status)
    # A person may be reading this, and without the words the page cannot translate it.
    phrase = str(PHRASES[error.code])
    return PlainTextResponse("\n\n".join(translations_of(phrase)), status)
