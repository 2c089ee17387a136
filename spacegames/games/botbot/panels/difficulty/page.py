"""The difficulty dashboard: one answer and the next thing to enter. All else is folded away."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from spacegames.app import html
from spacegames.app.nodes import Message, Node
from spacegames.app.page import Page
from spacegames.app.panel import Panel
from spacegames.app.session import Session
from spacegames.app.timers import Job, Timer
from spacegames.core.i18n import N_, _, ngettext
from spacegames.core.registry import games_with, offered
from spacegames.games.botbot.panels import memory
from spacegames.games.botbot.panels.checklist import Checklist
from spacegames.games.botbot.panels.difficulty import any_box, curves, findings
from spacegames.games.botbot.panels.difficulty.answer import Answer, work_out
from spacegames.games.botbot.panels.difficulty.companion_games import CompanionGames
from spacegames.games.botbot.panels.difficulty.lead import Lead
from spacegames.games.botbot.panels.difficulty.level_maker import OwnLevels
from spacegames.games.botbot.panels.difficulty.model_form import BoxForm, OrderLists, Sliders
from spacegames.games.botbot.panels.difficulty.next_step import NextStep
from spacegames.games.botbot.panels.difficulty.play_list import PlayList
from spacegames.games.botbot.panels.difficulty.section import Fold, Follower, Section
from spacegames.games.botbot.panels.own_levels import own_levels
from spacegames.games.botbot.panels.own_plays import own_plays
from spacegames.games.botbot.rules.content import TableModel

#: Folds of plain sections, by name: a title, and the sections. Other games may offer theirs.
Folds = dict[str, tuple[str, Sequence[type[Section]]]]
_BACKGROUND: Folds = {
    "points": (N_("Where Botbot's points come from"), findings.SECTIONS),
    "any-box": (N_("True of any box"), (any_box.Facts, any_box.Deck)),
}

NARROW_PIXELS = 560
#: While a slider moves only the curves follow. The rest waits until it has been still this long.
_REST_SECONDS = 0.5


class _Ruler(Node):
    """Reports the page's width, since a plot for a phone needs larger type."""

    script = "ruler"

    def __init__(self, on_width: Callable[[float], object]) -> None:
        super().__init__("sg-ruler")
        self._on_width = on_width

    def receive(self, message: Message, buffers: Sequence[bytes]) -> None:
        self._on_width(message["width"])


class DifficultyPage(Page):
    """`own` is the visitor's table model, and `model` the same with the companion's cards."""

    section = "difficulty"
    answer: Answer

    def __init__(self, session: Session) -> None:
        self.narrow = self.has_answer = self.answer_is_stale = False
        # One job at a time: matplotlib is not safe in threads, and a job cannot be cut short.
        self._job = Job(session, self)
        self._saver = Timer(session, self, self._come_to_rest)
        super().__init__(session)

    def title(self) -> str:
        return _("How hard is Botbot?")

    def build(self) -> Sequence[Node]:
        self.lead, self.next_step = Lead(self), NextStep(self)
        entry = (self.next_step.importer, self.next_step, self.next_step.pad)
        self._body = Node(
            "sg-lab",
            Panel(html.tag("h1", self.title())),
            Node("sg-lab-lead", self.lead, Node("sg-own-results", *entry)),
            *self._folds(),
            Checklist(self.notes),
            _Ruler(self._resize),
        )
        self.reload()
        return [self._body]

    def _folds(self) -> list[Fold]:
        def box() -> list[Node]:
            lists = OrderLists(self)
            return [Node("sg-grid sg-sections", Node("", lists, lists.pad), BoxForm(self))]

        def table() -> list[Node]:
            live = Node("sg-split sg-live", curves.Curves(self), Sliders(self))
            return [live, CompanionGames(self)]

        def plain(name: str, title: str, kinds: Sequence[type[Section]]) -> Fold:
            def body() -> list[Node]:
                return [Node("sg-grid sg-sections", *(kind(self) for kind in kinds))]

            return Fold(self, name, lambda: _(title), body)

        background = dict(_BACKGROUND)
        for game in games_with("DIFFICULTY_SECTIONS"):
            background |= offered(game, "DIFFICULTY_SECTIONS")
        return [
            plain("levels", N_("Every level"), (curves.ScoresNeeded, curves.OwnCurves)),
            plain("progress", N_("Am I improving?"), (curves.Progress,)),
            Fold(self, "plays", self._plays_title, lambda: [PlayList(self)]),
            Fold(self, "own", lambda: _("Your own levels"), lambda: [OwnLevels(self)]),
            Fold(self, "box", self._box_title, box),
            Fold(self, "table", lambda: _("How your games go"), table),
            *(plain(name, *fold) for name, fold in background.items()),
        ]

    def _plays_title(self) -> str:
        return _("Your plays: {count}").format(count=len(self.chosen_plays()))

    def _box_title(self) -> str:
        left = len(self.model.stand_ins)
        title = ngettext("Your box: one stand-in left", "Your box: {count} stand-ins left", left)
        return title.format(count=left) if left else _("Your box")

    @property
    def open_folds(self) -> list[str]:
        return self.query.get("open", "").split()

    def set_open(self, name: str, is_open: bool) -> None:
        others = [fold for fold in self.open_folds if fold != name]
        self.set_query(open=" ".join(others + [name] * is_open))
        self.follow()
        self.catch_up()

    @property
    def players(self) -> list[str]:
        return sorted({play["player"] for play in self.plays} - {""}, key=str.casefold)

    @property
    def player(self) -> str:
        """Empty for everyone."""
        chosen, players = self.query.get("player", ""), self.players
        return chosen if len(players) > 1 and chosen in players else ""

    def chosen_plays(self) -> list[dict[str, Any]]:
        player = self.player
        return [play for play in self.plays if player in ("", play["player"])]

    def reload(self) -> None:
        """Read the visitor's model and plays again, and redo all that rests on them."""
        self._save_now()
        self.plays = own_plays(self.store, self.visitor.id)
        self.levels = own_levels(self.notes)
        self._change(memory.saved_model(self.notes))

    def use(self, model: TableModel) -> None:
        self._saver.stop()
        memory.save_model(self.notes, model)
        self._change(model)
        self.session.tell(_("The curves now use these values."), "news")

    def try_out(self, model: TableModel) -> None:
        """For a slider, whose model is kept once it rests."""
        self._saver.start(_REST_SECONDS)
        self._change(model)

    def close(self) -> None:
        self._save_now()
        super().close()

    def follow(self) -> None:
        # Folds come first, since they make and drop the others.
        for kind in (Fold, Follower):
            for node in list(self._body.walk()):
                if isinstance(node, kind):
                    node.follow()

    @property
    def sections(self) -> list[Section]:
        return [node for node in self._body.walk() if isinstance(node, Section)]

    def catch_up(self) -> None:
        """Start on the next thing that is out of date: the answer, then each open section."""
        if self._job.is_pending:
            return
        if self.answer_is_stale:
            self.answer_is_stale = False
            inputs = (
                self.model,
                self.levels,
                memory.botbots_scores(self.plays),
                self.chosen_plays(),
            )
            self._job.start(partial(work_out, *inputs), self._answered, self._failed(self.lead))
            return
        for section in self.sections if self.has_answer else ():
            if section.is_stale and (section.is_live or not self._saver.is_pending):
                section.is_stale = False
                section.prepare()
                self._job.start(
                    section.content, partial(self._show, section), self._failed(section)
                )
                return

    def _change(self, own: TableModel) -> None:
        self.own, self.model = own, memory.with_typed_orders(self.notes, own)
        self.answer_is_stale = True
        self.follow()
        self.catch_up()

    def _answered(self, answer: Answer) -> None:
        self.answer, self.has_answer = answer, True
        for section in self.sections:
            section.is_stale |= section.follows_model
        self.follow()
        self.catch_up()

    def _show(self, panel: Panel, content: object) -> None:
        panel.show(content)
        self.catch_up()

    def _failed(self, panel: Panel) -> Callable[[Exception], None]:
        explain = self.session.explain
        return lambda problem: self._show(panel, html.note(explain(problem), kind="problem"))

    def _save_now(self) -> None:
        if self._saver.is_pending:
            self._saver.stop()
            memory.save_model(self.notes, self.own)

    def _come_to_rest(self) -> None:
        memory.save_model(self.notes, self.own)
        self.catch_up()

    def _resize(self, width: float) -> None:
        if width and self.narrow != (width < NARROW_PIXELS):
            self.narrow = not self.narrow
            for section in self.sections:
                section.refresh()
