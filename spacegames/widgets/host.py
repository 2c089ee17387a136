"""The Jupyter host: one widget carries a session's pages, and ipycanvas paints their boards."""

import logging
from collections.abc import Callable, Sequence
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets

from spacegames.app import assets
from spacegames.app.host import Scheduler
from spacegames.app.nodes import Message
from spacegames.app.routes import PageMaker
from spacegames.app.session import Session
from spacegames.core.i18n import _
from spacegames.store.database import default_store
from spacegames.store.topics import Topic
from spacegames.widgets.clock import Clock
from spacegames.widgets.news import news
from spacegames.widgets.painter import Painter

ERROR_LOG = "errors.log"
SCRIPT = assets.script(Path(__file__).with_name("assets"))
_MAX_LOG_BYTES = 1_000_000


class PageWidget(anywidget.AnyWidget):
    """It passes on the attributes of the page that it shows, such as a board's `match`."""

    _esm = SCRIPT
    _css = assets.stylesheet()
    has_devices = True
    #: One for the kernel, since two boards may show one match.
    scheduler: Scheduler = Clock()

    def __init__(self, first: PageMaker | None = None, *, embedded: bool = False) -> None:
        self.store = default_store()
        self.session = session = Session(self, first, embedded=embedded)
        super().__init__()
        self.on_msg(lambda _widget, envelope, buffers: session.receive(envelope, buffers))
        if first and embedded:
            try:
                with session.turn():
                    page = session.show(first(session))
                    page.children = page.build()
            except BaseException:
                self.close()
                raise

    @classmethod
    def use_served_assets(cls) -> None:
        """Our server's page links the script and styles as files, which browsers keep."""
        cls._esm = cls._css = ""

    def to_browser(self, update: Message, buffers: Sequence[bytes]) -> None:
        self.send(update, list(buffers))

    def new_painter(self) -> Painter:
        return Painter()

    def watch(self, topic: Topic, callback: Callable[[], object]) -> Callable[[], None] | None:
        line = news()
        return line.watch(topic, callback) if line else None

    def log_fault(self, problem: Exception) -> str:
        log = logging.Logger("spacegames")
        try:
            self.store.folder.mkdir(parents=True, exist_ok=True)
            file = RotatingFileHandler(
                self.store.folder / ERROR_LOG, "a", _MAX_LOG_BYTES, 1, "utf-8"
            )
        except OSError:
            log.error("A callback failed", exc_info=problem)
        else:
            file.setFormatter(logging.Formatter("%(asctime)s"))
            log.addHandler(file)
            log.error("", exc_info=problem)
            file.close()
        return _("Sorry, something went wrong. The details are in errors.log in the data folder.")

    def close(self) -> None:
        if self.comm is not None:
            with self.scheduler.lock:
                self.session.root.close()
            self.layout.close()
        super().close()

    def __getattr__(self, name: str) -> Any:
        session = vars(self).get("session")
        if name.startswith("_") or session is None or session.page is None:
            raise AttributeError(name)
        return getattr(session.page, name)

    @property
    def _ipython_display_(self) -> Callable[[], None]:
        page = self.session.page
        if not (page and page.embedded):
            raise AttributeError("_ipython_display_")
        from spacegames.widgets.stills import show

        return lambda: show(self, page.picture())

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        bundle = ipywidgets.DOMWidget._repr_mimebundle_(self, **kwargs)
        page = self.session.page
        # Static exports and GitHub show no canvas.
        if page and (picture := page.picture()):
            bundle["image/svg+xml"] = picture
        return {**bundle, "text/plain": f"<{page.title() if page else 'spacegames'}>"}
