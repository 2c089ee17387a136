"""Independent random streams from one seed, the same on every machine."""

import operator
import secrets
from collections.abc import Sequence
from hashlib import blake2b

from spacegames.core.errors import OptionError, quoted
from spacegames.core.i18n import _
from spacegames.core.state import Action

# Seeds of this size survive JSON, spreadsheets and float columns unchanged.
_SEED_BITS = 48


def settle_seed(seed: int | None) -> int:
    """`seed` as a plain int, or a fresh one for None."""
    if seed is None:
        return secrets.randbits(_SEED_BITS)
    try:
        return operator.index(seed)
    except TypeError:
        message = _("A seed is a whole number, not {value}.")
        raise OptionError(message.format(value=quoted(seed))) from None


def derive_seed(seed: int, stream: str, index: int = 0) -> int:
    digest = blake2b(f"{seed}/{stream}/{index}".encode(), digest_size=_SEED_BITS // 8).digest()
    return int.from_bytes(digest)


def pick_outcome(outcomes: Sequence[tuple[Action, float]], seed: int, index: int) -> Action:
    """The `index`-th chance event of a game. Undoing a roll therefore never changes it."""
    remaining = derive_seed(seed, "chance", index) / (1 << _SEED_BITS)
    for action, probability in outcomes:
        remaining -= probability
        if remaining < 0:
            return action
    return outcomes[-1][0]
