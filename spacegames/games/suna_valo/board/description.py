"""The whole position in words, for screen readers."""

from spacegames.core.i18n import _, join_words
from spacegames.games.botbot.board.words import points_text, scoring_items
from spacegames.games.botbot.rules.cards import DISPLAY, VILLAGE
from spacegames.games.botbot.rules.orders import BARREL, SHIP
from spacegames.games.suna_valo.board import inspection, narration, prompts, standings
from spacegames.games.suna_valo.board.inspection import sentences
from spacegames.games.suna_valo.rules import words
from spacegames.games.suna_valo.rules.state import SunaValoState


def describe(state: SunaValoState) -> str:
    lines = [
        sentences(_("Suna Valo: practice edition") + ".", *prompts.prompt(state)),
        standings.challenge_words(state),
        inspection.clock_words(state),
        _listed(
            _("You have {points}.").format(points=points_text(state.scores[0])),
            standings.your_items(state),
        ),
        _listed(
            _("Botbot has {points}.").format(points=points_text(state.botbot.score)),
            scoring_items(state.botbot.scoring()),
        ),
        state.botbot_move and narration.botbot_turn(state.botbot_move),
        sentences(
            _("You have {goods}.").format(goods=words.goods_words(state.goods)),
            inspection.storage_words(state),
        ),
        state.in_hand and inspection.card_words(state.in_hand),
        *_market(state),
        *(_column(state, column) for column in range(len(state.columns))),
        *_orders(state),
        *(inspection.track_words(state, track) for track in range(len(state.tracks))),
        *(inspection.tile_words(state, tile) for tile in state.tiles),
        state.character and inspection.character_words(state.game.kit, state.character),
    ]
    return "\n".join(str(line) for line in lines if line)


def _listed(total: str, items: list[tuple[str, int]]) -> str:
    return sentences(total, *(f"{name}: {points}." for name, points in items if points))


def _market(state: SunaValoState) -> list[str]:
    stands = ((VILLAGE, _("Village"), state.village), (DISPLAY, _("Your display"), state.display))
    return [
        f"{name} {slot + 1}: {inspection.market_words(state, place, slot)}"
        for place, name, cards in stands
        for slot, card in enumerate(cards)
        if card
    ]


def _column(state: SunaValoState, column: int) -> str:
    titles = [words.title_of(card) or _("a face-down card") for card in state.columns[column][1:]]
    cards = titles and _("Its cards: {titles}.").format(titles=join_words(titles))
    return sentences(inspection.farm_words(state, column, 0), cards)


def _orders(state: SunaValoState) -> list[str]:
    rows = (
        (_("Public orders"), state.public_orders, state.botbot.orders(BARREL)),
        (_("Ship orders"), state.ship_orders, state.botbot.orders(SHIP)),
    )
    return [
        sentences(f"{name}:", *map(inspection.order_words, cards, orders))
        for name, cards, orders in rows
        if orders
    ]
