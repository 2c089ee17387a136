import re

import ipywidgets

import spacegames as sg
from tests.app import driving
from tests.app.test_game_page import play_one_tap, show_in_browser, submit


def overhear(monkeypatch):
    """Collects `(widget, message, buffers)` for all that is sent to the browser."""
    sent = []

    def send(widget, message, buffers=None):
        sent.append((widget, message, buffers))

    monkeypatch.setattr(ipywidgets.Widget, "_send", send)
    return sent


def test_a_resync_repeats_the_panels_and_the_address(open_page, clock, monkeypatch):
    page = open_page("sos")
    play_one_tap(page, clock)
    sent = overhear(monkeypatch)
    driving.send(page.bridge, {"type": "ping", "inputs": 1})
    driving.send(page.bridge, {"type": "resync", "inputs": 1, "number": 7})
    pong, whole = (message["content"] for _, message, _ in sent)
    assert [message["type"] for _, message, _ in pong["messages"] + whole["messages"]] == [
        "pong",
        "synced",
    ]
    assert whole["nodes"].keys() == {str(node.id) for node in page.session.root.walk()}
    assert whole["nodes"][str(page._log.id)]["html"] == page._log.html != ""
    assert (
        whole["nodes"][str(page.bridge.id)]["address"] == f"sos.ipynb?table={page.query['table']}"
    )


def test_a_late_undo_does_not_take_back_a_move_from_another_device(open_page, clock):
    page = open_page("sos")
    other = open_page("sos", table=page.query["table"])

    def seen():
        return re.search(r'name="seen" value="(\d+)"', page._toolbar.html)[1]

    before = seen()
    for _ in range(2):
        play_one_tap(other, clock)
    history = page.match.history
    submit(page._toolbar, "undo", seen=before)
    assert page.match.history == history
    assert "had just changed" in clock.told[-1]
    submit(page._toolbar, "undo", seen=seen())
    assert len(page.match.history) < len(history)


def test_after_close_all_a_new_board_paints_with_living_widgets(clock, monkeypatch):
    show_in_browser(sg.play("sos", seed=1).board)
    ipywidgets.Widget.close_all()
    sent = overhear(monkeypatch)
    page = sg.play("sos", seed=1)
    show_in_browser(page.board)
    clock.run()
    frames = "".join(buffers[0].decode() for _, _, buffers in sent if buffers)
    named = set(re.findall(r"IPY_MODEL_(\w+)", frames))
    assert len(named) > 1  # gradients, besides the sheet
    assert named <= ipywidgets.Widget.get_manager_state()["state"].keys()
    page.close()
