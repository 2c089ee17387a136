"""Looks at the database for all kernels at once, and wakes only those whose topic has changed.

It looks when a kernel has stored something, and now and then for what a notebook or a script
writes. `widgets/news.py` is the other half.
"""

import asyncio
import contextlib
import json
import socket

from spacegames.store.database import Store, StoreError
from spacegames.store.topics import QUERIES, Topic

#: The shortest and the longest time between two looks.
_SOONEST, _LATEST = 0.05, 1
_UNKNOWN = object()


class Watcher:
    """A kernel learns only that something has changed, so its line needs no secret."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._door = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.port: int = self._door.getsockname()[1]
        #: For each kernel, its topics, and their state when it was last woken.
        self._kernels: dict[asyncio.StreamWriter, dict[Topic, object]] = {}
        self._version: object = _UNKNOWN
        self._asked = asyncio.Event()

    async def run(self) -> None:
        async with await asyncio.start_server(self._hear, sock=self._door, backlog=1024):
            while True:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_LATEST):
                        await self._asked.wait()
                self._asked.clear()
                if any(self._kernels.values()):
                    self._look()
                await asyncio.sleep(_SOONEST)

    async def _hear(self, reader: asyncio.StreamReader, kernel: asyncio.StreamWriter) -> None:
        with contextlib.suppress(ConnectionError, ValueError, TypeError):
            async for line in reader:
                known = self._kernels.get(kernel, {})
                topics = [
                    Topic(kind, str(key)) for kind, key in json.loads(line) if kind in QUERIES
                ]
                self._kernels[kernel] = {topic: known.get(topic, _UNKNOWN) for topic in topics}
                # A change may lie between the page's own reading and this line.
                self._version = _UNKNOWN
                self._asked.set()
        self._kernels.pop(kernel, None)
        kernel.close()

    def _look(self) -> None:
        topics = {topic for states in self._kernels.values() for topic in states}
        try:
            with self._store.reading() as database:
                version = database.execute("PRAGMA data_version").fetchone()
                if version == self._version:
                    return
                now = {topic: topic.state(self._store) for topic in topics}
        except StoreError as problem:
            # Each page meets the fault itself, and tells its visitor.
            version, now = _UNKNOWN, dict.fromkeys(topics, str(problem))
        self._version = version
        for kernel, states in self._kernels.items():
            for topic, state in states.items():
                if state != now[topic]:
                    states[topic] = now[topic]
                    kernel.write(json.dumps(topic).encode() + b"\n")
