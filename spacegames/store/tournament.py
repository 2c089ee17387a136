"""A class's tournament: Swiss pairings, a stored table for each game, and the standings."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from spacegames.core.control import MatchControl
from spacegames.core.errors import SpacegamesError
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import HUMAN, Match
from spacegames.core.state import CHANCE, State
from spacegames.store.classes import Pupil, changing, pupils_in
from spacegames.store.database import Store
from spacegames.store.parties import add_guest
from spacegames.store.tables import CLASS, Table, read_match

MAX_ROUNDS = 30
#: The search for a round without a rematch gives up after so many tries.
_SEARCH_LIMIT = 20_000


class Pairing(NamedTuple):
    """One pupil's part in one round."""

    round: int
    pupil_id: int
    seat: int
    against_bot: bool
    #: None once the opponent has been removed.
    table_id: int | None
    #: The table's links: this pupil's, and one to watch by.
    token: str
    watching: str
    #: 1, ½ or 0; None while the game goes on.
    points: float | None
    #: The game's own scores.
    score: int
    conceded: int


class Standing(NamedTuple):
    place: int
    pupil: Pupil
    points: float
    games: int
    #: Scored less conceded, which breaks ties.
    lead: int


def player_id(pupil_id: int | None) -> str:
    """At the tables a pupil is no visitor, so the games show in nobody's history or backup."""
    return f"pupil:{pupil_id}"


def pairings_in(store: Store, class_id: int) -> list[Pairing]:
    """By round, game and seat. Games that have ended since the last call are scored first."""
    if _undecided(store, class_id, only_finished=True):
        _decide(store, class_id, only_finished=True)
    rows = store.query(
        f"SELECT {', '.join(Pairing._fields)} FROM pairings WHERE class_id = ?"
        " ORDER BY round, table_id, seat",
        class_id,
    )
    return [Pairing(*row) for row in rows]


def standings(pupils: Sequence[Pupil], pairings: Sequence[Pairing]) -> list[Standing]:
    """Of those who have been paired. Equals share a place."""
    rows = []
    for pupil in pupils:
        if own := [pairing for pairing in pairings if pairing.pupil_id == pupil.id]:
            points = [pairing.points for pairing in own if pairing.points is not None]
            lead = sum(pairing.score - pairing.conceded for pairing in own)
            rows.append(Standing(0, pupil, sum(points), len(points), lead))
    rows.sort(key=lambda row: (-row.points, -row.lead))
    marks = [(row.points, row.lead) for row in rows]
    return [row._replace(place=marks.index((row.points, row.lead)) + 1) for row in rows]


def start_round(store: Store, class_id: int, number: int, game: Game, bot: str) -> None:
    """Nothing happens unless `number` is the next, so that a second tap starts no second round."""
    with changing(store, class_id, tell=True) as database:
        if not database.execute(
            "UPDATE classes SET round = ?1, is_playing = 1, gathered = ''"
            " WHERE id = ?2 AND round = ?1 - 1",
            (number, class_id),
        ).rowcount:
            return
        if number > MAX_ROUNDS:
            message = _("A tournament has at most {limit} rounds.")
            raise SpacegamesError(message.format(limit=MAX_ROUNDS))
        pupils = {pupil.id: pupil for pupil in pupils_in(store, class_id) if not pupil.sits_out}
        if not pupils:
            raise SpacegamesError(_("There is nobody to pair yet."))
        _decide(store, class_id, only_finished=False)
        for pair in swiss_pairs(list(pupils), pairings_in(store, class_id), random.Random()):
            match = Match(game, [bot if player is None else HUMAN for player in pair])
            # Dealt now, so that the teacher sees the board even if neither pupil is there yet.
            MatchControl(match).advance(while_=lambda state: state.to_move == CHANCE)
            table = Table.create(store, match, player_id(None), kind=CLASS)
            for seat, player in enumerate(pair):
                if player is not None:
                    token = add_guest(store, table.id, player_id(player), pupils[player].name, seat)
                    database.execute(
                        "INSERT INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, 0, 0)",
                        (
                            class_id,
                            number,
                            player,
                            seat,
                            None in pair,
                            table.id,
                            token,
                            table.token,
                        ),
                    )


def stop_playing(store: Store, class_id: int) -> None:
    """The pupils go back to the course. The standings stay, and another round may follow."""
    with changing(store, class_id, tell=True) as database:
        _decide(store, class_id, only_finished=False)
        database.execute("UPDATE classes SET is_playing = 0 WHERE id = ?", (class_id,))


def end_round(store: Store, class_id: int) -> None:
    """Games that are not over go to whoever is ahead."""
    _decide(store, class_id, only_finished=False)


def swiss_pairs(
    players: Sequence[int], earlier: Sequence[Pairing], luck: random.Random
) -> list[tuple[int | None, int | None]]:
    """Neighbours in points meet, if they have not met. None is the bot, which ranks last."""
    points: dict[int | None, float] = defaultdict(float)
    starts: dict[int | None, int] = defaultdict(int)
    met: set[frozenset[int | None]] = set()
    tables: dict[int, set[int | None]] = defaultdict(set)
    for pairing in earlier:
        points[pairing.pupil_id] += pairing.points or 0
        starts[pairing.pupil_id] += 1 if pairing.seat == 0 else -1
        if pairing.table_id is not None:
            tables[pairing.table_id] |= {pairing.pupil_id, *[None] * pairing.against_bot}
    met.update(map(frozenset, tables.values()))
    order: list[int | None] = list(luck.sample(players, len(players)))
    order.sort(key=lambda player: -points[player])
    order += [None] * (len(order) % 2)
    pairs = _without_rematch(order, met, count()) or zip(order[::2], order[1::2], strict=True)
    return [(a, b) if starts[a] <= starts[b] else (b, a) for a, b in pairs]


def _without_rematch(
    order: list[int | None], met: set[frozenset[int | None]], tries: Iterator[int]
) -> list[tuple[int | None, int | None]] | None:
    if not order:
        return []
    first, *others = order
    for other in others:
        if frozenset((first, other)) not in met and next(tries) < _SEARCH_LIMIT:
            rest = _without_rematch([player for player in others if player != other], met, tries)
            if rest is not None:
                return [(first, other), *rest]
    return None


def _undecided(store: Store, class_id: int, *, only_finished: bool) -> list[int]:
    rows = store.query(
        "SELECT DISTINCT table_id FROM pairings JOIN tables ON tables.id = table_id"
        " WHERE class_id = ? AND points IS NULL AND finished >= ?",
        *(class_id, only_finished),
    )
    return [table_id for (table_id,) in rows]


def _decide(store: Store, class_id: int, *, only_finished: bool) -> None:
    with changing(store, class_id, tell=True) as database:
        for table_id in _undecided(store, class_id, only_finished=only_finished):
            state = read_match(store, table_id).state
            for seat in (0, 1):
                database.execute(
                    "UPDATE pairings SET points = ?, score = ?, conceded = ?"
                    " WHERE table_id = ? AND seat = ?",
                    (
                        _points(state, seat),
                        state.scores[seat],
                        state.scores[1 - seat],
                        table_id,
                        seat,
                    ),
                )


def _points(state: State, seat: int) -> float:
    ahead = [other for other, score in enumerate(state.scores) if score == max(state.scores)]
    winners = state.winners if state.is_over else ahead
    return float(seat in winners) if len(winners) == 1 else 0.5
