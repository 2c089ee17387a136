"""Pages without a browser: time moves only when a test says so."""

import heapq
from urllib.parse import urlencode

import pytest

from spacegames.widgets import clock as clock_module


class ManualClock(clock_module.Clock):
    def __init__(self):
        super().__init__()
        self.time = 0.0
        #: What the user was told in toasts.
        self.told = []

    def now(self):
        return self.time

    def _wake(self):
        pass

    def notify(self, text, kind):
        self.told.append(text)

    def run(self, seconds=30):
        end = self.time + seconds
        while self._due and self._due[0][0] <= end:
            self.time, _order, callback = heapq.heappop(self._due)
            callback()
        self.time = end


@pytest.fixture
def clock(monkeypatch, home):
    """Also fails the test if a callback raised something unforeseen."""
    manual = ManualClock()
    monkeypatch.setattr(clock_module, "clock", manual)
    clock_module.listeners.add(manual)
    yield manual
    log = home / clock_module.ERROR_LOG
    assert not log.is_file(), log.read_text()


@pytest.fixture
def open_page(clock):
    """`open_page(GamePage("sos"), visitor="anna", table=token)` greets it as a browser would."""
    pages = []

    def greet(page, *, visitor="anna", language="en", **query):
        address = f"http://localhost:8866/voila/render/page.ipynb?{urlencode(query)}"
        hello = {"type": "hello", "secret": visitor, "language": language, "address": address}
        page.bridge.receive(hello, [])
        pages.append(page)
        return page

    yield greet
    for page in pages:
        page.close()
