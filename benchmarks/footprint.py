"""What hosting costs, beside a bare one-canvas Voila page in the same run.

    python -m benchmarks.footprint [pages] [devices] [crowd] [session]

Everything runs on loopback. Give it a quiet machine: these are wall-clock times.
"""

import gc
import json
import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import ipywidgets
import nbformat
import psutil
from playwright.sync_api import Browser, sync_playwright

import spacegames as sg
from spacegames.core.control import LET_CHANCE
from spacegames.drawing.scene import Intent
from spacegames.widgets.host import PageWidget
from tests.app.driving import ManualClock, arrive_at, send
from tests.browser.harness import App, Tab, launch_chromium

GAMES = ("sos", "space_puzzle", "suna_valo", "botbot")
ROUNDS, CLICKS, CROWD, SESSION_MOVES = 3, 15, 20, 10_000
MIB = 2**20

BARE_PAGE = """
from ipycanvas import Canvas, hold_canvas
canvas = Canvas(width=900, height=650)
def paint(x=50, y=50):
    with hold_canvas():
        canvas.fill_style = "navy"
        canvas.fill_rect(0, 0, 900, 650)
        canvas.fill_style = "gold"
        canvas.fill_circle(x, y, 20)
canvas.on_client_ready(paint)
canvas.on_mouse_down(paint)
canvas
"""

# ipycanvas shows a frame by copying it to the visible canvas. Reading one pixel back makes the
# browser really draw it, and tells a painted canvas from a blank one.
STOPWATCH = """
window.paints = [];
for (const type of ["pointerdown", "pointerup"]) addEventListener(type, () => (window[type + "At"] = Date.now()), true);
const copy = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...parts) {
  copy.apply(this, parts);
  const { width, height, isConnected } = this.canvas;
  if (isConnected && this.getImageData(width >> 1, height >> 1, 1, 1).data[3]) paints.push(Date.now());
};
"""  # noqa: E501


def timed_tab(browser: Browser) -> Tab:
    tab = Tab(browser, motion=True)
    tab.page.set_default_timeout(600_000)
    tab.page.add_init_script(STOPWATCH)
    return tab


def repaint_ms(tab: Tab, after: float) -> float | None:
    later = [paint for paint in tab.page.evaluate("paints") if paint >= after]
    return later[0] - after if later else None


def kernel_mib(tab: Tab, server: int) -> float:
    kernel = json.loads(tab.page.locator("#jupyter-config-data").text_content())["kernelId"]
    children = psutil.Process(server).children()
    return next(c for c in children if kernel in " ".join(c.cmdline())).memory_info().rss / MIB


@contextmanager
def bare_server(folder: Path) -> Iterator[tuple[str, int]]:
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    cells = [nbformat.v4.new_code_cell(BARE_PAGE)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / "bare.ipynb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "voila", "bare.ipynb", "--no-browser", f"--port={port}"]
    server = subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True)
    try:
        next(line for line in server.stderr if "running at" in line)
        yield f"http://localhost:{port}/", server.pid
    finally:
        server.terminate()
        server.communicate()


def visit(browser: Browser, address: str, server: int, *, bare: bool) -> dict[str, list[float]]:
    tab, rng = timed_tab(browser), random.Random(0)
    # Voila's own page asks a CDN for icon fonts; that wait would flatter us.
    if bare:
        tab.page.route("https://**", lambda route: route.abort())
    start = time.monotonic()
    tab.page.goto(address, wait_until="commit")
    tab.page.wait_for_function(
        "window.paints?.length" + " || document.querySelector('canvas')" * bare
    )
    if not bare:
        tab.board.locator("button[data-key]").first.wait_for(state="attached")
    figures = {"load": [time.monotonic() - start], "click": []}
    for _ in range(CLICKS):
        if bare:
            tab.page.mouse.click(rng.randrange(100, 800), rng.randrange(100, 600))
            tab.page.wait_for_timeout(300)
        else:
            tab.settle().tap(rng.choice(tab.keys()))
        # The bare page reacts to the press, ours to the release.
        delay = repaint_ms(tab, tab.page.evaluate("pointerdownAt" if bare else "pointerupAt"))
        figures["click"] += [] if delay is None else [delay]
    figures["memory"] = [kernel_mib(tab, server)]
    tab.close()
    return figures


def pages(browser: Browser, app: App) -> None:
    samples = defaultdict(lambda: defaultdict(list))
    with bare_server(app.home) as (address, server):
        targets = {"bare": (address, server)}
        targets |= {game: (app.address(game), app.process.pid) for game in GAMES}
        for round_ in range(ROUNDS + 1):
            for name in targets if round_ else ["bare", "sos"]:
                figures = visit(browser, *targets[name], bare=name == "bare")
                for kind, values in figures.items() if round_ else ():  # round 0 warms caches
                    samples[name][kind] += values
    print("| Page | Click to first repaint | URL to playable board | Kernel memory |")
    print("| --- | --- | --- | --- |")
    for name, figures in samples.items():
        cells = [
            f"{median(figures[kind]):{form}} {unit} "
            f"({median(figures[kind]) / median(samples['bare'][kind]):.2f}×)"
            for kind, form, unit in (
                ("click", ".0f", "ms"),
                ("load", ".1f", "s"),
                ("memory", ".0f", "MiB"),
            )
        ]
        print(f"| {name} | {' | '.join(cells)} |")


def devices(browser: Browser, app: App) -> None:
    mover = timed_tab(browser).go(app.address("space_puzzle")).settle()
    watcher = timed_tab(browser).go(mover.page.url).settle()
    delays = []
    for _ in range(20):
        mover.tap("mark:round:red")
        watcher.page.wait_for_timeout(random.uniform(700, 900))
        delays.append(repaint_ms(watcher, mover.page.evaluate("pointerupAt")))
    print(f"A move on another device: median {median(delays):.0f} ms, at most {max(delays)} ms")
    mover.close()
    watcher.close()


def crowd(browser: Browser, app: App) -> None:
    tabs = [timed_tab(browser) for _ in range(CROWD)]
    start = time.monotonic()
    for tab in tabs:
        tab.page.evaluate("address => { location = address }", app.address("sos"))
    for tab in tabs:
        tab.settle()
    waited = time.monotonic() - start
    rng, delays = random.Random(0), []
    for _ in range(6):
        for tab in tabs:
            tab.page.mouse.click(*tab.point(rng.choice(tab.keys())))
        for tab in tabs:
            delays.append(repaint_ms(tab.settle(), tab.page.evaluate("pointerupAt")))
    delays = [delay for delay in delays if delay is not None]
    processes = [psutil.Process(app.process.pid), *app.kernels()]
    memory = sum(process.memory_full_info().uss for process in processes) / MIB
    print(
        f"{CROWD} visitors at once: all boards playable after {waited:.0f} s; click to repaint "
        f"median {median(delays):.0f} ms, 95th percentile {quantiles(delays, n=20)[-1]:.0f} ms; "
        f"{memory:.0f} MiB for server and kernels; "
        f"{sum(len(tab.problems) for tab in tabs)} page errors"
    )
    for tab in tabs:
        tab.close()


def session() -> None:
    """One page with its painter and database, fed the messages that a browser would send."""
    PageWidget.scheduler = manual = ManualClock()
    page = PageWidget()
    arrive_at(page.session, "sos")
    size = {"type": "size", "width": 900, "room": 900, "ratio": 1, "still": False, "fresh": True}
    send(page.board.stage.surface, size)
    page.board.stage.pace = 0.1
    player = sg.bot(page.match.game, "greedy", seed=0)
    for move in range(1, SESSION_MOVES + 1):
        while not page.board.is_active:
            if page.match.state.is_over:
                page.start_chosen_game()
            manual.run(0.5)
        view = page.board.view
        page.board.take(Intent((LET_CHANCE if view.to_move == sg.CHANCE else player.choose(view),)))
        manual.run(0.1)
        if move % (SESSION_MOVES // 5) == 0:
            gc.collect()
            widgets, memory = len(ipywidgets.widget._instances), psutil.Process().memory_info().rss
            print(f"After {move} moves: {widgets} widgets, {memory / MIB:.1f} MiB", flush=True)


def main() -> None:
    parts = sys.argv[1:] or ["pages", "devices", "crowd", "session"]
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPACEGAMES_HOME"] = home
        for part in [part for part in (pages, devices, crowd) if part.__name__ in parts]:
            app = App(Path(home))
            try:
                with sync_playwright() as playwright:
                    part(launch_chromium(playwright), app)
            finally:
                app.stop()
        if "session" in parts:
            session()


if __name__ == "__main__":
    main()
