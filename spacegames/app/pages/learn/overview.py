"""The courses on offer, and how far the visitor has come in each."""

from collections.abc import Sequence
from urllib.parse import parse_qsl, urlencode

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.pages.learn import progress
from spacegames.app.pages.learn.page import LearnPage
from spacegames.app.panel import Panel
from spacegames.core.i18n import _
from spacegames.core.registry import game_class
from spacegames.drawing.lineup import games_in_order
from spacegames.drawing.presenter import presenter_of
from spacegames.drawing.svg import to_svg
from spacegames.store.notes import Notes
from spacegames.teaching.courses import course, library
from spacegames.teaching.courses.outline import Course, Lesson


def build(page: LearnPage) -> Sequence[Node]:
    hero = html.tag(
        "header",
        html.tag("h1", _("Learn by playing")),
        html.tag(
            "p", _("About fifteen minutes for each game, on a live board. No rulebook needed.")
        ),
        class_="sg-stack sg-hero",
    )
    added = {c.name: c for c in (*library.hosted_courses(), *library.own_courses(page.notes)) if c}
    courses = [*added.values(), *map(course, games_in_order("COURSE"))]
    cards = [_course_card(taught, page.notes) for taught in courses]
    content = html.stack(
        hero, html.grid(cards, cell=290), html.grid(page.further_tiles(), cell=270)
    )
    return [Panel(content, go=lambda event: page.go(**dict(parse_qsl(event.value))))]


def cover(taught: Course) -> Markup:
    scene = presenter_of(game_class(taught.game_of(taught.steps[0]))).cover()
    return html.tag("div", Markup(to_svg(scene)), class_="sg-cover", aria_hidden="true")


def _course_card(taught: Course, notes: Notes) -> Markup:
    solved = progress.solved_steps(notes, taught)
    if not solved:
        label = _("Start the course")
    elif len(solved) < len(taught.steps):
        label = _("Continue the course")
    else:
        label = _("On to a real game") if taught.games else _("Look at it again")
    return html.tag(
        "section",
        cover(taught),
        html.tag("h2", taught.title),
        html.muted(taught.summary),
        lesson_list(taught, solved),
        html.button(
            label, "go", urlencode({"course": taught.name}), style="primary", symbol="play"
        ),
        html.button(
            _("Worksheet to print"), "go", urlencode({"print": taught.name}), style="quiet"
        ),
        class_="sg-card sg-course",
        data_course=taught.name,
    )


def _title(taught: Course, lesson: Lesson) -> str:
    """An untitled lesson bears the course's title, which tells none from another."""
    if lesson.title != taught.title:
        return lesson.title
    first, count = taught.steps.index(lesson.steps[0]) + 1, len(lesson.steps)
    text = _("Step {number}") if count == 1 else _("Steps {number} to {last}")
    return text.format(number=first, last=first + count - 1)


def lesson_list(taught: Course, solved: set[str]) -> Markup:
    """Each row asks its panel's handler `go` for the lesson's first open step."""
    rows = []
    for number, lesson in enumerate(taught.lessons, start=1):
        waiting = progress.first_open(lesson.steps, solved)
        count = _("{solved} of {steps}").format(
            solved=len(solved & set(lesson.steps)), steps=len(lesson.steps)
        )
        mark = number if waiting else html.icon("tick")
        rows.append(
            html.tag(
                "button",
                html.tag("span", mark, class_="sg-step", data_done=not waiting),
                _title(taught, lesson),
                html.tag("span", count, class_="sg-muted"),
                type="button",
                data_action="go",
                data_value=urlencode({"course": taught.name, "step": waiting or lesson.steps[0]}),
            )
        )
    return html.tag("div", rows, class_="sg-lessons")
