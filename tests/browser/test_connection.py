"""Weak Wi-Fi and slow phones."""

from playwright.sync_api import expect

from tests.browser.steps import move_an_alien
from tests.browser.test_lab import lab  # noqa: F401

# Stands between the page and its kernel's socket. While `line.state` is "cut" no socket stays
# open; while it is "dead" or "slow", what the page sends is lost or held back.
LINE = """
window.line = { state: "up", held: [] };
window.WebSocket = class extends WebSocket {
  constructor(...address) {
    super(...address);
    line.socket = this;
    if (line.state === "cut") this.close();
  }
  send(data) {
    if (line.state === "up") super.send(data);
    if (line.state === "slow") line.held.push(data);
  }
};
line.become = (state) => {
  line.state = state;
  if (state === "cut") line.socket.close();
  if (state === "up") for (const data of line.held.splice(0)) line.socket.send(data);
};
"""
# On a tab's first load, one widget's script takes longer than anywidget will wait.
SLOW_SCRIPT = """
if (!sessionStorage.slowed) {
  const [OwnBlob, timeout] = [Blob, AbortSignal.timeout.bind(AbortSignal)];
  AbortSignal.timeout = () => timeout(2000);
  window.Blob = class extends OwnBlob {
    constructor(parts, options) {
      const slow = String(parts?.[0]).includes("%s");
      if (slow) sessionStorage.slowed = "yes";
      super(slow ? ["await new Promise((go) => setTimeout(go, 2500));", ...parts] : parts, options);
    }
  };
}
"""


def pixels(tab):
    return tab.board.locator("canvas").evaluate("canvas => canvas.toDataURL()")


def line_is(tab, state):
    tab.page.evaluate("state => line.become(state)", state)
    if state != "slow":
        expect(tab.page.locator(".sg-lost")).to_have_count(int(state == "cut"))


def test_a_cut_socket_is_followed_by_a_full_resync_and_no_input_goes_astray(app, new_tab):
    tab, other = new_tab(), new_tab()
    tab.page.add_init_script(LINE)
    tab.go(app.address("sos", quick=1)).wait_for_paint()
    other.go(tab.page.url).wait_for_paint()
    tab.page.evaluate("window.sameLoad = true")
    description = tab.board.locator("[data-description]")

    line_is(tab, "cut")
    tab.page.mouse.click(*tab.point("die"))
    tab.board.locator('button[data-key="die"]').press("Enter")
    position = move_an_alien(other.tap("die")).description()
    line_is(tab, "up")
    assert tab.settle().description() == position == other.description()
    assert tab.page.locator(".sg-log").inner_text() == other.page.locator(".sg-log").inner_text()
    caught_up = pixels(tab)
    tab.page.evaluate("dispatchEvent(new Event('sg-resync'))")
    tab.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    assert pixels(tab.settle()) == caught_up

    line_is(tab, "slow")
    tab.press("Undo")
    expect(other.press("Undo").board.locator("[data-description]")).not_to_have_text(position)
    position = other.settle().description()
    expect(description).to_have_text(position)
    line_is(tab, "up")
    assert "had just changed" in tab.toast()
    tab.page.locator(".sg-toast").click()

    line_is(tab, "dead")
    tab.press("Hint")
    line_is(tab, "cut")
    line_is(tab, "up")
    assert "may not have arrived" in tab.toast()
    expect(description).to_have_text(position)
    assert tab.page.evaluate("window.sameLoad")
    assert app.unseen_errors() == ""


def test_a_page_whose_script_gets_lost_loads_itself_again(app, new_tab):
    tab = new_tab()
    tab.page.route("**/assets/*.js", lambda route: route.abort(), times=1)
    tab.page.goto(app.address("sos", quick=1), wait_until="commit")
    tab.page.wait_for_function("performance.getEntriesByType('navigation')[0].type === 'reload'")
    position = tab.wait_for_paint().tap("die").description()
    tab.page.reload()
    assert tab.wait_for_paint().description() == position


def test_in_a_notebook_a_slow_board_recovers_and_two_views_download_once(lab, new_tab):  # noqa: F811
    tab = new_tab()
    tab.page.add_init_script(SLOW_SCRIPT % "sg-surface")
    tab.page.set_viewport_size({"width": 1500, "height": 1100})
    tab.page.goto(lab)
    expect(tab.page.get_by_text("| Idle")).to_be_visible()
    tab.page.locator(".jp-Cell .cm-content").first.fill(
        "import spacegames as sg; page = sg.play('sos', seed=1); display(page, page)"
    )
    tab.page.keyboard.press("Control+Enter")
    expect(tab.page.locator('.sg-surface[data-idle="true"]')).to_have_count(2)
    start = tab.description()
    assert tab.tap("die").wait_for_paint().description() != start

    downloads = []
    tab.page.on("download", lambda download: downloads.append(download))
    for view in (0, 1):
        screen = tab.page.locator(".sg-screen").nth(view)
        screen.locator('.sg-bar [data-sheet="menu"]').click()
        screen.get_by_role("button", name="Display and saving").click()
        with tab.page.expect_download():
            screen.get_by_role("button", name="Download this game").click()
    assert len(downloads) == 2
    tab.problems[:] = [text for text in tab.problems if "Failed to initialize" not in text]
