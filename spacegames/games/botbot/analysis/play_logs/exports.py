"""The solo plays of Suna Valo in an export of BG Stats (JSON) or BoardGameGeek (XML)."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element

import msgspec
from defusedxml import DefusedXmlException, ElementTree

from spacegames.core import files
from spacegames.core.errors import quoted
from spacegames.core.i18n import N_, _
from spacegames.games.botbot.analysis.play_logs import cells
from spacegames.games.botbot.analysis.play_logs.cells import BOT, LEVEL, LEVELS, Entry
from spacegames.games.botbot.analysis.play_logs.outcomes import ABANDONED, says_abandoned
from spacegames.games.botbot.analysis.play_logs.problems import (
    MAX_ROWS,
    PlayLogError,
    check_parts,
    too_long,
)
from spacegames.games.botbot.analysis.play_logs.tables import Log, is_our_game

_NAME = r"(?:very|sehr)[-_ ]?(?:hard|schwer)|normal|challenging|herausfordernd|hard|schwer"
_CUE = rf"(?:{LEVEL}|{BOT}|solo(?:modus)?|valo)\b"
#: "Hard" may be a sigh or part of a title. It counts on its own, or next to a word such as "level".
_NAMED_LEVEL = re.compile(
    rf"(?:^|[,;.!\n#(\[/／|+&]| - |\b{_CUE})[-–:=#( ]*({_NAME})"
    rf"(?= *(?:$|[,;.!\n#()\]/／|&]|[-–+] |vs\b|{_CUE}))"
    rf"|\b(?:{LEVEL}|on|auf)\b[:= ]*({_NAME})\b"
)
_NOT_SOLO = N_("This was not a solo game, and was left out.")
_MAX_PARTS = 2_000_000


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
    incomplete: bool | int | None = None


class _Export(msgspec.Struct):
    games: list[_Named]
    #: Checked one by one, so that an odd play of another game does no harm.
    plays: list[dict[str, Any]]
    players: list[_Named] = []


def log_of_json(text: str) -> Log:
    check_parts(text, "{[", _MAX_PARTS)
    export = _parse(text)
    ours = {str(game.id) for game in export.games if is_our_game(game.name or "")}
    plays = (play if str(play.get("gameRefId")) in ours else None for play in export.plays)
    return _log(plays, {str(player.id): player for player in export.players})


def log_of_xml(text: str) -> Log:
    check_parts(text, "<", _MAX_PARTS)
    try:
        return _log(map(_like_bg_stats, _play_elements(text)), {})
    except ElementTree.ParseError as problem:
        raise _damaged(problem.position[0], problem.position[1] + 1) from None
    except DefusedXmlException:
        raise _not_from_board_game_geek() from None


def _play_elements(text: str) -> Iterator[Element]:
    depth = 0
    for event, element in ElementTree.iterparse(
        io.StringIO(text), ("start", "end"), forbid_dtd=True
    ):
        if depth == 0 and element.tag != "plays":
            raise _not_from_board_game_geek()
        depth += 1 if event == "start" else -1
        if depth > files.MAX_NESTING:
            raise files.too_deep(PlayLogError)
        if event == "end" and depth == 1:
            yield element
            element.clear()


def _like_bg_stats(play: Element) -> dict[str, Any] | None:
    if not any(is_our_game(item.get("name", "")) for item in play.iter("item")):
        return None
    seats = [
        {
            "anonymousName": seat.get("name") or seat.get("username"),
            "score": seat.get("score"),
            "winner": seat.get("win") == "1",
            "role": seat.get("color"),
        }
        for seat in play.iter("player")
    ]
    return {
        "playDate": play.get("date", "").removeprefix("0000-00-00"),
        "ignored": play.get("nowinstats") == "1",
        "incomplete": play.get("incomplete") == "1",
        "comments": play.findtext("comments"),
        "playerScores": seats,
    }


def _not_from_board_game_geek() -> PlayLogError:
    return PlayLogError(_("This XML file is not a list of plays from BoardGameGeek."))


def _damaged(line: int, column: int) -> PlayLogError:
    message = _("The file is cut off or damaged at line {line}, column {column}.")
    return PlayLogError(message.format(line=line, column=column))


def _log(plays: Iterable[dict[str, Any] | None], players: dict[str, _Named]) -> Log:
    """`plays` has None for a play of another game."""
    entries = []
    for number, fields in enumerate(plays, start=1):
        if fields is None:
            continue
        place = _("Play {number}").format(number=number)
        try:
            entries.append(_entry(place, msgspec.convert(fields, _Play, strict=False), players))
        except (msgspec.ValidationError, UnicodeError) as problem:
            cause = _("BG Stats does not write this ({reason}). Export the file again.")
            entries.append(Entry(place, problem=cause.format(reason=problem)))
        if len(entries) > MAX_ROWS:
            raise too_long()
    if all(entry.left_out == _(_NOT_SOLO) for entry in entries):
        raise PlayLogError(_("This export holds no solo play of Suna Valo."))
    return Log(entries, [], {})


def _parse(text: str) -> _Export:
    try:
        return msgspec.convert(json.loads(text, parse_float=_number), _Export, strict=False)
    except RecursionError:
        raise files.too_deep(PlayLogError) from None
    except json.JSONDecodeError as problem:
        raise _damaged(problem.lineno, problem.colno) from None
    except ValueError as problem:
        message = _("This JSON file is not an export of BG Stats ({reason}).")
        raise PlayLogError(message.format(reason=problem)) from None


def _number(text: str) -> float:
    """Some tools rewrite the id 2 as 2.0."""
    return int(float(text)) if float(text).is_integer() else float(text)


def _entry(place: str, play: _Play, players: dict[str, _Named]) -> Entry:
    date = str(play.play_date or play.play_date_ymd or "")
    place = f"{place} ({cells.tidy(date)[:10]})" if date else place
    seats = [
        (seat, players.get(str(seat.player_ref_id), _Named(0))) for seat in play.player_scores or ()
    ]
    people = [pair for pair in seats if not _is_botbot(*pair)]
    labels = [play.board, *(seat.role for seat, _player in seats)]
    labels += [_name(*pair) for pair in seats if pair not in people]
    parts = [part for label in labels if label for part in re.split("[／/]| with | mit ", label)]
    named = "\n".join(cells.level_in(part) or part for part in parts[:50])
    levels = _levels(named) or _levels(play.comments or "")
    if len(seats) == len(people) == 2 and levels:
        # A level makes it a solo game, with Botbot entered as the anonymous player.
        people = [pair for pair in people if not _is_anonymous(*pair)] or people
    if len(people) != 1 or len(seats) > 2:
        return Entry(place, left_out=_(_NOT_SOLO))
    if play.ignored:
        return Entry(place, left_out=_("This play is marked as not counting, and was left out."))
    if play.incomplete or says_abandoned(play.board or "", wholly=True):
        return Entry(place, left_out=_(ABANDONED))
    own = people[0][0]
    rival = next((seat for seat, _player in seats if seat is not own), _Score())
    score, botbot_score = ("" if s.score is None else str(s.score) for s in (own, rival))
    # Where nobody is marked as the winner, two scores know better.
    is_open = not (own.winner or rival.winner) and bool(score and botbot_score)
    fields = {
        "date": date,
        "difficulty": next(iter(levels), ""),
        "variant": play.board or "",
        "score": score,
        "botbot_score": botbot_score,
        "won": "" if is_open or (own.winner and rival.winner) else str(own.winner or False),
        "player": _name(*people[0]),
        "notes": play.comments or "",
    }
    texts = {field: cells.tidy(text) for field, text in fields.items()}
    given = {f: text for f, text in texts.items() if not cells.is_missing(text)}
    if len(levels) > 1:
        cause = _("It names several levels: {names}. Keep one, in the field “Board / variant”.")
        given["problem"] = cause.format(names=", ".join(map(quoted, levels.values())))
    return Entry(place, **given)


def _name(seat: _Score, player: _Named) -> str:
    return seat.anonymous_name or player.name or ""


def _is_botbot(seat: _Score, player: _Named) -> bool:
    is_marked = re.search(r"isNpc\W+(?:1|[tT]rue)", f"{seat.meta_data} {player.meta_data}")
    return bool(is_marked) or cells.is_bot(_name(seat, player)) or cells.is_bot(seat.role or "")


def _is_anonymous(seat: _Score, player: _Named) -> bool:
    return bool(player.is_anonymous) or _name(seat, player).casefold().startswith("anonym")


def _levels(text: str) -> dict[str, str]:
    """Each level that `text` names, with its word there."""
    names = map("".join, _NAMED_LEVEL.findall(text[:2000].casefold().replace("_", " ")))
    return {LEVELS[cells.squashed(name)]: name for name in names}
