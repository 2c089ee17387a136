"""A picture for each rule that has something to show, played out by the rules themselves."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from spacegames.core.i18n import current_language
from spacegames.core.registry import offered
from spacegames.teaching.reference.staging import Picture

# A game is imported only when one of its pictures is asked for.
_MODULES = {"SOS": "sos", "ASP": "space-puzzle", "BOT": "botbot", "SUN": "suna-valo"}


def picture_of(rule_id: str) -> Picture | None:
    return _picture(rule_id, current_language())


@lru_cache(maxsize=64)
def _picture(rule_id: str, _language: str) -> Picture | None:
    module = _MODULES.get(rule_id.partition("-")[0])
    if module is None:
        return None
    pictures: Mapping[str, Callable[[], Picture]]
    pictures = offered(module, "PICTURES")
    return pictures[rule_id]() if rule_id in pictures else None
