"""Follows a game message by message, and keeps the belief that the messages support."""

from collections.abc import Hashable, Iterable

import numpy as np

from spacegames.games.space_puzzle.bots.partners.belief import (
    ABSENT,
    IMPOSSIBLE,
    RELAY_ROW,
    ROOM_INDEX,
    ROOM_ROW,
    SHAPE,
    Array,
    Belief,
    blank_table,
    infer,
)
from spacegames.games.space_puzzle.bots.partners.grammar import evidence_of
from spacegames.games.space_puzzle.bots.partners.habits import Style
from spacegames.games.space_puzzle.bots.partners.situation import Situation
from spacegames.games.space_puzzle.bots.partners.statements import (
    Evidence,
    Parse,
    Reading,
    ranked_readings,
    weigh,
)
from spacegames.games.space_puzzle.rules.components import KEYS, Layout, Message, Round
from spacegames.games.space_puzzle.rules.legality import Position


class Reader:
    """Uses only what everybody at the table sees. Each round: `situation`, `read`, `close`.

    Every new message has the earlier ones weighed again (expectation propagation), which is how
    a misreading is undone.
    """

    def __init__(self, view: Position, style: Style) -> None:
        self._figures = view.game.scenario.figures
        self._lexicon = style.lexicon
        self._has_relays = view.game.scenario.relays > 0
        self._blank = blank_table(style.priors)
        #: What is settled, and no longer weighed again.
        self._settled = self._blank.copy()
        #: Rooms that turned out to be special, and so are no figure's goal.
        self._facts = np.ones(SHAPE)
        self._evidence: list[Evidence] = []
        self._factors: list[Array] = []
        self._said_before: dict[Hashable, list[Layout]] = {}
        self._refresh()

    def _table(self, without: int | None = None) -> Array:
        table = self._settled * self._facts
        for at, factor in enumerate(self._factors):
            if at != without:
                table *= factor
        return table

    def _refresh(self) -> None:
        self.table = self._table()
        self.belief = infer(self.table, self._figures)

    def situation(self, view: Position, index: int) -> Situation:
        return Situation(view, index, self._lexicon, dict(self._said_before))

    def _superseded(self, evidence: Evidence) -> dict[int, Evidence]:
        """What is left of the earlier messages that this one repeats or redraws."""
        parts = evidence[0].statements
        again = {part.signature for parse in evidence for part in parse.statements} - {None}
        maps = [part for part in parts if part.spots]
        return {
            at: tuple(
                Parse(weight, tuple(p.giving_way_to(maps) for p in old if p.signature not in again))
                for weight, old in earlier
            )
            for at, earlier in enumerate(self._evidence)
            if any(p.signature in again or p.echoed(maps) for p in earlier[0].statements)
        }

    def imagine(self, message: Message, situation: Situation) -> Belief:
        """The belief after this message, at first sight."""
        evidence = evidence_of(message, situation)
        table, chances = self.table, self.belief.chances
        if superseded := self._superseded(evidence):
            for at, rest in superseded.items():
                table = table / self._factors[at]
                table = table * weigh(rest, infer(table, self._figures).chances)
            chances = infer(table, self._figures).chances
        return infer(table * weigh(evidence, chances), self._figures)

    def read(self, message: Message, situation: Situation) -> None:
        evidence = evidence_of(message, situation)
        if superseded := self._superseded(evidence):
            for at, rest in superseded.items():
                self._evidence[at] = rest
                self._weigh_again(at)
            self._refresh()
        for signature in {part.signature for part in evidence[0].statements} - {None}:
            self._said_before[signature] = situation.tables_when_said(signature)
        self._latest = evidence, self.belief.chances
        self._evidence.append(evidence)
        self._factors.append(weigh(evidence, self.belief.chances))
        if len(self._evidence) > 1:
            for at in range(len(self._evidence)):
                self._weigh_again(at)
        self._refresh()

    def _weigh_again(self, at: int) -> None:
        chances = infer(self._table(without=at), self._figures).chances
        self._factors[at] = weigh(self._evidence[at], chances)

    def readings(self) -> list[list[Reading]]:
        """How the latest message was understood: for each statement, the best readings."""
        return ranked_readings(*self._latest)

    def close(self, played: Round) -> None:
        """Take in what the rooms revealed when the round ended."""
        found = [ROOM_INDEX[room] for room in (*played.relays, *played.hazards)]
        found = [room for room in found if self._facts[ROOM_ROW[KEYS[0]], room] == 1]
        if self._has_relays and played.after.figures:
            tried = [ROOM_INDEX[room] for room in played.after.figures.values()]
            self._facts[RELAY_ROW, tried] = IMPOSSIBLE
        if found:
            # A figure that was sent to a relay has done its errand, and its own room is open.
            relays = [ROOM_INDEX[room] for room in played.relays if ROOM_INDEX[room] in found]
            aims = self.belief.chances[:, :ABSENT].argmax(1).tolist()
            errands = [row for row in (*ROOM_ROW.values(), RELAY_ROW) if aims[row] in relays]
            if errands:
                self.forget(errands)
            self._facts[np.ix_([ROOM_ROW[key] for key in KEYS], found)] = IMPOSSIBLE
            self._refresh()

    def forget(self, rows: Iterable[int]) -> None:
        """Drop what the messages said about these rows, but not who takes part."""
        table = self._table() / self._facts
        for row in rows:
            level = table[row, :ABSENT].mean() if row < len(ROOM_ROW) else 1.0
            table[row, :ABSENT] = self._blank[row, :ABSENT] * level
        self._settled = table / table.max(1, keepdims=True)
        self._evidence, self._factors, self._said_before = [], [], {}
        self._refresh()
