"""What a device is told of its party: whose seat it plays, who came or went, what is next."""

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.faces import seat_colour
from spacegames.app.pages.invitation import join_address
from spacegames.app.panel import Panel
from spacegames.app.play_screen import sheet_button
from spacegames.app.routes import address_of
from spacegames.app.session import Session
from spacegames.app.timers import Watch
from spacegames.core.i18n import _, join_words
from spacegames.drawing.narration import display_names
from spacegames.store.parties import Party
from spacegames.store.tables import WHAT_IF, Table
from spacegames.store.topics import Topic


def _names(table: Table) -> tuple[str, ...]:
    return display_names(table.match.game, table.match.seats, table.match.names)


def own_seat(table: Table) -> Markup:
    """For the bar."""
    game, seats = table.match.game, table.seats
    what_if = table.kind == WHAT_IF and html.tag("b", _("What if?"))
    if table.is_host and not (table.away or table.offered):
        return html.join(what_if)
    if not seats:
        return html.join(what_if, html.tag("b", _("Watching")))
    caption = game.seat_name(seats[0]) if game.has_secrets and len(seats) == 1 else _("You are")
    name = join_words([_names(table)[seat] for seat in seats])
    colour = f"color:{seat_colour(seats[0])}"
    return html.join(
        what_if, caption if caption != name else _("You are"), html.tag("b", name, style=colour)
    )


def waiting_notice(party: Party) -> Markup | None:
    table = party.table
    if table.is_left:
        return html.join(_("The next game has begun. Join it when you are ready."))
    if table.is_watching and table.offered:
        return html.link_button(_("Take a free seat"), join_address(party), style="primary")
    if (seat := table.awaited_seat) is None or seat not in table.offered:
        return None
    text = _("Waiting for {name} to join.").format(name=_names(table)[seat])
    return html.join(text, " ", sheet_button(_("Invite"), "invite"))


def arrivals(table: Table, former: frozenset[int], own: tuple[int, ...]) -> str:
    """What has happened since the `former` seats were away, and this device had its `own`."""
    if not table.is_host and own and not table.seats:
        return _("Your seat has gone back to the host. You can watch.")
    names = _names(table)
    news = [_("{name} has joined.").format(name=names[seat]) for seat in table.away - former]
    news += [_("{name} has left their seat.").format(name=names[s]) for s in former - table.away]
    return " ".join(news)


class WayBack(Panel):
    """A replay's button back to its table, which lights up when the party has gone on."""

    def __init__(self, session: Session, table: Table) -> None:
        super().__init__()
        self._session, self._table = session, table
        self._render()
        Watch(session, self, self._catch_up).start(Topic("table", table.token))

    def _catch_up(self) -> None:
        # The table's match is the replay's, and must stay as it is.
        if Party(self._table).successor() and not self._has_gone_on:
            self._render()
            self._session.tell(_("The next game has begun. Join it when you are ready."), "news")

    def _render(self) -> None:
        address = address_of(self._table.match.game.name, table=self._table.token)
        self._has_gone_on = bool(Party(self._table).successor())
        self.show(
            html.link_button(_("Next game"), address, style="primary", symbol="play")
            if self._has_gone_on
            else html.link_button(_("Back to the table"), address, symbol="previous")
        )
