"""The routes: one each for the service, for pictures and for the words, and the page's files."""

import mimetypes
from contextlib import suppress
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.concurrency import run_in_threadpool
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from gaps import __version__
from gaps.core import GapsError
from gaps.formats import load_json
from gaps.i18n import catalog_for_page, languages
from gaps.pictures import read_natively
from gaps.server._access import Access
from gaps.server._guard import Guard
from gaps.service import Service, answer_picture, protocol

_STATIC = Path(__file__).parents[1] / "page"
# The largest import still fits once it is in Base64.
_MAX_BODY_BYTES = protocol.MAX_IMPORT_BYTES * 3 // 2
_STATUSES = {
    "no-such-game": 404,
    "game-deleted": 410,
    "too-large": 413,
    "coach-busy": 429,
    "closing": 503,
}
_REFUSALS: dict[int | str, dict[str, str]] = {
    status: {"description": "Refused: `error` holds a code and its data."}
    for status in (400, 401, 403, *_STATUSES.values())
}

# Windows takes these from its registry, where other programs often set them wrongly.
for _ending, _type in {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}.items():
    mimetypes.add_type(_type, _ending)


def create_app(service: Service, access: Access) -> ASGIApp:
    """The web application, behind its guard."""
    # FastAPI's documentation pages load their scripts from other hosts.
    app = FastAPI(title="Gaps", version=__version__, docs_url=None, redoc_url=None)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=_MAX_BODY_BYTES)

    @app.post("/api/service", responses=_REFUSALS, openapi_extra=_service_operation())
    async def ask_service(request: Request) -> JSONResponse:
        reply = await run_in_threadpool(service.handle, await _fields_of(request))
        status = _STATUSES.get(reply["error"]["code"], 400) if "error" in reply else 200
        return JSONResponse(reply, status)

    @app.post("/api/picture", responses=_REFUSALS)
    async def read_picture(request: Request) -> JSONResponse:
        """The body is one line of JSON, and then the picture's pixels."""
        reply = await run_in_threadpool(answer_picture, await _pixels_of(request), read_natively)
        return JSONResponse(reply, 400 if "error" in reply else 200)

    @app.get("/api/words", responses=_REFUSALS)
    def words() -> JSONResponse:
        return JSONResponse({language: catalog_for_page(language) for language in languages()})

    @app.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    app.mount("/static", StaticFiles(directory=_STATIC))
    app.openapi()["components"] = {"schemas": protocol.SCHEMAS.definitions}
    return Guard(app, access)


def _service_operation() -> dict[str, object]:
    """The OpenAPI description of the service's route, from the protocol's own schemas."""

    def content(shape: object) -> dict[str, object]:
        return {"content": {"application/json": {"schema": protocol.SCHEMAS.schema(shape)}}}

    return {
        "requestBody": {"required": True, **content(protocol.Request)},
        "responses": {str(status): content(protocol.Reply) for status in (200, *_REFUSALS)},
    }


async def _pixels_of(request: Request) -> bytes:
    with suppress(ClientDisconnect):
        return await request.body()
    return b""


async def _fields_of(request: Request) -> dict[str, object]:
    """The JSON object in a request's body, or else an empty one, which the service refuses.

    The content type must be JSON, since no form on another site can send that.
    """
    if request.headers.get("content-type", "").partition(";")[0].strip() == "application/json":
        with suppress(GapsError, UnicodeError, ClientDisconnect):
            if isinstance(fields := load_json((await request.body()).decode()), dict):
                return fields
    return {}
