"""What every command gets from the way that it is started, read and stopped."""

import errno
import io
import os
import shlex
import signal
import subprocess
import sys
import tracemalloc
from unittest.mock import Mock
from urllib.request import urlopen

import click
import pytest

from gaps.cli import _main
from gaps.cli._files import output_file
from gaps.cli._sources import SourceCommand, read_bytes, source_options
from gaps.server import Access, listen
from tests.support.waiting import PATIENCE_SECONDS
from tools.harness.server import GAPS


@pytest.mark.parametrize(
    ("line", "sources"),
    [
        ("a --deal 1 b --pysol=2 --deal 3", "file:a deal:1 file:b pysol:2 deal:3"),
        ("--then 2H@1.1 a --two-way --deal=1 -", "file:a deal:1 file:-"),
        ("--seed 4 --pysol 5 -- --deal -x", "pysol:5 file:--deal file:-x"),
    ],
)
def test_sources_keep_their_order(line, sources):
    command = click.command(cls=SourceCommand)(source_options(lambda **options: options["sources"]))
    given = command.main(line.split(), "gaps", standalone_mode=False)
    assert [":".join(each) for each in given] == sources.split()


@pytest.mark.parametrize(
    "line", ["--lang el show -h", "show --lang=el -h", "show -h --lang el", "-h --lang el"]
)
def test_the_language_may_stand_anywhere(gaps, line):
    assert "Παραδείγματα" in gaps(*line.split()).out


def test_a_usage_error_speaks_a_language_named_after_it(gaps):
    assert "Δεν υπάρχει" in gaps("show", "--jsno", "--lang", "el").err


def test_click_reads_the_command_line_itself(monkeypatch):
    """Only then does it expand wildcards on Windows."""
    handed = []
    monkeypatch.setattr(_main.gaps, "main", lambda arguments, *_, **__: handed.append(arguments))
    monkeypatch.setattr(_main, "_stop_on_signals", lambda: None)
    monkeypatch.setattr(_main, "_prepare_streams", lambda: None)
    with pytest.raises(SystemExit):
        _main.main()
    assert handed == [None]


def test_csv_keeps_its_line_endings_on_a_windows_standard_output(monkeypatch):
    written = io.BytesIO()
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(written, "utf-8", newline="\r\n"))
    with output_file("-", force=False) as file:
        file.write("a,b\r\n")
    sys.stdout.flush()
    assert written.getvalue() == b"a,b\r\n"


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
@pytest.mark.parametrize(("closing", "status"), [(">&-", 0), ("2>&-", 0), ("- <&-", 2)])
def test_a_closed_stream_gives_no_traceback(closing, status):
    line = f"{shlex.join(GAPS)} show --deal 1 {closing}"
    ended = subprocess.run(line, shell=True, capture_output=True, text=True)
    assert (ended.returncode, "Traceback" in ended.stderr) == (status, False)


@pytest.mark.parametrize(("platform", "is_quiet"), [("win32", True), ("linux", False)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, platform, is_quiet):
    monkeypatch.setattr(_main, "sys", Mock(platform=platform))
    monkeypatch.setattr(_main, "os", Mock())
    monkeypatch.setattr(_main, "note", note := Mock())
    monkeypatch.setattr("gaps.cli._show.result", Mock(side_effect=OSError(errno.EINVAL, "")))
    assert (_main.run(["show", "--deal", "1"]), not note.called) == (1, is_quiet)


def test_reading_takes_the_memory_of_the_file_not_of_the_limit(tmp_path):
    (path := tmp_path / "games").write_bytes(b"x" * 200_000)
    tracemalloc.start()
    try:
        content = read_bytes(str(path), 1 << 28)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (len(content), peak < 1 << 21) == (200_000, True)
    assert 1000 < len(read_bytes(str(path), 1000)) < 200_000


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("line", ["web --port 0 --no-browser", "play --plain --deal 1"])
def test_a_signal_ends_a_command_cleanly(home, name, line):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    number = getattr(signal, name)
    with subprocess.Popen(
        [*GAPS, *line.split()],
        text=True,
        # The test run may itself ignore the signal, as under nohup.
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
        **pipes,
    ) as process:
        first_line = process.stdout.readline()
        if line.startswith("web"):
            urlopen(first_line.split()[-1], timeout=PATIENCE_SECONDS).close()
        process.send_signal(number)
        process.wait(timeout=PATIENCE_SECONDS)
        assert (process.returncode, "Traceback" in process.stderr.read()) == (128 + number, False)
    assert [each.name for each in home.glob("gaps.sqlite3*")] == ["gaps.sqlite3"]


def test_double_colon_serves_the_addresses_that_it_prints(monkeypatch):
    asked = []
    monkeypatch.setattr("socket.create_server", lambda *_, **more: asked.append(more) or Mock())
    adapter = Mock(ips=[Mock(ip="192.168.1.5"), Mock(ip=("fd00::5", 0, 0))])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    for takes_both, address in ((True, "192.168.1.5"), (False, "[fd00::5]")):
        monkeypatch.setattr("socket.has_dualstack_ipv6", Mock(return_value=takes_both))
        listen("::", 0)
        assert asked[-1]["dualstack_ipv6"] is takes_both
        assert Access("::", 80, "t").addresses(None) == [f"http://{address}:80/?token=t"]
