"""A kernel's line to `server/watcher.py`, which says when a topic in the store has changed."""

import contextlib
import json
import os
import socket
import threading
from collections.abc import Callable
from functools import cache

from spacegames.store.topics import Topic

#: Set by our server, for its kernels.
PORT_VARIABLE = "SPACEGAMES_WATCHER_PORT"


class News:
    """We send the list of all our topics, and the server sends those that are new or changed."""

    def __init__(self, port: int) -> None:
        self._line = socket.create_connection(("127.0.0.1", port))
        self._line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._watches: dict[object, tuple[Topic, Callable[[], object]]] = {}
        self._asking = threading.Lock()
        threading.Thread(target=self._listen, name="spacegames-news", daemon=True).start()

    def watch(self, topic: Topic, callback: Callable[[], object]) -> Callable[[], None]:
        def stop() -> None:
            self._watches.pop(stop, None)
            self.ask()

        self._watches[stop] = (topic, callback)
        self.ask()
        return stop

    def ask(self) -> None:
        """Have the server look now, for us and for all other kernels."""
        with self._asking:
            topics = [topic for topic, _callback in list(self._watches.values())]
            self._line.sendall(json.dumps(topics).encode() + b"\n")

    def _listen(self) -> None:
        with contextlib.suppress(ConnectionError):  # the server has ended, and so will we
            for line in self._line.makefile("rb"):
                changed = Topic(*json.loads(line))
                for topic, callback in list(self._watches.values()):
                    if topic == changed:
                        callback()


@cache
def news() -> News | None:
    """None in a notebook, and under stock Voila."""
    port = os.environ.get(PORT_VARIABLE)
    return News(int(port)) if port else None


def announce() -> None:
    """This kernel has stored something."""
    if line := news():
        line.ask()
