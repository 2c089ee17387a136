"""The sheet on which a player who was the AI tells the computer crew what a message meant."""

from collections.abc import Callable
from urllib.parse import quote

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import Sheet
from spacegames.core.i18n import _
from spacegames.drawing.scene import Scene
from spacegames.drawing.svg import to_svg
from spacegames.games.space_puzzle.board import mat as mats
from spacegames.games.space_puzzle.board.layout import Mat
from spacegames.games.space_puzzle.bots import partners
from spacegames.games.space_puzzle.panels.memory import Acquaintance
from spacegames.games.space_puzzle.rules.components import COLOURS, TILE_NAMES
from spacegames.games.space_puzzle.rules.state import PuzzleView
from spacegames.games.space_puzzle.rules.words import tile_name


class MeaningSheet(Sheet):
    """It is empty, and deaf, until `ask` is given a finished game."""

    def __init__(self, on_learnt: Callable[[], None]) -> None:
        self.panel = Panel(meant=self._take_meaning, tile=self._take_tile, more=self._ask_again)
        super().__init__("meaning", _("What did you mean?"), self.panel)
        self._on_learnt = on_learnt
        self.clear()

    def clear(self) -> None:
        self._asked: tuple[Acquaintance, PuzzleView, int] | None = None
        self.panel.show()
        self.offer(False)

    def ask(self, player: Acquaintance, view: PuzzleView, index: int) -> None:
        self._meanings = partners.meanings(view, index, player.habits)
        self._asked = player, view, index
        choices = [html.button(text, "meant", text) for text in self._meanings]
        self.panel.show(
            html.stack(
                _picture(view, index),
                html.muted(
                    _("Tap what you meant. The crew will remember it.")
                    if choices
                    else _("The crew finds no reading of this message that fits the solution.")
                ),
                html.tag("div", choices, class_="sg-stack sg-puzzle-meanings"),
                _tile_form(view, index),
            )
        )
        self.offer(True)

    def _take_meaning(self, event: Event) -> None:
        if self._asked and event.value in self._meanings:
            player, view, index = self._asked
            known = partners.describe_habits(player.habits)
            player.be_told(partners.teach(view, index, event.value, player.habits))
            news = [text for text in partners.describe_habits(player.habits) if text not in known]
            self._thank(" ".join(news) or _("The crew will read such messages in this way."))

    def _take_tile(self, event: Event) -> None:
        if self._asked:
            player, tile, meant = self._asked[0], event.values["tile"], event.values["meant"]
            player.be_told(partners.teach_tile(tile, meant, player.habits))
            text = _("When you lay “{tile}”, you mean “{meaning}”.")
            if tile == meant:
                text = _("“{tile}” stands for no other tile.")
            self._thank(text.format(tile=tile_name(tile), meaning=tile_name(meant)))

    def _thank(self, answer: str) -> None:
        # By itself, or it would lie above the fold of a small screen.
        noted = _("Noted for the next game: {lesson}").format(lesson=answer)
        more = html.button(_("Say more about this message"), "more")
        self.panel.show(html.stack(html.note(noted, kind="good"), more))
        self._on_learnt()

    def _ask_again(self, _event: Event) -> None:
        if self._asked:
            self.ask(*self._asked)


def _picture(view: PuzzleView, index: int) -> Markup:
    mat = Mat(20, 20, 30)
    scene = Scene(280, 220, (), (mats.cloth(mat), *mats.sent(view, mat, index)))
    names = ", ".join(tile_name(laid.tile) for laid in view.rounds[index].message)
    # As an image of its own, it shares no clip paths with pictures on hidden sheets.
    source = f"data:image/svg+xml,{quote(to_svg(scene))}"
    return html.tag("img", src=source, alt=names, class_="sg-puzzle-message")


def _tile_form(view: PuzzleView, index: int) -> Markup | None:
    laid = dict.fromkeys(t.tile for t in view.rounds[index].message if t.tile not in COLOURS)
    if not laid:
        return None
    first = next(iter(laid))
    return html.form(
        html.muted(_("Did a tile stand for another?")),
        html.select(_("The tile that I laid"), "tile", [(tile_name(t), t) for t in laid], first),
        html.select(
            _("What it stood for"), "meant", [(tile_name(t), t) for t in TILE_NAMES], first
        ),
        html.submit(_("Tell the crew"), style="plain"),
        on_submit="tile",
    )
