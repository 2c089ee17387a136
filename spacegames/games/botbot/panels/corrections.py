"""The sheet in which any earlier entry is corrected: choose it, change it, see what follows."""

from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.pages.game import GamePage
from spacegames.app.panel import Event, Panel
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.state import Action
from spacegames.games.botbot.board import narration, words
from spacegames.games.botbot.panels.changes import changes, figure_name, order_title
from spacegames.games.botbot.rules import mending, notation
from spacegames.games.botbot.rules.cards import FESTIVAL_CARD, FESTIVAL_SEARCH
from spacegames.games.botbot.rules.content import MAX_POINTS
from spacegames.games.botbot.rules.mending import Delivery
from spacegames.games.botbot.rules.orders import Piece, era_of
from spacegames.games.botbot.rules.state import CompanionState


class Corrections(Panel):
    """Call `follow` when the position has changed."""

    def __init__(self, page: GamePage) -> None:
        handlers = {
            "entry": self._open,
            "preview": self._preview,
            "apply": self._apply,
            "revert": self._revert,
            "done": self._close,
            "edit": lambda _event: self._show_form(),
            "list": lambda _event: self._show_list(),
        }
        super().__init__(**{name: partial(self._if_current, it) for name, it in handlers.items()})
        self._page = page
        #: The moves that the sheet speaks of, and the number of the one being corrected.
        self._moves: list[tuple[Action, bool]] = []
        self._number, self._is_editing = 0, False
        self._typed: Mapping[str, str] = {}
        #: The moves that a correction leads to and its changes; once applied, the former moves.
        self._planned: tuple[list[tuple[Action, bool]], Markup] | None = None
        self._former: list[tuple[Action, bool]] | None = None
        self._states: list[CompanionState] = []

    def follow(self) -> None:
        match = self._page.match
        moves = [move[1:] for move in match.moves]
        if moves != self._moves or self._states[:1] != [match.root]:
            self._moves, self._states = moves, mending.positions(match)
            self._show_list()

    def _if_current(self, handler: Callable[[Event], object], event: Event) -> None:
        if self._page.board.control.refresh():
            self._page.board.update()
        self.follow()
        if handler != self._open and not self._is_editing:
            raise SpacegamesError(_("The board had just changed. Have a look, then try again."))
        handler(event)

    def _numbers(self, phase: str) -> list[int]:
        return [number for number, state in enumerate(self._states[:-1]) if state.phase == phase]

    def _show_list(self) -> None:
        self._is_editing, self._planned, self._former = False, None, None
        eras: dict[int, list[Markup]] = {}
        for number in self._numbers("orders"):
            piece, order = narration.next_order(self._states[number])
            label = " / ".join(map(str, notation.parse(self._moves[number][0]).numbers))
            eras.setdefault(era_of(order), []).append(
                html.button(
                    label, "entry", number, data_piece=piece, data_once=True,
                    aria_label=f"{order_title(piece, order)}: {label}",
                )
            )  # fmt: skip
        orders = [
            html.tag("div", html.tag("b", words.roman(era)), buttons, class_="sg-order-cards")
            for era, buttons in eras.items()
        ]
        answers = [
            _line(
                number, self._title(number), _answer(self._states[number], self._moves[number][0])
            )
            for number in reversed(self._numbers("question"))
        ]
        total = [
            _line(n, _("Your total"), self._states[-1].scores[0]) for n in self._numbers("score")
        ]
        if not (orders or answers or total):
            self.show(html.muted(_("Whatever you enter can be corrected here, at any time.")))
            return
        self.show(
            html.stack(
                total,
                html.tag("h3", _("Orders and your pieces")),
                html.muted(_("Tap a card with wrong points, or one where your piece is missing.")),
                orders,
                bool(answers) and html.tag("h3", _("What Botbot bought")),
                answers,
            )
        )

    def _title(self, number: int) -> str:
        state = self._states[number]
        if state.phase == "orders":
            return order_title(*narration.next_order(state))
        if state.latest:
            return f"{narration.heading(state)}: {words.solo_title(state.latest.card)}"
        return narration.heading(state)

    def _open(self, event: Event) -> None:
        numbers = (*self._numbers("orders"), *self._numbers("question"), *self._numbers("score"))
        if event.value in map(str, numbers):
            self._is_editing, self._number, self._typed = True, int(event.value), {}
            self._show_form()

    def _show_form(self) -> None:
        state, action = self._states[self._number], self._moves[self._number][0]
        report = notation.parse(action)
        if state.phase == "orders":
            fields = self._order_fields(report.numbers, *narration.next_order(state))
        elif state.phase == "question":
            fields = self._answer_fields(state, report)
        else:
            limits = {"min": 0, "max": notation.MAX_SCORE, "required": True}
            typed = self._typed.get("score", report.numbers[0])
            fields = [html.field(_("Your final score"), "score", typed, "number", **limits)]
        buttons = html.row(html.submit(_("Show what changes")), html.button(_("Back"), "list"))
        title = html.tag("h3", self._title(self._number))
        form = html.form(title, fields, buttons, on_submit="preview")
        self.show(html.tag("div", form, data_id=f"entry-{self._number}"))

    def _select(self, label: str, name: str, choices: list[tuple[str, str]], now: object) -> Markup:
        return html.select(label, name, choices, self._typed.get(name, "" if now is None else now))

    def _order_fields(self, values: tuple[int, ...], piece: Piece, order: int) -> list[Markup]:
        match, points = self._page.match, [(str(n), str(n)) for n in range(MAX_POINTS + 1)]
        first, second = (*values, None)[:2]
        fields = [
            self._select(_("Points on the first slot"), "first", points, first),
            self._select(
                _("Points on the second slot"),
                "second",
                [(_("No second slot"), ""), *points],
                second,
            ),
        ]
        turns = [
            (narration.heading(state), str(turn))
            for turn, state in mending.your_turns(match).items()
            if order in state.botbot.open_range
        ]
        if turns:
            told = mending.delivery_of(match, piece, order)
            slots = [(_("not on this order"), ""), (_("first slot"), "0"), (_("second slot"), "1")]
            when = turns[-1][1] if told.slot is None else told.turn
            fields.append(self._select(figure_name("player", piece), "slot", slots, told.slot))
            fields.append(self._select(_("Placed in"), "turn", turns, when))
        return [html.tag("div", fields, class_="sg-pairs")]

    def _answer_fields(self, state: CompanionState, report: notation.Report) -> list[Markup]:
        told = {_without_spot(notation.parse(action)) for action in state.legal_actions()}
        choices = [(_answer(state, a), a) for a in notation.card_reports() if a in told]
        fields = [self._select(_("Botbot bought"), "card", choices, _without_spot(report))]
        if state.latest and state.latest.card == FESTIVAL_CARD:
            spots = [(narration.card_name(spot), str(n)) for n, spot in enumerate(FESTIVAL_SEARCH)]
            found = FESTIVAL_SEARCH.index(report.spot) if report.spot else 0
            fields.append(self._select(_("If it was a festival, it was"), "spot", spots, found))
        return fields

    def _read(self, typed: Mapping[str, str]) -> tuple[Action, Delivery | None]:
        state = self._states[self._number]
        if state.phase == "score":
            if not typed["score"].strip().isdecimal():
                raise SpacegamesError(_("Enter your score as a whole number."))
            return f"score {int(typed['score'])}", None
        if state.phase == "question":
            face = notation.parse(typed["card"]).face
            if not (face.festival and "spot" in typed):
                return typed["card"], None
            spot = FESTIVAL_SEARCH[int(typed["spot"])]
            return notation.festival_report(spot, ships=face.ships, bonus=face.points > 0), None
        report = notation.order_report(
            tuple(int(typed[n]) for n in ("first", "second") if typed[n])
        )
        if "slot" not in typed:
            return report, None
        told = mending.delivery_of(self._page.match, *narration.next_order(state))
        meant = told._replace(slot=None)
        if typed["slot"]:
            meant = told._replace(slot=int(typed["slot"]), turn=int(typed["turn"]))
        return report, None if meant == told else meant

    def _preview(self, event: Event) -> None:
        self._typed = event.values
        report, meant = self._read(event.values)
        if (report, meant) == (self._moves[self._number][0], None):
            raise SpacegamesError(_("That is how it was entered. Change something first."))
        mended = mending.mend(self._page.match, {self._number: report}, meant)
        self._planned = mended.moves, changes(self._states[-1], mended.state, meant)
        same = _("The solo cards fall as they did. The village and your farm stay as they are.")
        apply = html.button(_("Correct it"), "apply", style="primary")
        buttons = _decision(apply, html.button(_("Back"), "edit"))
        self.show(html.stack(self._planned[1], html.muted(same), buttons))

    def _apply(self, _event: Event) -> None:
        if self._planned:
            (moves, what), former = self._planned, self._moves
            self._page.rewrite(moves)
            self.follow()
            self._is_editing, self._former = True, former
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


def _line(number: int, title: str, entry: object) -> Markup:
    content = html.join(html.tag("small", title), html.tag("span", entry))
    return html.button(content, "entry", number, data_line=True, data_once=True)


def _without_spot(report: notation.Report) -> Action:
    if report.verb == "festival":
        return notation.festival_report(None, ships=report.face.ships, bonus=report.face.points > 0)
    return notation.farm_report(sum(report.numbers)) if report.verb == "farm" else report.verb


def _answer(state: CompanionState, action: Action) -> str:
    report = notation.parse(action)
    if report.verb == "gap":
        searching = state.latest and state.latest.card == FESTIVAL_CARD
        return _("The village is empty") if searching else _("The slot is empty")
    face = report.face
    if face.festival:
        signs = words.festival_signs()[face.ships, face.points > 0]
        return _("A festival, showing: {what}").format(what=signs)
    return _("A farm card") + f", {words.points_text(face.points)}" * bool(face.points)
