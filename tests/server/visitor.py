"""A visitor without a browser, who speaks the kernels' real protocol. For tests and benchmarks."""

import asyncio
import itertools
import json
import re
import struct
from urllib.parse import urlsplit
from uuid import uuid4

from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

PATIENCE_SECONDS = 150
PHONE = {"type": "size", "width": 390, "room": 390, "ratio": 2, "still": False, "fresh": True}


class Connection:
    """Fetches a dashboard and joins its kernel. Subclasses do what the page's scripts would."""

    def __init__(self):
        self.is_painted = False
        #: Of each message from the kernel.
        self.kinds = []
        self._changed = asyncio.Event()

    async def open(self, address):
        """Returns once a board is painted."""
        self.address = address
        client = AsyncHTTPClient(force_instance=True)
        page = (await client.fetch(address, request_timeout=PATIENCE_SECONDS)).body.decode()
        client.close()
        self.config = json.loads(re.search(r'config-data"[^>]*>(.*?)</script>', page, re.S)[1])
        kernel = f"{self.config['baseUrl']}api/kernels/{self.config['kernelId']}"
        self._socket = await websocket_connect(
            f"ws://{urlsplit(address).netloc}{kernel}/channels?session_id={uuid4()}",
            subprotocols=["v1.kernel.websocket.jupyter.org"],
            on_message_callback=self._receive,
            connect_timeout=PATIENCE_SECONDS,
        )
        self.greet()
        await self.until(lambda: self.is_painted)
        return self

    def close(self):
        self._socket.close()

    async def until(self, condition, seconds=PATIENCE_SECONDS):
        async with asyncio.timeout(seconds):
            while not condition():
                self._changed.clear()
                await self._changed.wait()

    def post(self, kind, metadata=None, **content):
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "light", "version": "5.3"}
        texts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        parts = [b"shell", *texts]
        offsets = list(itertools.accumulate(map(len, parts), initial=8 * (len(parts) + 2)))
        head = struct.pack(f"<{len(offsets) + 1}Q", len(offsets), *offsets)
        self._socket.write_message(head + b"".join(parts), binary=True)

    def send(self, widget, content):
        self.post("comm_msg", comm_id=widget, data={"method": "custom", "content": content})

    def hello(self):
        return {"type": "hello", "secret": uuid4().hex, "language": "en", "address": self.address}

    def _receive(self, data):
        if data is not None:
            offsets = struct.unpack_from(f"<{struct.unpack_from('<Q', data)[0]}Q", data, 8)
            self.kinds.append(json.loads(data[offsets[1] : offsets[2]])["msg_type"])
            content = json.loads(data[offsets[4] : offsets[5]])
            if "comm_id" in content:
                self.is_painted |= "dtype" in content["data"].get("content", ())
                self.hear(content["comm_id"], content["data"])
                self._changed.set()


class Visitor(Connection):
    """On a page of `spacegames serve` with one board, whose properties are `board`."""

    def __init__(self):
        super().__init__()
        self.board, self.toasts = {}, []
        self._surface, self._tickets = None, itertools.count()

    def greet(self):
        self.send(self.config["widgetId"], {})

    def hear(self, widget, data):
        if widget != self.config["widgetId"]:
            return
        update = data["content"]
        for node, changes in update["nodes"].items():
            if changes.get("script") == "bridge":
                self.send(widget, {"node": int(node), "message": self.hello()})
            if changes.get("script") == "surface":
                self._surface = node
                self.to_board(PHONE)
            if node == self._surface:
                self.board |= changes
        self.toasts += [m["text"] for _id, m, _n in update["messages"] if m.get("type") == "toast"]

    def to_board(self, message):
        self.send(self.config["widgetId"], {"node": int(self._surface), "message": message})

    def keys(self):
        return [key for key, _label, _box, traits in self.board["hits"] if not traits.get("quiet")]

    async def press(self, key):
        """Returns once the kernel has answered."""
        ticket = f"light:{next(self._tickets)}"
        self.to_board({"type": "press", "key": key, "ticket": ticket})
        await self.until(lambda: ticket in self.board["progress"]["tickets"])
