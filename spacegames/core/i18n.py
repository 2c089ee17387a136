"""gettext for everything that a player reads. English is the source language."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "de": "Deutsch"}

_PACKAGE = Path(__file__).parent.parent
_override: ContextVar[str | None] = ContextVar("language", default=None)
# A kernel serves one visitor, so one default for the process is one for the visitor.
_default = "en"


def current_language() -> str:
    return _override.get() or _default


def set_language(code: str) -> None:
    """Speak `code` ("en" or "de") from now on: in boards, rules, refusals and plots."""
    global _default
    _default = _known(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Speak `code` inside the block only."""
    token = _override.set(_known(code))
    try:
        yield
    finally:
        _override.reset(token)


def _known(code: str) -> str:
    if code not in LANGUAGES:
        from spacegames.core.errors import unknown_choice

        raise unknown_choice(_("language"), code, LANGUAGES)
    return code


def catalogue_files(code: str) -> list[Path]:
    """The shared catalogues, then those that games keep in their own folders."""
    patterns = (f"locale/{code}/*.po", f"games/*/locale/{code}/*.po")
    return [path for pattern in patterns for path in sorted(_PACKAGE.glob(pattern))]


@cache
def _translations(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    # Only the static site carries it compiled. Elsewhere it could fall behind its source.
    carried = _PACKAGE / "locale" / f"{code}.mo"
    catalogue = carried.read_bytes() if carried.exists() else compiled_catalogue(code)
    return gettext.GNUTranslations(io.BytesIO(catalogue))


def compiled_catalogue(code: str) -> bytes:
    import polib

    merged = polib.POFile()
    merged.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    for path in catalogue_files(code):
        merged.extend(polib.pofile(str(path), encoding="utf-8"))
    return merged.to_binary()


def _(message: str) -> str:
    return _translations(current_language()).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations(current_language()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _translations(current_language()).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a constant for translation; pass it to `_` where it is shown."""
    return message


def join_words(words: list[str]) -> str:
    """`["a", "b", "c"]` as "a, b and c"."""
    if len(words) < 2:
        return "".join(words)
    return _("{first} and {last}").format(first=", ".join(words[:-1]), last=words[-1])


def percent(share: float, digits: int = 0) -> str:
    """0.5 as "50%", or "50 %" in German."""
    return _("{number}%").format(number=decimal(100 * share, digits))


def decimal(value: float, digits: int = 1) -> str:
    """A number with the language's decimal mark."""
    text = f"{value:.{digits}f}"
    return text.replace(".", ",") if current_language() == "de" else text
