"""Where everything lies. On a phone the farm is one panel among the others."""

from typing import Final, NamedTuple

from spacegames.drawing.kit import band, grid
from spacegames.drawing.layouts import LayoutName
from spacegames.drawing.presenter import NARROW_WIDTH, WIDE_WIDTH
from spacegames.drawing.scene import Box
from spacegames.games.botbot.rules.cards import PLACES, SLOTS, Place
from spacegames.games.suna_valo.rules.card_effects import COLUMNS

FARM: Final = "farm"
ORDERS: Final = "orders"
BOTS: Final = "bots"
TRADE: Final = "trade"
PILES: Final = "piles"
SCORE: Final = "score"

_LABEL, _PRICE, _GUTTER = 20, 27, 14


class Layout(NamedTuple):
    width: int
    height: int
    tabs: tuple[str, ...]
    clock: Box
    goods: Box
    you: Box
    botbot: Box
    tab_bar: Box
    panel: Box
    market: Box
    farm: Box
    bar: Box
    finale: Box
    #: Botbot's latest turn. Without a place of its own, it rides on the bar while it is news.
    report: Box | None
    #: The orders nearest to being filled, where their panel is not in sight beside the farm.
    orders: Box | None = None

    @property
    def narrow(self) -> bool:
        """Whether the farm is a panel."""
        return FARM in self.tabs

    @property
    def is_cramped(self) -> bool:
        """Whether the panels must leave out what they can."""
        return self.panel.height < 390

    @property
    def page(self) -> Box:
        """The panel's inside."""
        return self.panel.inset(7)

    def stand(self, place: Place) -> Box:
        """The village or the display, with its label and prices."""
        return grid(self.market, len(PLACES), gap=4 if self.narrow else 8)[PLACES.index(place)]

    def card(self, place: Place, slot: int) -> Box:
        x, y, width, height = self.stand(place)
        rim, gap = (0, 2) if self.narrow else (3, 5)
        cards = Box(x + rim, y + _LABEL + 2, width - 2 * rim, height - _LABEL - _PRICE - 4)
        return grid(cards, SLOTS, gap=gap)[slot]

    def price(self, place: Place, slot: int) -> Box:
        card = self.card(place, slot)
        return band(card, card.height + 3, _PRICE - 4)

    def column(self, column: int) -> Box:
        x, y, width, height = self.farm
        return grid(Box(x + _GUTTER, y, width - _GUTTER, height), len(COLUMNS), gap=2)[column]

    def banner(self, column: int) -> Box:
        return band(self.column(column), 0, 22 if self.narrow else 36)

    def cell(self, column: int, row: int, rows: int) -> Box:
        """Row 0 is the head."""
        whole, top = self.column(column), self.banner(column).height
        step = (whole.height - top - 2) / (rows + 1)
        return Box(whole.x + 2, whole.y + top + row * step + 1, whole.width - 4, step - 3)

    def good(self, index: int) -> Box:
        """The five resources, their storage, and energy."""
        return grid(self.goods.inset(2), 7, gap=0)[index]


_SIDE_TABS = (ORDERS, BOTS, TRADE, PILES, SCORE)
WIDE: Final = Layout(
    WIDE_WIDTH,
    628,
    _SIDE_TABS,
    clock=Box(8, 8, 122, 44),
    goods=Box(136, 8, 372, 44),
    you=Box(516, 8, 150, 44),
    botbot=Box(672, 8, 200, 44),
    tab_bar=Box(516, 58, 356, 42),
    panel=Box(516, 100, 356, 408),
    market=Box(8, 58, 500, 160),
    farm=Box(8, 224, 500, 290),
    bar=Box(8, 520, 500, 100),
    finale=Box(160, 8, 560, 612),
    report=Box(516, 514, 356, 106),
)
TALL: Final = Layout(
    NARROW_WIDTH,
    756,
    (FARM, *_SIDE_TABS),
    clock=Box(5, 5, 118, 40),
    goods=Box(5, 48, 370, 38),
    you=Box(126, 5, 94, 40),
    botbot=Box(223, 5, 152, 40),
    orders=Box(5, 89, 370, 42),
    tab_bar=Box(5, 135, 370, 41),
    panel=Box(5, 176, 370, 410),
    market=Box(5, 180, 370, 144),
    farm=Box(3, 328, 372, 258),
    report=Box(5, 589, 370, 52),
    bar=Box(5, 644, 370, 107),
    finale=Box(6, 54, 368, 648),
)
SHORT: Final = Layout(
    NARROW_WIDTH,
    576,
    (FARM, *_SIDE_TABS),
    clock=Box(5, 3, 118, 38),
    goods=Box(5, 43, 370, 34),
    you=Box(126, 3, 94, 38),
    botbot=Box(223, 3, 152, 38),
    tab_bar=Box(5, 79, 370, 40),
    panel=Box(5, 119, 370, 354),
    orders=Box(5, 120, 370, 36),
    market=Box(5, 159, 370, 128),
    farm=Box(3, 289, 372, 184),
    report=None,
    bar=Box(5, 475, 370, 98),
    finale=Box(6, 6, 368, 564),
)
FLAT: Final = Layout(
    780,
    387,
    (FARM, *_SIDE_TABS),
    panel=Box(5, 5, 396, 377),
    market=Box(5, 5, 396, 140),
    farm=Box(3, 148, 398, 234),
    clock=Box(405, 5, 118, 40),
    you=Box(526, 5, 94, 40),
    botbot=Box(623, 5, 152, 40),
    tab_bar=Box(405, 48, 370, 41),
    goods=Box(405, 90, 370, 38),
    orders=Box(405, 131, 370, 42),
    report=Box(405, 177, 370, 56),
    bar=Box(405, 236, 370, 146),
    finale=Box(6, 6, 768, 375),
)


def layout_of(name: LayoutName) -> Layout:
    return {"tall": TALL, "wide": WIDE, "short": SHORT, "flat": FLAT}[name]
