"""One exercise: the board, with what to read, the task and the verdict always in view."""

from collections.abc import Callable

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.board import Board
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages import rule_view
from spacegames.app.pages.display_choices import QUICK_PACE
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import PlayScreen, Sheet
from spacegames.core.control import LET_CHANCE
from spacegames.core.i18n import _
from spacegames.core.registry import offered
from spacegames.drawing.kit import RULE_COMMAND
from spacegames.drawing.presenter import presenter_of
from spacegames.drawing.svg import to_svg
from spacegames.teaching.attempt import BoardAttempt, QuestionAttempt, attempt_at
from spacegames.teaching.exercise import Forbidden
from spacegames.teaching.question import Question
from spacegames.teaching.task import Task, Verdict


class _Text(Node):
    script = "lesson"


class ExerciseView(PlayScreen):
    """`on_verdict` hears of every judged answer. With `on_next`, a solved exercise offers Next.

    `show` puts another exercise on the same canvas.
    """

    def __init__(
        self,
        page: Page,
        task: Task,
        *,
        on_verdict: Callable[[Verdict], object] = lambda verdict: None,
        on_next: Callable[[], object] | None = None,
        with_intro: bool = True,
        head: Node | None = None,
    ) -> None:
        self._page, self._on_verdict, self._on_next = page, on_verdict, on_next
        self._with_intro = with_intro
        self.on_hint: Callable[[], object] = lambda: None
        self.board: Board | None = None
        self._intro, self._picture = Panel(), Panel()
        self.bar = Panel(choose=self._choose, rule=lambda event: self._show_rule(event.value))
        self.tools = Panel(
            hint=self._hint,
            again=lambda _event: self.restart(),
            next=lambda _event: self._on_next and self._on_next(),
        )
        self._rules = Panel(rule=lambda event: self._show_rule(event.value))
        self._intro.set_class("sg-lesson-intro")
        self.bar.set_class("sg-lesson-bar")
        self._place = Node("sg-lesson-board", self._picture)
        rules = Sheet("rules", _("Rules"), self._rules, symbol="rules", in_bar="roomy")
        text = self._text = _Text("sg-lesson-text", self._intro, self.bar)
        super().__init__(
            page.session, _("Learn"), self._place, self.tools, [rules], dock=text, head=head
        )
        self.set_class("sg-lesson")
        self.show(task)

    def show(self, task: Task) -> None:
        self.task = task
        #: How often the learner has asked for a hint.
        self.hints = 0
        self._intro.show(self._with_intro and _introduction(task))
        self._rules.show(_rules_of(task))
        self._text.set(shown=self._text.properties.get("shown", 0) + 1)
        self.close_sheet()
        self.restart()

    def offer_next(self, on_next: Callable[[], object] | None) -> None:
        self._on_next = on_next
        self.tools.show(self._buttons())

    def restart(self) -> None:
        self.attempt = attempt_at(self.task)
        self._advice = ""
        self._reported: Verdict | None = None
        self._seat_board()
        self._refresh()

    def _seat_board(self) -> None:
        task = self.task
        has_board = _has_board(task)
        if self.board and not (has_board and self.board.presenter is presenter_of(task.game)):
            self._place.children = [self._picture]
            self.board = None
        if self.board:
            self.board.seat_at(self.attempt)
        elif has_board:
            self.board = Board(
                self._page.session,
                self.attempt,
                on_change=self._moved,
                on_refusal=lambda _refusal: self._moved(),
                on_command=self._command,
            )
            self.board.stage.pace = QUICK_PACE if "quick" in self._page.query else 1
            self._place.children = [self.board, self._picture]

    def _moved(self) -> None:
        self._advice = ""
        self._refresh()

    def _refresh(self) -> None:
        task, attempt = self.task, self.attempt
        pictures = task.pictures if isinstance(task, Question) else ()
        scene = pictures[-1 if attempt.verdict else 0] if pictures else None
        self._picture.show(
            scene and html.tag("div", Markup(to_svg(scene, task.text)), class_="sg-lesson-picture")
        )
        self.bar.show(
            html.tag("p", task.text, class_="sg-lesson-task"),
            self._choices(),
            html.tag("div", self._feedback(), role="status"),
        )
        self.tools.show(self._buttons())
        if attempt.feedback is not None and attempt.feedback is not self._reported:
            self._reported = attempt.feedback
            self._on_verdict(attempt.feedback)

    def _choices(self) -> Markup | None:
        attempt = self.attempt
        if not isinstance(attempt, QuestionAttempt):
            return None
        buttons = [
            html.button(
                label,
                "choose",
                number,
                disabled=choice in attempt.tried,
                data_right=bool(attempt.verdict),
            )
            for number, (choice, label) in enumerate(attempt.question.labels.items())
            if not attempt.verdict or choice == attempt.question.answer
        ]
        return html.tag("div", buttons, class_="sg-lesson-choices")

    def _feedback(self) -> Markup | None:
        verdict = self.attempt.feedback
        if self._advice:
            return html.note(self._advice)
        if verdict is None:
            return None
        if verdict:
            opening = _("Refused, as it should be!") if self._is_forbidden else _("Well done!")
            return html.note(html.tag("b", opening), " ", verdict.text, kind="good")
        rule = self.task.game.rules[verdict.rule] if verdict.rule else None
        text = verdict.text or (rule.text if rule else "")
        link = rule and _rule_button(rule.id, _("See the rule"))
        return html.note(html.tag("b", _("Not quite.")), " ", text, " ", link, kind="problem")

    @property
    def _is_forbidden(self) -> bool:
        return isinstance(self.task, Forbidden)

    def _buttons(self) -> list[object]:
        task, verdict = self.task, self.attempt.verdict
        is_question = isinstance(task, Question)
        is_open = not verdict if is_question else verdict is None
        hint = html.button(
            _("Show me") if self.hints and not is_question else _("Hint"),
            "hint",
            symbol="hint",
            data_once=True,
            disabled=not is_open or (is_question and not (task.hint or task.rules)),
        )
        again = html.button(
            _("Once more") if verdict else _("Try again"),
            "again",
            symbol="undo",
            style="plain" if is_open or verdict else "primary",
            disabled=not self.attempt.is_touched,
        )
        onward = html.button(_("Next"), "next", symbol="next", style="primary")
        return [onward if verdict and self._on_next else hint, again]

    def _hint(self, _event: Event) -> None:
        """First in words; asked again, on the board."""
        task, attempt = self.task, self.attempt
        if isinstance(attempt, BoardAttempt) and (self.hints or not task.hint):
            self._advice = self._point_the_way(attempt)
        elif task.hint or task.rules:
            self._advice = task.hint or task.game.rules[task.rules[0]].text
        self.hints += 1
        self._refresh()
        self.on_hint()

    def _point_the_way(self, attempt: BoardAttempt) -> str:
        assert self.board is not None
        if not self.board.is_active:
            return _("There is no hint just now.")
        way = attempt.way_on()
        if not way and attempt.is_touched:
            return _("I see no way on from here. Tap “Try again” to start afresh.")
        if not way:
            return self.task.hint or _("There is no hint just now.")
        if way[0] == LET_CHANCE:
            return _("Chance comes first: roll or draw.")
        return point_out(self.board, way)

    def _choose(self, event: Event) -> None:
        attempt = self.attempt
        if isinstance(attempt, QuestionAttempt):
            attempt.choose(list(attempt.question.labels)[int(event.value)])
            if self.board:
                self.board.redraw()
            self._moved()

    def _command(self, command: str) -> None:
        if command.startswith(RULE_COMMAND):
            self._show_rule(command.removeprefix(RULE_COMMAND))
        elif command.startswith("next") and self._on_next and self.attempt.verdict:
            # A finished board may offer a way onward, such as the next level.
            self._on_next()
        else:
            self.restart()

    def _show_rule(self, rule_id: str) -> None:
        page = self._page
        rule = rule_view.one_rule(self.task.game, rule_id, with_link=not page.embedded)
        page.bridge.show_dialog(rule)


def point_out(board: Board, way: list[str]) -> str:
    """Mark the first of these actions on the board, and say it in words."""
    presenter, view, action = board.presenter, board.view, way[0]
    words, focus = presenter.phrase(view, action), None
    if hint := offered(view.game, "LESSON_HINT"):
        words, focus = hint(board.match.state, way, words)
    board.point_at(action, focus or presenter.hint_focus(view, action, board.ui.focus), words)
    return words


def _has_board(task: Task) -> bool:
    return not (isinstance(task, Question) and task.pictures)


def _introduction(task: Task) -> Markup:
    title = html.tag("h2", task.title) if task.title else None
    return html.join(title, " " if title else None, task.intro and html.tag("p", task.intro))


def _rules_of(task: Task) -> Markup:
    entries = [
        html.tag(
            "div",
            _rule_button(rule.id, _("Rule {rule}").format(rule=rule.id), html.source_tag(rule)),
            html.tag("p", rule.text),
        )
        for rule in (task.game.rules[rule_id] for rule_id in task.rules)
    ]
    stand_ins = _has_board(task) and presenter_of(task.game).stand_ins(task.game)
    intro = task.intro and html.muted(task.intro)
    return html.stack(intro, entries, html.note(stand_ins) if stand_ins else None)


def _rule_button(rule_id: str, *content: object) -> Markup:
    return html.tag(
        "button", *content, type="button", class_="sg-rule", data_action="rule", data_value=rule_id
    )
