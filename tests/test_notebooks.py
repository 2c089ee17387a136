"""Every notebook and dashboard runs, and every example in the docs."""

import doctest
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import nbclient
import nbconvert
import nbformat
import pytest

ROOT = Path(__file__).parent.parent
NOTEBOOKS = [
    path
    for folder in ("notebooks", "dashboards")
    for path in sorted((ROOT / folder).rglob("*.ipynb"))
    if ".ipynb_checkpoints" not in path.parts
]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def relative(path):
    return str(path.relative_to(ROOT))


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=relative)
def test_notebook_runs_from_top_to_bottom(path, tmp_path, home):
    notebook = nbformat.read(path, as_version=4)
    assert "widgets" not in notebook.metadata
    nbclient.execute(notebook, cwd=tmp_path, timeout=600, store_widget_state=False)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert outputs
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert not (home / "errors.log").exists()


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=relative)
def test_examples_run(page, tmp_path):
    examples = blocks(page, "python")
    possible = [code for code in examples if "pyspiel" not in code or find_spec("pyspiel")]
    command = [sys.executable, "-c", "\n".join(possible)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    if possible != examples:
        pytest.skip("open-spiel has no wheel for this platform; the page's other examples ran")


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "pycon")], ids=relative)
def test_sessions_print_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "\n".join(blocks(page, "pycon"))
    session = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert runner.run(session).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=relative)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_exports_of_a_notebook_that_was_run_show_every_board(tmp_path):
    cells = [
        "import spacegames as sg; from spacegames import teaching",
        "teaching.step('sos', 'meet')",
        "sg.play('sos')",
        "sg.replay(sg.Match(sg.load('suna-valo')))",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in cells])
    nbclient.execute(notebook, cwd=tmp_path)
    page, _resources = nbconvert.HTMLExporter().from_notebook_node(notebook)
    assert page.count('src="data:image/png') == 3
    # On the way to a PDF, only the Markdown would need pandoc.
    latex = nbconvert.LatexExporter(filters={"convert_pandoc": lambda text, *_a, **_k: text})
    assert latex.from_notebook_node(notebook)[0].count(".png}") == 3
