"""From phrases to a few whole messages, tidily laid out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from spacegames.games.space_puzzle.bots.partners.belief import CONVENTIONS
from spacegames.games.space_puzzle.bots.partners.habits import Style
from spacegames.games.space_puzzle.bots.partners.maps import SEEN_AS, WHOLE_MAT
from spacegames.games.space_puzzle.bots.partners.phrases import Phrase
from spacegames.games.space_puzzle.bots.partners.situation import PLACES, Situation
from spacegames.games.space_puzzle.rules.components import MAT_HEIGHT, MAT_WIDTH, Laid, Message

#: A third row is as many as fit on the mat with a clear gap between them.
_MOST_ROWS = 3
_MOST_DRAFTS = 9
#: Where a map's tiles lie, from the middle of their room. Most of the colour stays in sight.
_PAIR = ((0.0, -0.15), (0.45, 0.25))
_HEAP = ((0.0, -0.3), (0.5, 0.3), (-0.5, 0.3))


class Offer(NamedTuple):
    phrase: Phrase
    #: A rough guess at the doubt that it removes, and the tiles that count towards the limit.
    worth: float
    price: int


Draft = tuple[Phrase, ...]


def drafts_from(offers: Sequence[Offer], supply: Counter[str], situation: Situation) -> list[Draft]:
    """Messages that begin with different good phrases, and are filled up with the thriftiest."""
    by_thrift = sorted(offers, key=lambda offer: -offer.worth / (offer.price + 0.3))
    by_worth = sorted(offers, key=lambda offer: -offer.worth + 0.01 * offer.price)
    found: dict[frozenset[Phrase], Draft] = {}
    for first in _openings(by_worth, by_thrift):
        draft = _filled(first, by_thrift, supply, situation)
        found.setdefault(frozenset(draft), draft)
        if len(found) == _MOST_DRAFTS:
            break
    # Fewer statements are harder to mix up, and save tiles.
    shorter = [draft[:1] for draft in found.values() if len(draft) > 1]
    return [*found.values(), *dict.fromkeys(shorter[:2])]


def _openings(by_worth: Sequence[Offer], by_thrift: Sequence[Offer]) -> Iterator[Offer]:
    """The best offer of each form first, then the second best of each, and so on."""
    seen: Counter[object] = Counter()
    ranked = []
    for at, offer in enumerate(by_worth):
        form = tuple(part.way for part in offer.phrase.parts)
        if offer.worth > 0.15 * by_worth[0].worth:
            ranked.append((at + 6 * seen[form], at))
            seen[form] += 1
    for is_map in (False, True):
        yield from [offer for offer in by_thrift if (offer.phrase.pin is not None) == is_map][:1]
    for _rank, at in sorted(ranked)[: 2 * _MOST_DRAFTS]:
        yield by_worth[at]


def _filled(
    first: Offer, offers: Sequence[Offer], supply: Counter[str], situation: Situation
) -> Draft:
    is_map = first.phrase.pin is not None
    most = 4 if is_map or situation.scenario.ticker else _MOST_ROWS
    chosen, used, space = [first.phrase], list(first.phrase.tiles), situation.limit - first.price
    colours, pins = first.phrase.colours, {first.phrase.pin}
    for phrase, _worth, price in offers:
        if len(chosen) == most or not space:
            break
        if price > space or (phrase.pin is not None) != is_map or (is_map and phrase.pin in pins):
            continue
        tiles = used + list(phrase.tiles)
        if colours.isdisjoint(phrase.colours) and is_in_stock(tiles, supply):
            chosen.append(phrase)
            used, space, colours = tiles, space - price, colours | phrase.colours
            pins.add(phrase.pin)
    return tuple(chosen)


def is_in_stock(tiles: Sequence[str], supply: Mapping[str, int]) -> bool:
    return all(tiles.count(tile) <= supply[tile] for tile in tiles)


def lay_out(draft: Draft, style: Style, situation: Situation) -> Message:
    """A row for each statement, or else a map for which the whole mat is the ship."""
    laid = []
    longest = max((len(phrase.tiles) for phrase in draft), default=0)
    pitch = 1.05 if longest < MAT_WIDTH else 1.0
    for line, phrase in enumerate(draft):
        angles = iter([angle % 360 for part in phrase.parts for angle in part.angles])
        for at, tile in enumerate(phrase.tiles):
            if phrase.pin is None:
                x = MAT_WIDTH / 2 + (at - (longest - 1) / 2) * pitch
                y = MAT_HEIGHT / 2 + (line - (len(draft) - 1) / 2) * min(2, 6 / len(draft))
            else:
                # Each of these reflections is its own inverse.
                way = list(CONVENTIONS["map"]).index(style.usual("map"))
                column, row = PLACES[SEEN_AS[way, phrase.pin]]
                across, down = (_HEAP if len(phrase.tiles) > 2 else _PAIR)[at]
                x = (column + 0.5) * WHOLE_MAT[0] + across
                y = (row + 0.5) * WHOLE_MAT[1] + down
            angle = next(angles) if tile == "arrow" else 0
            laid.append(Laid(tile, round(x, 2), round(y, 2), angle))
    return _in_real_tiles(laid, situation)


def _in_real_tiles(laid: list[Laid], situation: Situation) -> Message:
    if not situation.lexicon:
        return tuple(laid)
    box, real = list(situation.tiles), []
    for meant in laid:
        tile = next(tile for tile in box if situation.lexicon.get(tile, tile) == meant.tile)
        box.remove(tile)
        real.append(meant._replace(tile=tile))
    return tuple(real)
