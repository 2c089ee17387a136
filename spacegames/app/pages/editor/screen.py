"""One exercise in the making: its board, its words, and whether it can be solved."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.pages.editor import drafts, forms
from spacegames.app.pages.learn.exercise_view import ExerciseView
from spacegames.app.pages.learn.page import LearnPage
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import PlayScreen, Sheet
from spacegames.app.stage import Stage
from spacegames.app.timers import Job, Timer
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _, ngettext
from spacegames.drawing.presenter import UiState, presenter_of
from spacegames.drawing.scene import Intent
from spacegames.teaching.courses import library
from spacegames.teaching.courses.steps import MAX_MOVES, ExerciseStep, Step, with_solution
from spacegames.teaching.draft import Draft
from spacegames.teaching.exercise import SEARCH_LIMIT, Exercise, Forbidden, Undecided
from spacegames.teaching.task import Verdict

#: The search waits for a pause in the dragging.
_CHECK_DELAY = 0.4


class Finding(NamedTuple):
    text: str
    kind: forms.NoteKind = "info"


class EditorScreen(PlayScreen):
    def __init__(self, page: LearnPage) -> None:
        self._page, self._slot = page, page.query["edit"]
        self.draft = drafts.current(page, self._slot)
        self._held, self._finding = "", Finding("")
        self._earlier: list[Draft] = []
        session = page.session
        self.stage = Stage(session, self._take, self._draw, _("Make an exercise"))
        self._pause = Timer(session, self.stage, self._check)
        self._search, self._saving = Job(session, self.stage), Job(session, self.stage)
        handlers = {"trial": self._try, "add": self._add, "undo": self._undo, "plan": self._plan}
        self.tools, self._actions = Panel(**handlers), Panel(**handlers)
        self.task_form = Panel(write=self._write)
        self.position_form = Panel(choose=self._choose, reset=self._reset, **handlers)
        sheets = [
            Sheet(
                "position", _("Position"), self.position_form, symbol="settings", in_bar="always"
            ),
            Sheet("task", _("Task"), self.task_form, self._actions, symbol="edit", in_bar="always"),
        ]
        super().__init__(
            session, _("Make an exercise"), self.stage, self.tools, sheets, resting="task"
        )
        self.set_class("sg-editor")
        if self.draft.editor is None:
            sheets[0].offer(False)
            self.open_sheet("task")
        self._changed_draft()

    def _change(self, draft: Draft) -> None:
        former = self.draft
        if draft != former:
            drafts.keep(self._page, self._slot, draft)
            self.draft = draft
            if (draft.start, draft.game, draft.script) != (
                former.start,
                former.game,
                former.script,
            ):
                self._earlier.append(former)
        self._changed_draft(is_anew=_question_of(draft) != _question_of(former))

    def _changed_draft(self, *, is_anew: bool = True) -> None:
        if is_anew:
            self._search.stop()
            self._finding = Finding(_("Checking…"))
            self._pause.start(_CHECK_DELAY)
        notes = self._page.notes
        target = drafts.course_file(notes, self.draft.course).name
        self.task_form.show(forms.task(self.draft, library.own_courses(notes), target))
        self.position_form.show(forms.position(self.draft, can_undo=bool(self._earlier)))
        self._show_finding()

    def _check(self) -> None:
        draft = self.draft
        self._search.start(lambda: _finding_on(draft), self._found)

    def _found(self, finding: Finding) -> None:
        self._finding = finding
        self._show_finding()

    def _show_finding(self) -> None:
        is_new, is_busy = not self.draft.name, self._saving.is_pending
        self.tools.show(forms.buttons(is_new=is_new, is_busy=is_busy, in_bar=True))
        self._actions.show(
            html.stack(
                html.tag(
                    "div", html.note(self._finding.text, kind=self._finding.kind), role="status"
                ),
                html.row(forms.buttons(is_new=is_new, is_busy=is_busy, in_bar=False)),
                html.button(_("To my course"), "plan", style="quiet", symbol="log"),
            )
        )
        self._draw()

    def _draw(self) -> None:
        note = _("Now choose its place.") if self._held else self._finding.text
        if self.draft.editor and not (self._held or self._earlier):
            note = _("Drag the pieces, or tap one and then its place.") + " " + note
        state = self.draft.position
        view = state.view(0)
        description = presenter_of(state.game).describe(view, UiState(active=False))
        scene = drafts.scene(self.draft, self._held, self.stage.layout, note)
        self.stage.show(scene, description, news=note)

    def _take(self, intent: Intent) -> None:
        self._held, draft = str(intent.focus or ""), self.draft
        try:
            if intent.command and draft.editor and draft.setup is not None:
                game = draft.game.load()
                setup = draft.editor.moved(game, draft.setup, *intent.command.split())
                self._change(draft.with_setup(game, setup))
        finally:
            self._draw()

    def _choose(self, event: Event) -> None:
        draft = self.draft
        assert draft.editor is not None
        assert draft.setup is not None
        self._held = ""
        try:
            for field in draft.editor.fields(draft.game.load(), draft.setup):
                values = {str(value): value for _label, value in field.choices}
                text = event.values.get(field.name, "")
                if text in values and text != str(field.chosen):
                    # Other fields may depend on this one, so their old values mean nothing.
                    changed = draft.editor.chosen(
                        draft.game.load(), draft.setup, field.name, values[text]
                    )
                    self._change(draft.with_setup(*changed))
                    break
        finally:
            self._changed_draft(is_anew=False)

    def _write(self, event: Event) -> None:
        self._change(forms.written(self.draft, event.values))

    def _undo(self, _event: Event) -> None:
        if self._earlier:
            former, self._held = self._earlier.pop(), ""
            earlier = self._earlier[:]
            typed = {
                key: getattr(self.draft, key) for key in ("words", "answer", "wrong", "course")
            }
            self._change(replace(former, **typed))
            self._earlier = earlier
            self._changed_draft(is_anew=False)

    def _reset(self, _event: Event) -> None:
        draft, self._held = self.draft, ""
        assert draft.editor is not None
        game = draft.game.load()
        self._change(draft.with_setup(game, draft.editor.example(game)))

    def _try(self, _event: Event) -> None:
        self.draft.step().task()
        self._page.go(edit=self._slot, **{"try": "1"})

    def _plan(self, _event: Event) -> None:
        self._page.go(plan=self.draft.course or "last")

    def _add(self, _event: Event) -> None:
        if not self._saving.is_pending:
            step = self.draft.step()
            step.check()
            self._saving.start(lambda: with_solution(step), self._added, self._refused)
            self._found(Finding(_("Checking…")))

    def _refused(self, problem: Exception) -> None:
        self._found(_refusal(problem) if isinstance(problem, SpacegamesError) else Finding(""))
        self._page.session.tell(self._finding.text or self._page.session.explain(problem))

    def _added(self, step: Step) -> None:
        page, draft = self._page, self.draft
        file = drafts.course_file(page.notes, draft.course)
        steps, names = list(file.steps), [known.name for known in file.steps]
        if draft.name in names:
            index = names.index(draft.name)
            steps[index] = replace(step, lesson=steps[index].lesson)
        else:
            steps.append(step)
        try:
            drafts.keep_course(page.notes, replace(file, steps=tuple(steps)))
        finally:
            self._show_finding()
        if not draft.name:
            # The position stays, since the next exercise is often a variation.
            drafts.keep(page, self._slot, replace(draft, words={}, answer="", wrong=()))
        page.go(plan=file.name)


def _question_of(draft: Draft) -> Draft:
    """All that bears on whether it can be solved."""
    has_text = bool(draft.words.get("text"))
    return replace(draft, words={"text": "?" * has_text}, course="", setup=None)


def _finding_on(draft: Draft) -> Finding:
    try:
        task = draft.step().task()
        if not isinstance(task, Exercise):
            return Finding(_("The question is ready."), "good")
        moves = len(task._proven_solution(SEARCH_LIMIT))
    except SpacegamesError as problem:
        return _refusal(problem)
    if isinstance(task, Forbidden):
        return Finding(_("The pupil can try that here."), "good")
    text = ngettext(
        "It can be solved in {count} move.", "It can be solved in {count} moves.", moves
    )
    return Finding(text.format(count=moves), "good")


def _refusal(problem: SpacegamesError) -> Finding:
    if isinstance(problem, Undecided):
        return Finding(_("No solution found so far. Solve it yourself with “Try it”."))
    return Finding(str(problem), "problem")


def trial(page: LearnPage) -> Node:
    """The draft as a pupil gets it. A teacher's way to the goal is kept as its solution."""
    slot = page.query["edit"]
    step = drafts.current(page, slot).step()
    task = step.task()

    def judged(verdict: Verdict) -> None:
        way = _learners_actions(view)
        is_way = isinstance(step, ExerciseStep) and isinstance(task, Exercise) and task.check(way)
        if verdict and is_way and len(way) <= MAX_MOVES:
            drafts.keep(page, slot, replace(drafts.current(page, slot), solution=tuple(way)))

    def back(_event: Event | None = None) -> None:
        page.go(edit=slot)

    view = ExerciseView(page, task, on_verdict=judged, on_next=back)
    leave = Panel(html.button(_("Edit"), "back", symbol="edit"), back=back)
    bar = view.tools.parent
    assert bar is not None
    bar.children = [leave, *bar.children]
    return view


def _learners_actions(view: ExerciseView) -> Sequence[str]:
    seat, moves = view.task.learner, view.attempt.match.moves
    return [m.action for m in moves if seat in (m.before.to_move, m.before.chance_seat)]
