"""Playing on several devices: each seat's link and QR code, and the table's chat."""

import os
from collections.abc import Callable
from urllib.parse import urljoin, urlsplit

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import Sheet
from spacegames.app.routes import address_of
from spacegames.core.i18n import _
from spacegames.core.match import MAX_NAME_LENGTH
from spacegames.drawing import palette
from spacegames.drawing.narration import display_names
from spacegames.store import chat
from spacegames.store.notes import Note, Notes
from spacegames.store.tables import HOST, SPECTATOR, Table

#: Set by the server: where other devices reach it.
PUBLIC_URL_VARIABLE = "SPACEGAMES_PUBLIC_URL"
NAME_NOTE = Note("name", 1, str, "")
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")


def _is_loopback(address: str) -> bool:
    return urlsplit(address).hostname in _LOOPBACK_NAMES


def shareable(page_address: str) -> str:
    """The page's address as another device can use it."""
    public = os.environ.get(PUBLIC_URL_VARIABLE)
    if public and _is_loopback(page_address):
        return urljoin(public, "voila/render/" + page_address.rsplit("/", 1)[-1])
    return page_address


def _qr_code(address: str) -> Markup:
    import segno

    code = segno.make(address, error="l", micro=False)
    return Markup(code.svg_inline(dark=palette.NIGHT, light="#fff", border=3, omitsize=True))


class InvitePanel(Panel):
    def __init__(self, page_address: str, on_change: Callable[[], object]) -> None:
        super().__init__(invite=self._invite, take_back=self._take_back, rename=self._rename)
        self._address, self._on_change = shareable(page_address), on_change
        self._shown: object = None
        self._wants_links = False

    def follow(self, table: Table) -> None:
        self._table = table
        shown = (table.token, table.away, table.match.names, self._wants_links)
        if shown == self._shown:
            return
        self._shown = shown
        names = display_names(table.match.game, table.match.seats, table.match.names)
        away = [
            html.row(
                html.muted(_("{name} plays on another device.").format(name=names[seat])),
                table.role == HOST and html.button(_("Take the seat back"), "take_back", seat),
            )
            for seat in sorted(table.away - set(table.seats))
        ]
        # QR codes are made only for those who ask, so that the board comes up sooner.
        links = self._links(names) if self._wants_links else html.button(_("Show links"), "invite")
        self.show(html.stack(self._own_name(), away, links))

    def _own_name(self) -> Markup | None:
        table = self._table
        if not table.role.isdigit():
            return None
        name = table.match.names[int(table.role)]
        return html.field(_("Name"), "name", name, maxlength=MAX_NAME_LENGTH, data_action="rename")

    def _links(self, names: tuple[str, ...]) -> list[Markup]:
        table = self._table
        parts = [html.muted(_("Whoever opens a seat's link plays that seat on their own device."))]
        if _is_loopback(self._address):
            advice = _(
                "These links work on this computer only. For phones, start the app with "
                "“spacegames serve --host 0.0.0.0”."
            )
            parts.append(html.note(advice))
        for role, token in table.links().items():
            address = urljoin(self._address, address_of(table.match.game.name, table=token))
            label = _("Spectators") if role == SPECTATOR else names[int(role)]
            field = html.field(label, f"link-{role}", address, readonly=True)
            parts.append(html.tag("div", _qr_code(address), field, class_="sg-link"))
        return parts

    def _invite(self, _event: Event) -> None:
        self._wants_links = True
        self.follow(self._table)

    def _take_back(self, event: Event) -> None:
        self._table.take_back(int(event.value))
        self._on_change()

    def _rename(self, event: Event) -> None:
        self._table.rename(int(self._table.role), event.value)
        self._on_change()


class Chat(Sheet):
    """Shown once a seat plays on another device. Lines and form are rewritten separately."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._lines, self._form = Panel(), Panel(say=self._say)
        super().__init__("chat", _("Chat"), self._lines, self._form, symbol="chat", in_bar="always")
        self.offer(False)
        self._count = 0
        self._shown: object = None

    def follow(self, table: Table) -> None:
        self._table = table
        lines = chat.lines(table) if table.away else None
        shown = (table.token, lines, chat.may_speak(table))
        if shown == self._shown:
            return
        self._shown = shown
        self.offer(lines is not None)
        if lines is None:
            return
        if lines:
            self.add_news(max(1, len(lines) - self._count))
        self._count = len(lines)
        items = [html.tag("li", html.tag("b", name), ": ", text) for name, text in reversed(lines)]
        self._lines.show(html.tag("ol", items, class_="sg-log sg-chat", role="log"))
        self._form.show(self._entry() if chat.may_speak(table) else self._read_only())

    def _read_only(self) -> Markup:
        return html.muted(_("You can read along, but not write."))

    def _entry(self) -> Markup:
        name = self._notes.get(NAME_NOTE)
        return html.form(
            html.field(_("Message"), "text", maxlength=chat.MAX_LINE_LENGTH, data_clear=True),
            html.row(
                html.field(
                    "",
                    "speaker",
                    name,
                    maxlength=MAX_NAME_LENGTH,
                    placeholder=_("Name"),
                    aria_label=_("Name"),
                ),
                html.submit(_("Say it")),
            ),
            on_submit="say",
        )

    def _say(self, event: Event) -> None:
        table, match = self._table, self._table.match
        name = event.values.get("speaker", "").strip()
        names = display_names(match.game, match.seats, match.names)
        chat.say(table, name or next((names[s] for s in table.seats), ""), event.values["text"])
        self._notes.set(NAME_NOTE, name)
        self.follow(table)
