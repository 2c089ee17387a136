"""A course on paper, with its answer key on a page of its own."""

from pathlib import Path

from markupsafe import Markup

from spacegames.core.game import Game
from spacegames.core.i18n import _, current_language
from spacegames.core.state import CHANCE
from spacegames.drawing.paper import on_paper as for_a_printer
from spacegames.drawing.presenter import presenter_of
from spacegames.drawing.svg import to_svg
from spacegames.drawing.text import font_faces
from spacegames.teaching import courses, on_paper
from spacegames.teaching.courses.outline import Course
from spacegames.teaching.exercise import Exercise
from spacegames.teaching.question import Question
from spacegames.teaching.reference.aid import Printout
from spacegames.teaching.task import Task


def worksheet(course: Course | str | Game, *, answers: bool = True) -> Printout:
    """A course, or a game's own, to print in the present language."""
    taught = course if isinstance(course, Course) else courses.course(course)
    tasks = list(taught)
    key = Markup("<aside><h2>{}</h2><ol>{}</ol></aside>").format(
        _("Answer key: {course}").format(course=taught.title),
        Markup().join(Markup("<li>{} <i>{}</i></li>").format(_answer(t), t.success) for t in tasks),
    )
    stand_ins = dict.fromkeys(presenter_of(task.game).stand_ins(task.game) for task in tasks)
    page = Markup(
        '<!doctype html><html lang="{language}"><head><meta charset="utf-8"><title>{title}</title>'
        "<style>{style}</style></head><body><header><h1>{title}</h1><p>{name}: {line}</p></header>"
        "{steps}<footer>{notes}</footer>{key}</body></html>"
    ).format(
        language=current_language(),
        title=taught.title,
        style=Markup(font_faces() + Path(__file__).with_suffix(".css").read_text("utf-8")),
        name=_("Name"),
        line="_" * 28,
        steps=Markup().join(_step(number, task) for number, task in enumerate(tasks, start=1)),
        notes=" ".join(filter(None, stand_ins)),
        key=key if answers else "",
    )
    return Printout(taught.title, f"{taught.name}-worksheet-{current_language()}.html", str(page))


def _step(number: int, task: Task) -> Markup:
    scene, words = on_paper.scene(task)
    if isinstance(task, Question):
        choices = Markup().join(Markup("<li>{}</li>").format(c) for c in task.labels.values())
        space = Markup("<ul>{}</ul>").format(choices)
    else:
        space = Markup("<p>{}</p><hr><hr>").format(_("Draw it on the picture, or write it down."))
    return Markup(
        "<section>{}<div><h3>{}. {}</h3><p>{}</p><p><b>{}</b></p>{}</div></section>"
    ).format(
        Markup(to_svg(for_a_printer(scene), words)),
        number,
        task.title,
        task.intro,
        task.text,
        space,
    )


def _answer(task: Task) -> str:
    if isinstance(task, Question):
        return f"{task.labels[task.answer]}."
    assert isinstance(task, Exercise)
    presenter, said = presenter_of(task.game), []
    for state, action in task.worked_out():
        is_luck = state.to_move == CHANCE
        said.append(
            _("Roll or draw.") if is_luck else presenter.phrase(state.view(task.learner), action)
        )
    return " ".join(said) or _("No solution was found.")
