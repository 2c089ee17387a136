"""Bytes and CPU for an animated tap, beside the release: `python -m benchmarks.taps [GAME ...]`.

Each version serves the same seeded games to Chromium at a phone's size. A tap is animated if at
least five frames follow it, and its cost runs until the board is at rest, bots' answers included.
CPU is that of the server and its kernels, without the browser; part of it would have gone on
watching for other devices' moves in that time anyway.
"""

import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import Browser, sync_playwright

from tests.browser.harness import App, Tab, launch_chromium
from tests.browser.relay import Relay

ROOT = Path(__file__).parents[1]
RELEASE = "46e14ed"
ANIMATED_TAPS, MOST_TAPS, FEWEST_FRAMES = 10, 60, 5
REST_SECONDS = 4
#: For each game, the keys that get on with it, the most pressing first.
KEYS = {
    "sos": ("field:|line:", "die|alien:"),
    "space-puzzle": ("room:", "figure:|end"),
    "suna-valo": ("confirm", "price:|gain:|step:|skip", r"(display|village):\d"),
    "botbot": ("character-3|start|draw|farm|next", "display-|points-|festival-"),
}
#: For the release to run.
DEAL = """import sys, spacegames as sg
from spacegames.store.tables import Table
for game in sys.argv[1:]:
    print(Table.create(sg.play(game, seed=1).match).token)"""
COUNT_FRAMES = """
const clear = CanvasRenderingContext2D.prototype.clearRect;
CanvasRenderingContext2D.prototype.clearRect = function (...box) {
  window.drawn += this.canvas.isConnected;
  clear.apply(this, box);
};"""


def cpu_seconds(app: App) -> float:
    server = psutil.Process(app.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (server, *server.children(recursive=True)))


def wait_for_spare_kernels(app: App) -> None:
    before = -1.0
    while cpu_seconds(app) - before > 0.03:
        before = cpu_seconds(app)
        time.sleep(1)


def next_key(tab: Tab, game: str, rng: random.Random) -> str:
    offered = sorted(tab.keys())
    choices = ([key for key in offered if re.match(kind, key)] for kind in KEYS[game])
    return rng.choice(next(filter(None, choices), offered) if rng.random() < 0.9 else offered)


def play(browser: Browser, app: App, game: str, token: str) -> list[list[float]]:
    """For each animated tap: kB of messages, kB on the wire, ms of CPU, and ms of it idle."""
    relay, tab, sizes = Relay(app), Tab(browser, phone=True, motion=True), []
    tab.page.on("websocket", lambda ws: ws.on("framereceived", lambda m: sizes.append(len(m))))
    tab.page.add_init_script(COUNT_FRAMES)
    tab.go(relay.address(game.replace("-", "_"), table=token))
    at_rest = tab.board.locator('.sg-surface[data-idle="true"]')
    at_rest.wait_for()
    wait_for_spare_kernels(app)
    before_rest = cpu_seconds(app)
    tab.page.wait_for_timeout(1000 * REST_SECONDS)
    idle = (cpu_seconds(app) - before_rest) / REST_SECONDS

    def spent() -> list[float]:
        kilobytes = [sum(sizes) / 1000, relay.socket_bytes / 1000]
        return [*kilobytes, 1000 * cpu_seconds(app), 1000 * idle * time.monotonic()]

    rng, costs = random.Random(1), list[list[float]]()
    for _ in range(MOST_TAPS):
        button, before = tab.board.locator(f'[data-key="{next_key(tab, game, rng)}"]'), spent()
        button.evaluate("button => { window.drawn = 0; button.click(); }")
        at_rest.wait_for()
        if tab.page.evaluate("drawn") >= FEWEST_FRAMES:
            costs.append([now - then for now, then in zip(spent(), before, strict=True)])
        if len(costs) == ANIMATED_TAPS:
            break
    tab.close()
    relay.close()
    return costs


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        release = Path(folder)
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=release, check=True)
        browser = launch_chromium(playwright)
        games, dealt = sys.argv[1:] or list(KEYS), release / "dealt"
        os.environ["SPACEGAMES_HOME"] = str(dealt)
        deal = [sys.executable, "-c", DEAL, *games]
        tokens = subprocess.check_output(deal, cwd=release, text=True).split()
        for name, code in (("release", release), ("now", ROOT)):
            app = App(shutil.copytree(dealt, release / name), source=code)
            try:
                for game, token in zip(games, tokens, strict=True):
                    costs = play(browser, app, game, token)
                    sent, wire, cpu, idle = map(statistics.mean, zip(*costs, strict=True))
                    print(
                        f"{game}, {name}, mean of {len(costs)} taps: {sent:.1f} kB of messages, "
                        f"{wire:.1f} kB on the wire, {cpu:.0f} ms of CPU ({idle:.0f} idle)",
                        flush=True,
                    )
            finally:
                app.stop()


if __name__ == "__main__":
    main()
