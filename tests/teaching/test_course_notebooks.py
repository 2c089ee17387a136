import random
import re
from pathlib import Path

import matplotlib.pyplot as plt
import nbclient
import nbformat
import pytest

from spacegames import teaching
from tools import course_notebooks

FOLDER = Path(__file__).parents[2] / "notebooks"
LIVE = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(scope="module")
def expected():
    return course_notebooks.notebooks()


def content(notebook):
    """Words, code, and each board's description. A touch-up of the artwork does not count."""
    return [
        (
            cell.source,
            [
                output.data.get("text/markdown")
                or (output.data["image/png"][:5], output.data["text/plain"])
                for output in cell.get("outputs", ())
                if not {LIVE, "text/html"} & set(output.data)
            ],
        )
        for cell in notebook.cells
    ]


def test_no_notebook_has_fallen_behind_the_lessons(expected):
    for name, notebook in expected.items():
        committed = nbformat.read(FOLDER / name, as_version=4)
        assert content(committed) == content(notebook), "run python tools/course_notebooks.py"


def test_the_notebooks_are_light_and_their_links_lead_somewhere(expected):
    for name, notebook in expected.items():
        assert (FOLDER / name).stat().st_size < 700_000
        for cell in notebook.cells:
            assert cell.cell_type != "code" or len(cell.source.splitlines()) <= 4
            links = re.findall(r"\]\((.*?)\)", cell.source)
            assert all(((FOLDER / name).parent / link).exists() for link in links)


def test_the_teachers_notebook_runs_through(expected, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for cell in expected["teach_a_class.ipynb"].cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    plt.close("all")
    assert list(names["results"].rule.dropna()) == ["SOS-14", "SOS-14"]
    assert {"6b.csv", "course.json", "worksheet.html"} <= {p.name for p in tmp_path.iterdir()}
    assert names["room"].pupils == []


def test_cells_run_in_any_order_and_again_in_german(expected, tmp_path, home):
    set_up, *cells = [
        cell.source
        for name in ("learn_sos.ipynb", "learn_space_puzzle.ipynb", "learn_suna_valo.ipynb")
        for cell in expected[name].cells
        if cell.cell_type == "code" and (name == "learn_sos.ipynb" or "import" not in cell.source)
    ]
    steps = [cell for cell in cells if cell.startswith("teaching.step")]
    order = [*random.Random(1).sample(steps, 8), steps[0]]
    sources = [set_up, *order, order[0], set_up.replace('("en")', '("de")'), steps[0]]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    nbclient.execute(notebook, cwd=tmp_path, timeout=600, store_widget_state=False)

    stored = dict(pair for name in expected if "/" not in name for pair in content(expected[name]))
    *english, _set_up, (_source, german) = content(notebook)[1:]
    assert [shown for _source, shown in english] == [stored[source] for source, _shown in english]
    assert LIVE in notebook.cells[1].outputs[-1].data
    assert notebook.cells[1].outputs[0].data["text/latex"] == r"\filbreak"
    assert "Zwei Freunde" in german[0]
    assert teaching.step("sos", "meet").intro not in german[0]
    assert not (home / "errors.log").exists()
