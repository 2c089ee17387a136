"""What the release showed its users still runs as it stood. It comes from the git history."""

import doctest
import io
import re
import subprocess
import sys
import tarfile
from importlib.util import find_spec
from pathlib import Path

import nbclient
import nbformat
import pytest

from tests.test_notebooks import NOTEBOOKS, blocks

RELEASE = "46e14ed"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    command = ["git", "archive", RELEASE, "README.md", "docs", "notebooks", "dashboards"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=False)
    if done.returncode:
        pytest.skip("this copy has no git history")
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        archive.extractall(folder, filter="data")
    return folder


def run(code, cwd):
    done = subprocess.run([sys.executable, "-c", code], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def code_of(notebook):
    cells = nbformat.read(notebook, as_version=4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == "code")


def test_every_import_and_dashboard_that_was_shown_works(release, tmp_path):
    texts = [path.read_text(encoding="utf-8") for path in release.rglob("*.md")]
    texts += [code_of(path) for path in release.rglob("*.ipynb")]
    imports = set(re.findall(r"from spacegames[\w.]* import \w+", "\n".join(texts)))
    assert len(imports) == 15
    possible = [line for line in sorted(imports) if "openspiel" not in line or find_spec("pyspiel")]
    dashboards = [code_of(path) for path in (release / "dashboards").glob("*.ipynb")]
    possible.append("from spacegames.games.sos import evaluation, search; search.plans")
    run("\n".join([*possible, *dashboards, "StatsPage(embedded=True).title()"]), tmp_path)


def test_its_notebooks_run_where_ours_have_changed(release, tmp_path):
    ours = {code_of(path) for path in NOTEBOOKS}
    changed = [path for path in release.glob("notebooks/**/*.ipynb") if code_of(path) not in ours]
    assert changed
    for path in changed:
        nbclient.execute(nbformat.read(path, as_version=4), cwd=tmp_path, timeout=600)


def test_the_examples_of_its_manual_run(release, tmp_path):
    examples = [code for page in sorted(release.rglob("*.md")) for code in blocks(page, "python")]
    assert examples
    run(
        "\n".join(code for code in examples if "pyspiel" not in code or find_spec("pyspiel")),
        tmp_path,
    )


def test_its_sessions_print_what_they_showed(release, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for page in sorted(release.rglob("*.md")):
        text = "\n".join(blocks(page, "pycon"))
        runner.run(doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0))
    assert runner.failures == 0 < runner.tries
