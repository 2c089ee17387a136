"""A network between a tab and our own server, on loopback."""

import asyncio
import threading
import time
from contextlib import suppress


class Relay:
    """Passes on everything `delay` seconds late, in both directions, and nothing while held."""

    def __init__(self, app):
        self.delay, self.is_held = 0.0, False
        #: What the server has sent through WebSockets, as it was on the wire.
        self.socket_bytes = 0
        self._app, ready = app, threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(ready)], daemon=True)
        self._thread.start()
        ready.wait()

    def address(self, dashboard, **query):
        direct = self._app.address(dashboard, **query)
        return direct.replace(f":{self._app.port}/", f":{self._port}/", 1)

    def close(self):
        self._loop.call_soon_threadsafe(self._closed.set)
        self._thread.join()

    async def _serve(self, ready):
        self._loop, self._closed = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self._port = server.sockets[0].getsockname()[1]
        ready.set()
        await self._closed.wait()
        server.close()

    async def _connect(self, from_tab, to_tab):
        with suppress(OSError, asyncio.CancelledError):
            from_app, to_app = await asyncio.open_connection("127.0.0.1", self._app.port)
            await asyncio.gather(self._pass_on(from_tab, to_app), self._pass_on(from_app, to_tab))

    async def _pass_on(self, reader, writer):
        under_way = asyncio.Queue()

        async def read():
            is_socket = False
            with suppress(OSError):
                while data := await reader.read(1 << 16):
                    is_socket = is_socket or data.startswith(b"HTTP/1.1 101")
                    self.socket_bytes += len(data) * is_socket
                    under_way.put_nowait((time.monotonic() + self.delay, data))
            under_way.put_nowait(None)

        reading = asyncio.create_task(read())
        try:
            while packet := await under_way.get():
                await asyncio.sleep(packet[0] - time.monotonic())
                while self.is_held:
                    await asyncio.sleep(0.01)
                writer.write(packet[1])
        finally:
            reading.cancel()
            writer.close()
