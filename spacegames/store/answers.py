"""What the pupils of a class have answered, and the hints that they have asked for."""

import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.store.classes import Pupil, changing, pupil_with
from spacegames.store.damage import parsing
from spacegames.store.database import Store

MAX_ANSWERS_A_PUPIL = 5000
MAX_TAPS = 500

_Short = Annotated[str, Meta(max_length=200)]


class Answer(msgspec.Struct, frozen=True, kw_only=True):
    """An attempt that has been judged."""

    #: Tells an answer that has come in before.
    id: _Short = msgspec.field(default_factory=lambda: secrets.token_hex(8))
    time: Annotated[datetime, Meta(tz=True)] = msgspec.field(
        default_factory=lambda: datetime.now(UTC)
    )
    step: _Short
    #: The learner's actions, tap by tap. The last tap may have been refused.
    taps: Annotated[list[Annotated[list[_Short], Meta(max_length=50)]], Meta(max_length=MAX_TAPS)]
    #: For a question, the place of the choice among its labels.
    choice: Annotated[int, Meta(ge=0)] | None = None
    is_right: bool
    #: The rule that a wrong answer broke.
    rule: _Short | None = None
    #: Asked for at this step so far.
    hints: Annotated[int, Meta(ge=0, le=10**6)] = 0
    #: Since the step was shown, or since the answer before.
    seconds: Annotated[float, Meta(ge=0, le=10**9)] = 0


class Work(NamedTuple):
    """One pupil's at one step."""

    is_solved: bool = False
    wrong: int = 0
    hints: int = 0
    #: Broken by the latest wrong answer.
    rule: str | None = None

    @property
    def is_stuck(self) -> bool:
        return not self.is_solved and self.wrong + self.hints >= 2


def note_hint(store: Store, pupil: Pupil, step: str) -> None:
    with changing(store, pupil.class_id) as database:
        database.execute(
            "INSERT INTO hints VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
            (pupil_with(store, pupil.token).id, step),
        )


def add_answers(
    store: Store, pupil: Pupil, answers: Iterable[Answer], *, handed_in: bool = False
) -> int:
    """How many were new to the class. The same answer never counts for two pupils."""
    with changing(store, pupil.class_id) as database:
        owner, added = (pupil.class_id, pupil_with(store, pupil.token).id), 0
        for answer in answers:
            time = answer.time.astimezone(UTC).isoformat(timespec="microseconds")
            found = (answer.id, answer.step, time, answer.is_right, answer.rule)
            if database.execute(
                "INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*owner, *found, handed_in, _as_text(answer)),
            ).rowcount:
                added += 1
                database.execute(
                    "INSERT INTO hints VALUES (?, ?, ?)"
                    " ON CONFLICT DO UPDATE SET count = max(count, excluded.count)",
                    (pupil.id, answer.step, answer.hints),
                )
        count = database.execute("SELECT count(*) FROM answers WHERE pupil_id = ?", (pupil.id,))
        if count.fetchone()[0] > MAX_ANSWERS_A_PUPIL:
            message = _("A class keeps {limit} answers of each pupil, so this was not saved.")
            raise SpacegamesError(message.format(limit=MAX_ANSWERS_A_PUPIL))
    return added


def _as_text(answer: Answer) -> str:
    """What could not be read again must not be written."""
    try:
        data = msgspec.json.encode(answer)
        msgspec.json.decode(data, type=Answer)
    except ValueError:
        raise SpacegamesError(_("This answer is too long to be kept.")) from None
    return data.decode()


class Given(NamedTuple):
    pupil: str
    answer: Answer
    handed_in: bool


def answers_in(
    store: Store,
    class_id: int,
    *,
    pupil_id: int | None = None,
    step: str | None = None,
    rule: str | None = None,
) -> list[Given]:
    """Oldest first."""
    rows = store.query(
        "SELECT name, answer, handed_in FROM answers JOIN pupils ON pupils.id = pupil_id"
        " WHERE answers.class_id = ?1 AND (?2 IS NULL OR pupil_id = ?2)"
        " AND (?3 IS NULL OR answers.step = ?3) AND (?4 IS NULL OR rule = ?4)"
        " ORDER BY time, answers.rowid",
        *(class_id, pupil_id, step, rule),
    )
    with parsing(store):
        return [Given(n, msgspec.json.decode(text, type=Answer), bool(h)) for n, text, h in rows]


def work_in(
    store: Store, class_id: int, pupil_id: int | None = None
) -> dict[tuple[int, str], Work]:
    """By pupil's id and step."""
    whose = "(SELECT id FROM pupils WHERE class_id = ?1 AND (?2 IS NULL OR id = ?2))"
    with store.reading() as database:
        hints = database.execute(
            f"SELECT * FROM hints WHERE pupil_id IN {whose}", (class_id, pupil_id)
        )
        work = {(pupil, step): Work(hints=count) for pupil, step, count in hints}
        for pupil, step, is_right, rule in database.execute(
            f"SELECT pupil_id, step, is_right, rule FROM answers WHERE pupil_id IN {whose}"
            " ORDER BY time, rowid",
            (class_id, pupil_id),
        ):
            before = work.get((pupil, step), Work())
            work[pupil, step] = (
                before._replace(is_solved=True)
                if is_right
                else before._replace(wrong=before.wrong + 1, rule=rule)
            )
    return work


def broken_rules(store: Store, class_id: int) -> list[tuple[str, str, int, int]]:
    """Each rule, a step at which it was broken, how often, and by how many. Commonest first."""
    return store.query(
        "SELECT rule, min(step), count(*), count(DISTINCT pupil_id) FROM answers"
        " WHERE class_id = ? AND rule IS NOT NULL GROUP BY rule ORDER BY 3 DESC, 4 DESC, rule",
        class_id,
    )
