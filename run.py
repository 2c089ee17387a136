"""Run a command of this project on a machine that has only Python.

    python3 run.py            starts the app
    python3 run.py pytest     runs the tests
    python3 run.py spacegames lab

It fetches uv into `.tools` if need be, and uv sets up `.venv` with everything else.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def find_uv() -> str:
    tools = ROOT / ".tools"
    programs = tools / ("Scripts" if os.name == "nt" else "bin")
    found = shutil.which("uv") or shutil.which("uv", path=programs)
    if found:
        return found
    print("Fetching uv, once ...", flush=True)
    try:
        venv.create(tools, with_pip=True)
        install = [programs / "python", "-m", "pip", "install", "--quiet", "uv"]
        subprocess.run(install, check=True)
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("uv could not be fetched. Check the network; on Debian, install python3-venv.")
    return str(programs / "uv")


def main() -> int:
    command = sys.argv[1:] or ["spacegames"]
    if command[0].startswith("-"):
        command.insert(0, "spacegames")
    # Players need not wait for the test tools.
    groups = ["--no-dev"] if command[0] == "spacegames" else []
    # Otherwise uv may prefer another Python to the one that was asked for.
    if sys.version_info >= (3, 11):  # noqa: UP036 (under an older one, uv finds a newer)
        os.environ.setdefault("UV_PYTHON", sys.executable)
    call = [find_uv(), "run", "--project", str(ROOT), *groups, *command]
    if os.name == "posix":
        os.execv(call[0], call)
    return subprocess.run(call, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
