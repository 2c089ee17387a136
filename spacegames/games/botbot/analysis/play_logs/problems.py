"""What can be wrong with a log, and its limits."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import N_, _, ngettext

MAX_LOG_BYTES = 60_000_000
#: Of a workbook: all that is in it, and what is left without its empty rows.
MAX_UNPACKED_BYTES, MAX_FILLED_BYTES = 300_000_000, 30_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 200
_TOLD_AT_ONCE = 5

#: The keyword of `read_plays` that would settle a problem.
Question: TypeAlias = Literal[
    "dayfirst", "difficulty", "columns", "outcomes", "skip_unreadable", "trust"
]
_ANSWERS = {
    "dayfirst": N_("In Python, pass dayfirst=True or dayfirst=False."),
    "difficulty": N_('In Python, pass difficulty="normal" or another level.'),
    "columns": N_('In Python, pass columns={"Anna": "score"}, or None for a column to leave out.'),
    "outcomes": N_('In Python, pass outcomes={"Anna": True}: False is lost, and None abandoned.'),
    "skip_unreadable": N_("In Python, pass skip_unreadable=True to go on without such rows."),
}


class PlayLogError(SpacegamesError, ValueError):
    """A log that cannot be read. Each of `lines` names a place, a cause and a fix."""

    def __init__(
        self,
        *lines: str,
        question: Question | None = None,
        answers: Mapping[str, object] | None = None,
    ) -> None:
        super().__init__(*lines)
        self.lines, self.question = lines, question
        #: The values that `question` can take, each under the words for its button.
        self.answers = answers or {}

    def __str__(self) -> str:
        hint = _ANSWERS.get(self.question or "")
        return "\n".join([*self.lines, *([_(hint)] if hint else [])])

    def at(self, place: str) -> "PlayLogError":
        lines = (at(place, self.lines[0]), *self.lines[1:])
        return PlayLogError(*lines, question=self.question, answers=self.answers)


class PlayLogWarning(UserWarning):
    """A log was read, but part of it deserves a second look."""


def at(place: str, sentence: object) -> str:
    return f"{place}: {sentence}"


def first_few(lines: list[str]) -> list[str]:
    rest = len(lines) - _TOLD_AT_ONCE
    if rest <= 0:
        return lines
    more = ngettext(
        "There is {count} more such place.", "There are {count} more such places.", rest
    )
    return [*lines[:_TOLD_AT_ONCE], more.format(count=rest)]


def too_long() -> PlayLogError:
    message = _("A log has at most {limit} rows. Split it into several files.")
    return PlayLogError(message.format(limit=MAX_ROWS))


def check_parts(text: str, marks: str, limit: int) -> None:
    """Before parsing, as a part takes far more memory than the mark that opens it."""
    if sum(map(text.count, marks)) > limit:
        message = _("This file has more than {limit} parts. Split it into several files.")
        raise PlayLogError(message.format(limit=limit))
