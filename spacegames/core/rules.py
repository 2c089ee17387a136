"""Numbered rules, each with its source."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from html import escape

from spacegames.core.i18n import N_, _


class Source(StrEnum):
    PRINTED = "printed"
    REPORTED = "reported"
    RULING = "ruling"
    OURS = "ours"

    @property
    def label(self) -> str:
        return _(_SOURCE_WORDS[self][0])

    @property
    def meaning(self) -> str:
        return _(_SOURCE_WORDS[self][1])


_SOURCE_WORDS = {
    Source.PRINTED: (N_("printed"), N_("The rulebook says so.")),
    Source.REPORTED: (N_("reported"), N_("Published reviews or another fan tool indicate it.")),
    Source.RULING: (
        N_("our ruling"),
        N_("The rulebook is silent or unclear, and this is our reading."),
    ),
    Source.OURS: (
        N_("our stand-in"),
        N_("We do not have this part of the published game, so we designed our own."),
    ),
}


@dataclass(frozen=True, repr=False)
class Rule:
    id: str
    source: Source
    english: str

    @property
    def text(self) -> str:
        """The rule in the user's language."""
        return _(self.english)

    def __repr__(self) -> str:
        return f"{self.id} ({self.source.label}): {self.text}"


NOT_AN_ACTION = "GEN-01"
OUT_OF_TURN = "GEN-02"
GAME_OVER = "GEN-03"
IMPOSSIBLE_OUTCOME = "GEN-04"

_GENERAL = (
    Rule(NOT_AN_ACTION, Source.RULING, N_("An action is written in the game's notation.")),
    Rule(
        OUT_OF_TURN,
        Source.RULING,
        N_("Only whoever is to move may act, and only in a way that fits this moment of the turn."),
    ),
    Rule(GAME_OVER, Source.RULING, N_("Once the game is over, nobody acts.")),
    Rule(
        IMPOSSIBLE_OUTCOME,
        Source.RULING,
        N_("A roll or a draw can only bring what is on the die or still in the pile."),
    ),
)


class Rulebook(Mapping[str, Rule]):
    """A game's rules by id, followed by the general ones."""

    def __init__(self, *rules: Rule) -> None:
        self._rules = {rule.id: rule for rule in (*rules, *_GENERAL)}

    def __getitem__(self, rule_id: str) -> Rule:
        return self._rules[rule_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.values()))

    def _repr_html_(self) -> str:
        rows = "".join(
            f"<tr><th>{rule.id}</th><td style='text-align:left'>{escape(rule.text)}</td>"
            f"<td>{escape(rule.source.label)}</td></tr>"
            for rule in self.values()
        )
        return f"<table>{rows}</table>"
