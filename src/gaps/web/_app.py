"""The routes: one for the table, one for the words, and the page's files."""

import mimetypes
from pathlib import Path
from typing import Annotated

from fastapi import Body, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from gaps import __version__
from gaps.i18n import catalog_for_page, languages
from gaps.table import Table
from gaps.web._access import Access
from gaps.web._guard import Guard
from gaps.web._requests import TableRequest

_STATIC = Path(__file__).with_name("static")
_STATUSES = {"no-such-game": 404, "stale": 409, "too-large": 413, "coach-busy": 429}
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


def create_app(table: Table, access: Access) -> ASGIApp:
    # FastAPI's documentation pages load their scripts from other hosts.
    app = FastAPI(title="Gaps", version=__version__, docs_url=None, redoc_url=None)

    @app.post("/api/table", responses=_REFUSALS)
    def ask_table(request: Annotated[TableRequest, Body(discriminator="do")]) -> JSONResponse:
        reply = table.handle(request.model_dump(exclude_none=True))
        status = _STATUSES.get(reply["error"]["code"], 400) if "error" in reply else 200
        return JSONResponse(reply, status)

    @app.get("/api/words", responses=_REFUSALS)
    def words() -> JSONResponse:
        return JSONResponse({language: catalog_for_page(language) for language in languages()})

    @app.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(_STATIC / "index.html")

    @app.exception_handler(RequestValidationError)
    def refuse_shape(request: Request, error: RequestValidationError) -> JSONResponse:
        return JSONResponse({"error": {"code": "bad-request"}}, 400)

    app.mount("/static", StaticFiles(directory=_STATIC))
    return Guard(app, access)
