"""What can be wrong with a log, and its limits."""

from typing import Literal, TypeAlias

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import N_, _, ngettext

MAX_LOG_BYTES = 8_000_000
MAX_UNPACKED_BYTES = 30_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 200
_TOLD_AT_ONCE = 5

#: The keyword of `read_plays` that would settle a problem.
Question: TypeAlias = Literal["dayfirst", "difficulty"]
_ANSWERS = {
    "dayfirst": N_("In Python, pass dayfirst=True or dayfirst=False."),
    "difficulty": N_('In Python, pass difficulty="normal" or another level.'),
}


class PlayLogError(SpacegamesError, ValueError):
    """A log that cannot be read. Each of `lines` names a place, a cause and a fix."""

    def __init__(self, *lines: str, question: Question | None = None) -> None:
        super().__init__(*lines)
        self.lines, self.question = lines, question

    def __str__(self) -> str:
        return "\n".join([*self.lines, *([_(_ANSWERS[self.question])] if self.question else [])])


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
