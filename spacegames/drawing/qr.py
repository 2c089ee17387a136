"""An address as a QR code."""

from urllib.parse import urlsplit

from markupsafe import Markup

from spacegames.drawing import palette

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")


def qr_code(address: str) -> Markup:
    import segno

    code = segno.make(address, error="l", micro=False)
    return Markup(code.svg_inline(dark=palette.NIGHT, light="#fff", border=3, omitsize=True))


def is_loopback(address: str) -> bool:
    """Then no other device can follow it."""
    return urlsplit(address).hostname in _LOOPBACK_NAMES
