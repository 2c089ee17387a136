"""The traps of a canvas in a page, each of which fails silently."""

import base64
import io

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.steps import move_an_alien


def canvas_picture(tab):
    address = tab.board.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB")


def test_animations_and_reused_sprites_leave_the_picture_that_a_reload_paints(visit, dealt):
    tab = visit("sos", table=dealt("sos"), motion=True).wait_for_paint()
    untouched = canvas_picture(tab)
    move_an_alien(tab.tap("die"))
    played = canvas_picture(tab)
    tab.page.reload()
    reloaded = canvas_picture(tab.wait_for_paint())

    def differing_pixels(one, other):
        return sum(ImageChops.difference(one, other).convert("L").histogram()[40:])

    assert differing_pixels(untouched, played) > 1000
    assert differing_pixels(played, reloaded) < 50


def test_tab_passes_over_the_board(visit, dealt):
    tab = visit("sos", table=dealt("sos")).wait_for_paint()
    tab.board.focus()
    for _ in range(len(tab.keys()) + 1):
        tab.page.keyboard.press("Tab")
    expect(tab.page.get_by_role("button", name="Hint")).to_be_focused()


def test_the_board_is_sharp_and_a_finger_cannot_push_it_away(visit, dealt):
    tab = visit("sos", table=dealt("sos"), phone=True).wait_for_paint()
    canvas = tab.board.locator("canvas")
    assert canvas.evaluate("canvas => canvas.width / canvas.offsetWidth") >= 2
    assert not tab.overflows()
    x, y = tab.point("die")
    tab.swipe(x, y, x, y - 250)
    tab.assert_fits()


def test_a_drag_released_outside_the_board_is_cancelled(visit, dealt):
    tab = visit("sos", table=dealt("sos")).wait_for_paint().tap("die")
    before = tab.description()
    alien = next(key for key in tab.keys() if key.startswith("alien:"))
    tab.drag(alien, (1200, 20))
    assert tab.description() == before
    assert move_an_alien(tab).description() != before


def test_hint_undo_and_rules_beside_the_board(visit, dealt):
    tab = visit("sos", table=dealt("sos")).wait_for_paint().tap("die")
    before = tab.description()
    tab.press("Hint")
    expect(tab.page.locator(".sg-notice")).to_contain_text("Move ")
    tab.board.press("Escape")  # the hint has picked a piece up
    move_an_alien(tab.settle())
    tab.press("Undo")
    expect(tab.board.locator("[data-description]")).to_have_text(before)
    tab.press("Rules")
    rules = tab.page.get_by_role("region", name="Rules")
    expect(rules).to_contain_text("SOS-12")
    expect(rules).to_contain_text("our stand-in")
    tab.press("Close")
    expect(rules).to_have_count(0)


def test_an_upload_beyond_the_limit_is_refused_instead_of_vanishing(visit, tmp_path):
    tab = visit("sos").wait_for_paint()
    huge = tmp_path / "board.toml"
    huge.write_bytes(b"#" * 65_000_000)
    tab.page.locator("input[type=file]").first.set_input_files(huge)
    assert "larger than the limit of 256 KB" in tab.toast()
    lasting = "toast => document.body.append(toast.cloneNode(true)) ?? toast.remove()"
    tab.page.locator(".sg-toast").evaluate(lasting)
    for size in ((360, 600), (640, 360)):
        tab.resize(*size).settle()
        toast, bar = (tab.page.locator(part).bounding_box() for part in (".sg-toast", ".sg-bar"))
        assert toast["y"] + toast["height"] < bar["y"] or toast["x"] + toast["width"] < bar["x"]
