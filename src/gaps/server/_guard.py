"""Stands before every route: refuses strangers, and sets strict headers."""

from secrets import compare_digest
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gaps.core import GapsError
from gaps.i18n import PHRASES, translations_of
from gaps.server._access import Access

_COOKIE_SECONDS = 365 * 24 * 3600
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
        # Cookies do not tell ports apart.
        self._cookie = f"gaps-token-{access.port}"
        self._is_ticket_unused = True

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        if scope["type"] != "http":
            return
        request = Request(scope, receive)
        app = self._app
        try:
            self._check_origin(request)
            if self._check_token(request) and request.method == "GET" and scope["path"] == "/":
                app = self._swap_token_for_cookie(request)
        except GapsError as error:
            app = _refusal(request, error)
        await app(scope, receive, send_with_headers)

    def _check_origin(self, request: Request) -> None:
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

    def _check_token(self, request: Request) -> bool:
        """Says whether the token came in the address."""
        in_address = request.query_params.get("token", "")
        if self._is_ticket_unused and _same(in_address, self._access.ticket):
            self._is_ticket_unused = False
            return True
        offered = (in_address, request.cookies.get(self._cookie, ""))
        if not any(_same(each, self._access.token) for each in offered):
            raise GapsError("needs-token")
        return bool(in_address)

    def _swap_token_for_cookie(self, request: Request) -> Response:
        """So that the token stays out of the address bar, and of links copied from it."""
        query = request.url.remove_query_params("token").query
        response = RedirectResponse(f"./?{query}" if query else "./", 303)
        token = self._access.token
        response.set_cookie(self._cookie, token, _COOKIE_SECONDS, httponly=True, samesite="lax")
        return response


def _same(offered: str, secret: str) -> bool:
    return compare_digest(offered.encode(errors="replace"), secret.encode())


def _refusal(request: Request, error: GapsError) -> Response:
    status = _STATUSES[error.code]
    if request.method != "GET":
        return JSONResponse({"error": {"code": error.code}}, status)
    # A person may be reading this, and the page that would translate it is not allowed in.
    phrase = str(PHRASES[error.code])
    return PlainTextResponse("\n\n".join(translations_of(phrase)), status)
