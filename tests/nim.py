"""The example game, built and installed where only the processes that a test starts find it."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
NIM = ROOT / "docs" / "examples" / "nim"


def install_nim(folder, monkeypatch):
    """Beside it lies a plug-in that cannot be imported."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(folder)]
    subprocess.run(build, cwd=NIM, check=True, capture_output=True)
    site = folder / "site"
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    (info := site / "wreck-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: wreck\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[spacegames.games]\nwreck = wreck:Game\n")
    (site / "wreck.py").write_text("1 / 0")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(site), str(ROOT)]))
