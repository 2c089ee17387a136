"""The saved form of a game: options, content and every action, as versioned JSON."""

import json
import unicodedata
from datetime import datetime
from hashlib import sha256
from typing import Annotated, Any

import msgspec

from spacegames.core import files
from spacegames.core.content import convert
from spacegames.core.errors import RecordError
from spacegames.core.i18n import _
from spacegames.core.positions import Start

FORMAT = "spacegames-record"
#: Only a record with a `start` needs version 2. All others are still written as version 1.
VERSION = 2
MAX_RECORD_BYTES = 2_000_000
MAX_ACTIONS = 50_000


class Record(msgspec.Struct, frozen=True, kw_only=True):
    game: str
    options: dict[str, Any]
    content: dict[str, dict[str, Any]]
    seats: list[Annotated[str, msgspec.Meta(max_length=100)]]
    names: list[Annotated[str, msgspec.Meta(max_length=100)]]
    #: Only for playing on; replaying the actions needs no random generator.
    seed: int
    actions: Annotated[list[str], msgspec.Meta(max_length=MAX_ACTIONS)]
    #: The position from which it was played, unless that is the game's beginning.
    start: Start | None = None
    #: The checksum leaves out these two, so that a reader that does not know them still agrees.
    finished_at: Annotated[datetime, msgspec.Meta(tz=True)] | None = None
    what_if: bool = False

    def _fields(self) -> dict[str, Any]:
        fields = msgspec.structs.asdict(self)
        del fields["finished_at"], fields["what_if"]
        start = fields.pop("start")
        return fields if start is None else {**fields, "start": msgspec.to_builtins(start)}

    def _checksum(self) -> str:
        return checksum_of(self._fields())

    def to_json(self) -> str:
        fields = {"format": FORMAT, "version": 1 if self.start is None else 2, **self._fields()}
        if self.finished_at:
            fields["finished_at"] = self.finished_at.isoformat(timespec="seconds")
        if self.what_if:
            fields["what_if"] = True
        text = json.dumps({**fields, "checksum": self._checksum()}, indent=1, ensure_ascii=False)
        if len(self.actions) > MAX_ACTIONS or len(text.encode()) > MAX_RECORD_BYTES:
            raise RecordError(_("This game is too long to be saved as a file."))
        return text + "\n"

    def check_unchanged(self, checksum: object) -> None:
        """A record without a checksum was written by hand on purpose, and passes."""
        if checksum is not None and checksum != self._checksum():
            raise RecordError(
                _(
                    "The record was changed after it was saved: its checksum does not fit. "
                    "If you edited it on purpose, delete the field “checksum”."
                )
            )


def checksum_of(fields: dict[str, Any]) -> str:
    return sha256(json.dumps(as_meant(fields), sort_keys=True).encode()).hexdigest()[:16]


def as_meant(value: Any) -> Any:
    """Without what tools rewrite while changing nothing: 1.0 for 1, an umlaut in two parts."""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value)
    if isinstance(value, dict):
        return {key: as_meant(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_meant(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def parse_record(data: bytes) -> tuple[Record, object]:
    """The record, and the checksum to verify once the actions are known to be legal."""
    files.check_size(data, MAX_RECORD_BYTES, RecordError)
    damaged = _("The record is cut off or damaged at line {line}, column {column}.")
    fields = files.parse_json(data, RecordError, damaged)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise RecordError(_("This file is not a spacegames record."))
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise RecordError(_("The record's field “version” must be a whole number from 1."))
    if version > VERSION:
        message = _("This record is of version {version}. Update spacegames to open it.")
        raise RecordError(message.format(version=version))
    return convert(fields, Record, RecordError), fields.get("checksum")
