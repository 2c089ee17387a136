"""Short codes that people read out and type. Each stands for an address, for a while."""

import secrets
import time
import unicodedata

from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.store.database import Store

#: No two look alike. Eight of them make 55 billion codes.
ALPHABET = "ACDEFHJKMNPRTUWXY34679"
LENGTH = 8
LIFETIME_HOURS = 12
#: Wrong codes in a minute. A visitor can pose as a new one, so it is the total that protects.
WRONG_PER_VISITOR, WRONG_IN_ALL = 10, 60
_MINUTE = 60


def code_for(store: Store, target: str, hours: float = LIFETIME_HOURS) -> str:
    """The code of `target`, as it is shown. It lasts for `hours` from now."""
    with store.writing() as database:
        database.execute("DELETE FROM codes WHERE expires < ?", (time.time(),))
        rows: list[tuple[str]] = []
        while not rows:
            fresh = "".join(secrets.choice(ALPHABET) for _place in range(LENGTH))
            rows = database.execute(
                "INSERT INTO codes VALUES (?, ?, ?) ON CONFLICT (target)"
                " DO UPDATE SET expires = excluded.expires ON CONFLICT DO NOTHING RETURNING code",
                (fresh, target, time.time() + 3600 * hours),
            ).fetchall()
    [(code,)] = rows
    return f"{code[:4]} {code[4:]}"


def normalise(typed: str) -> str:
    """Case, spaces and dashes do not matter."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:100]))).upper()
    if len(code) != LENGTH:
        raise SpacegamesError(_("A code has {count} letters and digits.").format(count=LENGTH))
    if strangers := [sign for sign in code if sign not in ALPHABET]:
        message = _("No code has “{sign}” in it. Have another look.")
        raise SpacegamesError(message.format(sign=strangers[0]))
    return code


def look_up(store: Store, typed: str, visitor: str) -> str:
    """The code's target. Past a limit the right code is refused too, or guessing would go on."""
    code, now = normalise(typed), time.time()
    with store.writing() as database:
        database.execute("DELETE FROM wrong_codes WHERE abs(time - ?) > ?", (now, _MINUTE))
        in_all, own = database.execute(
            "SELECT count(*), total(visitor = ?) FROM wrong_codes", (visitor,)
        ).fetchone()
        if in_all >= WRONG_IN_ALL or own >= WRONG_PER_VISITOR:
            raise SpacegamesError(
                _("Too many wrong codes have been tried. Wait a minute, or use the link.")
            )
        found = database.execute(
            "SELECT target FROM codes WHERE code = ? AND expires >= ?", (code, now)
        ).fetchone()
        if found:
            return str(found[0])
        database.execute("INSERT INTO wrong_codes VALUES (?, ?)", (visitor, now))
    raise SpacegamesError(_("That code is wrong, or too old. Ask for it again."))
