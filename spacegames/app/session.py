"""One visitor's stay: who they are, the page that they are on, and how to tell them things."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Literal, ParamSpec
from urllib.parse import urlsplit

from spacegames.app.bridge import Bridge, Visitor
from spacegames.app.host import Host
from spacegames.app.mirror import Mirror
from spacegames.app.nodes import Message
from spacegames.app.routes import PageMaker, address_of, page_maker, route_of
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import current_language, speaking

if TYPE_CHECKING:
    from spacegames.app.page import Page

Arguments = ParamSpec("Arguments")


class Session:
    """Opens `first` once the browser has said who is there, or else the page at its address.

    `embedded` is a single page in a notebook's cell, with no header and no address.
    """

    def __init__(
        self, host: Host, first: PageMaker | None = None, *, embedded: bool = False
    ) -> None:
        self.host, self.store, self.embedded = host, host.store, embedded
        self.visitor = Visitor()
        self.page: Page | None = None
        self._first, self._first_route = first, ""
        self._depth, self._update_is_due = 1, False
        self.bridge = Bridge(self)
        self.root = Mirror(self._update_soon)
        self.root.children = [self.bridge]
        self._depth = 0

    def welcome(self, visitor: Visitor, address: str) -> None:
        if self.page is None:
            self.visitor = visitor
            self._first_route = PurePosixPath(urlsplit(address).path).stem
            self.go(address, push=False)

    def go(self, address: str, *, push: bool = True) -> None:
        """Show the page at an address. With `push`, the browser's Back leads to this one."""
        route, query = route_of(address)
        # A user's own copy of a dashboard may have any file name.
        make = self._first if self._first and route == self._first_route else page_maker(route)
        if make is None:
            self.bridge.leave_for(address)
            return
        with speaking(self.visitor.language or current_language()):
            try:
                page = self.show(make(self))
            except SpacegamesError as problem:
                if route == "index":
                    raise
                self.go(address_of("index"), push=push)
                self.tell(str(problem))
                return
            page.query = query
            self.bridge.set_address(route, query, push=push)
            page.rebuild()
        if push:
            self.bridge.scroll_to_top()

    def show(self, page: Page) -> Page:
        self.page = page
        self.root.children = [self.bridge, page]
        return page

    def switch_language(self, code: str) -> None:
        self.visitor = self.visitor._replace(language=code)
        self.bridge.keep_language(code)
        self.go(self.bridge.address, push=False)

    def now(self) -> float:
        return self.host.scheduler.now()

    def tell(self, text: str, kind: Literal["problem", "news"] = "problem") -> None:
        """One sentence, above the page."""
        self.bridge.toast(text, kind)

    def explain(self, problem: Exception) -> str:
        """The sentence for the visitor. What we did not foresee is logged too."""
        return (
            str(problem) if isinstance(problem, SpacegamesError) else self.host.log_fault(problem)
        )

    def receive(self, envelope: Message, buffers: Sequence[bytes] = ()) -> None:
        """The host calls this with all that the browser sends."""
        self.guarded(self.root.deliver)(envelope, buffers)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Work on the page alone and in its language. The browser then gets one update."""
        with self.host.scheduler.lock, speaking(self.visitor.language or current_language()):
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1
                if not self._depth and (update := self.root.update()):
                    self.host.to_browser(*update)

    def guarded(self, callback: Callable[Arguments, object]) -> Callable[Arguments, None]:
        """`callback` as a turn of its own, whose exceptions the visitor is told of."""

        @functools.wraps(callback)
        def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
            with self.turn():
                try:
                    callback(*args, **kwargs)
                except Exception as problem:  # noqa: BLE001
                    self.tell(self.explain(problem))

        return run

    def _update_soon(self) -> None:
        """For changes outside any turn, as from a notebook's cell."""
        if not (self._depth or self._update_is_due):
            self._update_is_due = True
            done = self.guarded(lambda: setattr(self, "_update_is_due", False))
            self.host.scheduler.call_later(0, done)
