"""Passing an address to another device: its QR code, its short code, Copy and Share."""

import os
from urllib.parse import urljoin, urlsplit

from markupsafe import Markup

from spacegames.app import html
from spacegames.core.i18n import _
from spacegames.drawing.qr import is_loopback, qr_code

#: Set by the server: where other devices reach it.
PUBLIC_URL_VARIABLE = "SPACEGAMES_PUBLIC_URL"


def shareable(page_address: str) -> str:
    """The page's address as another device can use it."""
    public = os.environ.get(PUBLIC_URL_VARIABLE)
    if public and is_loopback(page_address):
        return urljoin(public, "voila/render/" + page_address.rsplit("/", 1)[-1])
    return page_address


def copy_button(address: str) -> Markup:
    copying = {"data_copy": address, "data_done": _("Copied")}
    return html.tag("button", _("Copy link"), type="button", class_="sg-button", **copying)


def share_card(page_address: str, target: str, code: str = "") -> Markup:
    """`target` comes from `address_of`, and its `code` from `store.codes.code_for`."""
    address = urljoin(shareable(page_address), target)
    home = urlsplit(address.partition("voila/render/")[0])
    where = _("Or type this code at {place}").format(place=(home.netloc + home.path).rstrip("/"))
    buttons = html.row(
        copy_button(address),
        html.tag("button", _("Share"), type="button", class_="sg-button", data_share=address),
    )
    advice = _(
        "This link works on this computer only. For phones, start the app with "
        "“spacegames serve --host 0.0.0.0”."
    )
    return html.tag(
        "div",
        html.tag("div", qr_code(address), role="img", aria_label=_("QR code"), class_="sg-qr"),
        html.tag(
            "div",
            bool(code) and [html.muted(where), html.tag("b", code, class_="sg-code")],
            buttons,
        ),
        is_loopback(address) and html.muted(advice),
        class_="sg-share",
    )
