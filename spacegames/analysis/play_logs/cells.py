"""Levels, scores and outcomes as people write them, in English and German."""

import re
import unicodedata
from typing import NamedTuple

from spacegames.analysis.play_logs.problems import PlayLogError
from spacegames.core.errors import quoted
from spacegames.core.i18n import _
from spacegames.games.botbot.scoring import DIFFICULTIES, difficulty_name

MAX_SCORE = 999
#: Nothing that we interpret is longer, and patterns stay quick.
_LONGEST = 200

BOT = r"(?:botbot|bot|automa|ai|ki|cpu|computer|opponent|gegner)s?"
POINTS = (
    r"(?:scores?|points?|pts?|vps?|victorypoints|(?:sieg)?punkte?|punktzahl|punktestand|pkt|sp|p)"
)
LEVEL = r"(?:difficulty(?:level)?|level|mode|modus|stufe|schwierigkeit(?:s(?:grad|stufe))?)"
LEVELS = {
    "normal": "normal",
    "challenging": "challenging",
    "herausfordernd": "challenging",
    "hard": "hard",
    "schwer": "hard",
    "veryhard": "very-hard",
    "vhard": "very-hard",
    "sehrschwer": "very-hard",
}
_YES = {
    *("1", "yes", "y", "true", "t", "won", "win", "w", "x", "victory"),
    *("ja", "j", "wahr", "gewonnen", "sieg", "s", "✓", "✔", "✅", "☑"),
}
_NO = {
    *("0", "no", "n", "false", "f", "lost", "loss", "lose", "l", "defeat"),
    *("nein", "falsch", "verloren", "niederlage", "notwon", "nichtgewonnen", "✗", "✘", "❌", "☐"),
    # BOT-22: a tie is not enough.
    *("tie", "tied", "draw", "unentschieden", "gleichstand", "remis"),
}
_MISSING = re.compile(
    r"[-–—−_=:?/. ]*|#?n/?a|#nv|nan|nat|none|null|<na>|\\n|k\.? ?a\.?|unknown|unbekannt"
)
_NUMBER = r"[0-9]{1,9}(?:[.,]0*)?"


class Entry(NamedTuple):
    """One play, still as text."""

    place: str
    date: str = ""
    difficulty: str = ""
    score: str = ""
    botbot_score: str = ""
    won: str = ""
    winner: str = ""
    player: str = ""
    notes: str = ""


def tidy(cell: str) -> str:
    """Without invisible characters and the wrappers that spreadsheets put round text."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell)
        cell = "".join(c for c in cell if unicodedata.category(c) not in ("Cf", "Cs"))
    text = " ".join(cell.split())
    wrapped = re.fullmatch(r"""=?"([^"]*)"|'([^']*)'?""", text)
    return (wrapped[1] or wrapped[2] or "").strip() if wrapped else text


def folded(text: str) -> str:
    """Lower case, without accents, and with plain digits and dashes."""
    letters = unicodedata.normalize("NFKD", text[:_LONGEST].casefold())
    return re.sub("[‐-―−]", "-", "".join(c for c in letters if not unicodedata.combining(c)))


def squashed(text: str) -> str:
    return re.sub(r"[\W_]", "", folded(text))


def is_missing(text: str) -> bool:
    return _MISSING.fullmatch(folded(text)) is not None


def level_in(text: str) -> str | None:
    """The level that all of `text` names, as in "Sehr schwer" or "hard (35)"."""
    words = squashed(re.sub(r"\([0-9]+[^)]{0,12}\)$", "", folded(text)))
    if re.search(r"[+?]", text):
        return None
    return LEVELS.get(re.sub(f"^(?:botbot)?{LEVEL}?|{LEVEL}$", "", words))


def read_level(text: str) -> str:
    level = level_in(text)
    if level is None:
        message = _("{value} is not one of Botbot’s levels. Write one of: {levels}.")
        levels = ", ".join(map(difficulty_name, DIFFICULTIES))
        raise PlayLogError(message.format(value=quoted(text), levels=levels))
    return level


def score_in(text: str) -> int | None:
    """Also "72 VP", "72,0" and a sum such as "25+30+17"."""
    plain = re.sub(f"{POINTS}\\.?$", "", folded(text)).strip().removeprefix("=")
    if re.fullmatch(r"[0-9](?:[.,][0-9]+)?e\+?0*[0-2]", plain):
        plain = f"{float(plain.replace(',', '.')):g}"
    if not re.fullmatch(f"[-+]? ?{_NUMBER}(?: ?\\+ ?{_NUMBER})*", plain):
        return None
    terms = re.findall(r"(?<![0-9.,])-?[0-9]+", plain.replace(" ", ""))
    return sum(map(int, terms))


def read_score(text: str) -> int:
    score = score_in(text)
    if score is None or not 0 <= score <= MAX_SCORE:
        message = _("{value} is not a score. Write a whole number from 0 to {limit}.")
        raise PlayLogError(message.format(value=quoted(text), limit=MAX_SCORE))
    return score


def score_pair(text: str) -> tuple[str, str] | None:
    """ "72:65" holds the player's score, then Botbot's."""
    pair = re.fullmatch(r"([0-9]+) ?(?::|-|vs\.?|zu|to) ?([0-9]+)", folded(text))
    return (pair[1], pair[2]) if pair else None


def outcome_in(text: str) -> bool | None:
    word = re.sub(r"^([01])[.,]0+$", r"\1", folded(text)).strip("!. ").replace(" ", "")
    return True if word in _YES else False if word in _NO else None


def read_outcome(text: str) -> bool:
    won = outcome_in(text)
    if won is None:
        message = _("{value} does not say whether you won. Write yes or no, or leave it empty.")
        raise PlayLogError(message.format(value=quoted(text)))
    return won


def is_bot(name: str) -> bool:
    word = squashed(name)
    return (
        "botbot" in word or "🤖" in name or re.fullmatch(f"(?:the|der|die)?{BOT}", word) is not None
    )


def read_winner(text: str) -> bool:
    """A column of winners holds Botbot's name or the player's, or else yes and no."""
    if is_bot(text):
        return False
    # "B" and "Botty" may as well be short for Botbot.
    is_name = len(text) > 2 and not squashed(text).startswith(("bot", "robot"))
    if is_name or outcome_in(text) is not None or squashed(text) in ("me", "i", "du"):
        return outcome_in(text) is not False
    message = _("{value} does not say who won. Write Botbot or your name.")
    raise PlayLogError(message.format(value=quoted(text)))
