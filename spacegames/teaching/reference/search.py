"""Finding rules by words or ids, however they are typed."""

import re
import unicodedata
from typing import NamedTuple

from spacegames.core.errors import check_choice
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.rules import Rule, Source
from spacegames.teaching.reference.topics import Topic, by_topic

#: What is typed beyond this is not read.
MAX_SEARCH = 200

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ID = re.compile(r"([a-z]{3})\W*(\d{1,2})\b")
_PLURAL = re.compile(r"(?<=\w{4})(?:en|s)$")


class Entry(NamedTuple):
    rule: Rule
    topic: Topic


def find(game: Game | type[Game], search: str = "", source: str | None = None) -> list[Entry]:
    """The rules that hold every word, in the user's language or in English, or that are named."""
    if source is not None:
        check_choice(_("source"), source, [kind.value for kind in Source])
    entries = [
        Entry(rule, topic)
        for topic, listed in by_topic(game)
        for rule in listed
        if source in (None, rule.source)
    ]
    text = _plain(str(search)[:MAX_SEARCH]).strip()
    prefixes = {rule_id[:3].lower() for rule_id in game.rules}
    named = {f"{p.upper()}-{int(n):02}" for p, n in _ID.findall(text) if p in prefixes}
    if named:
        return [entry for entry in entries if entry.rule.id in named]
    words = [_PLURAL.sub("", word) for word in re.findall(r"\w+", text)]
    if text and not words:
        return []
    found = [entry for entry in entries if all(word in _index(entry) for word in words)]
    # A bare number is most likely an id, and a rule's own words count for more than its topic's.
    return sorted(
        found,
        key=lambda entry: (
            entry.rule.id[4:] != text.zfill(2),
            not all(word in _spellings(entry.rule.text) for word in words),
        ),
    )


def _index(entry: Entry) -> str:
    rule = entry.rule
    return _spellings(f"{rule.id} {rule.text} {rule.english} {entry.topic.title}")


def _spellings(text: str) -> str:
    """Both ways of writing German without umlauts: "Wurfel" and "Wuerfel"."""
    return _plain(f"{text} {text.casefold().translate(_SPELT_OUT)}")


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
