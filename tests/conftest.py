import pytest
from hypothesis import HealthCheck, settings

import spacegames as sg

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-golden", action="store_true", help="rewrite the golden playthroughs")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and starts in English."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SPACEGAMES_HOME", str(folder))
    monkeypatch.delenv("SPACEGAMES_PUBLIC_URL", raising=False)
    sg.set_language("en")
    return folder
