"""Boards, dice, scenarios and cards: TOML, checked against a `msgspec.Struct`."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import msgspec
import tomli
from msgspec import inspect

from spacegames.core import files
from spacegames.core.errors import ContentError, SpacegamesError, unknown_choice
from spacegames.core.i18n import N_, _

MAX_CONTENT_BYTES = 256_000
#: tomli allows a key 1,000 parts, and a file full of such keys takes over a gigabyte.
_MAX_DOTS_IN_LINE = 100

_files_allowed: ContextVar[bool] = ContextVar("files_allowed", default=True)


class Content(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The base of every table in a content file. Checks across fields go in `__post_init__`."""

    def to_data(self) -> dict[str, Any]:
        """The table as JSON values, which `read_content` takes back."""
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return data


ContentT = TypeVar("ContentT", bound=Content)
ModelT = TypeVar("ModelT")

#: The name of a shipped file, a path, the bytes of a file, its data, or the checked table.
ContentSource: TypeAlias = str | os.PathLike[str] | bytes | Mapping[str, Any] | Content


def bad_field(field: str, reason: str) -> ContentError:
    return ContentError(_("Field {field}: {reason}").format(field=field, reason=reason))


@contextmanager
def without_files() -> Iterator[None]:
    """Inside the block only shipped names and data are content, never a path."""
    token = _files_allowed.set(False)
    try:
        yield
    finally:
        _files_allowed.reset(token)


def read_content(
    source: ContentSource, model: type[ContentT], shipped: Path | None = None
) -> ContentT:
    """Check `source` against `model`. A bare name means `<name>.toml` in the folder `shipped`."""
    if isinstance(source, model):
        return source
    if isinstance(source, bytes):
        return convert(parse_toml(source), model, ContentError)
    if not isinstance(source, str | os.PathLike):
        return convert(source, model, ContentError)
    names = shipped_names(shipped) if shipped else ()
    if shipped and source in names:
        return _read_shipped(shipped / f"{source}.toml", model)  # type: ignore[no-any-return]
    is_bare_name = isinstance(source, str) and not re.search(r"[./\\]", source)
    if not _files_allowed.get() or (names and is_bare_name and not Path(source).exists()):
        raise unknown_choice(_("content"), source, names)
    data = files.read_bytes(source, MAX_CONTENT_BYTES, ContentError)
    try:
        return convert(parse_toml(data), model, ContentError)
    except ContentError as problem:
        raise ContentError(f"{Path(source).name}: {problem}") from None


@cache
def shipped_names(folder: Path) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in folder.glob("*.toml")))


@cache
def _read_shipped(path: Path, model: Any) -> Any:
    return read_content(path.read_bytes(), model)


def parse_toml(data: bytes) -> dict[str, Any]:
    files.check_size(data, MAX_CONTENT_BYTES, ContentError)
    text = files.decode(data)
    for number, line in enumerate(text.replace("..", "").split("\n"), start=1):
        if line.count(".") > _MAX_DOTS_IN_LINE:
            message = _("Line {line} has more than {limit} dots, which is too many for TOML.")
            raise ContentError(message.format(line=number, limit=_MAX_DOTS_IN_LINE))
    try:
        table = _parse_as_typed(text)
    except RecursionError:
        raise files.too_deep(ContentError) from None
    except ValueError as problem:
        message = _("This is not valid TOML: {reason}.")
        raise ContentError(message.format(reason=problem)) from None
    files.check_nesting(table, ContentError)
    return table


def _parse_as_typed(text: str) -> dict[str, Any]:
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as problem:
        # Word processors and phones curl quotes and harden spaces.
        try:
            return tomli.loads(text.translate(str.maketrans("“”„‘’\u00a0", '"""\'\' ')))
        except tomli.TOMLDecodeError:
            raise problem from None


def convert(data: object, model: type[ModelT], error: type[SpacegamesError]) -> ModelT:
    """`data` as a `model`, or `error` with the field and the reason."""
    try:
        return msgspec.convert(data, model)
    except msgspec.ValidationError as problem:
        raise error(_explain(str(problem), model)) from None


_KINDS = {
    "int": N_("a whole number"),
    "float": N_("a number"),
    "str": N_("text in quotes"),
    "bool": N_("true or false"),
    "array": N_("a list"),
    "object": N_("a table"),
}
_REASONS = (
    (r"Object missing required field `(?P<name>.*)`", N_("{name} is missing.")),
    (r"Object contains unknown field `(?P<name>.*)`", N_("{name} is not a known field.")),
    (r"Invalid (?:enum )?value (?P<name>.*)", N_("{name} is not an allowed value.")),
    (r"Expected `\w+` >= (?P<bound>\S+)", N_("It must be {bound} or more.")),
    (r"Expected `\w+` <= (?P<bound>\S+)", N_("It must be {bound} or less.")),
    (r"Expected `\w+` of length >= (?P<bound>\d+)", N_("Its length must be {bound} or more.")),
    (r"Expected `\w+` of length <= (?P<bound>\d+)", N_("Its length must be {bound} or less.")),
    (r"Expected `\w+` of length (?P<bound>\d+).*", N_("Its length must be {bound}.")),
    (r"Expected `(?P<kind>\w+)[^`]*`, got .*", N_("It must be {kind}.")),
)


def _explain(complaint: str, model: object) -> str:
    """msgspec's complaint in the user's language. Our own checks pass through."""
    reason, _separator, place = complaint.partition(" - at `")
    for pattern, template in _REASONS:
        if found := re.fullmatch(pattern, reason, re.S):
            parts = {name: value[:60] for name, value in found.groupdict().items()}
            if "kind" in parts:
                parts["kind"] = _(_KINDS.get(parts["kind"], parts["kind"]))
            reason = _(template).format(**parts)
            if pattern.startswith(("Invalid", "Object contains")):
                steps = re.findall(r"\w+", place)
                if choices := ", ".join(dict.fromkeys(_choices(inspect.type_info(model), steps))):
                    reason += " " + _("Choose from: {choices}.").format(choices=choices)
            break
    # People count the entries of a list from 1.
    field = re.sub(r"\[(\d+)]", lambda index: f"[{int(index[1]) + 1}]", place.strip("$.`"))
    return str(bad_field(field, reason)) if field else reason


def _choices(kind: inspect.Type, steps: list[str]) -> list[str]:
    """The keywords or the field names allowed where `steps` lead within `kind`."""
    match kind:
        case inspect.LiteralType():
            return [str(value) for value in kind.values]
        case inspect.UnionType():
            return [choice for member in kind.types for choice in _choices(member, steps)]
        case inspect.CollectionType():
            return _choices(kind.item_type, steps[1:])
        case inspect.StructType():
            fields = {field.encode_name: field.type for field in kind.fields}
            if steps and steps[0] in fields:
                return _choices(fields[steps[0]], steps[1:])
            return [str(kind.tag)] * (steps == [kind.tag_field]) if steps else list(fields)
    return []
