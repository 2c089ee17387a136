"""The difficulty dashboard: a table model, and the sections that answer questions about it."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.nodes import Message, Node
from spacegames.app.page import Page
from spacegames.app.panel import Panel
from spacegames.app.routes import address_of
from spacegames.app.session import Session
from spacegames.app.timers import Timer
from spacegames.core.i18n import _
from spacegames.core.registry import games_with, offered
from spacegames.games.botbot.panels import memory
from spacegames.games.botbot.panels.checklist import Checklist
from spacegames.games.botbot.panels.difficulty import any_box, companion_games, curves, findings
from spacegames.games.botbot.panels.difficulty.model_form import CardForm, Sliders
from spacegames.games.botbot.panels.difficulty.own_results import OwnResults
from spacegames.games.botbot.panels.difficulty.section import Section
from spacegames.games.botbot.rules.content import TableModel

#: Below the curves and the model's controls, from top to bottom. Other games may add theirs.
SECTIONS: tuple[type[Section], ...] = (
    OwnResults,
    companion_games.CompanionGames,
    any_box.Heading,
    any_box.Facts,
    any_box.Deck,
    findings.Heading,
    findings.Sources,
    findings.Growth,
    findings.VeryHard,
    findings.Sensitivity,
)

NARROW_PIXELS = 560
#: While a slider moves only the curves follow. The rest waits until it has been still this long.
_REST_SECONDS = 0.5


class _Ruler(Node):
    """Reports the page's width, since a plot for a phone needs larger type."""

    script = "ruler"

    def __init__(self, on_width: Callable[[float], object]) -> None:
        super().__init__()
        self._on_width = on_width

    def receive(self, message: Message, buffers: Sequence[bytes]) -> None:
        self._on_width(message["width"])


class DifficultyPage(Page):
    """`model` is the visitor's table model, and `narrow` tells sections how to size plots."""

    section = "difficulty"

    def __init__(self, session: Session) -> None:
        self.narrow = False
        self.sections: list[Section] = []
        self._waiting: list[Section] = []
        self._painter = Timer(session, self, self._paint_next)
        self._saver = Timer(session, self, lambda: memory.save_model(self.notes, self.model))
        super().__init__(session)

    def title(self) -> str:
        return _("How hard is Botbot?")

    def build(self) -> Sequence[Node]:
        self.model = memory.saved_model(self.notes)
        self.sliders = Sliders(self.model, self._change)
        self.form = CardForm(self)
        self.sections = [curves.Curves(self), curves.ScoresNeeded(self)]
        self.sections += [kind(self) for kind in SECTIONS]
        for name in games_with("DIFFICULTY_SECTIONS"):
            self.sections += [kind(self) for kind in offered(name, "DIFFICULTY_SECTIONS")]
        self._repaint(self.sections, delay=_REST_SECONDS)
        return [
            Panel(self._introduction()),
            _Ruler(self._resize),
            Node("sg-split sg-live", self.sections[0], self.sliders),
            self.sections[1],
            self.form,
            Node("sg-grid sg-sections", *self.sections[2:]),
            Checklist(self.notes),
        ]

    def use(self, model: TableModel) -> None:
        """Put another model in the controls, keep it, and redraw what rests on it."""
        memory.save_model(self.notes, model)
        self._change(model)
        self.sliders.follow(model)
        self.form.follow(model)
        self.session.tell(_("The curves now use these values."), "news")

    def close(self) -> None:
        if self._saver.is_pending:
            memory.save_model(self.notes, self.model)
        super().close()

    def _introduction(self) -> Markup:
        question = _(
            "If you score N points in solo Suna Valo, how likely are you to win at each level?"
        )
        play = html.link_button(_("Botbot companion"), address_of("botbot"), symbol="play")
        return html.stack(
            html.tag("h1", self.title()),
            html.row(html.tag("p", question, class_="sg-question"), not self.embedded and play),
        )

    def _change(self, model: TableModel) -> None:
        self.model = model
        self._saver.start(_REST_SECONDS)
        self._repaint([section for section in self.sections if section.follows_model])

    def _resize(self, width: float) -> None:
        if width and self.narrow != (width < NARROW_PIXELS):
            self.narrow = not self.narrow
            self._repaint(self.sections)
        elif self.sections[0] in self._waiting:
            self._painter.start(0)

    def _repaint(self, stale: Sequence[Section], delay: float = 0) -> None:
        self._waiting = [s for s in self.sections if s in stale or s in self._waiting]
        self._painter.start(delay)

    def _paint_next(self) -> None:
        """One section at a time, so that input gets its turn in between."""
        section = self._waiting.pop(0)
        try:
            section.refresh()
        finally:
            if self._waiting:
                self._painter.start(_REST_SECONDS if self._saver.is_pending else 0.02)
