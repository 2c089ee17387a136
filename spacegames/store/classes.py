"""Classes and their pupils. Links, not accounts, say who may see what."""

import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import MAX_NAME_LENGTH, clean_name
from spacegames.store.codes import code_for
from spacegames.store.database import Store
from spacegames.store.tables import new_token

MAX_CLASSES, MAX_CLASSES_A_TEACHER = 1000, 50
MAX_PUPILS = 100
#: A personal code lasts so long after it was last shown.
PERSONAL_CODE_DAYS = 120


class UnknownClass(SpacegamesError):
    def __init__(self) -> None:
        super().__init__(_("This link leads to no class. It may have been deleted or withdrawn."))


class SchoolClass(NamedTuple):
    id: int
    #: The tokens of the teacher's link, and of the one by which pupils join.
    teacher: str
    invitation: str
    title: str
    is_open: bool
    #: The step to which everyone has been brought, if any.
    gathered: str
    #: The tournament's latest round, and whether the pupils' screens show it.
    round: int
    is_playing: bool

    @property
    def teacher_address(self) -> str:
        return f"class.ipynb?teacher={self.teacher}"

    @property
    def join_address(self) -> str:
        return f"class.ipynb?join={self.invitation}"


class Pupil(NamedTuple):
    id: int
    class_id: int
    token: str
    #: No other in the class has it.
    name: str
    #: Where they were last.
    step: str
    sits_out: bool

    @property
    def address(self) -> str:
        return f"class.ipynb?pupil={self.token}"


def create_class(store: Store, visitor: str, title: str, course: str) -> SchoolClass:
    """`course` is kept as it is now, so that later edits do not change what was answered."""
    title = _named(title, _("Give the class a name."))
    with store.writing() as database:
        if len(classes_of(store, visitor)) >= MAX_CLASSES_A_TEACHER:
            message = _("A teacher can have {limit} classes. Delete one first.")
            raise SpacegamesError(message.format(limit=MAX_CLASSES_A_TEACHER))
        if database.execute("SELECT count(*) FROM classes").fetchone()[0] >= MAX_CLASSES:
            message = _("This server holds {limit} classes, and has no room for more.")
            raise SpacegamesError(message.format(limit=MAX_CLASSES))
        token = new_token()
        class_id = database.execute(
            "INSERT INTO classes (teacher, invitation, title) VALUES (?, ?, ?)",
            (token, new_token(), title),
        ).lastrowid
        database.execute("INSERT INTO class_courses VALUES (?, ?)", (class_id, course))
        return admit_teacher(store, token, visitor)


def _classes(store: Store, condition: str, *values: object) -> list[SchoolClass]:
    columns = ", ".join(SchoolClass._fields)
    rows = store.query(f"SELECT {columns} FROM classes WHERE {condition} ORDER BY -id", *values)
    return [SchoolClass(*row) for row in rows]


def _one_class(store: Store, condition: str, value: object) -> SchoolClass:
    for found in _classes(store, condition, value):
        return found
    raise UnknownClass


def class_taught_by(store: Store, token: str) -> SchoolClass:
    return _one_class(store, "teacher = ?", token)


def class_inviting(store: Store, invitation: str) -> SchoolClass:
    return _one_class(store, "invitation = ?", invitation)


def class_of(store: Store, pupil: Pupil) -> SchoolClass:
    return _one_class(store, "id = ?", pupil.class_id)


def classes_of(store: Store, visitor: str) -> list[SchoolClass]:
    """Those whose teacher's link this visitor has opened, newest first."""
    return _classes(store, "id IN (SELECT class_id FROM teachers WHERE visitor = ?)", visitor)


def admit_teacher(store: Store, token: str, visitor: str) -> SchoolClass:
    with store.writing() as database:
        found = class_taught_by(store, token)
        database.execute("INSERT OR IGNORE INTO teachers VALUES (?, ?)", (visitor, found.id))
    return found


def forget_teacher(store: Store, class_id: int, visitor: str) -> None:
    with changing(store, class_id) as database:
        database.execute(
            "DELETE FROM teachers WHERE visitor = ? AND class_id = ?", (visitor, class_id)
        )


def renew_teacher_link(store: Store, class_id: int, visitor: str) -> None:
    """The old link ends, and with it the access of every other browser."""
    with changing(store, class_id) as database:
        database.execute("UPDATE classes SET teacher = ? WHERE id = ?", (new_token(), class_id))
        database.execute(
            "DELETE FROM teachers WHERE visitor != ? AND class_id = ?", (visitor, class_id)
        )


def course_text(store: Store, class_id: int) -> str:
    for (text,) in store.query("SELECT course FROM class_courses WHERE class_id = ?", class_id):
        return str(text)
    raise UnknownClass


@contextmanager
def changing(store: Store, class_id: int, *, tell: bool = False) -> Iterator[sqlite3.Connection]:
    """The teacher's pages hear of it, and with `tell` the pupils' too."""
    with store.writing() as database:
        touch = "UPDATE classes SET revision = revision + 1, notices = notices + ? WHERE id = ?"
        if not database.execute(touch, (tell, class_id)).rowcount:
            raise UnknownClass
        yield database


def gather(store: Store, class_id: int, step: str) -> None:
    """Hold everyone at `step`. An empty one lets them go, and they carry on from there."""
    with changing(store, class_id, tell=True) as database:
        database.execute("UPDATE classes SET gathered = ? WHERE id = ?", (step, class_id))


def set_open(store: Store, class_id: int, *, is_open: bool) -> None:
    with changing(store, class_id) as database:
        database.execute("UPDATE classes SET is_open = ? WHERE id = ?", (is_open, class_id))


def _pupils(store: Store, condition: str, *values: object) -> list[Pupil]:
    rows = store.query(f"SELECT {', '.join(Pupil._fields)} FROM pupils WHERE {condition}", *values)
    return sorted((Pupil(*row) for row in rows), key=lambda pupil: _spelling(pupil.name))


def pupils_in(store: Store, class_id: int) -> list[Pupil]:
    return _pupils(store, "class_id = ?", class_id)


def pupils_at(store: Store, visitor: str) -> list[Pupil]:
    """Those who joined in this browser."""
    return _pupils(store, "visitor = ?", visitor)


def pupil_with(store: Store, token: str) -> Pupil:
    for found in _pupils(store, "token = ?", token):
        return found
    raise UnknownClass


def namesake(store: Store, class_id: int, name: str) -> Pupil | None:
    wanted = _spelling(clean_name(name))
    return next((p for p in pupils_in(store, class_id) if _spelling(p.name) == wanted), None)


def join_class(store: Store, invitation: str, name: str, visitor: str) -> Pupil:
    with store.writing():
        found = class_inviting(store, invitation)
        if not found.is_open:
            raise SpacegamesError(_("This class takes no new pupils just now. Ask your teacher."))
        return add_pupil(store, found.id, name, visitor)


def add_pupil(store: Store, class_id: int, name: str, visitor: str | None = None) -> Pupil:
    """A second Mia becomes "Mia 2". Without a device, a pupil sits out of the tournament."""
    name = wanted = _named(name, _("Type a first name."))
    with changing(store, class_id) as database:
        if len(pupils_in(store, class_id)) >= MAX_PUPILS:
            raise SpacegamesError(
                _("A class has room for {limit} pupils.").format(limit=MAX_PUPILS)
            )
        count, token = 1, new_token()
        while namesake(store, class_id, name):
            count += 1
            name = f"{wanted[: MAX_NAME_LENGTH - 4].strip()} {count}"
        database.execute(
            "INSERT INTO pupils (class_id, token, name, visitor, sits_out) VALUES (?, ?, ?, ?, ?)",
            (class_id, token, name, visitor, visitor is None),
        )
        return pupil_with(store, token)


def rename_pupil(store: Store, pupil: Pupil, name: str) -> None:
    name = _named(name, _("Type a first name."))
    with changing(store, pupil.class_id, tell=True) as database:
        if (other := namesake(store, pupil.class_id, name)) and other.id != pupil.id:
            raise SpacegamesError(_("{name} is in this class already.").format(name=other.name))
        database.execute("UPDATE pupils SET name = ? WHERE id = ?", (name, pupil.id))


def set_sitting_out(store: Store, pupil: Pupil, *, sits_out: bool) -> None:
    with changing(store, pupil.class_id) as database:
        database.execute("UPDATE pupils SET sits_out = ? WHERE id = ?", (sits_out, pupil.id))


def leave_device(store: Store, pupil: Pupil) -> None:
    """The browser in which they joined offers their name no more."""
    with store.writing() as database:
        database.execute("UPDATE pupils SET visitor = NULL WHERE id = ?", (pupil.id,))


def personal_code(store: Store, pupil: Pupil) -> str:
    with store.writing():
        return code_for(store, pupil_with(store, pupil.token).address, 24 * PERSONAL_CODE_DAYS)


def note_place(store: Store, pupil: Pupil, step: str) -> None:
    with changing(store, pupil.class_id) as database:
        database.execute("UPDATE pupils SET step = ? WHERE id = ?", (step, pupil.id))


def remove_pupil(store: Store, pupil: Pupil) -> None:
    with changing(store, pupil.class_id, tell=True) as database:
        _remove(database, pupil)
    store.wipe_deleted()


def delete_class(store: Store, class_id: int) -> None:
    with store.writing() as database:
        found = _one_class(store, "id = ?", class_id)
        for pupil in pupils_in(store, class_id):
            _remove(database, pupil)
        database.execute("DELETE FROM codes WHERE target = ?", (found.join_address,))
        database.execute("DELETE FROM classes WHERE id = ?", (class_id,))
    store.wipe_deleted()


def _remove(database: sqlite3.Connection, pupil: Pupil) -> None:
    """Their games bear their name, and go too. Opponents keep their points, or win by default."""
    games = "(SELECT table_id FROM pairings WHERE pupil_id = ?)"
    for statement in (
        f"UPDATE pairings SET points = 1 WHERE points IS NULL AND table_id IN {games}",
        f"DELETE FROM parties WHERE id IN (SELECT party_id FROM tables WHERE id IN {games})",
        "DELETE FROM pupils WHERE id = ?",
    ):
        database.execute(statement, (pupil.id,))
    database.execute("DELETE FROM codes WHERE target = ?", (pupil.address,))


def _named(text: str, complaint: str) -> str:
    if name := unicodedata.normalize("NFC", clean_name(text)):
        return name
    raise SpacegamesError(complaint)


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFKD", name).casefold()
