"""What hosting costs, beside stock Voila with one canvas and beside the first release.

    python -m benchmarks.footprint [visit] [crowd] [class] [--crowd 30] [--class 100]

Everything runs on loopback. Server CPU is that of the server and all its kernels. Only `visit`
uses Chromium; the others use light clients. Give it a quiet machine: some times are wall-clock.
"""

import argparse
import asyncio
import compileall
import contextlib
import random
import subprocess
import sys
import tarfile
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

import nbformat
import psutil
from playwright.sync_api import sync_playwright

import spacegames as sg
from spacegames.store.database import Store
from spacegames.store.tables import Table
from tests.browser.harness import App, StockVoila, Tab, launch_chromium
from tests.server.visitor import PHONE, Connection, Visitor

RELEASE = "46e14ed"
STOCK, NOW, NO_FORK = "Stock Voila", "Now", "Now, `--no-fork`"
PARTS = {
    "visit": (STOCK, RELEASE, NOW, NO_FORK),
    "crowd": (STOCK, RELEASE, NOW, NO_FORK),
    "class": (NOW,),
}
VISITS, LONE_TAPS, CLASS_TAPS, TAP_SECONDS, IDLE_SECONDS = 3, 70, 7, 3, 3
MIB = 2**20

ONE_CANVAS = """
from ipycanvas import Canvas
canvas = Canvas(width=900, height=650)
canvas.on_client_ready(lambda: canvas.fill_rect(0, 0, 900, 650))
canvas
"""
PAINTED = """() => {
  const canvas = document.querySelector("canvas");
  return canvas?.width > 2 && canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
}"""  # noqa: E501
FETCHED = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .map((file) => file.transferSize).filter(Boolean)"""
# Timed in the page, since a link now takes less than a round of Playwright's waiting.
FOLLOW = """(name) => new Promise((done) => {
  const start = performance.now();
  const arrived = () => document.querySelector("[aria-current=page]")?.textContent === name;
  new MutationObserver(() => arrived() && done(performance.now() - start)).observe(document.body, { childList: true, subtree: true });
  [...document.querySelectorAll(".sg-header a")].find((link) => link.textContent === name).click();
})"""  # noqa: E501


class VoilaVisitor(Connection):
    """Does what Voila's scripts do on the one-canvas page and on the release's board."""

    def greet(self):
        control = {"comm_id": "control", "target_name": "jupyter.widget.control", "data": {}}
        self.post("comm_open", {"version": "1.0.0"}, **control)
        self.post("comm_msg", comm_id="control", data={"method": "request_states"})

    def hear(self, widget, data):
        for other, found in data.get("states", {}).items():
            self.hear(other, found)
        state = data.get("state", {})
        kind = state.get("_anywidget_id") or state.get("_model_name", "")
        if kind == "CanvasModel":
            self.send(widget, {"event": "client_ready"})
        elif kind.endswith("Bridge"):
            self.send(widget, self.hello())
        elif kind.endswith("Surface"):
            self.send(widget, PHONE)


def total(processes, measure):
    result = 0
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            result += measure(process)
    return result


def family(app):
    return [psutil.Process(app.process.pid), *app.processes()]


def cpu(processes):
    return total(processes, lambda process: sum(process.cpu_times()[:2]))


def memory(app):
    """PSS, which divides shared pages among their users. Only Linux has it."""
    sizes = lambda process: process.memory_full_info()  # noqa: E731
    return total(family(app), lambda p: getattr(sizes(p), "pss", None) or sizes(p).uss) / MIB


def rest(app, at_least=0.0):
    """Wait for spare kernels, which count towards the visitor who took one."""
    time.sleep(at_least)
    for _ in range(30):
        before = {process: cpu([process]) for process in family(app)}
        time.sleep(0.3)
        if all(cpu([process]) - used < 0.025 for process, used in before.items()):
            return


def refill_seconds(name):
    return {STOCK: 0, RELEASE: 3}.get(name, 1)


def visit(name, app, _size):
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)

        def chromium():
            return [p for p in psutil.Process().children(True) if "chrom" in p.name().lower()]

        def load(tab):
            start = time.monotonic()
            tab.page.goto(app.address("sos"), wait_until="commit")
            tab.page.wait_for_function(PAINTED)
            return time.monotonic() - start

        samples = defaultdict(list)
        for _ in range(VISITS):
            tab = Tab(browser, phone=True)
            server, client = cpu(family(app)), cpu(chromium())
            samples["load"].append(load(tab))
            samples["browser"].append(cpu(chromium()) - client)
            rest(app, refill_seconds(name))
            samples["server"].append(cpu(family(app)) - server)
        yield "Server CPU for a new visitor", median(samples["server"]), "{:.2f} s"
        yield "Browser CPU for a new visitor", median(samples["browser"]), "{:.2f} s"
        yield "From the address to a painted board", median(samples["load"]), "{:.2f} s"
        for which in ("first", "second"):
            sizes = tab.page.evaluate(FETCHED)
            yield (
                f"Fetched on the {which} visit",
                sum(sizes) / 1000,
                f"{{:,.0f}} kB in {len(sizes)}",
            )
            if which == "first":
                load(tab)
        if name == RELEASE:
            rest(app, refill_seconds(name))
            start = time.monotonic()
            tab.page.get_by_role("link", name="Learn", exact=True).click()
            tab.page.locator("[aria-current=page]", has_text="Learn").wait_for()
            yield (
                "A link within the app, once warm",
                1000 * (time.monotonic() - start),
                "{:,.0f} ms",
            )
        elif name != STOCK:
            times = [tab.page.evaluate(FOLLOW, link) for link in ("Learn", "Play") * 4]
            yield "A link within the app, once warm", median(times[2:]), "{:,.0f} ms"


def newcomer(name):
    return VoilaVisitor() if name in (STOCK, RELEASE) else Visitor()


def next_key(visitor, rng):
    """Roll, choose an alien, and move it: two of three taps are stored moves."""
    keys = visitor.keys()
    for start in ("field:", "die", "alien:"):
        if found := [key for key in keys if key.startswith(start)]:
            return rng.choice(found)
    return rng.choice(keys)


async def crowd(name, app, size):
    before, start = memory(app), time.monotonic()
    visitors = await asyncio.gather(*(newcomer(name).open(app.address("sos")) for _ in range(size)))
    waited = time.monotonic() - start
    await asyncio.to_thread(rest, app, refill_seconds(name))
    used = cpu(family(app))
    await asyncio.sleep(IDLE_SECONDS)
    idle = (cpu(family(app)) - used) / IDLE_SECONDS
    return [
        (f"{len(visitors)} arrive at once: all have boards after", waited, "{:.1f} s"),
        ("Memory for a visitor (PSS)", (memory(app) - before) / size, "{:.0f} MiB"),
        (f"{size} idle pages: share of one core", 100 * idle, "{:.0f}%"),
    ]


async def whole_class(_name, app, size):
    """Each plays both seats of a game, so that there is always something to tap."""
    store, lost, moves = Store(app.home / "spacegames.db"), [], []

    async def sit_down(seed):
        table = Table.create(store, sg.Match(sg.load("sos"), ["human"] * 2, seed=seed))
        return table, await Visitor().open(app.address("sos", table=table.token))

    async def play(table, visitor, taps, pause):
        rng, times = random.Random(table.id), []
        start = time.monotonic() + rng.uniform(0, pause)
        for number in range(taps):
            await asyncio.sleep(start + number * pause - time.monotonic())
            await visitor.until(visitor.keys)
            key, began = next_key(visitor, rng), time.monotonic()
            stored = store.query("SELECT revision FROM tables WHERE id = ?", table.id)
            await visitor.press(key)
            times.append(1000 * (time.monotonic() - began))
            if key.startswith(("die", "field:")):
                moves.append(key)
                if store.query("SELECT revision FROM tables WHERE id = ?", table.id) == stored:
                    lost.append(key)
        lost.extend(visitor.toasts)
        return times

    # New visitors, like those of the class, since a kernel's first taps are its slowest.
    lone = []
    for seed in range(LONE_TAPS // CLASS_TAPS):
        seat = await sit_down(seed)
        await asyncio.to_thread(rest, app, 1)
        lone += await play(*seat, CLASS_TAPS, 0.2)
    seats = await asyncio.gather(*map(sit_down, range(size)))
    await asyncio.to_thread(rest, app, 1)
    moves.clear()
    played = await asyncio.gather(*(play(*seat, CLASS_TAPS, TAP_SECONDS) for seat in seats))
    times, usual = [time for times in played for time in times], median(lone)
    within = 100 * sum(time <= 3 * usual for time in times) / len(times)
    spread = f"{{:.0f}} ms, {quantiles(times, n=20)[-1]:.0f} ms"
    return [
        (
            "A lone visitor's tap: median, 95th percentile",
            usual,
            f"{{:.0f}} ms, {quantiles(lone, n=20)[-1]:.0f} ms",
        ),
        (f"{size} tap every {TAP_SECONDS} s: median, 95th percentile", median(times), spread),
        ("Of these taps, within 3× the lone median", within, "{:.0f}%"),
        ("Of their moves, lost", len(lost), f"{{}} of {len(moves)}"),
        (f"Memory with {size} playing (PSS)", memory(app) / 1024, "{:.1f} GiB"),
    ]


def start(name, folder):
    home = Path(tempfile.mkdtemp(dir=folder))
    if name == STOCK:
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        cells = [nbformat.v4.new_code_cell(ONE_CANVAS)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), home / "sos.ipynb")
        return StockVoila(home, home)
    source = folder / RELEASE if name == RELEASE else None
    if source and not source.exists():
        archive = folder / "release.tar"
        subprocess.run(["git", "archive", "-o", archive, RELEASE], check=True)
        with tarfile.open(archive) as files:
            files.extractall(source, filter="data")
        compileall.compile_dir(source / "spacegames", quiet=1)
    return App(home, "--max-visitors", "500", *["--no-fork"] * (name == NO_FORK), source=source)


def print_table(rows):
    names = [name for name in PARTS["visit"] if any(name in row for row in rows.values())]
    print(f"| | {' | '.join(f'`{name}`' if name == RELEASE else name for name in names)} |")
    print("| --- " * (len(names) + 1) + "|")
    for label, row in rows.items():
        print(f"| {label} | {' | '.join(row.get(name, '') for name in names)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--crowd", type=int, default=30, choices=range(1, 101), metavar="VISITORS")
    parser.add_argument("--class", type=int, default=100, choices=range(1, 301), metavar="VISITORS")
    parser.add_argument("--only-now", action="store_true", help="leave out the other servers")
    options = vars(parser.parse_args())
    if unknown := set(options["parts"]) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    measures = {"visit": visit, "crowd": crowd, "class": whole_class}
    rows = defaultdict(dict)
    with tempfile.TemporaryDirectory() as folder:
        for part in options["parts"] or PARTS:
            for name in [NOW] if options["only_now"] else PARTS[part]:
                print(f"{part}: {name}", file=sys.stderr)
                app = start(name, Path(folder))
                try:
                    # The server's own first page is not a visitor's cost.
                    asyncio.run(newcomer(name).open(app.address("sos")))
                    rest(app, refill_seconds(name))
                    figures = measures[part](name, app, options.get(part))
                    for label, value, form in figures if part == "visit" else asyncio.run(figures):
                        rows[label][name] = form.format(value)
                finally:
                    app.stop()
    print_table(rows)


if __name__ == "__main__":
    main()
