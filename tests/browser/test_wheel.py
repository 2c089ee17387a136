import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.browser.harness import App

ROOT = Path(__file__).parent.parent.parent


@pytest.mark.smoke
def test_the_app_runs_from_a_wheel_outside_the_checkout(new_tab, home, tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        names = wheel.namelist()
    assert [name for name in names if "checkpoint" in name or "__pycache__" in name] == []
    assert any(name.startswith("spacegames/_notebooks/") for name in names)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    where = [sys.executable, "-c", "import spacegames; print(spacegames.__file__)"]
    assert subprocess.check_output(where, text=True).startswith(str(tmp_path / "site"))
    app = App(home)
    try:
        tab = new_tab(language="de").go(app.url + "sos").wait_for_paint()
        assert "Spieler 1" in tab.tap("die").news()
    finally:
        app.stop()
