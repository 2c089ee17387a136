"""A host without Jupyter or a browser, and what a browser would send to it."""

import heapq
import itertools
import json
from contextlib import nullcontext

from spacegames.app.routes import address_of
from spacegames.store.database import default_store


class ManualClock:
    """A job runs as soon as time moves."""

    lock = nullcontext()

    def __init__(self):
        self.time = 0.0
        self._due, self._order = [], itertools.count()
        #: What the user was told in toasts.
        self.told = []

    def now(self):
        return self.time

    def call_later(self, seconds, callback):
        heapq.heappush(self._due, (self.time + seconds, next(self._order), callback))

    def start_job(self, work):
        self.call_later(0, work)

    def run(self, seconds=30):
        end = self.time + seconds
        while self._due and self._due[0][0] <= end:
            self.time, _order, callback = heapq.heappop(self._due)
            callback()
        self.time = max(self.time, end)


class NoPainter:
    canvas_id = ""

    def paint(self, *what):
        pass

    close = paint


class PlainHost:
    new_painter = NoPainter
    has_devices = True

    def __init__(self, scheduler):
        self.scheduler, self.store = scheduler, default_store()
        #: As the browser would get them.
        self.updates = []

    def to_browser(self, update, buffers):
        self.updates.append(json.loads(json.dumps(update)))

    def watch(self, topic, callback):
        return None

    def log_fault(self, problem):
        raise problem


def arrive_at(session, route, /, *, visitor="anna", language="en", zone="", **query):
    address = "http://localhost:8866/voila/render/" + address_of(route, **query)
    session.receive({})
    send(
        session.bridge,
        {
            "type": "hello",
            "secret": visitor,
            "language": language,
            "address": address,
            "zone": zone,
        },
    )


def send(node, message, buffers=()):
    """A message from a node's script."""
    root = node
    while root.parent:
        root = root.parent
    root.children[0]._session.receive({"node": node.id, "message": message}, buffers)
