import json
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from benchmarks._server import GAPS_WITHOUT_SOLVER, Server, legal_actions
from gaps.core import GAMES
from gaps.i18n import say

ON_A_GAME = (
    "undo",
    "redo",
    "seek",
    "sync",
    "copy",
    "hint",
    "outlook",
    "review",
    "record",
    "replay",
)


def test_schemathesis_finds_no_server_error(home, tmp_path):
    with Server(home, command=GAPS_WITHOUT_SOLVER) as server:
        command = [sys.executable, "-m", "schemathesis.cli", "run", server.url("/openapi.json")]
        command += ["--header", f"Cookie: gaps-token-{server.port}={server.address.split('=')[1]}"]
        options = (
            "--checks not_a_server_error --max-examples 100 --seed 1 --phases coverage,fuzzing"
        )
        run = subprocess.run(
            [*command, *options.split()], cwd=tmp_path, capture_output=True, text=True
        )
        assert run.returncode == 0, run.stdout
        assert "Tested: 2" in run.stdout
        assert "Traceback" not in server.kill()


@pytest.mark.parametrize("name", GAMES)
def test_random_requests_about_a_real_game_never_fail(player, name):
    """A fuzzer cannot guess a game's id, so it does not reach what lies behind one."""
    chance = Random(name)
    player.must("new", deal="1", rules=f"{name} ranks=5")
    refused = Counter()
    for _ in range(150):
        cursor = chance.randint(0, player.view["cursor"] + 1)
        action = chance.choice([*legal_actions(player.view) * 4, "redeal", "resign", "2H@0.0", ""])
        do = chance.choice(["play"] * 8 + [*ON_A_GAME])
        reply = player.act(do, action=action, cursor=cursor, unlimited=chance.random() < 0.5)
        json.dumps(reply)
        refused["error" in reply] += 1
        assert "error" not in reply or say(reply["error"])
    assert min(refused[True], refused[False]) > 5
