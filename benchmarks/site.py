"""The static site beside the Voila app and a bare Pyodide, in one Chromium at phone size.

    python -m benchmarks.site [--site FOLDER]

Times are wall-clock, so give it a quiet machine. Chromium's own throttle leaves workers alone, so
"slowed" stops the browser's renderers for three quarters of every 8 ms. The server is not slowed.
"""

import argparse
import random
import tarfile
import tempfile
import threading
import time
from contextlib import contextmanager, nullcontext, suppress
from itertools import compress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from spacegames.site.build import write_site
from spacegames.site.downloads import PYODIDE, fetch
from tests.browser.harness import App, Tab, launch_chromium
from tests.browser.static_site import Files, backup_of_a_game, open_backup, resume, wait_until_ready

STARTS, SLOWED_STARTS, TAPS = 3, 1, 12
BARE = """<script>
const code = `const { loadPyodide } = await import("${location.origin}/package/pyodide.mjs");
  await loadPyodide({ indexURL: "${location.origin}/package/" }); postMessage(0);`;
const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" });
worker.onmessage = () => (window.times = [performance.now()]);
</script>"""  # noqa: E501
#: When the board first came to rest, and then how long after each tap.
STOPWATCH = """
let [since, isBusy] = [0, true];
addEventListener("pointerdown", (event) => ([since, isBusy] = [event.timeStamp, false]), true);
new MutationObserver(() => {
  const isSettled = document.querySelector(".sg-surface[data-settled=true]");
  isBusy ||= !isSettled;
  if (since === undefined || !isSettled || !isBusy) return;
  (window.times ??= []).push(performance.now() - since);
  since = undefined;
}).observe(document, { subtree: true, attributeFilter: ["data-settled"] });
"""
FETCHED = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .reduce((sum, file) => sum + file.transferSize, 0)"""


@contextmanager
def slowed():
    done = threading.Event()

    def renderers():
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if "--type=renderer" in " ".join(process.cmdline()):
                    yield process

    def throttle():
        while not done.is_set():
            found = list(renderers())
            for _round in range(50):
                for switch, seconds in (("resume", 0.002), ("suspend", 0.006)):
                    for process in found:
                        with suppress(psutil.Error):
                            getattr(process, switch)()
                    time.sleep(seconds)
        for process in renderers():
            process.resume()

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def start(tab, address):
    tab.page.goto(address)
    return tab.page.wait_for_function("window.times?.[0]", polling=100).json_value()


def taps(tab):
    """The median of all taps, and of those that play a move, which has to be stored."""
    chance, plays = random.Random(0), []
    for _tap in range(TAPS):
        keys = tab.keys()
        moves = [key for key in keys if key.startswith(("die", "field:", "line:"))]
        pieces = [key for key in keys if key.startswith(("alien", "comet"))]
        tab.tap(chance.choice(moves or pieces or keys))
        plays.append(bool(moves))
    times = tab.page.evaluate("times.slice(1)")
    assert len(times) == TAPS
    return f"{median(times):.0f} ms ({median(compress(times, plays)):.0f} ms)"


def first_visit(browser, address):
    """Bytes until S.O.S. is playable, without the service worker, which begins only then."""
    tab = Tab(browser, phone=True)
    tab.context.add_init_script("delete Navigator.prototype.serviceWorker")
    tab.go(address).wait_for_paint()
    size = sum(scope.evaluate(FETCHED) for scope in (tab.page, *tab.page.workers))
    tab.close()
    return size / 1e6


def seated(browser, front_page, backup):
    tab = Tab(browser, phone=True)
    tab.page.set_default_timeout(300_000)
    tab.context.add_init_script(STOPWATCH)
    open_backup(tab.go(front_page), backup)
    return resume(tab)


def measure(browser, site, app, bare, backup):
    sizes = [first_visit(browser, url) for url in (f"{site.url}sos.html", app.address("sos"))]
    print("| | Site | Voila app | Bare Pyodide | Site / bare |\n| --- |" + " ---: |" * 4)
    print("| Fetched until S.O.S. is playable | {:.2f} MB | {:.2f} MB | | |".format(*sizes))
    tabs = [seated(browser, url, backup) for url in (site.url, app.address("index"))]
    wait_until_ready(tabs[0])
    addresses = [tab.page.url for tab in tabs] + [f"{bare.url}bare.html"]
    tabs.append(Tab(browser))
    tabs[2].page.set_default_timeout(300_000)
    start(tabs[2], addresses[2])
    for label, pace, count in (("", nullcontext, STARTS), (", slowed", slowed, SLOWED_STARTS)):
        with pace():
            rounds = [list(map(start, tabs, addresses)) for _round in range(count)]
            ours, voila, alone = (median(times) / 1000 for times in zip(*rounds, strict=True))
            cells = f"{ours:.2f} s | {voila:.2f} s | {alone:.2f} s | {ours / alone:.2f}×"
            print(f"| From the cache to a playable board{label} | {cells} |", flush=True)
            cells = " | ".join(map(taps, tabs[:2]))
            print(f"| Median tap (one that moves){label} | {cells} | | |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="one that is written already")
    built = parser.parse_args().site
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        if not built:
            write_site(built := folder / "site", say=lambda _text: None)
        with tarfile.open(fetch(PYODIDE)) as archive:
            archive.extractall(folder, filter="data")
        (folder / "bare.html").write_text(BARE)
        app = App(folder / "home")
        try:
            browser = launch_chromium(playwright)
            measure(browser, Files(built), app, Files(folder), backup_of_a_game(folder))
        finally:
            app.stop()


if __name__ == "__main__":
    main()
