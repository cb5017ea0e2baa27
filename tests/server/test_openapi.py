import json
import subprocess
import sys
from collections import Counter
from random import Random
from typing import get_args

import pytest

from gaps.core import GAMES
from gaps.i18n import say
from gaps.service.protocol import Want
from tools.harness.server import GAPS_WITHOUT_SOLVER, Server, bearer, legal_actions


@pytest.mark.long
def test_schemathesis_finds_no_server_error(home, tmp_path):
    with Server(home, command=GAPS_WITHOUT_SOLVER) as server:
        command = [sys.executable, "-m", "schemathesis.cli", "run", server.url("/openapi.json")]
        command += ["--header", f"Authorization: {bearer(server.address)}"]
        options = (
            "--checks not_a_server_error --max-examples 100 --seed 1 --phases coverage,fuzzing"
        )
        run = subprocess.run(
            [*command, *options.split()], cwd=tmp_path, capture_output=True, text=True
        )
        assert run.returncode == 0, run.stdout
        assert "Tested: 3" in run.stdout
        assert "Traceback" not in server.kill()


@pytest.mark.parametrize("name", GAMES)
def test_random_requests_about_a_real_game_never_fail(player, name):
    """A fuzzer cannot guess a game's id, so it does not reach what lies behind one."""
    chance = Random(name)
    player.deal(1, f"{name} ranks=5")
    refused = Counter()
    for _ in range(150):
        view = player.view
        steps = [
            *legal_actions(view) * 6,
            "redeal",
            "resign",
            "2H@0.0",
            "",
            "undo",
            "redo",
            "pause",
        ]
        step = chance.choice([*steps, f"seek {chance.randint(0, view['cursor'] + 1)}"])
        line = " ".join([*view["line"]["actions"].split()[: view["cursor"]], step])
        want = chance.choice(get_args(Want))
        do, fields = chance.choice(
            [
                *[("play", {"steps": [step], "backup": view["backup"]})] * 8,
                ("play", {"steps": [step], "cursor": chance.randint(0, view["cursor"] + 1)}),
                ("advice", {"want": want}),
                ("advice", {"want": want, "line": line}),
                ("study", {"is_agreed": True}),
                ("review", {}),
                ("share", {}),
                ("solved", {}),
            ]
        )
        reply = player.ask(do, game=view["game"], **fields)
        assert reply.get("error", {}).get("code") != "bad-request" or step == ""
        json.dumps(reply)
        refused["error" in reply] += 1
        assert "error" not in reply or say(reply["error"])
    assert min(refused[True], refused[False]) > 5
