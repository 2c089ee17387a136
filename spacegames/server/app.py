"""Serves the dashboards, and nothing else."""

import asyncio
import contextlib
import errno
import ipaddress
import logging
import os
import re
import signal
import socket
import sys
import webbrowser
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote_to_bytes, urlsplit

import psutil
import tornado.httpserver
import tornado.ioloop
import tornado.netutil
import tornado.web
from traitlets.config import Config
from voila.app import Voila
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.server.folders import shipped
from spacegames.server.forking import CAN_FORK, OwnPython
from spacegames.server.handlers import Asset, Dashboard, NotFound, Shutdown
from spacegames.server.kernels import WarmKernels
from spacegames.server.site import Site
from spacegames.server.watcher import Watcher
from spacegames.store.database import data_folder, default_store
from spacegames.store.lobby import clear_untouched_tables
from spacegames.widgets.news import PORT_VARIABLE

DEFAULT_PORT = 8866
MAX_UPLOAD_BYTES = 60_000_000
_SHARE = Path(__file__).parent / "share"


@dataclass(frozen=True)
class Hosting:
    host: str = "127.0.0.1"
    #: None takes the first free port from `DEFAULT_PORT` on; 0 takes any.
    port: int | None = None
    #: Where visitors reach the app when a proxy stands in front; its path is the prefix.
    public_url: str | None = None
    #: None is 100 where kernels are forked, and else 30.
    max_visitors: int | None = None
    idle_minutes: float = 30
    open_browser: bool = True
    #: Kernels to start ahead, for a class that is about to arrive.
    expect: int = 0
    fork: bool = CAN_FORK

    @property
    def places(self) -> int:
        return self.max_visitors or max(self.expect, 100 if self.fork else 30)

    @property
    def prefix(self) -> str:
        path = quote(urlsplit(self.public_url or "").path.strip("/"), safe="/%@+=:,")
        return f"/{path}/" if path else "/"

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"


def serve(hosting: Hosting) -> None:
    """Run until interrupted."""
    # Also the moment at which a damaged or unwritable database is reported.
    clear_untouched_tables(default_store())
    sockets = _bind(hosting)
    port = sockets[0].getsockname()[1]
    here, elsewhere = addresses(hosting, port)
    os.environ["SPACEGAMES_HOME"] = str(data_folder())
    os.environ["SPACEGAMES_PUBLIC_URL"] = elsewhere[0] if elsewhere else ""
    watcher = Watcher(default_store())
    os.environ[PORT_VARIABLE] = str(watcher.port)
    _allow_many_sockets()
    # Tornado warns of Jupyter's own ping settings on the first visit; no user can act on that.
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    asyncio.set_event_loop(asyncio.new_event_loop())
    server = _Server(config=_configuration(hosting, port))
    server.sockets, server.home_address, server.other_addresses = sockets, here, elsewhere
    server.watcher = watcher
    server.initialize([str(shipped("dashboards"))])
    server.start()


def addresses(hosting: Hosting, port: int) -> tuple[str, list[str]]:
    """The app's address on this machine, and those for other devices."""

    def url(host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{port}{hosting.prefix}"

    everywhere = hosting.host in ("0.0.0.0", "::", "")
    here = url("localhost" if everywhere else hosting.host)
    if hosting.public_url:
        return here, [hosting.public_url.rstrip("/") + "/"]
    if everywhere:
        return here, [url(address) for address in _own_addresses()]
    return here, [] if hosting.is_loopback else [here]


def _own_addresses() -> list[str]:
    """This machine's IPv4 addresses, those typical of home networks first."""
    found = [
        ipaddress.ip_address(entry.address)
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    usable = [
        str(address) for address in found if not (address.is_loopback or address.is_link_local)
    ]
    return sorted(usable, key=lambda address: (not address.startswith("192.168."), address))


def _allow_many_sockets() -> None:
    """A visitor takes about 15 of the server's file descriptors, and the usual limit is 1024."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            # macOS calls its limit infinite, but refuses more than this.
            wanted = max(usual, 10_240) if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _bind(hosting: Hosting) -> list[socket.socket]:
    ports = range(DEFAULT_PORT, DEFAULT_PORT + 20) if hosting.port is None else [hosting.port]
    for port in ports:
        try:
            return tornado.netutil.bind_sockets(port, hosting.host)
        except OSError as problem:
            if problem.errno != errno.EADDRINUSE:
                message = _("The app cannot listen on {host}, port {port}: {reason}.")
                raise SpacegamesError(
                    message.format(host=hosting.host, port=port, reason=problem.strerror)
                ) from None
    raise SpacegamesError(_("Port {port} is in use. Choose another with --port.").format(port=port))


def _configuration(hosting: Hosting, port: int) -> Config:
    idle_seconds = max(1, round(hosting.idle_minutes * 60))
    return Config(
        Voila={
            "port": port,
            "base_url": hosting.prefix,
            "open_browser": hosting.open_browser,
            "log_level": logging.ERROR,
            "tornado_settings": {
                "websocket_max_message_size": MAX_UPLOAD_BYTES + 1_000_000,
                "max_visitors": hosting.places,
                # On loopback, refuse requests under a foreign name (DNS rebinding).
                "allow_remote_access": not hosting.is_loopback,
                "local_hostnames": ["localhost", urlsplit(hosting.public_url or "").hostname],
                "compress_response": not hosting.is_loopback,
                "websocket_compression_options": {"compression_level": 1},
                "default_handler_class": NotFound,
                # Tornado's access log would print the tokens in addresses.
                "log_function": lambda handler: None,
            },
        },
        VoilaConfiguration={
            "multi_kernel_manager_class": WarmKernels,
            "kernel_spec_manager_class": OwnPython,
        },
        WarmKernels={"forks": hosting.fork, "expected": hosting.expect, "places": hosting.places},
        MappingKernelManager={
            "cull_idle_timeout": idle_seconds,
            "cull_interval": max(1, min(30, idle_seconds // 2)),
            "cull_connected": True,
            "buffer_offline_messages": False,
        },
        # A restarted kernel has no page in it. Left dead, its page notices and reloads.
        KernelRestarter={"restart_limit": 0, "time_to_dead": 3.0},
        # Animations send many small messages, and none may be dropped.
        ZMQChannelsWebsocketConnection={"limit_rate": False},
    )


def _prefix_pattern(prefix: str) -> str:
    """Proxies pass the prefix on, change how it is escaped, or strip it as JupyterHub's does."""
    spellings = (
        f"(?:{re.escape(chr(byte))}|(?i:%{byte:02x}))"
        for byte in unquote_to_bytes(prefix.rstrip("/"))
    )
    return f"(?:{''.join(spellings)})?"


class _Server(Voila):  # type: ignore[misc]
    sockets: list[socket.socket]
    watcher: Watcher
    home_address: str
    other_addresses: list[str]

    def load_config_file(self, *args: Any, **kwargs: Any) -> None:
        """A voila.json or voila.py that happens to lie around is not meant for this app."""

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        # Jupyter's own error page needs files that Voila does not serve, and fails in its turn.
        settings["jinja2_env"].loader.searchpath.insert(0, str(_SHARE / "errors"))
        self.site = settings["site"] = Site(Path(self.root_dir), self.base_url)
        return settings

    def init_handlers(self) -> list[Any]:
        prefix = _prefix_pattern(self.base_url)
        names = "|".join(self.site.code)
        # Relative, so that it holds whatever a proxy does to the prefix.
        render = "voila/render/"
        redirect = tornado.web.RedirectHandler
        handlers: list[Any] = [
            (prefix, redirect, {"url": self.base_url, "permanent": False}),
            (f"{prefix}/", redirect, {"url": render + "index.ipynb", "permanent": False}),
            (f"{prefix}/({names})", redirect, {"url": render + "{0}.ipynb", "permanent": False}),
            (rf"{prefix}/{render}({names})\.ipynb", Dashboard),
            (f"{prefix}/assets/(.*)", Asset),
        ]
        for route, handler, *settings in super().init_handlers():
            pattern = f"{prefix}/{route.removeprefix(self.base_url)}"
            if handler is VoilaShutdownKernelHandler:
                handlers.append((pattern, Shutdown))
            elif "/api/kernels/" in route:
                handlers.append((pattern, handler, *settings))
        return handlers

    def listen(self) -> None:
        self.ioloop = tornado.ioloop.IOLoop.current()
        tornado.httpserver.HTTPServer(self.app).add_sockets(self.sockets)
        self.ioloop.add_callback(self._announce)
        self.ioloop.add_callback(self.watcher.run)
        with contextlib.suppress(NotImplementedError):
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_event_loop().add_signal_handler(number, self.ioloop.stop)
        try:
            with contextlib.suppress(KeyboardInterrupt):
                self.ioloop.start()
        finally:
            self.ioloop.run_sync(self.kernel_manager.stop)
            self.stop()

    def _announce(self) -> None:
        self.kernel_manager.refill_soon(0)
        print(_("spacegames is running at {address}").format(address=self.home_address))
        for address in self.other_addresses:
            print(_("On other devices, open {address}").format(address=address))
        print(_("Press Ctrl+C to stop. Every game is saved."), flush=True)
        if self.open_browser:
            # A text-mode browser would otherwise block the server that it is waiting for.
            self.ioloop.run_in_executor(None, webbrowser.open, self.home_address)
