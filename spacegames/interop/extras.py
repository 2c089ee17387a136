"""A missing optional library names the extra that brings it."""

from collections.abc import Iterator
from contextlib import contextmanager

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _


class MissingExtra(SpacegamesError, ImportError):
    pass


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as problem:
        message = _("This needs {library}: install spacegames[{extra}].")
        raise MissingExtra(message.format(library=problem.name, extra=extra)) from problem
