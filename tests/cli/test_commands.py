import csv
import io
import os
import re
import signal
import subprocess
import sys

import pytest

from gaps import __version__
from gaps.cli._main import _COMMANDS
from gaps.core import GAMES, Game, Rules, deal
from gaps.formats import write_record
from gaps.solver import solve
from tests.solver.short_games import after
from tests.support.positions import STUCK, greedy_game, nearly_won
from tests.support.waiting import PATIENCE_SECONDS
from tools.harness.server import GAPS, GAPS_WITHOUT_SOLVER


def test_show_prints_four_lines_or_the_promised_json(gaps):
    assert gaps("show", "--deal", 1) == (0, f"{deal(1)}\n", "")
    (shown,) = gaps("show", "--deal", 1, "--then", "JH@1.7", "--json", "--lang", "el").lines
    assert shown["layout"][0][6:8] == ["JH", None]
    assert {
        key: shown[key] for key in ("moves", "runs", "suits", "round", "can_redeal", "status")
    } == {
        "moves": ["QH@1.8", "3S@1.11", "6H@2.11"],
        "runs": [0, 0, 0, 0],
        "suits": None,
        "round": 1,
        "can_redeal": False,
        "status": "playing",
    }


@pytest.mark.parametrize("style", ["text", "greek", "solvitaire", "record"])
def test_every_format_reads_back_from_standard_input(gaps, style):
    text = gaps("show", "--deal", 1, "--format", style).out
    assert gaps("show", "-", stdin=text.encode()).out == f"{deal(1)}\n"


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("--two-way --random-gaps", "gaps two-way gaps=random"),
        ("--game Montana --two-way", "free-parking"),
        ("--game montana --rounds unlimited", "gaps early-redeal"),
        ("--rounds 3 --early-redeal --gaps last-column", "station"),
        ("--ranks 6 --suits dchs", "gaps suits=DCHS ranks=6"),
    ],
)
def test_flags_change_the_rules(gaps, flags, rules):
    assert gaps("show", "--deal", 1, "--json", *flags.split()).lines[0]["game"] == rules


def test_a_layout_redeals_by_its_seed(gaps):
    def redealt(*flags):
        return gaps("show", "-", "--then", "redeal", *flags, stdin=STUCK.encode()).out

    assert redealt() == redealt("--seed", 0) != redealt("--seed", 1)


def test_suits_stand_in_for_blue_moons_aces(gaps):
    flags = ("--game", "blue-moon", "--suits", "CDSH", "--json")
    (shown,) = gaps("show", "-", *flags, stdin=STUCK.encode()).lines
    assert (shown["game"], shown["suits"], shown["runs"]) == ("blue-moon", "CDSH", [3, 0, 1, 0])


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("show", "Give a position"),
        ("show --deal 0", "at most 18 digits"),
        ("show --deal", "--deal lacks its value"),
        ("show --deal 1-2", "one position only"),
        ("show --pysol 100000000000000000001", "at most 20 digits"),
        ("solve --deal 5-1", "runs backwards"),
        ("show --deal 1 --then 7D@1.7", "This gap follows 10♥, so it takes J♥."),
        ("show --deal 1 --then redeal", "Moves remain"),
        ("show --deal 1 --game chess", "no game called “chess”"),
        ("show --deal 1 --ranks 3", "from 4 to 13"),
        ("show --deal 1 --ranks many", "does not suit --ranks"),
        ("show --deal 1 --rounds few", "Rounds must be"),
        ("show --deal 1 --suits CDH", "once each"),
        ("show --deal 1 --seed -1", "A seed is"),
        ("show --deal 1 --random-gaps --gaps last-column", "do not go together"),
        ("show --deal 1 --jsno", "Did you mean --json?"),
        ("show --deal 1 --game", "lacks its value"),
        ("show no-such-file", "no file “no-such-file”"),
        ("show .", "cannot be read"),
        ("solve --deal 1 --seconds nan", "does not suit --seconds"),
        ("solve --deal 1 --seconds 1 --nodes 5", "do not go together"),
        ("survey", "Give the deals"),
        ("survey --deal 1-2 --plot chart.doc", "must end in"),
        ("survey --deal 1-2 --out same --csv same", "the same file"),
        ("rules montana", "not expected"),
        ("shwo", "no command “shwo”"),
        ("--port 70000", "does not suit --port"),
    ],
)
def test_bad_usage_exits_2_with_a_clear_message_in_either_language(gaps, command, words):
    status, out, err = gaps(*command.split())
    assert (status, out) == (2, "")
    assert words in err
    assert re.search("[α-ω]", gaps("--lang", "el", *command.split()).err)


def test_an_unknown_language_names_the_known_ones(gaps):
    assert gaps("rules", "--lang", "fr") == (
        2,
        "",
        "There is no language “fr”. Choose from: en, el.\n",
    )


def test_users_text_cannot_drive_the_terminal(gaps):
    for arguments in (["show", "\x1b[2Jfile"], ["show", "--deal", 1, "--game", "\x1b]0;x\x07"]):
        assert "\x1b" not in gaps(*arguments).err


@pytest.mark.parametrize("command", [[], *([name] for name in _COMMANDS)], ids=str)
def test_every_command_has_help_with_an_example_and_a_version(gaps, command):
    assert re.search(r"Examples:\n  gaps", gaps(*command, "--help").out)
    greek = gaps(*command, "--help", "--lang", "el").out
    assert "Παραδείγματα" in greek
    assert not re.search(r"\b(the|Default)\b", greek)
    assert gaps(*command, "--version").out == f"gaps {__version__}\n"


def test_rules_lists_the_games_and_explains_those_in_force(gaps):
    listed = [line.split()[0] for line in gaps("rules").out.splitlines() if line[:1].islower()]
    assert listed == [*GAMES, "two-way", "random-gaps"]
    assert "You have 4 rounds" in gaps("rules", "--game", "addiction").out
    assert "leads to the one after it" in " ".join(gaps("rules", "--two-way").out.split())


def test_quick_commands_import_nothing_heavy():
    script = "import sys; from gaps.cli._main import run; run(sys.argv[1:]); print(*sys.modules)"
    for arguments in (["--help"], ["show", "--deal", "1"]):
        loaded = subprocess.check_output(
            [sys.executable, "-c", script, *arguments], text=True
        ).split()
        assert not {"fastapi", "numba", "numpy", "rich", "sqlite3", "textual"} & set(loaded)
        assert not {"bs4", "polib"} & set(loaded)


def test_solve_answers_each_source_in_the_order_given(gaps, tmp_path):
    (tmp_path / "stuck.txt").write_text(STUCK)
    (tmp_path / "near.txt").write_text(str(nearly_won()))
    sources = (tmp_path / "stuck.txt", "--deal", "1-2", tmp_path / "near.txt")
    stuck, one, two, near = gaps("solve", *sources, "--nodes", 1000, "--threads", 1, "--json").lines
    assert (stuck["verdict"], "moves" in stuck, one["deal"], two["deal"]) == (
        "lost",
        False,
        "1",
        "2",
    )
    assert (near["verdict"], len(near["moves"])) == ("won", 4)
    assert {"seconds", "nodes"} <= one.keys()


@pytest.mark.parametrize("name", GAMES)
def test_autoplay_games_replay_in_every_game(gaps, name):
    flags = ("--game", name, "--ranks", 8, "--seconds", 0.1, "--threads", 1, "--json")
    for number, played in enumerate(gaps("autoplay", "--deal", "1-3", *flags).lines, 1):
        game = Game.from_deal(number, Rules.parse(f"{name} ranks=8"))
        game.play_all(played["actions"])
        assert game.position.is_over
        assert (played["won"], played["rounds"]) == (
            game.position.status == "won",
            game.position.round,
        )


def test_hint_is_proven_or_not_and_null_at_the_end(gaps):
    near = str(nearly_won()).encode()
    assert gaps("hint", "-", "--json", stdin=near).lines[0]["proven"] is True
    assert gaps("hint", "-", "--json", stdin=STUCK.encode()).lines == [
        {"action": "redeal", "proven": False, "line": [], "keeps": 4, "step": []}
    ]
    over = gaps("hint", "-", "--then", "resign", "--json", stdin=near)
    assert (over.lines[0]["action"], over.lines[0]["proven"]) == (None, False)


def test_the_advice_before_a_redeal_is_the_same_under_any_seed(gaps):
    rules = Rules.parse("montana ranks=7")
    lost = [
        line["deal"]
        for line in gaps("solve", "--deal", "1-30", "--game", rules, "--json").lines
        if line["verdict"] == "lost"
    ]
    assert len(lost) >= 3
    for number in lost[:3]:
        flags = ("--deal", number, "--game", rules, "--threads", 1, "--json")
        lines = [gaps("autoplay", *flags, "--seed", seed).lines[0]["actions"] for seed in (1, 2, 3)]
        assert len({tuple(line[: line.index("redeal")]) for line in lines}) == 1


def test_without_numba_hints_are_simple_and_solving_says_why():
    def run(*arguments):
        return subprocess.run(
            [*GAPS_WITHOUT_SOLVER, *arguments], capture_output=True, encoding="utf-8"
        )

    assert "simple hint" in run("hint", "--deal", "1").stdout
    solving = run("solve", "--deal", "1")
    assert (solving.returncode, "needs Numba" in solving.stderr) == (1, True)


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c_exits_130_without_a_traceback():
    command = [*GAPS, "solve", "--deal", "1-1000000", "--json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        err = process.communicate(timeout=PATIENCE_SECONDS)[1]
    assert (process.returncode, "Traceback" in err) == (130, False)


def test_stats_shows_and_exports_the_players_results(gaps, player):
    assert "No games yet" in gaps("stats").out
    player.deal(1, "gaps ranks=4")
    player.play(*solve(player.position).moves, seconds=61)
    player.deal(1, "montana")
    player.play("JH@1.7")
    lines = gaps("stats", "--json").lines
    assert [(each["game"], each["played"], each["won"]) for each in lines] == [
        ("gaps ranks=4", 1, 1),
        ("montana", 1, 0),
    ]
    assert "Best time: 1:01" in gaps("stats").out
    rows = list(csv.DictReader(io.StringIO(gaps("stats", "--csv").out)))
    assert [(row["game"], row["won"], row["rounds"]) for row in rows] == [
        ("gaps ranks=4", "1", "1x1"),
        ("montana", "0", ""),
    ]
    assert [each["result"] for each in gaps("stats", "--games", "--json").lines] == [
        "unfinished",
        "won",
    ]


def test_a_hints_line_replays_and_begins_with_its_step(gaps):
    (hint,) = gaps("hint", "--deal", 1, "--ranks", 8, "--seconds", 60, "--json").lines
    game = Game.from_deal(1, Rules(ranks=8))
    game.play_all(hint["line"])
    assert (hint["proven"], game.position.home, hint["keeps"]) == (True, 28, 28)
    assert hint["step"] == hint["line"][: len(hint["step"])] != []
    assert hint["step"][0] == hint["action"]


@pytest.mark.parametrize("command", ["analyse", "analyze"])
def test_analyse_gives_each_moves_verdict(gaps, command):
    for number in range(1, 7):
        start = deal(number, Rules(ranks=6))
        moves = [{"move": str(m), "verdict": solve(start.play(m)).verdict} for m in start.moves]
        (found,) = gaps(command, "--deal", number, "--ranks", 6, "--json").lines
        assert all(0 <= each.pop("ease") <= 1 for each in found["moves"])
        assert found == {"verdict": solve(start).verdict, "moves": moves}


def test_review_gives_a_line_a_round(gaps):
    game = greedy_game(3, Rules(ranks=7))
    record = write_record(game).encode()
    first, *later = gaps("review", "-", "--json", stdin=record).lines
    assert [each["round"] for each in later] == list(range(2, game.position.round + 1))
    assert (first["kept"], first["possible"]) == (3, 24)
    assert after(game.start, first["line"]).status == "won"
    around = (game.position_at(first["fatal"] + step) for step in (-1, 0))
    assert [solve(each).verdict for each in around] == ["won", "lost"]
    assert "Round 1: you kept 3, and it could be won." in gaps("review", "-", stdin=record).out


def test_a_pick_is_a_source_and_rules_without_a_list_are_refused(gaps):
    picks = ("easy-12", "hard-40", "puzzle-17", "daily-2026-12-25")
    lines = gaps("solve", *(f"--pick={each}" for each in picks), "--nodes", 10**8, "--json").lines
    assert [(each["pick"], each["verdict"]) for each in lines] == [(p, "won") for p in picks]
    status, out, err = gaps("show", "--pick", "easy-1", "--ranks", 8)
    assert (status, out, "These rules have no" in err) == (2, "", True)
