"""A table model from games that were played: in the companion or in the practice edition."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from spacegames.core.errors import OptionError
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import FESTIVAL_CARD, PIECE_CARDS, Face
from spacegames.games.botbot.rules.content import MAX_CARDS, MAX_TURNS, TableModel, pool_field
from spacegames.games.botbot.rules.orders import (
    BARREL,
    ERAS,
    ORDERS_PER_ERA,
    PIECES,
    SHIP,
    Piece,
    orders_of_era,
)

#: A share that rests on fewer cards than this keeps the value that it had.
FEWEST_CARDS = 5


class Purchase(NamedTuple):
    era: int
    card: int
    face: Face


class Story(NamedTuple):
    """What a finished game shows of the table."""

    end: Botbot
    turns: tuple[int, ...]
    purchases: list[Purchase]
    #: Each of the player's pieces, with the era and the turn in which it was placed.
    pieces: list[tuple[Piece, int, int]]


def fit(matches: Iterable[Match], base: TableModel) -> TableModel:
    """`base`, with every value replaced that the finished `matches` give evidence for."""
    stories = [_story(match) for match in map(_checked, matches) if match.state.is_over]
    if not stories:
        raise OptionError(_("There is no finished game to take the values from."))
    latest = stories[-1].end
    return with_cards_seen(base, [story.end for story in stories]).changed(
        turns=[min(MAX_TURNS, _mean(s.turns[era] for s in stories)) for era in range(ERAS)],
        your_barrels=_pieces_by_era(stories, BARREL),
        your_ships=_pieces_by_era(stories, SHIP),
        open_orders=latest.open_orders,
        final_income=latest.final_income,
        **_shares(stories),
    )


def with_cards_seen(base: TableModel, games: Sequence[Botbot]) -> TableModel:
    """`base` with the order cards of `games` (oldest first) in place of any stand-ins.

    A card counts once, however often it came up, and twice if one game showed it twice.
    """
    pools = {}
    for piece in PIECES:
        for era in range(1, ERAS + 1):
            seen: Counter[tuple[int, ...]] = Counter()
            for botbot in reversed(games):
                if botbot.era >= era:
                    seen |= Counter(botbot.orders(piece)[i].values for i in orders_of_era(era))
            del seen[()]  # A card that its owner has had us forget.
            if seen and base.own_cards(piece, era):
                seen = Counter(base.pool(piece, era)) | seen
            if seen.total() >= ORDERS_PER_ERA:
                pools[pool_field(piece, era)] = list(seen.elements())[:MAX_CARDS]
    return base.changed(**pools)


def _checked(match: Match) -> Match:
    if not isinstance(match, Match) or not hasattr(match.state, "botbot"):
        raise OptionError(_("Give matches of “botbot” or “suna-valo”."))
    return match


def _story(match: Match) -> Story:
    states: list[Any] = [*(move.before for move in match.moves), match.state]
    turns = [0] * ERAS
    purchases: list[Purchase] = []
    placed: dict[tuple[Piece, int], tuple[int, int]] = {}
    previous, card = states[0].botbot, 0
    for action, state in zip(match.history, states[1:], strict=True):
        botbot = state.botbot
        if action.startswith("solo "):
            card = int(action.split()[1])
            turns[previous.era - 1] += 1
            if card not in PIECE_CARDS:
                purchases.append(Purchase(previous.era, card, Face()))
        if card and botbot.bought is not None:
            purchases[-1] = purchases[-1]._replace(face=botbot.bought)
        if botbot is not previous:
            now = (botbot.era, turns[botbot.era - 1])
            placed = {held: placed.get(held, now) for held in _players_orders(botbot)}
        previous = botbot
    pieces = [(piece, *when) for (piece, _order), when in placed.items()]
    return Story(previous, tuple(max(1, count) for count in turns), purchases, pieces)


def _players_orders(botbot: Botbot) -> list[tuple[Piece, int]]:
    return [
        (piece, index)
        for piece in PIECES
        for index, order in enumerate(botbot.orders(piece))
        if order.player is not None
    ]


def _mean(values: Iterable[float]) -> float:
    return round(fmean(values), 3)


def _pieces_by_era(stories: list[Story], piece: Piece) -> list[float]:
    return [
        _mean(sum(placed[:2] == (piece, era) for placed in story.pieces) for story in stories)
        for era in range(1, ERAS + 1)
    ]


def _shares(stories: list[Story]) -> dict[str, Any]:
    bought = [purchase for story in stories for purchase in story.purchases]
    festivals = [face for _era, _card, face in bought if face.festival]
    late = [face.points for era, _card, face in bought if era == ERAS and not face.festival]
    samples: dict[str, Sequence[float]] = {
        "your_timing": [
            max(0, turn - 0.5) / story.turns[era - 1]
            for story in stories
            for _piece, era, turn in story.pieces
        ],
        "festival_cards": [face.festival for _era, card, face in bought if card != FESTIVAL_CARD],
        "festival_out": [face.festival for _era, card, face in bought if card == FESTIVAL_CARD],
        "festival_ships": [face.ships for face in festivals],
        "festival_bonus": [face.points > 0 for face in festivals],
        "point_cards": [points > 0 for points in late],
    }
    found: dict[str, Any] = {
        name: _mean(sample) for name, sample in samples.items() if len(sample) >= FEWEST_CARDS
    }
    if len(printed := sorted(filter(None, late))) >= FEWEST_CARDS:
        size = min(len(printed), MAX_CARDS)
        middles = ((2 * index + 1) * len(printed) // (2 * size) for index in range(size))
        found["point_values"] = [printed[index] for index in middles]
    return found
