"""A course on paper, with its answer key on a page of its own."""

from pathlib import Path

from markupsafe import Markup

from spacegames.core.control import LET_CHANCE
from spacegames.core.errors import IllegalAction
from spacegames.core.game import Game
from spacegames.core.i18n import _, current_language
from spacegames.core.state import CHANCE
from spacegames.drawing.narration import steps_backwards
from spacegames.drawing.paper import on_paper as for_a_printer
from spacegames.drawing.presenter import UiState, presenter_of
from spacegames.drawing.svg import to_svg
from spacegames.drawing.text import font_faces
from spacegames.teaching import courses, on_paper
from spacegames.teaching.attempt import BoardAttempt
from spacegames.teaching.courses.outline import Course
from spacegames.teaching.exercise import Exercise, Forbidden
from spacegames.teaching.question import Question
from spacegames.teaching.reference.aid import Printout
from spacegames.teaching.task import Task


def worksheet(course: Course | Game | str | Path, *, answers: bool = True) -> Printout:
    """A course, a course's file, or a game's own course, to print in the present language."""
    taught = courses.as_course(course)
    tasks = list(taught)
    worked = [(task, *_worked_out(task)) for task in tasks]
    key = Markup("<aside><h2>{}</h2><p>{}</p><ol>{}</ol></aside>").format(
        _("Answer key: {course}").format(course=taught.title),
        _("Where moves are asked for, other ways to the goal count too."),
        Markup().join(
            Markup("<li>{} <i>{}</i></li>").format(answer, task.success)
            for task, _luck, answer in worked
        ),
    )
    stand_ins = dict.fromkeys(presenter_of(task.game).stand_ins(task.game) for task in tasks)
    page = Markup(
        '<!doctype html><html lang="{language}"><head><meta charset="utf-8"><title>{title}</title>'
        "<style>{style}</style></head><body><header><h1>{title}</h1><p>{name}: {line}</p>"
        "<small>{notes}</small></header>{steps}{key}</body></html>"
    ).format(
        language=current_language(),
        title=taught.title,
        style=Markup(font_faces() + Path(__file__).with_suffix(".css").read_text("utf-8")),
        name=_("Name"),
        line="_" * 28,
        steps=Markup().join(_step(n, task, luck) for n, (task, luck, _key) in enumerate(worked, 1)),
        notes=" ".join(filter(None, stand_ins)),
        key=key if answers else "",
    )
    return Printout(taught.title, f"{taught.name}-worksheet-{current_language()}.html", str(page))


def _step(number: int, task: Task, luck: str) -> Markup:
    scene, words = on_paper.scene(task, "wide")
    if isinstance(task, Question):
        choices = Markup().join(Markup("<li>{}</li>").format(c) for c in task.labels.values())
        space = Markup("<ul>{}</ul>").format(choices)
    elif isinstance(task, Forbidden):
        space = Markup("<p>{}</p><hr><hr>").format(_("On paper: why do the rules forbid this?"))
    else:
        how = _("On paper: draw or write down your moves.")
        space = Markup("<p>{} {}</p><hr><hr>").format(how, luck)
    picture = Markup(to_svg(for_a_printer(scene), words))
    heading = f"{number}. {task.title}" if task.title else _("Step {number}").format(number=number)
    section = Markup("<section>{}<div><h3>{}</h3><p>{}</p><p><b>{}</b></p>{}</div></section>")
    return section.format(picture, heading, task.intro, task.text, space)


def _worked_out(task: Task) -> tuple[str, str]:
    """What chance brings on the way, since paper rolls no dice; and the answer."""
    if isinstance(task, Question):
        return "", task.labels[task.answer]
    assert isinstance(task, Exercise)
    attempt, presenter, seat = BoardAttempt(task), presenter_of(task.game), task.learner
    luck, said, told = [], [], 0
    for action in task.solve() or ():
        attempt.advance(lambda _state: True)
        if action != LET_CHANCE:
            said.append(presenter.phrase(attempt.match.state.view(seat), action))
            steps = reversed(list(steps_backwards(attempt.match, seat, since=told)))
            luck += [presenter.narrate(s, UiState()) for s in steps if s.before.to_move == CHANCE]
            told = len(attempt.match.moves)
        try:
            attempt.play([action])
        except IllegalAction as refusal:
            return "", refusal.explanation
    known = " ".join(filter(None, luck))
    chance = known and _("Chance brings this: {events}").format(events=known)
    return chance, " ".join(said) or _("No solution was found.")
