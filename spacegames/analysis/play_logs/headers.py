"""Which column holds what, going by its header and, where that is not enough, by its cells."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from spacegames.analysis.play_logs import cells
from spacegames.analysis.play_logs.cells import BOT, LEVEL, POINTS
from spacegames.analysis.play_logs.problems import PlayLogError
from spacegames.core.errors import quoted
from spacegames.core.i18n import _

_ME = r"(?:my|me|your|you|own|players?|human|meine?|deine?|eigene?|ich|du|spieler(?:in)?)"
_FINAL = r"(?:final|total|end|gesamt)?"
_TOTAL = f"(?:{_FINAL}(?:{POINTS}|{POINTS}(?:total|gesamt))|total|gesamt|summe|endstand)"
_OF = r"(?:of|von|vom|des|fur)?"
_RESULT = r"(?:result|outcome|(?:end|spiel)?ergebnis|resultat|ausgang)"

#: For each field, its plain headers; then those that may stand for another field too.
_HEADERS = {
    "date": (
        r"(?:play|game|spiel)?(?:date|datum)(?:played|ofplay|time|uhrzeit)?|playedon|gespieltam",
        r"day|tag|spieltag|when|wann|played|gespielt|playedat|finishedat|timestamp|zeitstempel",
    ),
    "difficulty": (f"(?:{BOT}|solo)?{LEVEL}(?:{_OF}{BOT})?|diff", f"{BOT}|variante?"),
    "score": (f"{_ME}?{_TOTAL}|{_TOTAL}{_OF}{_ME}", f"{_ME}|{_ME}?{_RESULT}"),
    "botbot_score": (f"{BOT}(?:{_TOTAL}|{_RESULT})|(?:{_TOTAL}|{_RESULT}){_OF}{BOT}", BOT),
    "won": (
        r"(?:i|you|didi|is|player)?w[io]n|w[io]nlos[st]|wl|victory|gewonnen(?:verloren)?"
        r"|sieg(?:niederlage)?",
        f"{_ME}?{_RESULT}",
    ),
    "winner": (r"winner|whowon|sieger(?:in)?|gewinner(?:in)?", ""),
    "player": (r"(?:player|spieler)?name", r"player|spieler(?:in)?|who|wer"),
    "notes": (r"notes?|comments?|remarks?|notiz(?:en)?|kommentare?|(?:be|an)merkung(?:en)?", ""),
    "game": (r"game(?:name|title)|spielname", r"game|spiel|title|titel"),
}
_FITS: dict[str, Callable[[str], object]] = {
    "difficulty": lambda text: cells.level_in(text) is not None,
    "score": lambda text: cells.score_in(text) not in (None, 0, 1) or cells.score_pair(text),
    "botbot_score": lambda text: cells.score_in(text) is not None,
    "won": lambda text: cells.score_in(text) in (None, 0, 1) and not cells.score_pair(text),
    "player": lambda text: cells.score_in(text) is None,
}


@lru_cache(maxsize=1024)
def _meanings(header: str) -> dict[str, int]:
    """The fields that `header` may name, each with a rank: the lower, the plainer."""
    found: dict[str, int] = {}
    if "%" in header or "+" in header:
        return found
    without_remark = re.sub(r"[(\[].*", "", header)
    for base, word in enumerate(map(cells.squashed, (header, without_remark))):
        for field, patterns in _HEADERS.items():
            for rank, pattern in enumerate(patterns):
                if word and re.fullmatch(pattern, word):
                    found.setdefault(field, 2 * rank + base)
        if found:
            break
    return found


def header_strength(row: Sequence[str]) -> int:
    """How many columns `row` names, if it is a header at all; else 0."""
    named = [meanings for cell in row if not cell[:1].isdigit() and (meanings := _meanings(cell))]
    fields = {field for meanings in named for field in meanings}
    is_play = any(cell[:1].isdigit() and cells.score_in(cell) is not None for cell in row) or any(
        map(cells.level_in, row if named else ())
    )
    names_enough = len(named) >= 2 and fields & {"difficulty", "score", "botbot_score"}
    return len(named) if names_enough and not is_play else 0


def columns_of(header: Sequence[str], rows: Sequence[Sequence[str]]) -> dict[str, int]:
    """Each field with the index of its column."""
    claims: dict[str, list[tuple[int, int]]] = {}
    for index, title in enumerate(header):
        meanings = _meanings(title)
        if meanings:
            column = [row[index] for row in rows[:200] if index < len(row)]
            column = [cell for cell in column if not cells.is_missing(cell)]
            if "botbot_score" in meanings and column and all(map(cells.is_bot, column)):
                # "Opponent" over "Botbot".
                continue
            field = _likeliest(list(meanings), column)
            claims.setdefault(field, []).append((meanings[field], index))
    columns = {}
    for field, claimants in claims.items():
        (rank, index), *others = sorted(claimants)
        if others and others[0][0] == rank and field not in ("notes", "player", "game"):
            message = _("The columns {first} and {second} mean the same. Rename one of them.")
            first, second = (quoted(header[column]) for column in (index, others[0][1]))
            raise PlayLogError(message.format(first=first, second=second))
        columns[field] = index
    return columns


def _likeliest(fields: list[str], column: list[str]) -> str:
    if len(fields) == 1:
        return fields[0]
    fitting = {field: sum(bool(_FITS[field](cell)) for cell in column) for field in fields}
    return max(reversed(fields), key=fitting.__getitem__)
