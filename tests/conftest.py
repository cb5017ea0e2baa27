import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# Tests that want Greek ask for it.
os.environ["LANGUAGE"] = "en"


def pytest_addoption(parser):
    parser.addoption("--shared", action="store_true", help="also run tests that read ../shared")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--shared"):
        for item in items:
            if item.get_closest_marker("shared"):
                item.add_marker(pytest.mark.skip(reason="needs --shared and the ../shared folder"))


@pytest.fixture
def shared():
    return Path(__file__).parents[2] / "shared"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own games."""
    monkeypatch.setenv("GAPS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
