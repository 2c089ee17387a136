"""The solo plays of Suna Valo in a JSON export of the app BG Stats."""

import json
import re
from typing import Any

import msgspec

from spacegames.analysis.play_logs import cells
from spacegames.analysis.play_logs.cells import LEVEL, LEVELS, Entry
from spacegames.analysis.play_logs.problems import MAX_ROWS, PlayLogError, at, too_long
from spacegames.analysis.play_logs.tables import Log, is_our_game
from spacegames.core import files
from spacegames.core.errors import quoted
from spacegames.core.i18n import _, ngettext

_NAME = r"(?:very|sehr)[-_ ]?(?:hard|schwer)|normal|challenging|herausfordernd|hard|schwer"
_ANYWHERE = re.compile(rf"\b({_NAME})\b")
#: In a comment, "hard" may be a sigh. It counts on its own, or next to a word such as "level".
_IN_A_COMMENT = re.compile(
    rf"(?:^|[,;.!\n#(]|\b(?:{LEVEL}|botbot|solo|on|auf)\b)[-:=#( ]*({_NAME})"
    rf"(?= *(?:$|[,;.!\n#)]|- |{LEVEL}\b|botbot\b))|\b(?:{LEVEL}|on|auf)\b[:= ]*({_NAME})\b"
)


class _Named(msgspec.Struct, rename="camel"):
    id: int | str
    name: str | None = None
    is_anonymous: bool | int | None = None
    meta_data: Any = None


class _Score(msgspec.Struct, rename="camel"):
    player_ref_id: int | str | None = None
    score: str | int | float | None = None
    winner: bool | int | str | None = None
    role: str | None = None
    anonymous_name: str | None = None
    meta_data: Any = None


class _Play(msgspec.Struct, rename="camel"):
    play_date: str | int | None = None
    play_date_ymd: str | int | None = None
    ignored: bool | int | None = None
    board: str | None = None
    comments: str | None = None
    player_scores: list[_Score] | None = None


class _Export(msgspec.Struct):
    games: list[_Named]
    #: Checked one by one, so that an odd play of another game does no harm.
    plays: list[dict[str, Any]]
    players: list[_Named] = []


def log_of_export(text: str) -> Log:
    export = _parse(text)
    ours = {str(game.id) for game in export.games if is_our_game(game.name or "")}
    players = {str(player.id): player for player in export.players}
    entries, ignored, not_solo = [], 0, 0
    for number, fields in enumerate(export.plays, start=1):
        if str(fields.get("gameRefId")) not in ours:
            continue
        place = _("Play {number}").format(number=number)
        try:
            play = msgspec.convert(fields, _Play, strict=False)
        except (msgspec.ValidationError, UnicodeError) as problem:
            cause = _("BG Stats does not write this ({reason}). Export the file again.")
            raise PlayLogError(at(place, cause.format(reason=problem))) from None
        if play.ignored:
            ignored += 1
        elif entry := _entry(place, play, players):
            entries.append(entry)
        else:
            not_solo += 1
        if len(entries) > MAX_ROWS:
            raise too_long()
    if not entries:
        raise PlayLogError(_("This export holds no solo play of Suna Valo."))
    remarks = {
        ngettext(
            "{count} play that BG Stats ignores for statistics was left out.",
            "{count} plays that BG Stats ignores for statistics were left out.",
            ignored,
        ): ignored,
        ngettext(
            "{count} play that was not a solo game was left out.",
            "{count} plays that were not solo games were left out.",
            not_solo,
        ): not_solo,
    }
    return Log(entries, [line.format(count=count) for line, count in remarks.items() if count])


def _parse(text: str) -> _Export:
    try:
        return msgspec.convert(json.loads(text, parse_float=_number), _Export, strict=False)
    except RecursionError:
        raise files.too_deep(PlayLogError) from None
    except json.JSONDecodeError as problem:
        message = _("The file is cut off or damaged at line {line}, column {column}.")
        raise PlayLogError(message.format(line=problem.lineno, column=problem.colno)) from None
    except ValueError as problem:
        message = _("This JSON file is not an export of BG Stats ({reason}).")
        raise PlayLogError(message.format(reason=problem)) from None


def _number(text: str) -> float:
    """Some tools rewrite the id 2 as 2.0."""
    return int(float(text)) if float(text).is_integer() else float(text)


def _entry(place: str, play: _Play, players: dict[str, _Named]) -> Entry | None:
    date = str(play.play_date or play.play_date_ymd or "")
    place = f"{place} ({cells.tidy(date)[:10]})" if date else place
    seats = [
        (seat, players.get(str(seat.player_ref_id), _Named(0))) for seat in play.player_scores or ()
    ]
    people = [pair for pair in seats if not _is_botbot(*pair)]
    labels = [play.board, *(seat.role for seat, _player in seats)]
    labels += [_name(*pair) for pair in seats if pair not in people]
    level = _level(place, [label for label in labels if label], play.comments or "")
    if len(seats) == len(people) == 2 and level:
        # A level makes it a solo game, with Botbot entered as the anonymous player.
        people = [(seat, player) for seat, player in people if not player.is_anonymous] or people
    if len(people) != 1 or len(seats) > 2:
        return None
    own = people[0][0]
    rival = next((seat for seat, _player in seats if seat is not own), _Score())
    score, botbot_score = ("" if s.score is None else str(s.score) for s in (own, rival))
    # Where nobody is marked as the winner, two scores know better.
    is_open = not (own.winner or rival.winner) and bool(score and botbot_score)
    fields = {
        "date": date,
        "difficulty": level or _unknown_level(play.board or "") or _unknown_level(rival.role or ""),
        "score": score,
        "botbot_score": botbot_score,
        "won": "" if is_open or (own.winner and rival.winner) else str(own.winner or False),
        "player": _name(*people[0]),
        "notes": play.comments or "",
    }
    texts = {field: cells.tidy(text) for field, text in fields.items()}
    return Entry(place, **{f: text for f, text in texts.items() if not cells.is_missing(text)})


def _name(seat: _Score, player: _Named) -> str:
    return seat.anonymous_name or player.name or ""


def _is_botbot(seat: _Score, player: _Named) -> bool:
    is_marked = re.search(r"isNpc\W+(?:1|[tT]rue)", f"{seat.meta_data} {player.meta_data}")
    return bool(is_marked) or cells.is_bot(_name(seat, player)) or cells.is_bot(seat.role or "")


def _level(place: str, labels: list[str], comment: str) -> str:
    names = [name for label in labels for name in _ANYWHERE.findall(cells.folded(label))]
    names = names or ["".join(found) for found in _IN_A_COMMENT.findall(comment.casefold()[:2000])]
    levels = list(dict.fromkeys(LEVELS[cells.squashed(name)] for name in names))
    if len(levels) > 1:
        cause = _("It names several levels: {names}. Keep one, in the field “Board / variant”.")
        raise PlayLogError(at(place, cause.format(names=", ".join(map(quoted, names[:4])))))
    return levels[0] if levels else ""


def _unknown_level(label: str) -> str:
    """What a label says besides "solo" and Botbot's name: it may be a level that we do not know."""
    words = re.findall(r"\w+", label)
    fillers = ("solo", "mode", "modus", "solomodus", "vs", "gegen", "against", "standard", "base")
    return "" if all(cells.is_bot(w) or w.casefold() in fillers for w in words) else label
