import os
import re
import shutil
import socket
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.steps import eventually, move_an_alien


@pytest.fixture
def lab(browser, home, tmp_path):
    """`spacegames lab`, with one notebook of the user's own in its folder."""
    (home / "notebooks").mkdir(parents=True)
    cell = nbformat.v4.new_code_cell('import spacegames as sg\nsg.play("sos", seed=1)')
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(
        nbformat.v4.new_notebook(cells=[cell], metadata=kernel), home / "notebooks/mine.ipynb"
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    log = tmp_path / "lab.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "spacegames", "lab", "--no-browser", "--port", str(port)],
            env={**os.environ, **{name: str(tmp_path / name) for name in folders}},
            stdout=output,
            stderr=output,
        )
    try:
        while not (found := re.search(r"(http://127\S+/lab)\S*\?(token=\w+)", log.read_text())):
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.2)
        yield f"{found[1]}/tree/mine.ipynb?{found[2]}"
    finally:
        process.terminate()
        process.wait(60)


def test_a_board_plays_in_jupyterlab_and_survives_a_reload(lab, home, new_tab):
    assert len(list((home / "notebooks").rglob("*.ipynb"))) > 1
    tab = new_tab(size=(1366, 768))
    tab.page.goto(lab)
    expect(tab.page.get_by_text(re.compile(r"\| Idle"))).to_be_visible()
    tab.page.locator(".jp-Cell .cm-content").first.click()
    tab.page.keyboard.press("Control+Enter")
    start = tab.wait_for_paint().description()
    still = tab.page.locator(".jp-OutputArea img")
    expect(still).to_be_hidden()
    screen, window = tab.page.locator(".sg-screen"), tab.page.locator(".jp-WindowedPanel-outer")
    assert 0.9 < screen.bounding_box()["height"] / window.bounding_box()["height"] <= 1
    # The wheel passes over the board, to the notebook.
    tab.board.hover()
    scrolled = window.evaluate("node => node.scrollTop")
    tab.page.mouse.wheel(0, 40)
    eventually(lambda: window.evaluate("node => node.scrollTop") > scrolled)
    position = move_an_alien(tab.tap("die")).description()
    assert position != start

    for key in "bddx":
        tab.page.keyboard.press(key)
    position = tab.settle().tap("alien:A").description()
    expect(tab.page.locator(".jp-Cell")).to_have_count(1)

    tab.page.keyboard.press("Control+s")
    eventually(lambda: "widget-view" in (home / "notebooks/mine.ipynb").read_text())
    tab.page.reload()
    assert tab.wait_for_paint().description() == position
    expect(still).to_be_hidden()
    tab.press("Undo")
    expect(tab.board.locator("[data-description]")).not_to_have_text(position)
    assert not (home / "errors.log").exists()

    # The next day, the notebook has no kernel.
    shutil.copy(home / "notebooks/mine.ipynb", home / "notebooks/yesterday.ipynb")
    tab.page.goto(lab.replace("mine.ipynb?", "yesterday.ipynb?reset&"))
    expect(still).to_be_visible()
    gone = tab.page.get_by_text("model not found")
    expect(gone).to_have_css("font-size", "0px")
    assert "Run this cell" in gone.evaluate("node => getComputedStyle(node, '::after').content")

    # Where the lab opens, nothing has been run or trusted yet.
    tab.page.goto(lab.replace("/lab/tree/mine.ipynb", "/"))
    expect(tab.page.get_by_role("heading", name="Start here")).to_be_visible()
    expect(tab.page.locator(".jp-OutputArea img:visible").first).to_be_visible()
