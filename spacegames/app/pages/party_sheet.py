"""Who plays the game on the board: their names, their devices, and the invitation."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.faces import person_face
from spacegames.app.pages.invitation import invitation_card, join_address
from spacegames.app.pages.known_players import NAME_NOTE, remember_names
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import Sheet
from spacegames.app.routes import address_of
from spacegames.app.share import share_card
from spacegames.core.i18n import _, join_words
from spacegames.core.match import MAX_NAME_LENGTH
from spacegames.store.parties import Party
from spacegames.store.tables import CLASS, Table

if TYPE_CHECKING:
    from spacegames.app.pages.game import GamePage


class PartySheet(Sheet):
    def __init__(self, page: GamePage, on_change: Callable[[], object]) -> None:
        self._page, self._on_change = page, on_change
        self.panel = Panel(
            rename=self._rename,
            offer=lambda event: self._move_seat(int(event.value), offer=True),
            take_back=lambda event: self._move_seat(int(event.value), offer=False),
            invite=self._invite,
            share=self._share_seat,
        )
        self._has_devices = page.session.host.has_devices and not page.embedded
        title = _("Names and invitation") if self._has_devices else _("Names")
        super().__init__("invite", title, self.panel, symbol="people")
        self._shown: object = None
        # A QR code is made only for those who ask, so that the board comes up sooner.
        self._is_asked = self._shares_seat = False

    def follow(self) -> None:
        match, party = self._page.match, self._page.party
        spectators = party.spectators() if party else []
        table = party and party.table
        seating = table and (table.token, table.away, table.offered)
        shown = (match, match.names, seating, spectators, self._is_asked, self._shares_seat)
        if shown == self._shown:
            return
        self._shown = shown
        names = join_words([name or _("a guest") for name in spectators])
        self.panel.show(
            html.stack(
                [self._seat(seat) for seat in range(match.game.seats) if match.is_human(seat)],
                names and html.muted(_("Watching: {names}").format(names=names)),
                party and self._shares() and [self._invitation(party), self._team(party.table)],
            )
        )

    def _shares(self) -> bool:
        table = self._page.table
        return bool(self._has_devices and table and table.kind != CLASS and not table.is_left)

    def _invitation(self, party: Party) -> object:
        table = party.table
        if not (self._is_asked or table.offered):
            return html.button(_("Invite someone to watch"), "invite", symbol="invite")
        take = html.link_button(_("Take a free seat"), join_address(party), style="primary")
        return [
            table.is_watching and bool(table.offered) and take,
            invitation_card(self._page, party),
        ]

    def _team(self, table: Table) -> object:
        """Those who may talk in a game with secrets can play their seat together."""
        game = table.match.game
        if table.is_host or not game.has_secrets or set(table.seats) <= set(game.silent_seats):
            return None
        if not self._shares_seat:
            return html.button(_("Share my seat"), "share", symbol="people")
        own = share_card(self._page.visitor.address, address_of(game.name, table=table.token))
        return [html.muted(_("Whoever opens this link plays your seat with you.")), own]

    def _share_seat(self, _event: Event) -> None:
        self._shares_seat = True
        self.follow()

    def _seat(self, seat: int) -> Markup:
        page, table = self._page, self._page.table
        role = page.match.game.seat_name(seat)
        may_name = not table or table.is_host or (seat in table.seats and table.kind != CLASS)
        name = html.tag(
            "input",
            type="text",
            name=f"name-{seat}",
            value=page.match.names[seat],
            readonly=not may_name,
            maxlength=MAX_NAME_LENGTH,
            placeholder=role,
            aria_label=_("Name of {player}").format(player=role),
            autocomplete="off",
            data_action="rename",
            data_value=seat,
        )
        row = html.tag(
            "div", person_face(seat), name, self._shares() and self._device(seat), class_="sg-place"
        )
        return html.form(row)

    def _device(self, seat: int) -> Markup | None:
        table = self._page.table
        assert table
        if not table.is_host:
            question = _("Give up your seat, and watch?")
            leave = html.button(
                _("Give up seat"), "offer", seat, symbol="close", data_confirm=question
            )
            return leave if seat in table.seats else None
        if seat in table.seats:
            return html.button(_("Invite"), "offer", seat, symbol="invite")
        question = _("Take the seat back to this device?") if seat in table.away else ""
        return html.button(
            _("Play here"), "take_back", seat, symbol="home", data_confirm=question or None
        )

    def _invite(self, _event: Event) -> None:
        self._is_asked = True
        self.follow()

    def _move_seat(self, seat: int, *, offer: bool) -> None:
        if (party := self._page.party) and self._shares():
            party.seat_here(seat, offer=offer)
            self._on_change()

    def _rename(self, event: Event) -> None:
        page, seat = self._page, int(event.value)
        table, former = page.table, page.match.names[seat]
        (table or page.match).rename(seat, event.values[f"name-{seat}"])
        if table and not table.is_host:
            page.notes.set(NAME_NOTE, page.match.names[seat])
        elif table and seat in table.seats:
            remember_names(page.notes, [page.match.names[seat]], instead_of=former)
            page.setup.follow_people()
            page.setup.remember()
        self._on_change()
