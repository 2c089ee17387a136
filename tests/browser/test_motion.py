"""The browser moves the pieces by itself, however slow the network is."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.browser.test_board import canvas_picture

# `colourAt` is the mean colour around a point of the page. `underFinger` gets it for the very
# frame that follows each move.
WATCH = """canvas => {
  window.colourAt = (x, y) => {
    const box = canvas.getBoundingClientRect(), zoom = canvas.width / box.width;
    const { data } = canvas.getContext("2d").getImageData((x - box.left) * zoom - 16, (y - box.top) * zoom - 16, 32, 32);
    return [0, 1, 2].map((part) => data.reduce((sum, value, at) => sum + (at % 4 == part) * value, 0) / 1024);
  };
  window.underFinger = [];
  addEventListener("pointermove", ({ clientX, clientY }) =>
    requestAnimationFrame(() => underFinger.push(colourAt(clientX, clientY))));
}"""  # noqa: E501


@pytest.fixture
def relay(app):
    relay = Relay(app)
    yield relay
    relay.close()
    assert app.unseen_errors() == ""


def colour_at(tab, point):
    return tab.page.evaluate("point => colourAt(...point)", point)


def is_like(colour, other):
    return math.dist(colour, other) < 30


@pytest.mark.parametrize("phone", [True, False], ids=["finger", "mouse"])
def test_a_dragged_piece_stays_under_the_finger_behind_a_slow_relay(relay, new_tab, dealt, phone):
    tab = new_tab(phone=phone, motion=True)
    tab.go(relay.address("sos", table=dealt("sos"))).wait_for_paint().tap("die")
    tab.board.locator("canvas").evaluate(WATCH)
    alien = next(key for key in tab.keys() if key.startswith("alien:"))
    field = next(key for key in tab.tap(alien).keys() if key.startswith("field:"))
    home, goal, edge = tab.point(alien), tab.point(field), tab.point(field, 0.5, 0.1)
    tab.board.press("Escape")
    before, look = tab.settle().description(), colour_at(tab, home)
    assert not is_like(colour_at(tab, goal), look)

    relay.delay = 0.2
    tab._pointer("down", *home)
    tab.page.evaluate("new Promise(requestAnimationFrame).then(() => (underFinger.length = 0))")
    for count, point in enumerate([goal, edge, (edge[0] + 30, edge[1] + 50), goal], 1):
        tab._pointer("move", *point)
        tab.page.wait_for_function("count => underFinger.length >= count", arg=count)
    assert all(is_like(colour, look) for colour in tab.page.evaluate("underFinger"))
    assert not is_like(colour_at(tab, home), look)

    # It waits where it was dropped, and does not jump back while the move is under way.
    relay.is_held = True
    tab._pointer("up", *goal)
    tab.page.wait_for_timeout(400)
    assert is_like(colour_at(tab, goal), look)
    relay.is_held = False
    assert tab.settle().description() != before

    relay.delay = 0
    tab.page.goto("about:blank")


def test_a_tap_shows_at_once_and_its_effect_plays_without_the_server(relay, new_tab, dealt):
    tab = new_tab(phone=True, motion=True)
    tab.go(relay.address("sos", table=dealt("sos"))).wait_for_paint()
    ring, (x, y), before = tab.board.locator(".sg-touch"), tab.point("die"), canvas_picture(tab)
    # The page's time stands still, so that no frame is missed on a busy machine.
    tab.page.evaluate("window.time = performance.now(); performance.now = () => time; 0")
    expect(ring).to_be_hidden()

    relay.is_held = True
    tab.page.touchscreen.tap(x, y)
    expect(ring).to_be_visible()
    box = ring.bounding_box()
    assert math.dist((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), (x, y)) < 2
    assert canvas_picture(tab) == before
    relay.is_held = False
    expect(ring).to_be_hidden()

    relay.is_held = True
    frames = set()
    for _ in range(4):
        tab.page.evaluate("time += 130; new Promise(requestAnimationFrame)")
        frames.add(canvas_picture(tab).tobytes())
    assert len(frames) == 4
    expect(tab.board.locator(".sg-surface")).to_have_attribute("data-settled", "false")
    tab.page.evaluate("time += 1000")
    assert canvas_picture(tab.settle()).tobytes() not in frames
    relay.is_held = False
    tab.page.goto("about:blank")
