"""Levels and scores as people write them, in English and German."""

import ast
import operator
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from spacegames.core.errors import quoted
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.play_logs.problems import PlayLogError
from spacegames.games.botbot.rules.scoring import BASE_POINTS, DIFFICULTIES, difficulty_name

MAX_SCORE = 999
#: BOT-22: Botbot has its base points at least.
LEAST_BOTBOT_SCORE = min(BASE_POINTS.values())
LONGEST_TEXT = 1000
#: Nothing that we interpret is longer, and patterns stay quick.
_LONGEST = 200

BOT = r"(?:botbot|bot|automa|ai|ki|cpu|computer|opponent|gegner)s?"
POINTS = (
    r"(?:scores?|(?:victory)?points?|pts?|vps?|(?:sieg)?punkte?(?:zahl|stand)?|wertung|pkt|s?p)"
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
_MISSING = re.compile(
    r"[-–—−_=:?/. ]*|#?n/?a|#nv|nan|nat|none|null|<na>|\\n|k\.? ?a\.?|unknown|unbekannt"
)
_OPERATORS: dict[type, Callable[..., Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
#: Any character beyond ASCII; as group 1, one that joins emoji or the letters of other scripts.
_JOINED = re.compile(
    r"((?<=[^\x00-\u05ff])[\u200c\u200d](?=[^\x00-\u05ff])|[\U000e0020-\U000e007f])|[^\x00-\x7f]"
)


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
    #: An export's "Board / variant", where that names no level.
    variant: str = ""
    #: Why it is no play that counts, in a sentence.
    left_out: str = ""
    #: Why it cannot be read, if its source knows already.
    problem: str = ""


def _without_invisible(found: re.Match[str]) -> str:
    is_invisible = not found[1] and unicodedata.category(found[0]) in ("Cf", "Cs")
    return "" if is_invisible else found[0]


def tidy(cell: str) -> str:
    """Without invisible characters and the wrappers that spreadsheets put round text."""
    cell = cell.strip()[: 2 * LONGEST_TEXT]
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell)
        cell = re.sub(_JOINED, _without_invisible, cell)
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
    """The level that all of `text` names, as in "Sehr schwer", "Chall." or "hard (35)"."""
    words = squashed(re.sub(r"\([0-9]+[^)]{0,12}\)$", "", folded(text)))
    if re.search(r"[+?]", text):
        return None
    name = re.sub(f"^(?:botbot)?{LEVEL}?|{LEVEL}$", "", words)
    return next((LEVELS[full] for full in LEVELS if len(name) > 3 and full.startswith(name)), None)


def not_a_level(text: str) -> str:
    message = _("{value} is not one of Botbot’s levels. Write one of: {levels}.")
    return message.format(value=quoted(text), levels=", ".join(map(difficulty_name, DIFFICULTIES)))


def score_in(text: str) -> int | None:
    """Also "72 VP", "72,0" and arithmetic such as "40+3×(12-4)"."""
    plain = re.sub(f"{POINTS}\\.?$", "", folded(text)).strip().removeprefix("=").strip()
    plain = plain.translate(str.maketrans(",x×·÷", ".***/"))
    # Accountants write -3 as (3).
    is_arithmetic = re.fullmatch(r"(?!\([0-9.]+\)$)(?:[-+*/(). ]|[0-9](?:e\+?0?[0-2])?)+", plain)
    if not is_arithmetic or len(text) > _LONGEST:
        return None
    # Leading zeros after a dash or slash stay, and so a date is no arithmetic.
    plain = re.sub(r"(?<![-/0-9.])0+(?=[0-9])", "", plain)
    try:
        value = _value(ast.parse(plain, mode="eval").body)
    except (SyntaxError, ValueError, KeyError, ZeroDivisionError):
        return None
    return int(value) if value.denominator == 1 else None


def _value(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(number):
            return Fraction(str(number))
        case ast.UnaryOp(sign, operand):
            return _OPERATORS[type(sign)](_value(operand))
        case ast.BinOp(left, sign, right):
            return _OPERATORS[type(sign)](_value(left), _value(right))
    raise ValueError(node)


def read_score(text: str) -> int | None:
    """None for an empty cell."""
    score = score_in(text)
    if text.strip() and (score is None or abs(score) > MAX_SCORE):
        message = _("{value} is not a score. Write a whole number from -{limit} to {limit}.")
        raise PlayLogError(message.format(value=quoted(text), limit=MAX_SCORE))
    return score


def score_pair(text: str) -> tuple[str, str] | None:
    """ "72:65" holds the player's score, then Botbot's. "74-3" is too little for Botbot."""
    pair = re.fullmatch(r"(-?[0-9]+) ?(?:([-/])|:|vs\.?|zu|to) ?([0-9]+)", folded(text))
    is_pair = pair and not (pair[2] and int(pair[3]) < LEAST_BOTBOT_SCORE)
    return (pair[1], pair[3]) if pair and is_pair else None


def is_bot(name: str) -> bool:
    word = squashed(name)
    return (
        "botbot" in word or "🤖" in name or re.fullmatch(f"(?:the|der|die)?{BOT}", word) is not None
    )
