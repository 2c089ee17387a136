"""Opening a class, and leading it from a notebook."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from pathlib import Path
from urllib.parse import parse_qs, urljoin, urlsplit

from markupsafe import Markup

from spacegames.core.errors import OptionError, SpacegamesError, check_choice
from spacegames.core.i18n import _
from spacegames.core.match import MAX_NAME_LENGTH, clean_name
from spacegames.drawing.qr import is_loopback, qr_code
from spacegames.store import classes
from spacegames.store.answers import Answer, add_answers
from spacegames.store.classes import SchoolClass
from spacegames.store.codes import code_for
from spacegames.store.database import LOCAL, Store, default_store
from spacegames.teaching import courses
from spacegames.teaching.classes.answers import judge_again
from spacegames.teaching.courses.outline import Course
from spacegames.teaching.exercise import Exercise
from spacegames.teaching.question import Question


def course_as_text(course: Course) -> str:
    """A game's own course is kept by name, so that it speaks each pupil's language."""
    if not course:
        raise OptionError(_("This course has no steps yet."))
    return course.name if course.is_shipped else course.to_json()


def course_of(store: Store, class_id: int) -> Course:
    return _course_from(classes.course_text(store, class_id))


@lru_cache(maxsize=4)
def _course_from(text: str) -> Course:
    return Course.load(text.encode()) if text.startswith("{") else courses.course(text)


def class_at(store: Store, teacher_link: "str | Classroom") -> SchoolClass:
    """It takes the whole link, or its token alone."""
    link = str(getattr(teacher_link, "teacher_link", teacher_link)).strip()
    query = parse_qs(link.partition("#")[0].partition("?")[2])
    if "?" in link and "teacher" not in query:
        raise OptionError(
            _("This is not the teacher's link. You find that on the class's page, under “Manage”.")
        )
    try:
        return classes.class_taught_by(store, query["teacher"][0] if query else link)
    except classes.UnknownClass:
        message = _(
            "No class in {folder} has this teacher's link. The notebook and the app must share "
            "that folder."
        )
        raise SpacegamesError(message.format(folder=store.folder)) from None


def open_class(
    course: Course | str | Path,
    title: str | None = None,
    *,
    address: str = "http://localhost:8866/",
) -> "Classroom":
    """A class on a `Course`, a course's file, or a game's own course.

    The same title and course give the same class. Pupils reach it while `spacegames serve` runs
    on this data folder, at `address`.
    """
    if urlsplit(address).scheme not in ("http", "https") or not urlsplit(address).hostname:
        raise OptionError(_("Give the address that “spacegames serve” prints, with its http://."))
    taught = courses.as_course(course)
    store, text = default_store(), course_as_text(taught)
    title = clean_name(taught.title[:MAX_NAME_LENGTH] if title is None else title)
    with store.writing():
        for known in classes.classes_of(store, LOCAL):
            if known.title == title and classes.course_text(store, known.id) == text:
                return Classroom(store, known, address)
        return Classroom(store, classes.create_class(store, LOCAL, title, text), address)


class Classroom:
    """What `open_class` returns. A step is given by its name, or by its number from 1."""

    def __init__(self, store: Store, opened: SchoolClass, address: str) -> None:
        self._store, self._class = store, opened
        self._home = address.partition("voila/render/")[0].rstrip("/") + "/"
        self.course = course_of(store, opened.id)
        #: Whoever has it sees all results.
        self.teacher_link = urljoin(self._home, "voila/render/" + opened.teacher_address)
        self.join_link = urljoin(self._home, "voila/render/" + opened.join_address)

    @property
    def code(self) -> str:
        """What pupils type on the front page."""
        with self._store.writing():
            return code_for(self._store, class_at(self._store, self).join_address)

    @property
    def pupils(self) -> list[str]:
        return [pupil.name for pupil in classes.pupils_in(self._store, self._class.id)]

    def gather(self, step: int | str) -> None:
        """Bring everyone to one step, and hold them there."""
        classes.gather(self._store, self._class.id, self._name_of(step))

    def let_go(self) -> None:
        classes.gather(self._store, self._class.id, "")

    def enter(self, pupil: str, step: int | str, answer: Sequence[str] | Hashable) -> bool:
        """Judge and keep an answer given on paper: actions, or a question's choice."""
        name = self._name_of(step)
        task = self.course.step(name)
        if isinstance(task, Question):
            choices = [key for key, label in task.labels.items() if answer in (key, label)]
            check_choice("answer", choices[0] if choices else answer, task.labels)
            place = list(task.labels).index(choices[0])
            given = Answer(step=name, taps=[], choice=place, is_right=False)
        else:
            listed = answer if isinstance(answer, list | tuple) else str(answer).split(";")
            actions = [str(action).strip() for action in listed]
            given = Answer(step=name, taps=[[action] for action in actions], is_right=False)
            # A slip in typing is the teacher's, and must not count against the pupil.
            if isinstance(task, Exercise) and (verdict := task.check(actions)).rule == "GEN-01":
                raise OptionError(verdict.text)
        if (judged := judge_again(task, given)) is None:
            raise OptionError(_("These actions stop before the answer can be judged."))
        store, class_id = self._store, self._class.id
        with store.writing():
            who = classes.namesake(store, class_id, pupil)
            who = who or classes.add_pupil(store, class_id, pupil)
            add_answers(store, who, [judged], handed_in=True)
        return judged.is_right

    def remove(self, pupil: str) -> None:
        """With all their answers and games."""
        check_choice("pupil", pupil, self.pupils)
        if found := classes.namesake(self._store, self._class.id, pupil):
            classes.remove_pupil(self._store, found)

    def delete(self) -> None:
        classes.delete_class(self._store, self._class.id)

    def _name_of(self, step: int | str) -> str:
        steps = self.course.steps
        check_choice("step", step, steps if isinstance(step, str) else range(1, len(steps) + 1))
        return step if isinstance(step, str) else steps[step - 1]

    def __repr__(self) -> str:
        return f"<Classroom: {self._class.title}>"

    def _repr_html_(self) -> str:
        if is_loopback(self._home):
            picture = Markup()
            way = _("The class's page has the QR code. Or pupils type this on the front page:")
        else:
            picture = Markup('<div style="width:240px">{}</div>').format(qr_code(self.join_link))
            way = _("Or type this code at {place}").format(place=self._home)
        page = Markup('<h3>{}</h3>{}<p>{}</p><h2>{}</h2><p><a href="{}" target="_blank">{}</a></p>')
        opening = _("Open the class's page (for the teacher only)")
        return page.format(self._class.title, picture, way, self.code, self.teacher_link, opening)
