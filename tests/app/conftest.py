"""Pages without a browser: time moves only when a test says so."""

import pytest

import spacegames as sg
from spacegames.app.session import Session
from spacegames.widgets.host import ERROR_LOG, PageWidget
from tests.app.driving import ManualClock, arrive_at


@pytest.fixture
def clock(monkeypatch, home):
    """Also fails the test if a callback raised something unforeseen."""
    manual = ManualClock()
    monkeypatch.setattr(PageWidget, "scheduler", manual)
    monkeypatch.setattr(Session, "tell", lambda _session, text, kind="": manual.told.append(text))
    yield manual
    assert not (home / ERROR_LOG).is_file(), (home / ERROR_LOG).read_text()


@pytest.fixture
def open_page(clock):
    """`open_page("sos", visitor="anna", table=token)` arrives as a browser would.

    A page class will do in place of a route.
    """
    widgets = []

    def arrive(route, /, *, language="en", **query):
        first, route = (None, route) if isinstance(route, str) else (route, "own")
        widgets.append(widget := PageWidget(first))
        arrive_at(widget.session, route, language=language, **query)
        # For what the test calls directly.
        sg.set_language(language)
        return widget.session.page

    yield arrive
    for widget in widgets:
        widget.close()
