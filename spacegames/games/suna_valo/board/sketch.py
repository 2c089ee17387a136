"""A scene in the making, which knows what is chosen and what can be played."""

from msgspec.structs import replace

from spacegames.core.i18n import _
from spacegames.core.state import Action
from spacegames.drawing.kit import Sketch, Style, Theme, columns, rows
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box, Hit, Intent, Scene
from spacegames.drawing.shapes import Group, Path, Rect
from spacegames.drawing.text import fitted
from spacegames.games.suna_valo.board import taps
from spacegames.games.suna_valo.board.art import (
    CHOSEN,
    CREAM,
    GO,
    HINT,
    MOSS,
    SAGE,
    SOIL,
    SUN,
    WHITE,
    icon,
)
from spacegames.games.suna_valo.board.layout import FARM, ORDERS, TRADE, layout_of
from spacegames.games.suna_valo.board.scenery import backdrop
from spacegames.games.suna_valo.board.signs import Signs, row_of
from spacegames.games.suna_valo.board.taps import Focus
from spacegames.games.suna_valo.rules import tasks
from spacegames.games.suna_valo.rules.components import Card
from spacegames.games.suna_valo.rules.state import SunaValoState

#: How many orders fit beside the goods.
MOST_NEAREST = 4
_BACKGROUNDS = ("panel", "bar")
_THEME = Theme({"primary": (SUN, SOIL), "plain": (CREAM, SOIL), "off": (MOSS, SAGE)}, 15)
_POINTER = Path("M0 0L-11-13H-5V-24H5V-13H11Z", fill=HINT, stroke=WHITE, line_width=2)


def _pointer(box: Box) -> Group:
    """From above; but from the left at a long button, so that it hides no text."""
    if box.width > 2 * box.height:
        return Group((_POINTER,), max(box.x + 12, 27), box.centre[1], rotation=-90)
    return Group((_POINTER,), box.centre[0], box.y + 7)


class FarmSketch(Sketch):
    """A first tap chooses a thing, which the bar then explains. A second tap plays it."""

    def __init__(self, state: SunaValoState, ui: UiState) -> None:
        self.state, self.ui, self.kit = state, ui, state.game.kit
        self.layout = layout_of(ui.layout)
        super().__init__(self.layout.width, self.layout.height, backdrop(self.layout), theme=_THEME)
        self.focus = taps.as_focus(ui.focus)
        self.is_active = ui.active and state.to_move == 0
        self.moves = taps.moves_of(state) if self.is_active else {}
        #: The panels in which something can be played, the most pressing first.
        self.busy_tabs = self._busy_tabs()
        self.tab = self._open_tab()
        self.move = self.moves.get(self.focus.picked or "")
        self.placings = taps.placings(state, self.move) if self.is_active else {}
        self.placing: Action | None = None
        if self.placings and (self.move or self.focus.picked is None):
            wanted = self.focus.placing or ""
            self.placing = wanted if wanted in self.placings else next(iter(self.placings))
            self.move = self.placings[self.placing]
        is_playable = self.move and self.move.is_legal
        self.preview = taps.preview_of(state, self.move) if self.move and is_playable else None
        #: The chosen thing in words, once it has been drawn.
        self.explanation = ""
        #: Where the chosen card would go, once that has been drawn.
        self.chosen_place: Box | None = None
        self._hinted: list[Box] = []
        self._offered: set[str] = set()

    def _busy_tabs(self) -> list[str]:
        keys = [key for key, move in self.moves.items() if move.is_legal]
        tabs = [tab for key in keys if (tab := taps.tab_of(key)) and tab != TRADE]
        if self.layout.orders and tabs.count(ORDERS) <= MOST_NEAREST:
            tabs = [FARM if tab == ORDERS else tab for tab in tabs]
        return list(dict.fromkeys([FARM] if self.state.task == tasks.PLACE else tabs))

    def _open_tab(self) -> str:
        deliveries = [ORDERS for word in self.state.deliveries() if word != "crate"]
        wishes = [self.focus.tab, *self.busy_tabs, *deliveries]
        return next((tab for tab in wishes if tab in self.layout.tabs), self.layout.tabs[0])

    @property
    def has_farm(self) -> bool:
        return self.tab == FARM or not self.layout.narrow

    @property
    def paying_with(self) -> str:
        """The good that has been tapped while a price is due, for the proposals to use."""
        kind, _colon, good = (self.focus.picked or "").partition(":")
        is_due = self.is_active and self.state.task in (tasks.REFILL, tasks.PRICE)
        return good if is_due and kind == "good" else ""

    @property
    def card_to_place(self) -> Card | None:
        if not self.placings:
            return None
        return self.state.in_hand or taps.card_bought(
            self.state, self.move.action if self.move else ""
        )

    def choosing(self, picked: str | None, placing: Action | None = None) -> Intent:
        return Intent(focus=Focus(self.focus.tab, picked, placing))

    def thing(
        self,
        key: str,
        box: Box,
        words: str,
        *,
        hotkeys: tuple[str, ...] = (),
        drags: str | None = None,
        ring: Box | None = None,
    ) -> None:
        """Make what was drawn in `box` answer, and ring it if it is chosen or can be played."""
        move, intent = self.moves.get(key), self.choosing(key)
        if key == self.focus.picked:
            self.explanation, drags = words, None
            intent = Intent(self.move.actions) if self.move else self.choosing(None)
            self.ring(ring or box, CHOSEN)
        elif move and move.is_legal:
            self.ring(ring or box, GO, dashed=bool(move.conversions))
        if move and move.action == self.ui.hint:
            self.point_at(box)
        hit = Hit(key, words, box, intent, drags, hotkeys)
        (self.offer if move and move.is_legal else self.hits.append)(hit)

    def offer(self, hit: Hit) -> None:
        """A hit for the present decision. The keyboard comes to these first."""
        self.hits.append(hit)
        self._offered.add(hit.key)

    def cover(self, box: Box, rider: float = 0) -> None:
        """The bar lies over `box`: hits end where it begins, and a tap on it changes nothing.

        Something may ride on it, so high.
        """
        hits, self.hits = self.hits, []
        for hit in hits:
            x, y, width, height = hit.box
            is_above = box.x - width < x < box.x + box.width
            visible = min(height, box.y - rider - y) if is_above else height
            if visible > 0:
                self.hits.append(replace(hit, box=Box(x, y, width, visible)))
        self.hits.append(Hit("bar", _("Background"), box, Intent(focus=self.focus), quiet=True))

    def boxes(self, *beginnings: str) -> tuple[Box, ...]:
        """Of the hits so far whose keys begin so, and which do not only earn a refusal."""
        hits = [hit for hit in self.hits if not hit.quiet]
        return tuple(hit.box for hit in hits if hit.key.startswith(beginnings))

    def read_out(self, text: str) -> None:
        """Give screen readers the preview, on whatever would play the chosen move."""
        self.hits = [
            replace(hit, label=text if hit.key != "confirm" else f"{hit.label}. {text}")
            if self.move and hit.intent == Intent(self.move.actions)
            else hit
            for hit in self.hits
        ]

    def press(
        self,
        box: Box,
        key: str,
        label: str,
        intent: Intent,
        style: Style = "plain",
        hotkeys: tuple[str, ...] = (),
        picture: str = "",
        caption: str = "",
        price: Signs = (),
    ) -> None:
        """A button for the present decision.

        With a `picture`, or a `caption` and its `price`, the label is only spoken.
        """
        shown, is_off = "" if picture or caption else label, style == "off"
        self.button(key, shown, box, intent, style, hotkeys=hotkeys, spoken=label, quiet=is_off)
        self._offered.add(key)
        if picture:
            self.draw(icon(picture, box.centre[0], box.centre[1] - 1.5, 29, 0.35 if is_off else 1))
        if caption:
            face = Box(box.x + 4, box.y + 2, box.width - 8, box.height - 7)
            is_long = box.width > 200
            words, signs = columns(face, (3, 2)) if is_long else rows(face, (5, 6), gap=0)
            size = 15 if is_long else 13
            self.draw(fitted(*words.centre, caption, words.width, size, SOIL, bold=True))
            self.draw(row_of(price, signs, 26))
        elif self.ui.hint in intent.actions:
            self.point_at(box)

    def ring(self, box: Box, colour: str, *, dashed: bool = False) -> None:
        self.draw(
            Rect(*box, 8, stroke=SOIL if colour == CHOSEN else WHITE, line_width=6),
            Rect(*box, 8, stroke=colour, line_width=3.5, dash=(5, 7) if dashed else ()),
        )

    def heading(self, box: Box, text: str, aside: str = "") -> None:
        y = box.centre[1]
        room = box.width * (0.5 if aside else 1)
        self.draw(fitted(box.x + 2, y, text, room, 14, CREAM, bold=True, align="left"))
        if aside:
            self.draw(fitted(box.x + box.width - 2, y, aside, room - 6, 12, CREAM, align="right"))

    def point_at(self, box: Box) -> None:
        self._hinted.append(box)

    def scene(self) -> Scene:
        self.draw(*map(_pointer, self._hinted))
        # Only the backgrounds lie beneath other hits, so the rest may be put in any order.
        self.hits.sort(
            key=lambda hit: 0 if hit.key in _BACKGROUNDS else 1 if hit.key in self._offered else 2
        )
        return super().scene()
