"""What a correction means for the real table, in words."""

from collections import Counter
from itertools import zip_longest

from markupsafe import Markup

from spacegames.app import html
from spacegames.core.i18n import N_, _, join_words
from spacegames.games.botbot.board import words
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.challenges import challenge_label
from spacegames.games.botbot.rules.mending import Delivery
from spacegames.games.botbot.rules.orders import BARREL, ORDERS_PER_ERA, PIECES, SHIP, Piece, era_of
from spacegames.games.botbot.rules.state import CompanionState

_TITLES = {
    BARREL: (N_("Era {era}, left public order"), N_("Era {era}, right public order")),
    SHIP: (N_("Era {era}, left ship order"), N_("Era {era}, right ship order")),
}
_FIGURES: dict[tuple[str, Piece], str] = {
    ("botbot", BARREL): N_("Botbot's barrel"),
    ("botbot", SHIP): N_("Botbot's ship"),
    ("player", BARREL): N_("Your barrel"),
    ("player", SHIP): N_("Your ship"),
}


def order_title(piece: Piece, order: int) -> str:
    return _(_TITLES[piece][order % ORDERS_PER_ERA]).format(era=words.roman(era_of(order)))


def figure_name(owner: str, piece: Piece) -> str:
    return _(_FIGURES[owner, piece])


def slot_title(botbot: Botbot, piece: Piece, order: int, slot: int) -> str:
    title, values = order_title(piece, order), botbot.orders(piece)[order].values
    if slot >= len(values):
        return title
    if values.count(values[slot]) > 1:
        title += ", " + (_("second slot") if slot else _("first slot"))
    return f"{title} ({words.points_text(values[slot])})"


def changes(old: CompanionState, new: CompanionState, meant: Delivery | None) -> Markup:
    """`meant` is the piece that the player is correcting, which therefore lies right already."""
    steps = [*_piece_moves(old.botbot, new.botbot, meant), *_card_moves(old.botbot, new.botbot)]
    lost = _losses(old, new, meant)
    return html.stack(
        html.tag("h3", _("On the table")),
        html.tag("ol", steps, class_="sg-changes") if steps else html.tag("p", _("Nothing moves.")),
        _scores(old, new),
        bool(lost) and html.tag("h3", _("This cannot be kept")),
        [html.note(line, kind="problem") for line in lost],
    )


def _held(botbot: Botbot, owner: str, piece: Piece) -> list[tuple[int, int]]:
    slots = enumerate(getattr(order, owner) for order in botbot.orders(piece))
    return [(index, slot) for index, slot in slots if slot is not None]


def _piece_moves(old: Botbot, new: Botbot, meant: Delivery | None) -> list[Markup]:
    steps = []
    for owner, piece in _FIGURES:
        before, after = (_held(botbot, owner, piece) for botbot in (old, new))
        gone, come = [s for s in before if s not in after], [s for s in after if s not in before]
        targets = dict(come)
        pairs = [(s, (s[0], targets[s[0]])) for s in gone if s[0] in targets]
        rest = [s for s in gone if s[0] not in targets], [s for s in come if s[0] not in dict(gone)]
        for pair in (*pairs, *zip_longest(*rest)):
            if owner == "player" and meant and meant[:2] == (piece, (pair[0] or pair[1])[0]):
                continue
            source, target = (slot_title(new, piece, *s) if s else _("the supply") for s in pair)
            way = (_("from: {place}").format(place=source), _("to: {place}").format(place=target))
            name = html.tag("b", figure_name(owner, piece))
            steps.append(html.tag("li", name, [html.tag("div", part) for part in way]))
    return steps


def _card_moves(old: Botbot, new: Botbot) -> list[Markup]:
    before, after = Counter(old.kept), Counter(new.kept)
    lines = [
        sentence.format(points=words.points_text(points))
        for sentence, kept in (
            (_("Botbot no longer keeps a card for {points}."), before - after),
            (_("Botbot now keeps that card, for {points}."), after - before),
        )
        for points in kept.elements()
    ]
    if old.deck != new.deck:
        face_up = _("These solo cards now lie face up: {cards}.")
        cards = join_words([str(card) for card in sorted(new.face_up)])
        lines.append(face_up.format(cards=cards) if cards else _("Shuffle all solo cards."))
    return [html.tag("li", line) for line in lines]


def _delivered(state: CompanionState) -> int:
    return sum(map(state.botbot.player_points, PIECES))


def _scores(old: CompanionState, new: CompanionState) -> list[Markup]:
    figures = [
        (_("Botbot's total"), old.botbot.score, new.botbot.score),
        (_("Your barrels and ships"), _delivered(old), _delivered(new)),
    ]
    remarks = []
    if new.your_score is not None:
        figures.append((_("Your total"), old.scores[0], new.your_score))
        remarks.append(words.verdict(new.botbot, new.your_score))
        if _delivered(old) != _delivered(new):
            remarks.append(_("Your total stays as you entered it. Correct it too if need be."))
        if old.is_over and not new.is_over:
            remarks.append(_("The result counts once you have ticked your challenges."))
    table = html.table(["", _("Before"), _("After")], figures)
    return [table, *([html.note(" ".join(remarks))] if remarks else [])]


def _losses(old: CompanionState, new: CompanionState, meant: Delivery | None) -> list[str]:
    lines = []
    for piece in PIECES:
        pairs = zip(old.botbot.orders(piece), new.botbot.orders(piece), strict=True)
        for index, (was, now) in enumerate(pairs):
            if was.player in (None, now.player) or (meant and meant[:2] == (piece, index)):
                continue
            if now.player is None:
                sentence = _("{order}: no slot is left for your piece. Take it back.")
            elif now.botbot == was.player and now.values[now.player] < now.values[now.botbot]:
                sentence = _("{order}: Botbot gets to your slot first, and you get the other.")
            else:
                continue
            lines.append(sentence.format(order=order_title(piece, index)))
    return lines + [
        _("No longer met: {challenge}").format(challenge=challenge_label(name))
        for name in old.challenges
        if name not in new.challenges
    ]
