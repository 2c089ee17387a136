"""The served app and a visitor's tab, for tests and benchmarks."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import suppress
from urllib.parse import urlencode, urlsplit

import psutil

from tests.browser.steps import eventually

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
#: A small phone, a phone on its side and a small laptop: nothing may scroll on these.
SIZES = ((360, 600), (844, 390), (1366, 650))
PATIENCE_MS = 60_000


def chromium_path():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright):
    flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
    flags.append("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")
    return playwright.chromium.launch(executable_path=chromium_path(), args=flags)


class App:
    """`spacegames serve` on a free loopback port, with `home` as its data folder."""

    def __init__(self, home, *flags, command=(sys.executable, "-m", "spacegames"), source=None):
        """`source` is a folder with another version of the package."""
        self.home, self._command, self._flags, self._source = home, command, flags, source
        self.port = 0
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [*self._command, "serve", "--no-browser", "--port", str(self.port), *self._flags],
            env=self._environment(),
            cwd=self._source,
            stdout=subprocess.PIPE,
            text=True,
        )
        greeting = self.process.stdout.readline()
        assert "http" in greeting, "the server did not start"
        self.url = re.search(r"http\S+", greeting)[0]
        self.port = urlsplit(self.url).port

    def _environment(self):
        source = {"PYTHONPATH": str(self._source)} if self._source else {}
        return {**os.environ, "SPACEGAMES_HOME": str(self.home), "LC_ALL": "C.UTF-8", **source}

    def processes(self):
        """All that the server has started: kernels, and the parent that they are forked from."""
        return psutil.Process(self.process.pid).children(recursive=True)

    def kernels(self):
        return [process for process in self.processes() if process.num_threads() > 1]

    def kill(self):
        """As a power cut would."""
        for process in [*self.processes(), self.process]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.stop()

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=60)

    def address(self, dashboard, **query):
        return f"{self.url}voila/render/{dashboard}.ipynb?{urlencode(query)}"

    def unseen_errors(self):
        """What callbacks have logged since the last call."""
        log = self.home / "errors.log"
        text = log.read_text() if log.exists() else ""
        log.unlink(missing_ok=True)
        return text


class StockVoila(App):
    """Plain `voila`, serving the notebooks in `folder`."""

    def __init__(self, home, folder):
        super().__init__(home, str(folder), command=(sys.executable, "-m", "voila"))

    def start(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        place = ["--Voila.ip=127.0.0.1", f"--port={self.port}", "--Voila.port_retries=0"]
        self.process = subprocess.Popen(
            [*self._command, *self._flags, *place, "--no-browser"],
            env=self._environment(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        eventually(self._is_listening)

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Tab:
    """One visitor with cookies of their own. On a phone, taps and drags are real touches."""

    def __init__(self, browser, *, phone=False, language="en", motion=False, size=None):
        self.phone = phone
        self.context = browser.new_context(
            **(PHONE if phone else DESKTOP),
            locale=language,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.page = self.context.new_page()
        if size:
            self.resize(*size)
        self.page.set_default_timeout(PATIENCE_MS)
        self.problems = []
        self.page.on("pageerror", lambda error: self.problems.append(error.stack or str(error)))
        self.context.on("request", self._note_outside_request)
        #: The board that the methods below work on, for pages with several.
        self.board = self.page.locator(".sg-stage").first

    def _note_outside_request(self, request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in ("127.0.0.1", "localhost"):
            self.problems.append(f"the app must work offline, but asked for {request.url}")

    def go(self, address):
        self.page.goto(address)
        self.page.locator(".sg-page > *").first.wait_for(state="attached")
        return self

    def follow(self, address):
        """Change the page within the running session, as a link does."""
        former = self.page.locator(".sg-page").first.element_handle()
        self.page.evaluate(
            """href => {
                const link = Object.assign(document.createElement("a"), { href });
                document.body.appendChild(link).click();
                link.remove();
            }""",
            address,
        )
        self.page.wait_for_function("page => !page.isConnected", arg=former)
        return self

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        # Observers of sizes have had their turn after two frames.
        frames = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        self.page.evaluate(frames)
        return self

    def settle(self):
        """Wait until the kernel has answered, the bots have moved and the board is at rest."""
        self.board.locator('.sg-surface[data-settled="true"]').wait_for(state="attached")
        return self

    def wait_for_paint(self):
        """A canvas element proves nothing: wait for pixels of several colours."""
        self.settle()
        self.page.wait_for_function(
            """canvas => {
                const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
                return new Set(new Uint32Array(data.buffer).filter((_, i) => i % 97 == 0)).size > 20;
            }""",  # noqa: E501
            arg=self.board.locator("canvas").element_handle(),
        )
        return self

    def keys(self, *, quiet=False):
        """The keys of the board's hits; with `quiet`, also those that only earn a refusal."""
        selector = "button" if quiet else 'button[tabindex="0"]'
        return self.board.locator(selector).evaluate_all("all => all.map(b => b.dataset.key)")

    def description(self):
        return self.board.locator("[data-description]").text_content()

    def news(self):
        """What a screen reader was last told: a move, a refusal or a hint."""
        return self.board.locator("[role=status]").text_content()

    def point(self, key, across=0.5, down=0.5):
        """A point within a hit, in page pixels, once a tap there would be no double tap."""
        self.close_sheet()
        return self.board.locator(f'button[data-key="{key}"]').evaluate(
            """async (button, [across, down]) => {
                const surface = button.closest(".sg-surface");
                button.closest(".sg-stage").scrollIntoView({ block: "nearest" });
                const box = button.getBoundingClientRect();
                const clientX = box.left + box.width * across;
                const clientY = box.top + box.height * down;
                const isNear = () => sgTaps.covers({ clientX, clientY, timeStamp: 0 });
                while (surface.dataset.idle !== "true" && sgTaps.isRecent && isNear())
                    await new Promise((resolve) => setTimeout(resolve, 10));
                return [clientX, clientY];
            }""",
            [across, down],
        )

    def tap(self, key, across=0.5, down=0.5):
        x, y = self.point(key, across, down)
        (self.page.touchscreen.tap if self.phone else self.page.mouse.click)(x, y)
        return self.settle()

    def drag(self, key, target):
        """Drag a hit onto another hit's key, or to a point in page pixels."""
        x, y = self.point(key)
        self._pointer("down", x, y)
        self._pointer("move", x + 12, y + 12)
        self._pointer("move", x + 20, y + 20)
        self.settle()
        x, y = self.point(target) if isinstance(target, str) else target
        self._pointer("move", x, y)
        self._pointer("up", x, y)
        return self.settle()

    def swipe(self, x, y, to_x, to_y):
        self._pointer("down", x, y)
        for step in range(1, 9):
            self._pointer("move", x + (to_x - x) * step / 8, y + (to_y - y) * step / 8)
        self._pointer("up", to_x, to_y)

    def _pointer(self, phase, x, y):
        if not self.phone:
            self.page.mouse.move(x, y)
            if phase != "move":
                getattr(self.page.mouse, phase)()
            return
        if not hasattr(self, "_devtools"):
            self._devtools = self.context.new_cdp_session(self.page)
        kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[phase]
        points = [] if phase == "up" else [{"x": x, "y": y}]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self, name):
        """A button outside the canvas, by its label, in whichever sheet."""
        dialog = self.page.locator("dialog:modal")
        within = dialog if dialog.count() else self.page
        button = within.get_by_role("button", name=name, exact=True, include_hidden=True)
        button = button.and_(self.page.locator(":not(.sg-surface *)"))
        button.first.wait_for(state="attached")
        visible = button.filter(visible=True)
        in_sheets = button.and_(self.page.locator(".sg-sheet *"))
        self.reach(next(some for some in (visible, in_sheets, button) if some.count()).first)
        self._touch(visible.first)
        return self

    def sheet(self, name):
        """Open a sheet by way of the menu: "setup", "invite", "rules", "log", "settings", …"""
        sheet = self.page.locator(f".sg-sheet-{name}")
        sheet.wait_for(state="attached")
        if name == "setup" and (start := self.page.locator(".sg-start")).count():
            return start
        if not sheet.is_visible():
            if name != "menu":
                self.sheet("menu")
            self._touch(self.page.locator(f'[data-sheet="{name}"]:visible:not([inert] *)').last)
            sheet.wait_for()
        return sheet

    def start(self):
        """Press the big button of the start screen, or of the sheet that it becomes."""
        self._touch(self.sheet("setup").locator('[type="submit"]'))
        self.page.locator(".sg-start").wait_for(state="detached")
        return self

    def close_sheet(self):
        """Uncover the board, if a sheet lies over it."""
        button = self.page.locator('[aria-modal] > * > header > [data-sheet=""]:visible')
        if button.count():
            self._touch(button)
        return self

    def reach(self, locator):
        """Open the sheet that holds something, or close the one that covers it."""
        name = locator.evaluate("n => n.closest('.sg-sheet')?.className.match(/sheet-(\\S+)/)[1]")
        if name:
            self.sheet(name)
        else:
            self.close_sheet()
        return locator

    def _touch(self, locator):
        (locator.tap if self.phone else locator.click)()

    def unfold(self, name):
        """Open one of the cards that fold."""
        card = self.reach(self.page.locator(f'details[data-id="{name}"]'))
        if card.get_attribute("open") is None:
            card.locator("summary").first.click()
        return card

    def toast(self):
        return self.page.locator(".sg-toast").text_content()

    def overflows(self):
        """Whether the page is wider than the screen."""
        width = self.page.viewport_size["width"]
        return self.page.evaluate("document.documentElement.scrollWidth") > width

    def assert_fits(self, *selectors, board=".sg-stage"):
        """Nothing scrolls, and the board and each of `selectors` is whole and uncovered."""
        faults = self.page.evaluate(
            """selectors => {
                const { scrollWidth, scrollHeight } = document.documentElement;
                const faults = selectors.filter((selector) => {
                    const node = document.querySelector(selector);
                    if (!node?.checkVisibility()) return true;
                    const { left, top, right, bottom } = node.getBoundingClientRect();
                    const above = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
                    const isCovered = selector !== ".sg-stage" && !node.contains(above);
                    const beyond = Math.max(-left, -top, right - innerWidth, bottom - innerHeight);
                    return isCovered || beyond > 1;
                });
                if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("scrolls");
                return faults;
            }""",
            [board, *selectors],
        )
        assert faults == [], f"{faults} at {self.page.viewport_size} on {self.page.url}"
        assert not self.overflows()

    def close(self):
        # Leaving the page ends its kernel; merely closing the context would not.
        if not self.page.is_closed():
            self.page.goto("about:blank")
        self.context.close()
