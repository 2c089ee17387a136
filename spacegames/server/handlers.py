"""The requests that we answer differently from Voila."""

import secrets
from html import escape

import tornado.web
from jupyter_server.base.handlers import JupyterHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler

from spacegames.core.i18n import LANGUAGES, N_, _, speaking
from spacegames.drawing import palette
from spacegames.server.kernels import KernelFailed, WarmKernels
from spacegames.server.site import Site

RETRY_SECONDS = 10

_FULL = (
    N_("Every seat is taken"),
    N_("So many people are playing that there is no room. This page tries again by itself."),
)
_FAILED = (N_("This page cannot be shown"), N_("It tries again by itself."))
_MISSING = (N_("There is no such page"), N_("You will be taken to the front page in a moment."))


def _answer_politely(
    handler: tornado.web.RequestHandler, status: int, words: tuple[str, str], refresh: str
) -> None:
    wish = handler.get_cookie("sg-language") or handler.request.headers.get("Accept-Language", "")
    language = wish[:2] if wish[:2] in LANGUAGES else "en"
    with speaking(language):
        title, text = (escape(_(part)) for part in words)
    handler.set_status(status)
    handler.finish(
        f'<!doctype html><html lang="{language}"><meta charset="utf-8"><title>{title}</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="refresh" content="{escape(refresh)}">'
        f'<body style="background:{palette.NIGHT};color:{palette.INK};text-align:center;'
        'font:19px/1.5 system-ui,sans-serif;max-width:30em;margin:25vh auto;padding:0 24px">'
        f'<h1 style="color:{palette.GOLD}">{title}</h1><p>{text}</p>'
    )


class NotFound(JupyterHandler):
    def get(self, *_path: str) -> None:
        _answer_politely(self, 404, _MISSING, f"4; url={self.base_url}")


class Dashboard(JupyterHandler):
    """Voila's own handler compiles its templates anew for every visitor."""

    #: Requests that were let in, and whose kernel is not there to be counted yet.
    _arriving = 0

    @property
    def _kernels(self) -> WarmKernels:
        kernels: WarmKernels = self.settings["kernel_manager"]
        return kernels

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")
        # The address holds a seat's token.
        self.set_header("Referrer-Policy", "same-origin")

    def head(self, route: str) -> None:
        """A page asks whether the server is there before it loads itself again."""

    async def get(self, route: str) -> None:
        site: Site = self.settings["site"]
        if self._is_full():
            await self._kernels.end_an_abandoned_one()
        if self._is_full():
            self.set_header("Retry-After", RETRY_SECONDS)
            _answer_politely(self, 503, _FULL, str(RETRY_SECONDS))
            return
        # Without this cookie, the page's request to end its kernel would be refused.
        if not self.get_cookie("_xsrf"):
            self.set_cookie("_xsrf", secrets.token_hex(16), path=self.base_url, samesite="Lax")
        Dashboard._arriving += 1
        try:
            kernel_id, widget_id = await self._kernels.open_page(site.code[route])
        except KernelFailed as problem:
            self.log.error("%s", problem)
            _answer_politely(self, 503, _FAILED, str(RETRY_SECONDS))
        else:
            self.finish(site.page(kernel_id, widget_id))
        finally:
            Dashboard._arriving -= 1

    def _is_full(self) -> bool:
        taken = self._kernels.visitors + Dashboard._arriving
        return bool(taken >= self.settings["max_visitors"])


class Asset(JupyterHandler):
    """Its name changes with its content, so browsers may keep it for good."""

    def get(self, name: str) -> None:
        file = self.settings["site"].files.get(name)
        if file is None:
            raise tornado.web.HTTPError(404)
        self.set_header("Content-Type", file.media_type)
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(file.packed)
        else:
            self.finish(file.data)

    def compute_etag(self) -> None:
        return None


class Shutdown(VoilaShutdownKernelHandler):  # type: ignore[misc]
    """A page says goodbye twice, since phones skip one of the two events."""

    async def post(self, kernel_id: str) -> None:
        kernels = self.kernel_manager
        if kernel_id in kernels and not kernels.get_kernel(kernel_id).shutting_down:
            await kernels.shutdown_kernel(kernel_id, now=True)
        self.set_status(204)
        self.finish()
