"""Taps as people make them: twice, in a hurry, without a connection."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.test_board import canvas_picture


def tap_quickly(tab, *points, gap=0.3, waits=True):
    """The events carry their own times, so that a busy machine does not stretch the gaps."""
    devtools, start = tab.context.new_cdp_session(tab.page), time.time()
    for index, (x, y) in enumerate(points):
        at = start + index * gap
        tab.page.wait_for_timeout(max(0, at - time.time()) * 1000)
        if tab.phone:
            for kind, fingers in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": fingers, "timestamp": at}
                devtools.send("Input.dispatchTouchEvent", touch)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
                devtools.send("Input.dispatchMouseEvent", {**click, "timestamp": at})
    return wait_for_idle(tab) if waits else tab


def wait_for_idle(tab):
    tab.board.locator('.sg-surface[data-idle="true"]').wait_for(state="attached")
    return tab


def double_tap(tab, key, gap=0.3):
    x, y = wait_for_idle(tab).point(key)
    return tap_quickly(tab, (x, y), (x + 3, y - 2), gap=gap)


@pytest.mark.parametrize("phone", [False, True], ids=["mouse", "touch"])
def test_a_double_tap_counts_once_and_taps_on_purpose_all_count(visit, phone):
    tab = visit("botbot", phone=phone).wait_for_paint().tap("character-1")
    double_tap(tab, "start")
    assert "single" not in tab.keys()
    assert "single" in double_tap(tab, "value-4", gap=0.45).keys()
    double_tap(tab, "value-2", gap=0.2)
    assert "single" not in tab.keys()

    tap_quickly(tab, tab.point("value-5"), tab.point("value-3"), gap=0.2)
    # A script that waits for idle may tap the same spot at once.
    for _ in range(4):
        tap_quickly(tab, tab.point("value-6"))
    assert "left public order of era I: 4, 2" in tab.description()

    double_tap(tab, "solo-5")
    assert "already" not in tab.news()
    double_tap(tab, "reminder", gap=0.2)
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    tab.press("Close")
    double_tap(tab, "end")
    assert "next" in tab.keys()


def test_steppers_and_the_keyboard_never_wait(visit, dealt):
    tab = visit("space_puzzle", table=dealt("space-puzzle", "human", "human")).wait_for_paint()
    for key in ("curtain", "outside"):
        if key in tab.keys(quiet=True):
            tab.tap(key, 0.02, 0.02)
    tab.tap("tray:red").tap("mat")
    before = tab.description()
    tap_quickly(tab, *[tab.point("turn-right")] * 5, gap=0.15)
    assert tab.description() != before
    for _ in range(5):
        tab.board.press("q")
    assert tab.settle().description() == before


def test_offline_resync_and_another_screen(visit, dealt):
    tab = visit("sos", table=dealt("sos")).wait_for_paint()
    page, canvas = tab.page, tab.board.locator("canvas")
    before, picture, die = tab.description(), canvas_picture(tab), tab.point("die")
    page.evaluate("""() => {
        const surface = document.querySelector(".sg-surface");
        const animate = surface.animate.bind(surface);
        surface.animate = (...how) => (window.flashed = animate(...how));
        document.documentElement.dataset.offline = "";
    }""")
    page.mouse.click(*die)
    page.wait_for_function("window.flashed")
    canvas.evaluate("canvas => canvas.getContext('2d').clearRect(0, 0, 300, 300)")
    page.evaluate("delete document.documentElement.dataset.offline")
    page.evaluate("dispatchEvent(new Event('sg-resync'))")
    page.wait_for_function(
        "canvas => canvas.getContext('2d').getImageData(150, 150, 1, 1).data[3]",
        arg=canvas.element_handle(),
    )
    assert canvas_picture(tab.settle()) == picture
    assert tab.description() == before

    screen = {**page.viewport_size, "deviceScaleFactor": 2, "mobile": False}
    tab.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", screen)
    page.wait_for_function("c => c.width >= 2 * c.offsetWidth", arg=canvas.element_handle())
    assert tab.tap("die").description() != before
