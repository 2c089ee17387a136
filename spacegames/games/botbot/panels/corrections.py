"""The sheet in which any earlier entry is corrected: choose it, change it, see what follows."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.pages.game import GamePage
from spacegames.app.panel import Event, Panel
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.games.botbot.board import words
from spacegames.games.botbot.panels.changes import changes
from spacegames.games.botbot.panels.entries import BotbotsTurn, Entry, OrderCard, entries_of
from spacegames.games.botbot.panels.redo import Line
from spacegames.games.botbot.rules import mending
from spacegames.games.botbot.rules.orders import era_of


class Corrections(Panel):
    """Call `follow` when the position has changed."""

    def __init__(self, page: GamePage) -> None:
        handlers = {
            "entry": self._open,
            "edit": self._edit,
            "preview": self._preview,
            "apply": self._apply,
            "revert": self._revert,
            "done": self._close,
            "list": lambda _event: self._show_list(),
        }
        super().__init__(**{name: partial(self._if_current, it) for name, it in handlers.items()})
        self._page = page
        #: The game that the sheet speaks of: its first position, and its moves.
        self._root: object = None
        self._moves: Line = []
        self._entries: list[Entry] = []
        #: The entry that is being corrected, and what its form holds.
        self._entry: Entry | None = None
        self._values: dict[str, str] = {}
        #: The moves that a correction leads to and its changes; once applied, the former moves.
        self._planned: tuple[Line, Markup] | None = None
        self._former: Line | None = None

    def follow(self) -> None:
        match = self._page.match
        moves = [move[1:] for move in match.moves]
        if (match.root, moves) != (self._root, self._moves):
            self._root, self._moves, self._entries = match.root, moves, entries_of(match)
            self._show_list()

    def _if_current(self, handler: Callable[[Event], object], event: Event) -> None:
        if self._page.board.control.refresh():
            self._page.board.update()
        self.follow()
        if handler != self._open and not (self._entry or self._former):
            raise SpacegamesError(_("The board had just changed. Have a look, then try again."))
        handler(event)

    def _show_list(self) -> None:
        self._entry = self._planned = self._former = None
        cards = [entry for entry in self._entries if isinstance(entry, OrderCard)]
        turns = [entry for entry in self._entries if isinstance(entry, BotbotsTurn)]
        others = [entry for entry in self._entries if entry not in (*cards, *turns)]
        eras = [
            html.tag(
                "div", html.tag("b", words.roman(era)), *map(_card, row), class_="sg-order-cards"
            )
            for era, row in groupby(cards, lambda card: era_of(card.order))
        ]
        how = html.muted(_("Tap a card with wrong points, or one where your piece is missing."))
        self.show(
            html.stack(
                *map(_line, reversed(others)),
                bool(eras) and [html.tag("h3", _("Orders and your pieces")), how, eras],
                bool(turns) and [html.tag("h3", _("Botbot's turns")), *map(_line, reversed(turns))],
                not (eras or turns)
                and html.muted(_("Whatever you enter can be corrected here, at any time.")),
            )
        )

    def _open(self, event: Event) -> None:
        for entry in self._entries:
            if event.value == str(entry.start):
                self._entry, self._values = entry, dict(entry.told)
                self._edit(Event())

    def _edit(self, event: Event) -> None:
        """Again after each choice, since a solo card decides what else is asked."""
        if entry := self._entry:
            self._values |= event.values
            form = html.form(
                html.tag("h3", entry.title),
                entry.fields(self._values),
                html.row(html.submit(_("Show what changes")), html.button(_("Back"), "list")),
                on_submit="preview",
                on_change="edit" if isinstance(entry, BotbotsTurn) else None,
            )
            self.show(html.tag("div", form, data_id=f"entry-{entry.start}"))

    def _preview(self, event: Event) -> None:
        if not (entry := self._entry):
            return
        self._values |= event.values
        match = self._page.match
        reports, meant = entry.reports(self._values), entry.delivery(self._values)
        if (reports, meant) == (match.history[entry.start : entry.end], None):
            raise SpacegamesError(_("That is how it was entered. Change something first."))
        retold = {n: reports * (n == entry.start) for n in range(entry.start, entry.end)}
        mended = mending.mend(match, retold, meant)
        self._planned = mended.moves, changes(mending.positions(match)[-1], mended.state, meant)
        same = _("All your other entries stand. The village and your farm stay as they are.")
        apply = html.button(_("Correct it"), "apply", style="primary")
        buttons = _decision(apply, html.button(_("Back"), "edit"))
        self.show(html.stack(self._planned[1], html.muted(same), buttons))

    def _apply(self, _event: Event) -> None:
        if self._planned:
            (moves, what), former = self._planned, self._moves
            self._page.rewrite(moves)
            self.follow()
            self._former = former
            buttons = _decision(
                html.button(_("Done"), "done", style="primary"),
                html.button(_("Take the correction back"), "revert", data_once=True),
            )
            self.show(html.stack(html.note(_("Corrected."), kind="good"), what, buttons))

    def _close(self, _event: Event) -> None:
        self._show_list()
        self._page.screen.close_sheet()

    def _revert(self, _event: Event) -> None:
        if self._former is not None:
            self._page.rewrite(self._former)
            self.follow()


def _decision(*buttons: Markup) -> Markup:
    """Stays in view under a long list."""
    return html.tag("div", *buttons, class_="sg-row sg-decision")


def _card(card: OrderCard) -> Markup:
    ui = {"data_piece": card.piece, "aria_label": f"{card.title}: {card.summary}"}
    return html.button(card.summary, "entry", card.start, style="plain", data_once=True, **ui)


def _line(entry: Entry) -> Markup:
    content = html.join(html.tag("small", entry.title), html.tag("span", entry.summary))
    return html.button(content, "entry", entry.start, data_line=True, data_once=True)
