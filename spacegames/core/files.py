"""Reading text as people really save it, and writing it without risking the old file."""

import json
import math
import os
import re
import secrets
from pathlib import Path

import charset_normalizer

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _

MAX_NESTING = 20

#: Latin-1 takes any bytes, so there always is a reading. Those after it need zero bytes.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1", "utf_16_le", "utf_16_be", "utf_32"]


def read_bytes(path: str | os.PathLike[str], limit: int, error: type[SpacegamesError]) -> bytes:
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise error(_("There is no file {path}.").format(path=path)) from None
    except (OSError, ValueError) as problem:
        reason = getattr(problem, "strerror", None) or problem
        raise error(
            _("{path} cannot be read: {reason}.").format(path=path, reason=reason)
        ) from None
    check_size(data, limit, error)
    return data


def check_size(data: bytes, limit: int, error: type[SpacegamesError]) -> None:
    if len(data) > limit:
        raise error(_("The file is larger than the limit of {size} KB.").format(size=limit // 1000))


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with Unix line ends."""
    readings = charset_normalizer.from_bytes(
        data,
        cp_isolation=_ENCODINGS if b"\0" in data else _ENCODINGS[:4],
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    # Not `best()`: it takes short files with a few umlauts for Chinese, even in sound UTF-8.
    text = str(max(readings, key=_plainness))
    return re.sub(r"\r+\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def _plainness(reading: charset_normalizer.CharsetMatch) -> tuple[float, int]:
    """JSON, TOML and CSV are mostly printable ASCII."""
    text = str(reading)
    printable = text.encode("ascii", "ignore").translate(None, bytes(range(32)))
    return len(printable) / (len(text) or 1), -_ENCODINGS.index(reading.encoding)


def parse_json(data: bytes, error: type[SpacegamesError], damaged: str) -> object:
    """None for what is not text at all. `damaged` is a message with a {line} and a {column}."""
    if not data.strip():
        return None
    try:
        fields = json.loads(decode(data))
        json.dumps(fields, ensure_ascii=False).encode()  # half a surrogate pair is no text
    except RecursionError:
        raise too_deep(error) from None
    except json.JSONDecodeError as problem:
        raise error(damaged.format(line=problem.lineno, column=problem.colno)) from None
    except ValueError:
        return None
    check_nesting(fields, error)
    return fields


def check_nesting(data: object, error: type[SpacegamesError]) -> None:
    level = [data]
    for _depth in range(MAX_NESTING + 1):
        level = [
            child
            for item in level
            if isinstance(item, dict | list)
            for child in (item.values() if isinstance(item, dict) else item)
        ]
        if not level:
            return
    raise too_deep(error)


def too_deep(error: type[SpacegamesError]) -> SpacegamesError:
    return error(_("The file is nested more than {limit} levels deep.").format(limit=MAX_NESTING))


def write_bytes(path: str | os.PathLike[str], data: bytes, error: type[SpacegamesError]) -> None:
    """Replace the file in one step, so that a failed write leaves the old one whole."""
    target = Path(path).expanduser().resolve()
    draft = target.parent / f".{target.name}.{secrets.token_hex(4)}"
    try:
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as problem:
        message = _("{path} cannot be written: {reason}.")
        raise error(message.format(path=path, reason=problem.strerror)) from None


def write_text(path: str | os.PathLike[str], text: str, error: type[SpacegamesError]) -> None:
    write_bytes(path, text.encode(), error)
