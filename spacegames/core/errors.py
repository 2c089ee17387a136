"""Errors meant for users. Their text is in the user's language and names the cause."""

from collections.abc import Iterable
from typing import Any

from spacegames.core.i18n import _


class SpacegamesError(Exception):
    """The base of every error that is meant for users."""


class IllegalAction(SpacegamesError, ValueError):
    """A refused action: `rule` is the rule's id, `explanation` applies it to the position."""

    def __init__(self, rule: str, explanation: str) -> None:
        super().__init__(rule, explanation)
        self.rule = rule
        self.explanation = explanation

    def __str__(self) -> str:
        return f"{self.explanation} ({self.rule})"


class OptionError(SpacegamesError, ValueError):
    """An argument that the game or function does not offer."""


class ContentError(SpacegamesError, ValueError):
    """A board, die, scenario or other content that cannot be used."""


class RecordError(SpacegamesError, ValueError):
    """A saved game that cannot be written or read."""


def quoted(value: object, limit: int = 60) -> str:
    """A user's value, short enough to stand in a sentence."""
    text = str(value)
    return _("“{text}”").format(text=text if len(text) <= limit else text[:limit] + "…")


def unknown_choice(what: str, value: object, choices: Iterable[object]) -> OptionError:
    return OptionError(
        _("{value} is not on offer as {what}. Choose from: {choices}.").format(
            value=quoted(value), what=what, choices=", ".join(map(str, choices))
        )
    )


def plain_value(value: Any) -> Any:
    """A NumPy scalar, as DataFrames hand them out, as the Python value that it stands for."""
    return value.item() if getattr(value, "shape", None) == () else value


def check_choice(what: str, value: object, choices: Iterable[object]) -> None:
    """Refuse `value` unless it is one of `choices`, and of the same type: True is not 1."""
    offered = list(choices)
    if not any(isinstance(value, type(choice)) and _same(value, choice) for choice in offered):
        raise unknown_choice(what, value, offered)


def _same(value: object, choice: object) -> bool:
    return value == choice and isinstance(value, bool) == isinstance(choice, bool)
