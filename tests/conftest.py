import pytest
from hypothesis import HealthCheck, settings

from tests.support.desktop import display, launch

__all__ = ["display", "launch"]

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=25,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def tricade_home(tmp_path_factory, monkeypatch):
    """Keeps every test away from the real scores and settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TRICADE_HOME", str(folder))
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "display" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.window)
