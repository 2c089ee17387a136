"""A visitor's own course: its steps in order, what can be added, and its file."""

import re
import secrets
from collections.abc import Sequence

from markupsafe import Markup
from msgspec.structs import replace

from spacegames.app import html
from spacegames.app.pages.editor import drafts, forms
from spacegames.app.pages.learn.page import LearnPage
from spacegames.app.panel import Event, Panel
from spacegames.app.routes import address_of
from spacegames.app.timers import Job
from spacegames.core.i18n import _
from spacegames.core.registry import game_class
from spacegames.drawing.lineup import games_in_order
from spacegames.drawing.presenter import presenter_of
from spacegames.teaching.courses import course, library
from spacegames.teaching.courses.file import MAX_COURSE_BYTES, CourseFile
from spacegames.teaching.courses.outline import Course
from spacegames.teaching.courses.steps import MAX_TITLE, DrillStep, OwnStep, ShippedStep, Step
from spacegames.teaching.draft import Draft
from spacegames.teaching.drills import drills_of


class CoursePlan(Panel):
    def __init__(self, page: LearnPage) -> None:
        super().__init__(
            **{
                name: getattr(self, f"_{name}")
                for name in (
                    *("describe", "up", "down", "edit", "remove", "new_exercise"),
                    *("add_shipped", "add_drill", "open", "download", "upload", "settle"),
                    *("switch", "new_course", "delete", "back"),
                )
            }
        )
        self._page = page
        self._job = Job(page.session, self)
        #: An upload that bears the name of another course here.
        self._rival: CourseFile | None = None
        self.file = drafts.course_file(page.notes, page.query["plan"])
        page.heading = _("Your own course")
        self._refresh()

    def _latest(self) -> CourseFile:
        """Another tab may have changed it."""
        return library.own_file(self._page.notes, self.file.name) or self.file

    def _keep(self, file: CourseFile) -> None:
        drafts.keep_course(self._page.notes, file)
        self.file = library.own_file(self._page.notes, file.name) or file
        self._page.set_query(plan=file.name)
        self._refresh()

    def _keep_steps(self, steps: Sequence[Step]) -> None:
        self._keep(replace(self._latest(), steps=tuple(steps)))

    def _steps_and_index(self, event: Event) -> tuple[list[Step], int | None]:
        steps = list(self._latest().steps)
        return steps, next((n for n, step in enumerate(steps) if step.name == event.value), None)

    def _describe(self, event: Event) -> None:
        title = event.values["title"].strip() or self.file.title
        self._keep(replace(self._latest(), title=title, summary=event.values["summary"].strip()))

    def _up(self, event: Event, by: int = -1) -> None:
        steps, index = self._steps_and_index(event)
        if index is not None and 0 <= index + by < len(steps):
            # The lessons begin where they did.
            one, other = steps[index], steps[index + by]
            steps[index] = replace(other, lesson=one.lesson)
            steps[index + by] = replace(one, lesson=other.lesson)
        self._keep_steps(steps)

    def _down(self, event: Event) -> None:
        self._up(event, by=1)

    def _remove(self, event: Event) -> None:
        steps, index = self._steps_and_index(event)
        if index is not None:
            lesson = steps.pop(index).lesson
            steps[index : index + 1] = [
                replace(step, lesson=step.lesson or lesson) for step in steps[index : index + 1]
            ]
        self._keep_steps(steps)

    def _edit(self, event: Event) -> None:
        steps, index = self._steps_and_index(event)
        if index is not None and isinstance(step := steps[index], OwnStep):
            drafts.keep(self._page, drafts.STEP, Draft.of_step(step, self.file.name))
            self._page.go(edit=drafts.STEP)

    def _new_exercise(self, event: Event) -> None:
        self._keep(self._latest())
        draft = drafts.current(self._page, event.value)
        drafts.keep(self._page, event.value, replace(draft, course=self.file.name))
        self._page.go(edit=event.value)

    def _add_shipped(self, event: Event) -> None:
        name, _space, step = event.values["step"].partition(" ")
        added = [ShippedStep(name, one) for one in ([step] if step else course(name).steps)]
        self._keep_steps([*self._latest().steps, *added])

    def _add_drill(self, event: Event) -> None:
        name, _space, kind = event.values["drill"].partition(" ")
        self._keep_steps([*self._latest().steps, DrillStep(name, kind, secrets.randbelow(10**6))])

    def _open(self, _event: Event) -> None:
        self._page.go(course=self.file.name, step=self.file.steps[0].name)

    def _download(self, _event: Event) -> None:
        file = self._latest()
        name = re.sub(r"\W+", "-", file.title).strip("-") or "course"
        self._page.bridge.download(f"{name}.json", file.to_json().encode())

    def _upload(self, event: Event) -> None:
        def failed(problem: Exception) -> None:
            self._refresh()
            raise problem

        self._job.start(lambda: Course.load(event.data).to_file(), self._uploaded, failed)
        self._refresh()

    def _uploaded(self, file: CourseFile) -> None:
        known = library.own_file(self._page.notes, file.name)
        if known is None or known.to_json() == file.to_json():
            self._keep(file)
        else:
            self._rival = file
            self._refresh()
        self._page.bridge.scroll_to_top()

    def _settle(self, event: Event) -> None:
        file, self._rival = self._rival, None
        if file:
            name = file.name if event.value == "replace" else drafts.new_course_file().name
            self._keep(replace(file, name=name))

    def _switch(self, event: Event) -> None:
        self._keep(drafts.course_file(self._page.notes, event.values["course"]))

    def _new_course(self, _event: Event) -> None:
        self._keep(drafts.new_course_file())

    def _delete(self, _event: Event) -> None:
        library.discard(self._page.notes, self.file.name)
        self._page.go(plan="last")

    def _back(self, _event: Event) -> None:
        self._page.go()

    def _refresh(self) -> None:
        file = self.file
        back = html.button(
            "", "back", style="quiet", symbol="previous", aria_label=_("All courses")
        )
        about = html.form(
            html.field(_("Title"), "title", file.title, maxlength=MAX_TITLE),
            forms.text_area(_("What it is about"), "summary", file.summary),
            on_change="describe",
            on_submit="describe",
            is_live=True,
        )
        rows = [_row(step, n, len(file.steps)) for n, step in enumerate(file.steps, start=1)]
        steps = html.card(
            _("Steps"),
            html.tag("ol", rows, class_="sg-plan-steps")
            if rows
            else html.muted(_("No steps yet. Make an exercise, or take some of ours.")),
            bool(rows)
            and html.button(_("Open as a pupil"), "open", symbol="play", style="primary"),
            bool(rows)
            and self._page.session.host.has_devices
            and html.link_button(
                _("Open a class"), address_of("class", course=file.name), symbol="people"
            ),
        )
        self.show(
            html.stack(
                html.tag("div", back, html.tag("h1", _("Your own course")), class_="sg-trail"),
                self._rival and _rival_note(self._rival),
                html.tag(
                    "div",
                    html.stack(html.card(None, about), steps),
                    html.stack(_additions(), self._files()),
                    class_="sg-plan",
                ),
            )
        )

    def _files(self) -> Markup:
        names = [(own.title, own.name) for own in library.own_courses(self._page.notes)]
        question = _("Delete this course with all its steps?")
        return html.card(
            _("Your courses"),
            len(names) > 1
            and html.form(
                html.select(_("Work on"), "course", names, self.file.name), on_change="switch"
            ),
            self._job.is_pending and html.note(_("Checking…")),
            html.row(
                html.button(
                    _("Download the course"),
                    "download",
                    symbol="download",
                    disabled=not self.file.steps,
                ),
                html.upload(_("Open a course file"), "upload", MAX_COURSE_BYTES, accept=".json"),
                html.button(_("New course"), "new_course", symbol="new", data_once=True),
                html.button(
                    _("Delete the course"), "delete", symbol="delete", data_confirm=question
                ),
            ),
        )


def _title_of(game: str) -> str:
    return presenter_of(game_class(game)).title()


def _row(step: Step, number: int, count: int) -> Markup:
    if isinstance(step, OwnStep):
        label, kind = step.title or step.text, _("Your exercise")
    elif isinstance(step, DrillStep):
        drills = drills_of(step.game)
        label, kind = _(drills.kinds[step.kind].title if step.kind else drills.title), _("Drill")
    else:
        label, kind = step.task().title, _("From our course")

    def button(action: str, symbol: str, spoken: str, **more: object) -> Markup:
        names = {"aria_label": spoken.format(number=number), "title": spoken.format(number=number)}
        return html.button("", action, step.name, style="quiet", symbol=symbol, **names, **more)

    question = isinstance(step, OwnStep) and _("Remove this exercise for good?")
    return html.tag(
        "li",
        html.tag("span", number, class_="sg-step"),
        html.tag(
            "p", html.tag("b", label), html.tag("small", f"{kind} · {_title_of(step.game_name)}")
        ),
        html.tag(
            "div",
            isinstance(step, OwnStep) and button("edit", "edit", _("Edit step {number}")),
            button("up", "up", _("Move step {number} up"), disabled=number == 1),
            button("down", "down", _("Move step {number} down"), disabled=number == count),
            button(
                "remove", "delete", _("Remove step {number}"), data_confirm=question, data_once=True
            ),
        ),
        data_id=step.name,
    )


def _additions() -> Markup:
    editors = [
        html.button(_title_of(name), "new_exercise", name, symbol="new")
        for name in games_in_order("EDITOR")
    ]
    shipped, drills = [], []
    for taught in map(course, games_in_order("COURSE")):
        steps = [
            (task.title or task.text, name) for task, name in zip(taught, taught.steps, strict=True)
        ]
        shipped.append((taught.title, taught.name, [*steps, (_("The whole course"), "")]))
    for name in games_in_order("DRILLS"):
        kinds = [(_(kind.title), key) for key, kind in drills_of(name).kinds.items()]
        drills.append((_(drills_of(name).title), name, kinds))
    return html.card(
        _("Add a step"),
        html.muted(_("An exercise of your own. Any position of a replay can become one, too.")),
        html.row(editors),
        _picker(_("A step from our courses"), "step", shipped, "add_shipped"),
        _picker(_("A new drill"), "drill", drills, "add_drill"),
    )


def _picker(
    label: str, name: str, groups: Sequence[tuple[str, str, list[tuple[str, str]]]], action: str
) -> Markup:
    options = [
        html.tag(
            "optgroup",
            [html.tag("option", text, value=f"{game} {value}") for text, value in entries],
            label=title,
        )
        for title, game, entries in groups
    ]
    field = html.tag("label", label, html.tag("select", options, name=name), class_="sg-field")
    row = html.tag("div", field, html.submit(_("Add"), style="plain"), class_="sg-row sg-search")
    return html.form(row, on_submit=action)


def _rival_note(file: CourseFile) -> Markup:
    text = _("You already have another version of “{title}”.").format(title=file.title)
    return html.card(
        None,
        html.note(text),
        html.row(
            html.button(_("Keep both"), "settle", "both", style="primary"),
            html.button(_("Replace mine"), "settle", "replace"),
        ),
    )
