"""What follows from the solo booklet alone, and so holds for any box. All of it is exact."""

from collections import defaultdict
from fractions import Fraction
from functools import cache

import pandas as pd

from spacegames.core.errors import check_choice
from spacegames.core.i18n import _, decimal
from spacegames.games.botbot.rules import cards
from spacegames.games.botbot.rules.content import MAX_TURNS
from spacegames.games.botbot.rules.orders import ERAS, PIECES, PIECES_EACH
from spacegames.games.botbot.rules.scoring import BASE_POINTS


@cache
def _draws_to_shuffle(face_up: tuple[int, ...]) -> Fraction:
    deck = cards.face_down(face_up)
    following = (tuple(sorted(cards.turned_up(face_up, card))) for card in deck)
    return 1 + Fraction(sum(_draws_to_shuffle(shown) for shown in following if shown), len(deck))


def cycle_length() -> Fraction:
    """The mean number of draws from one shuffle of the solo cards to the next."""
    return _draws_to_shuffle(())


@cache
def _chances(draws: int) -> dict[tuple[tuple[int, ...], int], Fraction]:
    """By face-up cards and barrel or ship cards so far: the chance of it after `draws`."""
    if draws == 0:
        return {((), 0): Fraction(1)}
    chances: dict[tuple[tuple[int, ...], int], Fraction] = defaultdict(Fraction)
    for (face_up, count), chance in _chances(draws - 1).items():
        deck = cards.face_down(face_up)
        for card in deck:
            shown = tuple(sorted(cards.turned_up(face_up, card)))
            chances[shown, count + (card in cards.PIECE_CARDS)] += chance / len(deck)
    return chances


def piece_cards(draws: int = 18) -> pd.DataFrame:
    """The `chance` of each number of barrel and ship cards among the first `draws` solo cards."""
    check_choice(_("number of draws"), draws, range(1, ERAS * MAX_TURNS + 1))
    totals: dict[int, Fraction] = defaultdict(Fraction)
    for (_face_up, count), chance in _chances(draws).items():
        totals[count] += chance
    table = pd.DataFrame({"chance": {count: float(totals[count]) for count in sorted(totals)}})
    table.attrs["draws"] = draws
    return table.rename_axis("piece_cards")


def mean_piece_cards(draws: int = 18) -> float:
    table = piece_cards(draws)
    return float((table["chance"] * table.index).sum())


def true_of_any_box() -> list[str]:
    """The findings that need no value from any card, as sentences."""
    normal, challenging, hard, _very_hard = BASE_POINTS.values()
    return [
        _(
            "Botbot plays alike at every level. Challenging asks exactly {first} points more "
            "of you than Normal, and Hard {second} more."
        ).format(first=challenging - normal, second=hard - normal),
        _(
            "Very hard adds 0 to {most} points to Hard: nothing unless Botbot has a ship on an "
            "era III order, and never more than 1 for each of its pieces."
        ).format(most=len(PIECES) * PIECES_EACH),
        _(
            "The solo cards are shuffled after {draws} draws on average, and every such run holds "
            "the barrel card and the ship card once."
        ).format(draws=decimal(float(cycle_length()), 2)),
        _(
            "18 turns bring {short} barrel or ship cards on average, and never fewer than "
            "{fewest}. 21 turns bring {long}."
        ).format(
            short=decimal(mean_piece_cards(18), 2),
            fewest=piece_cards(18).index.min(),
            long=decimal(mean_piece_cards(21), 2),
        ),
    ]
