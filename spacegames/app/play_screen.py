"""One screen that never scrolls: a board as large as fits, a bar, and sheets for all the rest."""

from collections.abc import Sequence
from typing import Literal

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.menu import site_menu
from spacegames.app.nodes import Node
from spacegames.app.panel import Panel
from spacegames.app.session import Session
from spacegames.app.sound import SoundSwitch
from spacegames.core.i18n import _

MENU = "menu"


def sheet_button(label: str, name: str, symbol: str | None = None, **attributes: object) -> Markup:
    """Opens a sheet without asking the kernel, from any panel of the screen. "" closes it."""
    content = (symbol and html.icon(symbol), label and html.tag("span", label))
    own = {"type": "button", "class_": "sg-button", "data_sheet": name}
    return html.tag("button", *content, **{**own, **attributes})


class Sheet(Node):
    """Any nodes under a title. The menu lists it; `in_bar` says when the bar has it too."""

    def __init__(
        self,
        name: str,
        title: str,
        *content: Node,
        symbol: str = "more",
        in_bar: Literal["always", "roomy", "never"] = "never",
        label: str = "",
    ) -> None:
        """`label` stands for a title that is too long for the bar."""
        self.name, self.title, self.symbol, self.in_bar = name, title, symbol, in_bar
        self.label = label or title
        self.is_offered, self.news = True, 0
        self.body = Node("sg-sheet-body", *content)
        back = sheet_button("", MENU, "previous", aria_label=_("Menu"), data_style="quiet")
        close = sheet_button("", "", "close", aria_label=_("Close"), data_style="quiet")
        head = html.tag("header", name != MENU and back, html.tag("h2", title), close)
        super().__init__(f"sg-sheet sg-sheet-{name}", Panel(head), self.body)

    def offer(self, is_offered: bool) -> None:
        """Whether the menu and the bar lead to it."""
        if is_offered != self.is_offered:
            self.is_offered = is_offered
            self._tell_screen()

    def add_news(self, count: int = 1) -> None:
        """Its buttons wear a badge with the number of news since it was last open."""
        self.news += count
        self._tell_screen()

    def _tell_screen(self) -> None:
        if self.parent and isinstance(screen := self.parent.parent, PlayScreen):
            screen.list_sheets()


class PlayScreen(Node):
    """Fills the window, or what a notebook shows of it, and takes the site header's place.

    `tools` has the bar's buttons. `dock` stays in view under or beside the board, and `head`
    tops it, or on a small screen the menu. The sheet named `resting` stands open beside the board
    where there is room. An `inline` screen is one part of a page that scrolls.
    """

    script = "screen"

    def __init__(
        self,
        session: Session,
        title: str,
        board: Node,
        tools: Node,
        sheets: Sequence[Sheet] = (),
        *,
        dock: Node | None = None,
        head: Node | None = None,
        resting: str = "",
        inline: bool = False,
    ) -> None:
        #: A few words in the bar, such as whose seat this device plays.
        self.seat = Panel()
        self._notice, self._notices = Panel(), 0
        self._overlay = Node("sg-overlay")
        self._openers, self._entries = Panel(), Panel()
        site = Panel(
            not (session.embedded or inline) and site_menu(),
            language=lambda event: session.switch_language(event.value),
        )
        self._menu = Sheet(MENU, title, self._entries, SoundSwitch(), site)
        self._sheets = Node("sg-sheets")
        room = Node("sg-room", board, Node("sg-notice", self._notice))
        docked = filter(None, [head and Node("sg-head", head), dock])
        main = Node("sg-main", room, Node("sg-dock", *docked), self._overlay)
        bar = Node("sg-bar", Node("sg-seat", self.seat), tools, self._openers)
        super().__init__("sg-screen", main, bar, self._sheets)
        self.set(resting=resting, inline=inline, wish=["", 0])
        self.sheets = sheets

    @property
    def sheets(self) -> Sequence[Sheet]:
        return [sheet for sheet in self._sheets.children[1:] if isinstance(sheet, Sheet)]

    @sheets.setter
    def sheets(self, sheets: Sequence[Sheet]) -> None:
        self._sheets.children = [self._menu, *sheets]
        self.list_sheets()

    def open_sheet(self, name: str) -> None:
        self.set(wish=[name, self.properties["wish"][1] + 1])

    def close_sheet(self) -> None:
        self.open_sheet("")

    def cover(self, *content: Node, inert: bool = True) -> None:
        """Lay a card over the board, which is dimmed and takes no input. `cover()` lifts it."""
        self._overlay.children = content
        self.set(covered=inert and bool(content))

    def notify(self, *content: object, stays: bool = False) -> None:
        """A line or a row of buttons over the board's edge. It fades, unless it `stays`."""
        self._notices += not stays
        line = html.tag("div", *content, data_id=self._notices, data_fades=not stays)
        self._notice.show(any(content) and line)

    def list_sheets(self) -> None:
        offered = [sheet for sheet in self.sheets if sheet.is_offered]
        in_bar = [
            sheet_button(sheet.label, sheet.name, sheet.symbol, data_in_bar=sheet.in_bar)
            for sheet in offered
            if sheet.in_bar != "never"
        ]
        self._openers.show(in_bar, sheet_button(_("Menu"), MENU, "menu"))
        entries = [sheet_button(sheet.title, sheet.name, sheet.symbol) for sheet in offered]
        self._entries.show(entries and html.tag("div", entries, class_="sg-entries"))
        self.set(sheets={s.name: [s.title, s.news] for s in (self._menu, *offered)})
