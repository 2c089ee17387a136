"""Which column holds what, going by its header and, where that is not enough, by its cells."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from spacegames.core.errors import quoted
from spacegames.core.i18n import N_, _
from spacegames.games.botbot.analysis.play_logs import cells
from spacegames.games.botbot.analysis.play_logs.cells import BOT, LEAST_BOTBOT_SCORE, LEVEL, POINTS
from spacegames.games.botbot.analysis.play_logs.problems import PlayLogError

FIELD_NAMES = {
    "date": N_("the date"),
    "difficulty": N_("the level"),
    "score": N_("your score"),
    "botbot_score": N_("Botbot’s score"),
    "won": N_("the outcome"),
    "winner": N_("the winner"),
    "player": N_("the player’s name"),
    "notes": N_("your notes"),
    "game": N_("the game’s name"),
}
#: The rank from which a header alone proves nothing.
_VAGUE = 2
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
    "difficulty": (f"(?:{BOT}|solo)?{LEVEL}(?:{_OF}{BOT})?", f"{BOT}|variante?|diff|lvl"),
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
    "date": lambda text: re.search("[0-9]", text),
    "difficulty": lambda text: cells.level_in(text) is not None,
    "score": lambda text: cells.score_in(text) is not None or cells.score_pair(text),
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
                    found.setdefault(field, _VAGUE * rank + base)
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


def columns_of(
    header: Sequence[str], rows: Sequence[Sequence[str]], stated: Mapping[str, str | None]
) -> dict[str, int]:
    """Each field with the index of its column. `stated` has the user's word on some headers."""
    columns = [
        [row[i] for row in rows[:200] if i < len(row) and not cells.is_missing(row[i])]
        for i in range(len(header))
    ]
    claims: dict[str, list[tuple[tuple[bool, int], int]]] = {}
    for index, (title, column) in enumerate(zip(header, columns, strict=True)):
        if field := stated[title] if title in stated else _field_of(title, column):
            # The user's word comes first, then cells that fit, then the plainer header.
            rank = (
                (False, -1)
                if title in stated
                else (not _fitting(field, column), _meanings(title)[field])
            )
            claims.setdefault(field, []).append((rank, index))
    chosen = {}
    for field, claimants in claims.items():
        rank, chosen[field] = min(claimants)
        titles = [header[index] for other, index in claimants if other == rank]
        if len(titles) > 1 and field not in ("notes", "player", "game"):
            message = _("The columns {first} and {second} mean the same. Rename one of them.")
            line = message.format(first=quoted(titles[0]), second=quoted(titles[1]))
            raise _which(line, field, titles if len(set(titles)) == len(titles) else [])
    if "score" not in chosen and (
        "botbot_score" in chosen or not chosen.keys() & {"won", "winner"}
    ):
        free = (i for i in range(len(header)) if i not in chosen.values() and header[i])
        titles = [header[index] for index in free if _fitting("score", columns[index])]
        raise _which(_("No column holds your score. Name that column “Score”."), "score", titles)
    if (rival := chosen.get("botbot_score")) is not None and header[rival] not in stated:
        _check_botbots_column(header[rival], columns[rival])
    return chosen


def _field_of(title: str, column: list[str]) -> str | None:
    """A vague header counts only if the cells under it bear it out."""
    meanings = _meanings(title)
    if not meanings:
        return None
    field = max(reversed(meanings), key=lambda field: _fitting(field, column))
    if not column or meanings[field] < _VAGUE:
        return field
    is_margin = "won" in meanings and any(re.match("[-+][0-9]", cells.folded(c)) for c in column)
    is_bot_track = field == "botbot_score" and _is_too_low(column) and not _names_botbot(title)
    return field if _fitting(field, column) and not is_margin and not is_bot_track else None


def _fitting(field: str, column: list[str]) -> int:
    return sum(bool(_FITS.get(field, bool)(cell)) for cell in column)


def _is_too_low(column: list[str]) -> bool:
    scores = [score for score in map(cells.score_in, column) if score is not None]
    return 2 * sum(score < LEAST_BOTBOT_SCORE for score in scores) > len(scores)


def _names_botbot(title: str) -> bool:
    return "botbot" in cells.squashed(title)


def _check_botbots_column(title: str, column: list[str]) -> None:
    is_plain = _names_botbot(title) and (
        _meanings(title)["botbot_score"] < _VAGUE or not column[1:]
    )
    if not is_plain and _is_too_low(column):
        message = _(
            "Botbot scores at least {least} points, but the column {name} holds less. "
            "Is that Botbot’s score?"
        )
        answers = {_("Yes"): {title: "botbot_score"}, _("No"): {title: None}}
        line = message.format(least=LEAST_BOTBOT_SCORE, name=quoted(title))
        raise PlayLogError(line, question="columns", answers=answers)


def _which(cause: str, field: str, titles: list[str]) -> PlayLogError:
    if not titles:
        return PlayLogError(cause)
    question = _("Or choose the column for {field}.").format(field=_(FIELD_NAMES[field]))
    answers = {title: {title: field} for title in titles}
    return PlayLogError(cause, question, question="columns", answers=answers)
