"""Who won, as people write it: a word, a phrase or a name, in English and German."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from spacegames.core.errors import quoted
from spacegames.core.i18n import N_, _
from spacegames.games.botbot.analysis.play_logs import cells
from spacegames.games.botbot.analysis.play_logs.cells import BOT, Entry
from spacegames.games.botbot.analysis.play_logs.problems import PlayLogError

_WON = r"won|wins?|victory|gewonnen|gewinnt|sieg"
_LOST = r"lost|loss|loses?|defeat|verloren|verliert|niederlage"
#: BOT-22: a tie is not enough.
_TIED = r"tied?|draw|unentschieden|gleichstand|remis|patt"
# These count only as all that a cell holds.
_YES = r"1(?:[.,]0+)?|yes|true|ja|wahr|me|ich|you|du|[ytwxjsi✓✔✅☑]"
_NO = (
    r"0(?:[.,]0+)?|no|false|nein|falsch|notwon|nichtgewonnen|[nfl✗✘❌☐]"
    r"|nobody|noone|niemand|keiner|(?:the)?game|(?:das)?spiel"
)
_HEDGED = r"\?|n['’]t\b|\b(?:not?|never|almost|nearly|maybe|nicht|nie|kein\w*|fast|beinahe?)\b"
_ABANDONED = (
    r"abandon(?:ed)?|aborted|cancell?ed|unfinished|incomplete|interrupted|dnf|quit|gave up"
    r"|(?:did ?)?n[o'’]t (?:finish|complet)\w*|abgebr(?:ochen)?|(?:spiel)?abbruch|aufgegeben"
    r"|stopped|aufgehort|unterbrochen|unvollstandig|nicht (?:beendet|fertig|zu ende)"
)


ABANDONED = N_("This game was abandoned, and was left out.")


def outcome_in(text: str) -> bool | None:
    """Whether the player won, if `text` says so: "ja", "Lost by 7", "Botbot wins"."""
    plain = cells.folded(text)
    word = plain.strip("!. \ufe0f").replace(" ", "")
    if re.fullmatch(f"{_YES}|{_NO}", word):
        return re.fullmatch(_YES, word) is not None
    if re.search(_HEDGED, plain):
        return None
    plain = re.sub(rf"\b(?:against|vs|to|over|gegen|uber)\b\W*(?:the |den )?{BOT}", "", plain)
    won, lost, tied, of_botbot = (
        re.search(rf"\b(?:{words})\b", plain) is not None for words in (_WON, _LOST, _TIED, BOT)
    )
    if won != lost:
        # "Won, Botbot had 60" could be turned either way.
        return (
            None if of_botbot and re.search(r"\b(?:i|ich|me)\b|[,;(]", plain) else won != of_botbot
        )
    name = re.sub(r"\(.*", "", plain)
    is_botbot = cells.is_bot(name) and len(re.sub(r"^(?:the|der|die) |bot ", "", name).split()) <= 1
    return False if not won and (tied or is_botbot) else None


def says_abandoned(text: str, *, wholly: bool = False) -> bool:
    """`wholly`: in a clause of its own, as a note may also tell of an abandoned plan."""
    before = r"(?:^|[-,;:.!(#/]) *(?:(?:the|game|was|i|we|had to|spiel|partie|wurde|leider) )*"
    after = r" *(?:$|[-,;:.!()/]|(?:after|in|at|early|nach|wegen)\b)"
    pattern = f"{before}(?:{_ABANDONED}){after}" if wholly else rf"\b(?:{_ABANDONED})\b"
    return re.search(pattern, cells.folded(text)) is not None


def won_by_scores(score: int | None, botbot_score: int | None) -> bool | None:
    """BOT-22: a tie is not enough."""
    return None if score is None or botbot_score is None else score > botbot_score


class OutcomeReader:
    """Reads a whole log's outcomes, as its rows together tell which word is the player's name."""

    def __init__(self, entries: Iterable[Entry], answers: Mapping[str, bool | None]) -> None:
        self._answers = {word.casefold(): won for word, won in answers.items()}
        #: The words that were taken for the player's name, by their lower case.
        self.names: dict[str, str] = {}
        rows: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            if entry.winner and not self.left_out(entry):
                rows[entry.winner.casefold()].append(entry)
        known = {word: self._answers.get(word, outcome_in(word)) for word in rows}
        rivals = [word for word, won in known.items() if won is not False]
        has_capitals = any(not (e.winner + e.difficulty).islower() for e, *_rest in rows.values())
        for word, own in rows.items():
            name = own[0].winner
            is_written_as_name = not has_capitals or not any(map(str.islower, name.split()))
            is_likely = rivals == [word] and is_written_as_name
            if known[word] is None and _is_players_name(own, is_likely=is_likely):
                self.names[word] = name

    def left_out(self, entry: Entry) -> str:
        """Why it does not count, if it does not."""
        said = (entry.won, entry.winner, entry.score, entry.botbot_score, entry.difficulty)
        is_abandoned = (
            any(self._answers.get(word.casefold(), True) is None for word in said[:2])
            or any(map(says_abandoned, filter(None, said)))
            or says_abandoned(entry.notes, wholly=bool(entry.score))
        )
        return entry.left_out or _(ABANDONED) * is_abandoned

    def read(self, text: str) -> bool:
        word = text.casefold()
        won = word in self.names or self._answers.get(word, outcome_in(text))
        if won is not None:
            return won
        message = _("{value} does not say who won. What does it mean?").format(value=quoted(text))
        meanings = {_("I won"): True, _("I did not win"): False, _("Game abandoned"): None}
        answers = {label: {text: meaning} for label, meaning in meanings.items()}
        raise PlayLogError(message, question="outcomes", answers=answers)


def _is_players_name(rows: list[Entry], *, is_likely: bool) -> bool:
    """Of the winner in all of `rows`: by the player's name there, their scores, or its looks."""
    name = cells.folded(rows[0].winner)
    if any(name in (player := cells.folded(row.player), *player.split()) for row in rows):
        return True
    scores = ((cells.score_in(row.score), cells.score_in(row.botbot_score)) for row in rows)
    if shown := {won_by_scores(*pair) for pair in scores} - {None}:
        return shown == {True}
    # "B" and "Botty" may as well be short for Botbot.
    is_name = (
        re.match(rf"(?!.*(?:bot|automa|gegen|gegner|{_HEDGED}))[^\W\d].{{2}}", name) is not None
    )
    return is_likely and is_name and not any(row.player for row in rows)
