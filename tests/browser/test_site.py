"""The static site. Each start of Python costs seconds, so each test tells a long story."""

import inspect
import json
import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from spacegames.site.build import write_site
from spacegames.teaching import Course, practice_exercise
from tests.browser import test_botbot as companion
from tests.browser.harness import PATIENCE_MS
from tests.browser.static_site import (
    Files,
    backup_of_a_game,
    open_backup,
    resume,
    wait_until_ready,
)
from tests.browser.steps import eventually, move_an_alien
from tests.games import test_golden
from tests.playouts import folder_of, random_playout, setups

PATH = "school/class 4b/"
#: A transaction that never ends, behind which every other has to wait.
BLOCK_STORAGE = """() => new Promise((blocked) => {
  indexedDB.open(`spacegames ${new URL("./", location).pathname}`).onsuccess = ({ target }) => {
    const store = target.result.transaction("file", "readwrite").objectStore("file");
    const again = () => (blocked(), (store.get(0).onsuccess = again));
    store.get(0).onsuccess = again;
  };
})"""
#: The Learn page moves within itself by buttons.
LINKS = """() => [
  ...[...document.querySelectorAll("main a[href]")].map((link) => link.getAttribute("href")),
  ...[...document.querySelectorAll("[data-action=go][data-value*='=']")].map((go) => `learn.html?${go.dataset.value}`),
].filter((address) => !/^(#|http)/.test(address))"""  # noqa: E501
COUNT_WAKE_LOCKS = """
window.awake = 0;
navigator.wakeLock.request = async () => (awake++, { release: () => awake-- });
navigator.storage.persist = async () => (window.askedToPersist = true);
"""


@pytest.fixture(scope="module")
def built(browser, tmp_path_factory):
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the site needs npm on PATH")
    root = tmp_path_factory.mktemp("www")
    write_site(root / PATH, [Course("Comets for 4b", [practice_exercise("sos", seed=1)])])
    return root


@pytest.fixture
def site(built):
    files = Files(built, PATH)
    yield files
    files.stop()


def arrive(tab, address):
    """In a new page of the tab's browser. The former stays open, and is returned."""
    former, tab.page = tab.page, tab.context.new_page()
    tab.page.set_default_timeout(PATIENCE_MS)
    tab.page.on("pageerror", lambda error: tab.problems.append(str(error)))
    tab.page.on("console", lambda line: "Traceback" in line.text and tab.problems.append(line.text))
    tab.board = tab.page.locator(".sg-stage").first
    tab.page.goto(address)
    tab.page.locator("main .sg-page").wait_for()
    return former


def python(tab, code):
    return tab.page.workers[0].evaluate("code => pyodide.runPython(code)", code)


def saved_file(tab, path):
    with tab.page.expect_download() as download:
        tab.page.get_by_role("button", name="Save a backup").first.click()
    download.value.save_as(path)
    return path


def test_a_companion_game_offline_reaches_the_difficulty_page(site, new_tab, own_app, tmp_path):
    tab, scorer = new_tab(phone=True), companion.Scorer()
    arrive(tab, site.url)
    wait_until_ready(tab)
    assert python(tab, "import sys; 'numpy' in sys.modules") is False
    site.stop()

    tab.follow("botbot.html?quick=1").wait_for_paint()
    companion.set_up(tab)
    for era in (1, 2, 3):
        companion.play_era(tab, scorer, era)
        if era == 2:
            seen, address = tab.description(), tab.page.url
            tab.page.close()
            arrive(tab, address)
            assert tab.wait_for_paint().description() == seen
    companion.botbots_turn(tab, scorer, 3)
    tab.tap("end")
    total = companion.win_by_a_point(tab, scorer)
    tab.follow("index.html")
    from_the_phone = saved_file(tab, tmp_path / "phone.json")

    app = own_app()
    laptop = new_tab()
    laptop.context.add_init_script(COUNT_WAKE_LOCKS)
    laptop.go(app.address("index"))
    assert "1 game was added" in open_backup(laptop, from_the_phone)
    and_back = saved_file(laptop, tmp_path / "laptop.json")
    assert "nothing new" in open_backup(tab, and_back)
    laptop.follow("difficulty.ipynb").press("How your games go")
    row = laptop.page.get_by_role("row").filter(has_text=f"{total + 1} : {total}")
    expect(row).to_contain_text("Very hard")
    assert laptop.follow("sos.ipynb").page.evaluate("awake") == 1


def test_every_page_works_and_the_golden_playthroughs_are_the_same(built, site, new_tab):
    tab = new_tab(language="de")
    tab.context.add_init_script(COUNT_WAKE_LOCKS)
    held = []
    tab.context.route("**/worker.*.js", lambda route: held.append(route))
    page = tab.page
    page.on("console", lambda line: "Traceback" in line.text and tab.problems.append(line.text))
    page.goto(site.url)
    expect(page.get_by_role("heading", level=1)).to_have_text("Was spielen wir?")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.locator('.sg-tile[href="sos.html"]').click()
    eventually(lambda: page.wait_for_timeout(10) or held)
    held[0].continue_()
    tab.context.unroute("**/worker.*.js")
    tab.wait_for_paint()
    assert page.title().startswith("S.O.S.")
    assert page.evaluate("[awake, askedToPersist]") == [1, True]
    unfetched = python(tab, "import sys; ' '.join(sorted(sys.meta_path[-1]._missing))")
    assert unfetched == "botbot more numpy space_puzzle suna_valo"
    tab.follow("index.html")
    assert page.evaluate("awake") == 0
    devtools = tab.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []

    # One address of each kind, told apart by its route and the keys of its query.
    files = {path.name for path in (built / PATH).glob("*.html")}
    waiting, seen = ["index.html"], set()
    while waiting:
        tab.follow(waiting.pop())
        assert page.locator('.sg-toast, .sg-note[data-kind="problem"]').all_text_contents() == []
        assert page.locator('[data-action="invite"], [data-action="offer"]').count() == 0
        for link in page.evaluate(LINKS):
            kind = re.sub(r"=[^&]*|#.*", "", link)
            assert kind.partition("?")[0] in files, f"{page.url} leads to {link}"
            if kind not in seen:
                seen.add(kind)
                waiting.append(link)
    assert len(seen) > len(files)
    tab.follow("learn.html")
    page.locator(".sg-card", has_text="Comets for 4b").get_by_role("button").first.click()
    tab.wait_for_paint()

    helpers = "".join(map(inspect.getsource, (random_playout, test_golden.transcript)))
    python(
        tab,
        "import itertools, json, random, spacegames as sg\n"
        "from spacegames.drawing.presenter import Step, UiState\n"
        f"SHOWN_ACTIONS = {test_golden.SHOWN_ACTIONS}\n{helpers}",
    )
    for name, label, options in setups():
        if (golden := folder_of(name) / "golden" / f"{label}.txt").exists():
            game = f"sg.load({name!r}, **json.loads({json.dumps(options)!r}))"
            assert python(tab, f"transcript({game})") == golden.read_text(encoding="utf-8")


def test_nothing_is_lost_to_a_closed_tab_a_second_tab_or_a_new_version(built, new_tab, tmp_path):
    folder = shutil.copytree(built / PATH, tmp_path / "www")
    site, tab = Files(folder), new_tab()
    arrive(tab, site.url)
    open_backup(tab, backup_of_a_game(tmp_path))
    move_an_alien(resume(tab))
    wait_until_ready(tab)
    seen, address = tab.description(), tab.page.url

    # A move that cannot reach the storage is not shown, and closing the tab then harms nothing.
    tab.page.evaluate(BLOCK_STORAGE)
    count = "import sqlite3; sqlite3.connect('spacegames.db').execute('SELECT count(*) FROM actions').fetchone()[0]"  # noqa: E501
    before = python(tab, count)
    tab.press("Undo")
    eventually(lambda: python(tab, count) < before)
    assert tab.description() == seen
    tab.page.close()
    arrive(tab, address)
    assert tab.wait_for_paint().description() == seen

    # Another tab has saved meanwhile, and its greeting went unheard.
    script = folder / "spacegames-offline.js"
    old = re.search(r'VERSION = "(\w+)"', script.read_text())[1]
    for path in (script, *folder.glob("*.html")):
        path.write_text(path.read_text("utf-8").replace(old, "newer"), "utf-8")
    tab.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    first = arrive(tab, address)
    tab.wait_for_paint().press("Undo")
    expect(tab.board.locator("[data-description]")).not_to_have_text(seen)
    undone = tab.description()
    first.get_by_role("button", name="Undo").click()
    expect(first.get_by_role("alertdialog")).to_contain_text("open in another tab")
    expect(first.locator("[data-description]")).to_have_text(seen)
    first.close()

    offer = tab.page.locator(".sg-site-offer")
    offer.wait_for(state="attached")
    expect(offer).to_be_hidden()
    tab.follow("index.html")
    site.stop()
    with tab.page.expect_navigation():
        offer.get_by_role("button", name="Update").click()
    assert "<!-- newer -->" in tab.page.evaluate("fetch('').then(page => page.text())")
    assert resume(tab).description() == undone


def test_play_goes_on_with_a_warning_when_storage_is_full(site, new_tab, tmp_path):
    tab = new_tab(phone=True)
    tab.context.add_init_script("delete Navigator.prototype.serviceWorker")
    devtools = tab.context.new_cdp_session(tab.page)
    origin = {"origin": site.url.removesuffix(f"/{PATH}")}
    devtools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 20_000})
    arrive(tab, site.url)
    expect(tab.page.get_by_text("need a connection to start")).to_be_visible()
    open_backup(tab, backup_of_a_game(tmp_path))
    banner = tab.page.locator(".sg-site-banner")
    expect(banner).to_contain_text("Storage is full")
    move_an_alien(resume(tab.resize(360, 600))).assert_fits(".sg-site-banner button")
    [game] = json.loads(saved_file(tab, tmp_path / "rescued.json").read_bytes())["games"]
    assert game["record"]["actions"][-1].startswith("step")

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    tab.press("Undo")
    expect(banner).to_have_count(0)
    seen = tab.settle().description()
    first = arrive(tab, tab.page.url)
    assert tab.wait_for_paint().description() == seen
    expect(first.get_by_role("alertdialog")).to_contain_text("Every move that you saw is saved")


def test_refused_storage_and_a_missing_part_are_told(site, new_tab):
    def without_storage(route):
        refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
        route.fulfill(body=refusal + route.fetch().text(), content_type="text/javascript")

    tab = new_tab()
    tab.context.add_init_script("delete Navigator.prototype.serviceWorker")
    tab.context.route("**/worker.*.js", without_storage)
    arrive(tab, f"{site.url}sos.html")
    tab.wait_for_paint()
    expect(tab.page.get_by_role("alert")).to_contain_text("refuses storage")
    site.stop()
    tab.follow("botbot.html")
    assert "could not be fetched. Check your connection" in tab.toast()
