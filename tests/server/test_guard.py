import json
import socket
from contextlib import closing
from queue import SimpleQueue

import pytest
from starlette.testclient import TestClient

from gaps.server import Access, create_app, kept_token, listen, serve
from gaps.service.protocol import MAX_IMPORT_BYTES
from tests.support.waiting import PATIENCE_SECONDS
from tools.harness.server import GAPS_WITHOUT_SOLVER, Client, Server

ADDRESS = "http://127.0.0.1:8413"
TOKEN = "a-token-with-24-letters-"
ROUTES = ["/", "/static/js/main.js", "/api/words", "/openapi.json", "/api/service", "/missing"]


ACCESS = Access("127.0.0.1", 8413, TOKEN)
HUGE_TEXT = {"by": "text", "text": "x" * (2**20 + 1)}


def stranger_of(player):
    return TestClient(create_app(player.service, ACCESS), base_url=ADDRESS, follow_redirects=False)


def client_of(player):
    client = stranger_of(player)
    client.headers["authorization"] = f"Bearer {TOKEN}"
    return client


def call(client, route, **options):
    if route == "/api/service":
        return client.post(
            route, json={"do": "new", "start": {"by": "deal", "number": "1"}}, **options
        )
    return client.get(route, **options)


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    "headers",
    [
        {"host": "other.example:8413"},
        {"host": "127.0.0.1.other.example"},
        {"host": "[oops"},
        {"origin": "http://other.example"},
        {"origin": "http://127.0.0.1:9999"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "script"},
        {"sec-fetch-site": "same-site", "sec-fetch-dest": "iframe"},
    ],
    ids=str,
)
def test_another_site_can_neither_read_nor_change_a_game(player, route, headers):
    assert call(client_of(player), route, headers=headers).status_code == 403
    assert player.store.all_rows() == []


def test_the_pages_own_requests_and_links_from_elsewhere_are_let_in(player):
    client = client_of(player)
    own = {"origin": ADDRESS, "sec-fetch-site": "same-origin"}
    assert call(client, "/api/service", headers=own).status_code == 200
    page = client.get(
        "/?deal=1", headers={"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}
    )
    assert page.status_code == 200
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("route", ["/api/words", "/api/service", "/missing"])
def test_all_but_the_pages_files_needs_the_token(player, route):
    client = stranger_of(player)
    for wrong in (
        {},
        {"params": {"token": "κάτι"}},
        {"headers": {"authorization": "Bearer "}},
        {"headers": {"cookie": f"gaps-token-8413={TOKEN}"}},
    ):
        assert call(client, route, **wrong).status_code == 401
    for right in ({"headers": {"authorization": f"Bearer {TOKEN}"}}, {"params": {"token": TOKEN}}):
        reply = call(client, route, **right)
        assert reply.status_code == (404 if route == "/missing" else 200)
        assert "set-cookie" not in reply.headers


@pytest.mark.parametrize("route", ["/", "/static/js/host.js", "/openapi.json"])
def test_the_pages_files_are_open_and_hold_no_secret(player, route):
    reply = stranger_of(player).get(route, params={"token": ACCESS.ticket})
    assert reply.status_code == 200
    assert TOKEN not in reply.text + str(reply.headers)


def test_the_ticket_is_swapped_for_the_token_once(player):
    client, headers = stranger_of(player), {"authorization": f"Bearer {ACCESS.ticket}"}
    assert client.get("/api/words", headers=headers).headers["gaps-token"] == TOKEN
    again = client.get("/api/words", headers=headers)
    assert (again.status_code, again.headers.get("gaps-token")) == (401, None)


def test_release_3s_token_is_replaced_once(tmp_path):
    (tmp_path / "token").write_text(old := "a-token-of-22-letters-")
    assert old != kept_token(tmp_path, renew=False) == kept_token(tmp_path, renew=False)


def test_the_token_is_needed_on_loopback_too(home):
    with (
        Server(home, command=GAPS_WITHOUT_SOLVER) as server,
        closing(Client(server.address)) as owner,
        closing(Client(server.address.partition("?")[0])) as stranger,
    ):
        assert "view" in owner.ask("open")
        assert stranger.ask("open") == {"error": {"code": "needs-token"}}


@pytest.mark.parametrize(("size", "status"), [(MAX_IMPORT_BYTES * 4 // 3 + 999, 400), (2**30, 413)])
def test_a_body_may_be_as_large_as_an_import_and_no_larger(player, size, status):
    headers = {"content-type": "application/json", "content-length": str(size)}
    reply = client_of(player).post("/api/service", content=b"{}", headers=headers)
    assert reply.status_code == status


def test_the_token_lasts_until_it_is_renewed(tmp_path):
    first = kept_token(tmp_path, renew=False)
    assert kept_token(tmp_path, renew=False) == first != kept_token(tmp_path, renew=True)


def test_serving_on_the_network_prints_a_qr_code_and_logs_no_token(home):
    with Server(home, command=GAPS_WITHOUT_SOLVER, more=["--host", "0.0.0.0"]) as server:
        token = server.address.partition("token=")[2]
        with closing(Client(server.address.partition("?")[0])) as stranger:
            assert stranger.ask("open") == {"error": {"code": "needs-token"}}
        with socket.create_connection(("127.0.0.1", server.port)) as guest:
            guest.sendall(f"GET /?token={token} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            assert b" 200 " in guest.recv(100)
        server.process.kill()
        out, log = server.process.stdout.read(), server.process.stderr.read()
    assert len(token) == 24
    assert token not in log + out.partition("camera")[2]
    assert out.count("▀") > 50


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"[" * 100_000, 400, "bad-request"),
        (b"\xff", 400, "bad-request"),
        (b"{", 400, "bad-request"),
        (b'{"do": "launch"}', 400, "bad-request"),
        (b'{"do": "new", "start": {"by": "deal", "number": "\\ud800"}}', 400, "bad-request"),
        (
            b'{"do": "play", "game": "%b", "steps": [], "seconds": NaN}' % (b"a" * 32),
            400,
            "bad-request",
        ),
        (b'{"do": "review", "game": "%b"}' % (b"a" * 32), 404, "no-such-game"),
        (json.dumps({"do": "new", "start": HUGE_TEXT}).encode(), 413, "too-large"),
        (json.dumps({"do": "check", "text": "[" * 99}).encode(), 200, None),
    ],
    ids=range(9),
)
def test_bad_bodies_get_a_clear_refusal(player, body, status, code):
    reply = client_of(player).post(
        "/api/service", content=body, headers={"content-type": "application/json"}
    )
    assert (reply.status_code, reply.json().get("error", {}).get("code")) == (status, code)


def test_a_busy_port_gives_way_to_another():
    with listen("127.0.0.1", 0) as first, listen("127.0.0.1", first.getsockname()[1]) as second:
        assert second.getsockname()[1] != first.getsockname()[1]


def test_the_browser_is_opened_at_the_address(monkeypatch):
    opened = SimpleQueue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("uvicorn.Server.run", lambda self, sockets: None)
    serve(print, None, ADDRESS)
    assert opened.get(timeout=PATIENCE_SECONDS) == ADDRESS
