"""The start screen: who plays, on which device, and with what. Later it sets up the next game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.faces import person_face, robot_face
from spacegames.app.pages.invitation import invitation_card
from spacegames.app.pages.known_players import LINEUP_NOTE, NAMES_NOTE, Lineup, remember_names
from spacegames.app.pages.option_fields import changed_options, option_field, with_options
from spacegames.app.panel import Event, Panel
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import HUMAN, MAX_NAME_LENGTH, Match, clean_name
from spacegames.drawing.narration import display_names
from spacegames.store.parties import Seating

if TYPE_CHECKING:
    from spacegames.app.pages.game import GamePage

#: In place of a guest: the seat is for whoever joins.
_OFFERED: Final = -1


class SetupForm(Panel):
    """Holds a game, seats and names, starting from those of the match on the board.

    While it `is_live` it lies over the board, and `on_change` deals that anew for each choice.
    """

    def __init__(
        self, page: GamePage, on_change: Callable[[], object], on_start: Callable[[], object]
    ) -> None:
        own: dict[str, Callable[[Event], object]] = {
            "change": lambda _event: None,
            "upload": self._upload,
            "pick": self._pick,
            "player": self._seat_player,
            "device": self._switch_device,
            "first": self._put_first,
            "known": self._use_name,
            **page.start_handlers(),
        }
        super().__init__(**{action: self._after_reading(own[action]) for action in own})
        self.handlers["start"] = self._start
        self._page, self._on_change, self._on_start = page, on_change, on_start
        self.is_live = False
        #: The seat whose player is being chosen.
        self._picking: int | None = None
        self._edition = 0
        #: For each seat, the seat that its guest has now; None on the host's device.
        self._guests: list[int | None] = []
        self._take_over(page.match)

    def expire(self) -> None:
        """A game has started. A second press of the big button may still be on its way."""
        self._edition += 1

    def follow(self, match: Match) -> None:
        self._take_over(match)
        self.render()

    def follow_people(self) -> None:
        """Somebody has joined, left or been named. The options stay as they were chosen."""
        game = self.game
        self._take_over(self._page.match)
        self._fit_to(game)
        self.render()

    def choose(
        self,
        game: Game | None = None,
        seats: Sequence[str] | None = None,
        names: Sequence[str] | None = None,
    ) -> None:
        self._fit_to(game or self.game, seats, names)
        places = zip(self.seats, self._guests, strict=True)
        self._guests = [guest if player == HUMAN else None for player, guest in places]
        self._on_change()
        self.render()

    def seating(self, *, rotate: bool = False) -> Seating:
        """With `rotate`, every device is one seat further on."""
        guests = [self._guests[-1], *self._guests[:-1]] if rotate else self._guests
        places = [(seat, guest) for seat, guest in enumerate(guests) if guest is not None]
        return Seating(
            {guest: seat for seat, guest in places if guest != _OFFERED},
            frozenset(seat for seat, guest in places if guest == _OFFERED),
        )

    def remember(self) -> None:
        """This device's next visit begins with the same people."""
        page = self._page
        if page.table and page.table.is_host:
            names = [
                page.match.names[s] if s in page.table.seats else "" for s in range(self.game.seats)
            ]
            options = {o: v for o, v in self.game.options.items() if o in page.main_options}
            with page.store.writing():
                page.notes.set(LINEUP_NOTE, Lineup(self.seats, names, options), page.game_name)
                remember_names(page.notes, names)

    def render(self) -> None:
        page, presenter = self._page, self._page.presenter
        shown = (*page.main_options, *page.own_options)
        settings = [
            s for s in presenter.settings(self.game) if s.kind == "file" or s.option not in shown
        ]
        fields = [option_field(self.game, s) for s in settings if s.kind != "file"]
        uploads = [option_field(self.game, s) for s in settings if s.kind == "file"]
        more = html.join(fields, page.more_choices(), uploads)
        stand_ins = presenter.stand_ins(self.game)
        body = html.tag(
            "div",
            self.is_live and html.tag("h2", page.title()),
            [self.option(option) for option in page.main_options if option not in page.own_options],
            page.start_choices(),
            self._invitation(),
            more and html.fold("more", _("More"), more),
            stand_ins and html.tag("small", stand_ins),
            html.tag("input", type="hidden", name="edition", value=self._edition),
            class_="sg-choices",
        )
        label = _("Let's play!") if self.is_live else _("Start this game")
        self.show(html.form(body, html.submit(label), on_submit="start", on_change="change"))

    def option(self, name: str) -> list[Markup]:
        settings = self._page.presenter.settings(self.game)
        wanted = [s for s in settings if s.option == name and s.kind != "file"]
        return [option_field(self.game, setting, as_chips=True) for setting in wanted]

    def players(self, *, robots: bool = True) -> Markup:
        """A row for each seat. Without `robots`, only people's names and devices."""
        seats = [seat for seat, player in enumerate(self.seats) if robots or player == HUMAN]
        rows = [self._row(seat, robots=robots) for seat in seats]
        return html.join(rows, self._known_names(), self._who_starts())

    def _take_over(self, match: Match) -> None:
        seats = range(match.game.seats)
        self.game: Game = match.game
        self.seats: list[str] = [
            HUMAN if match.is_human(seat) else match.seats[seat] for seat in seats
        ]
        self.names: list[str] = list(match.names)
        table = self._page.table
        away, offered = (table.away, table.offered) if table else ((), ())
        self._guests = [s if s in away else _OFFERED if s in offered else None for s in seats]

    def _fit_to(
        self, game: Game, seats: Sequence[str] | None = None, names: Sequence[str] | None = None
    ) -> None:
        count, newcomer = game.seats, self._page.presenter.default_seats[-1]
        self.game = game
        self.seats = [*(seats or self.seats), *[newcomer] * count][:count]
        self.names = [*(names or self.names), *[""] * count][:count]
        self._guests = [*self._guests, *[None] * count][:count]

    def _read(self, event: Event) -> None:
        values = event.values
        self.seats = [values.get(f"seat-{seat}", was) for seat, was in enumerate(self.seats)]
        self.names = [clean_name(values.get(f"name-{s}", was)) for s, was in enumerate(self.names)]
        self._fit_to(with_options(self.game, changed_options(self.game, values)))

    def _after_reading(self, handler: Callable[[Event], object]) -> Callable[[Event], None]:
        def handle(event: Event) -> None:
            try:
                self._read(event)
                handler(event)
                self._on_change()
            finally:
                self.render()

        return handle

    def _start(self, event: Event) -> None:
        if event.values.get("edition", str(self._edition)) == str(self._edition):
            self._read(event)
            self._picking = None
            self._on_start()

    def _upload(self, event: Event) -> None:
        self._fit_to(with_options(self.game, {event.value: event.data}))
        message = _("{filename} is in order.").format(filename=event.filename)
        self._page.session.tell(message, "news")

    def _pick(self, event: Event) -> None:
        self._picking = None if self._picking == int(event.value) else int(event.value)

    def _seat_player(self, event: Event) -> None:
        number, _space, player = event.value.partition(" ")
        seat, self._picking = int(number), None
        if player in [name for _label, name in self._players_for(seat)]:
            self.seats[seat] = player
            if player != HUMAN:
                self._guests[seat] = None

    def _switch_device(self, event: Event) -> None:
        if self._hosts_devices():
            seat = int(event.value)
            self._guests[seat] = _OFFERED if self._guests[seat] is None else None

    def _put_first(self, event: Event) -> None:
        """The order round the table stays."""
        first = int(event.value)
        self.seats = self.seats[first:] + self.seats[:first]
        self.names = self.names[first:] + self.names[:first]
        self._guests = self._guests[first:] + self._guests[:first]

    def _use_name(self, event: Event) -> None:
        if event.value not in self.names:
            for seat in self._unnamed()[:1]:
                self.names[seat] = clean_name(event.value)

    def _unnamed(self) -> list[int]:
        return [
            s
            for s, player in enumerate(self.seats)
            if player == HUMAN and not self.names[s] and self._guests[s] is None
        ]

    def _hosts_devices(self) -> bool:
        table = self._page.table
        return bool(table and table.is_host and self._page.session.host.has_devices)

    def _players_for(self, seat: int) -> list[tuple[str, str]]:
        game = self.game
        robots = self._page.presenter.bot_choices(game, seat) if game.bot_names else []
        return [(_("A person"), HUMAN), *robots]

    def _row(self, seat: int, *, robots: bool) -> Markup:
        player, guest, choices = self.seats[seat], self._guests[seat], self._players_for(seat)
        role, table = self.game.seat_name(seat), self._page.table
        can_pick = robots and len(choices) > 1 and (guest is None or self._hosts_devices())
        label = {name: label for label, name in choices}.get(player, player)
        face = html.tag(
            "button",
            _face(seat, player),
            player != HUMAN and html.tag("span", label),
            can_pick and html.icon("next"),
            type="button",
            class_="sg-player",
            data_action="pick",
            data_value=seat,
            disabled=not can_pick,
            aria_label=f"{role}: {label}",
            aria_expanded=str(self._picking == seat).lower(),
        )
        is_fixed = guest not in (None, _OFFERED) or bool(table and not table.is_host)
        name = html.tag(
            "input",
            type="text",
            name=None if is_fixed else f"name-{seat}",
            value=self.names[seat],
            readonly=is_fixed,
            maxlength=MAX_NAME_LENGTH,
            placeholder=role,
            aria_label=_("Name of {player}").format(player=role),
            autocomplete="off",
        )
        device = html.button(
            _("Here") if guest is None else _("Own device") if guest == _OFFERED else _("Joined"),
            "device",
            seat,
            symbol="home" if guest is None else "invite" if guest == _OFFERED else "tick",
            aria_pressed=str(guest is not None).lower(),
            data_confirm=_("Take the seat back to this device?") if is_fixed else None,
        )
        shows_device = self._hosts_devices() and self.game.seats > 1
        person = player == HUMAN and [name, shows_device and device]
        return html.join(
            html.tag("div", face, person, class_="sg-place", data_id=f"seat-{seat}"),
            can_pick and self._picking == seat and self._picker(seat),
        )

    def _picker(self, seat: int) -> Markup:
        buttons = [
            html.tag(
                "button",
                _face(seat, player),
                label.rpartition(": ")[2],
                type="button",
                class_="sg-button",
                data_action="player",
                data_value=f"{seat} {player}",
                aria_label=label,
                aria_current=player == self.seats[seat] and "true",
            )
            for label, player in self._players_for(seat)
        ]
        return html.tag("div", buttons, class_="sg-picker")

    def _known_names(self) -> Markup | None:
        known = self._page.notes.get(NAMES_NOTE) if self._unnamed() else []
        chips = [html.button(name, "known", name) for name in known if name not in self.names]
        return html.tag("div", chips, class_="sg-chips") if chips else None

    def _who_starts(self) -> Markup | None:
        people = [seat for seat, player in enumerate(self.seats) if player == HUMAN]
        if len(people) < 2 or self.game.has_secrets:
            return None
        names = display_names(self.game, self.seats, self.names)
        chips = [
            html.button(
                names[seat], "first", seat, aria_pressed=str(seat == 0).lower(), data_once=True
            )
            for seat in people
        ]
        return html.tag(
            "div", html.tag("span", _("The youngest starts:")), chips, class_="sg-chips"
        )

    def _invitation(self) -> Markup | None:
        party = self._page.party
        if self.is_live and party and party.table.offered:
            return invitation_card(self._page, party)
        return None


def _face(seat: int, player: str) -> Markup:
    return person_face(seat) if player == HUMAN else robot_face(player)
