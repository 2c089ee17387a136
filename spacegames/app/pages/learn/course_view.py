"""A course, one step at a time, up to the real game at its end."""

from collections.abc import Callable, Sequence
from urllib.parse import parse_qsl

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages.learn import overview, progress
from spacegames.app.pages.learn.exercise_view import ExerciseView
from spacegames.app.pages.learn.page import LearnPage
from spacegames.app.pages.take_along import save_backup
from spacegames.app.panel import Event, Panel
from spacegames.app.routes import address_of
from spacegames.core.i18n import _
from spacegames.core.registry import games_with
from spacegames.store.answers import Answer
from spacegames.teaching.classes.answers import answer_of, note_answer
from spacegames.teaching.courses import course, library
from spacegames.teaching.courses.outline import FINALE, Course
from spacegames.teaching.task import Verdict


def build(page: LearnPage) -> Sequence[Node]:
    name = page.query["course"]
    taught = library.find_course(page.notes, name) or course(_taught_in(name))
    page.heading = taught.title
    solved = progress.solved_steps(page.notes, taught)
    step = page.query.get("step")
    if step != FINALE and step not in taught.steps:
        step = progress.first_open(taught.steps, solved) or FINALE
    page.set_query(step=step)
    if step == FINALE:
        return [_finale(page, taught, solved)]
    assert step is not None

    def leave(step: str) -> None:
        page.go(course=step and taught.name, step=step)

    return [Walk(page, taught, step, leave).view]


def _taught_in(name: str) -> str:
    """A game without a course of its own may be what another's ends in."""
    names = games_with("COURSE")
    leading = (other for other in names if name in [real.game for real in course(other).games])
    return name if name in names else next(leading, name)


class Walk:
    """Moves from step to step on one canvas. `leave` gets FINALE at the end, and "" for Back."""

    def __init__(self, page: Page, taught: Course, step: str, leave: Callable[[str], object]):
        self._page, self._course, self.step, self._leave = page, taught, step, leave
        #: Whether the learner has to stay at this step.
        self.is_held = False
        self._since = page.session.now()
        self.trail = Panel(
            step=lambda event: None if self.is_held else self.show(event.value),
            back=lambda _event: self.is_held or leave(""),
        )
        self.view = ExerciseView(
            page, taught.step(step), on_verdict=self._judged, on_next=self.next, head=self.trail
        )
        self.show_trail()

    def solved(self) -> set[str]:
        return progress.solved_steps(self._page.notes, self._course)

    def keep(self, answer: Answer) -> None:
        with self._page.store.writing():
            note_answer(self._page.notes, self._course.name, answer)
            if answer.is_right:
                progress.note_solved(self._page.notes, self._course, self.step)

    def _judged(self, _verdict: Verdict) -> None:
        view, before, self._since = self.view, self._since, self._page.session.now()
        seconds = self._since - before
        self.keep(answer_of(view.attempt, self.step, hints=view.hints, seconds=seconds))
        self.show_trail()

    def next(self) -> None:
        following = self._course.steps[self._course.steps.index(self.step) + 1 :]
        if following:
            self.show(following[0])
        else:
            self._leave(FINALE)

    def show(self, step: str) -> None:
        task = self._course.step(step)
        self.step, self._since = step, self._page.session.now()
        self._page.set_query(step=step, push=True)
        self.view.show(task)
        self.show_trail()

    def show_trail(self) -> None:
        taught, lesson = self._course, self._course.lesson_of(self.step)
        solved = self.solved()
        place = _("Lesson {number} of {lessons}").format(
            number=taught.lessons.index(lesson) + 1, lessons=len(taught.lessons)
        )
        dots = [self._dot(step, step in solved) for step in lesson.steps]
        back = html.button(
            "",
            "back",
            style="quiet",
            symbol="previous",
            aria_label=_("All courses"),
            disabled=self.is_held,
        )
        heading = html.tag("h1", html.tag("small", place), lesson.title)
        number = _("Step {number}").format(number=taught.steps.index(self.step) + 1)
        self.view.seat.show(number, html.tag("b", self.caption()))
        self.trail.show(
            html.tag(
                "div", back, heading, html.tag("div", dots, class_="sg-steps"), class_="sg-trail"
            )
        )

    def caption(self) -> str:
        """Under the step's number, in a phone's bar."""
        return _("of {steps}").format(steps=len(self._course))

    def _dot(self, step: str, is_solved: bool) -> Markup:
        """Steps are numbered through the course, as a teacher calls them out."""
        number = self._course.steps.index(step) + 1
        label = _("Step {number}, solved") if is_solved else _("Step {number}")
        return html.tag(
            "button",
            html.icon("tick") if is_solved else number,
            type="button",
            class_="sg-step",
            aria_label=label.format(number=number),
            aria_current=step == self.step and "step",
            data_done=is_solved,
            disabled=self.is_held,
            data_action="step",
            data_value=step,
        )


def _finale(page: LearnPage, taught: Course, solved: set[str]) -> Panel:
    def start_over(_event: Event) -> None:
        progress.forget(page.notes, taught)
        page.go(course=taught.name)

    offers = [
        html.stack(
            html.tag("p", _(real.text)),
            html.link_button(
                _(real.label),
                address_of(real.game),
                style="plain" if number else "primary",
                symbol="play",
            ),
        )
        for number, real in enumerate(taught.games)
    ]
    praise = _("You have solved every step. Well done!")
    question = _("Forget which steps you have solved in this course?")
    card = html.tag(
        "section",
        overview.cover(taught),
        html.tag("h1", _("Now for a real game!") if offers else taught.title),
        offers,
        not offers and len(solved) == len(taught) and html.note(praise, kind="good"),
        overview.lesson_list(taught, solved),
        not offers and html.button(_("Save a backup to hand in"), "save", symbol="download"),
        html.row(
            html.button(_("All courses"), "go", style="quiet", symbol="previous"),
            html.button(
                _("Start the course again"),
                "over",
                style="quiet",
                symbol="undo",
                data_confirm=question,
            ),
        ),
        class_="sg-card sg-course sg-finale",
    )
    return Panel(
        card,
        over=start_over,
        save=lambda _event: save_backup(page.session),
        go=lambda event: page.go(**dict(parse_qsl(event.value))),
    )
