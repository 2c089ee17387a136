"""Setting up Botbot's table by hand. A setup is the keywords of `position`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from spacegames.core.i18n import N_, _
from spacegames.core.positions import Start
from spacegames.drawing.kit import Format, Sketch, Theme, columns, grid, rows
from spacegames.drawing.layouts import LayoutName
from spacegames.drawing.scene import Box, Hit, Scene
from spacegames.drawing.shapes import Group, Rect
from spacegames.drawing.text import fitted
from spacegames.games.botbot.board import art, words
from spacegames.games.botbot.lessons import drills
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.content import MAX_POINTS
from spacegames.games.botbot.rules.game import Companion
from spacegames.games.botbot.rules.orders import BARREL, ERAS, ORDERS_PER_ERA, PIECES, SHIP, Piece
from spacegames.games.botbot.rules.positions import describe
from spacegames.games.botbot.rules.state import CompanionState
from spacegames.teaching.editing import Ask, Editor, Field, Setup, move, piece_hit, target_hit
from spacegames.teaching.question import Question

_THEME = Theme({"plain": (art.FERN, art.CREAM)}, 17)
_VALUES: dict[Piece, str] = {BARREL: "public_orders", SHIP: "ship_orders"}
_OWNERS: tuple[art.Owner, ...] = ("botbot", "player")


def _on_the_board(make: Callable[[Botbot], Question], script: str, state: Any) -> Question:
    played = [script] if script and state.phase == "draw" else []
    return replace(make(state.botbot), position=state, pictures=(), intro="", script=played)


def _placing(card: int) -> Callable[[Any], Question]:
    return partial(_on_the_board, lambda b: drills.placing(Random(0), b, card), f"solo {card}")


class TableEditor(Editor):
    """Keys: "slot:KIND:ORDER:SLOT", counted from 1, and "new:OWNER" for a piece in the supply."""

    asks = {  # noqa: RUF012
        "next-barrel": Ask(N_("Question: where does Botbot's barrel go?"), _placing(5)),
        "next-ship": Ask(N_("Question: where does Botbot's ship go?"), _placing(6)),
        "income": Ask(
            N_("Question: what does the income check place?"),
            partial(_on_the_board, drills.income_check, ""),
        ),
    }

    def example(self, game: Companion) -> Setup:
        orders = {"public_orders": [(5, 4), (4, 3)], "ship_orders": [(6, 2), (4, 3)]}
        state = game.position(**orders, botbot_ships=[2], turn=3, your_turn=True)
        return self.setup_of(state) or {}

    def setup_of(self, state: CompanionState) -> Setup | None:
        start = describe(state)
        return start.position if start else None

    def start(self, game: Companion, setup: Setup) -> Start:
        return Start(setup)

    def for_goal(self, setup: Setup, is_question: bool) -> Setup:
        is_so = bool(setup.get("your_turn")) != is_question
        return setup if is_so else setup | {"your_turn": not is_question}

    def scene(
        self, game: Companion, setup: Setup, held: str, layout: LayoutName, note: str
    ) -> Scene:
        botbot, size = game.position(**setup).botbot, Format(layout)
        width, height = size.pick((380, 640), (880, 600), (360, 545), (780, 385))
        sketch = Sketch(width, height, art.meadow(width, height), theme=_THEME)
        table = size.box((8, 8, 364, 420), (16, 16, 560, 568), (6, 6, 348, 360), (8, 8, 480, 369))
        side = size.box(
            (8, 436, 364, 196), (592, 110, 272, 380), (6, 370, 348, 170), (500, 8, 272, 369)
        )
        supply, values, message = rows(side, [1.3, 1, 1.3], 6)
        used = table.height * (1 if botbot.era == ERAS else 0.8)
        table = table._replace(y=table.y + (table.height - used) / 2, height=used)
        for era, row in enumerate(rows(table, botbot.era, 2)):
            label = _("Era {era}").format(era=words.roman(era + 1))
            sketch.draw(fitted(row.centre[0], row.y + 9, label, 200, 14, art.PALE, bold=True))
            across = 4 if botbot.era > 1 else 2
            cells = grid(Box(row.x, row.y + 18, row.width, row.height - 18), across, 4 // across, 4)
            for index, cell in enumerate(cells):
                order = era * ORDERS_PER_ERA + index % ORDERS_PER_ERA
                _order(sketch, botbot, PIECES[index // ORDERS_PER_ERA], order, cell, held, setup)
        _supply(sketch, supply, held, setup)
        if held.startswith("slot:"):
            steps = ("fewer", _("One point less"), "-"), ("more", _("One point more"), "+")
            for (key, label, sign), box in zip(steps, columns(values, 2, 6), strict=True):
                sketch.button(key, label, box, move(held, key, keep_held=True), hotkeys=(sign,))
                sketch.hits[-1] = _repeating(sketch.hits[-1])
        else:
            sketch.write(values, _("Tap a slot to change its points."), 15, art.PALE)
        sketch.draw(Rect(*message, 14, fill=art.MOSS, stroke=art.FERN))
        if held.startswith("slot:") and not _owner(setup, held):
            note = _("Change this slot's points, or tap something else.")
        sketch.write(message.inset(6), note, 16)
        return sketch.scene()

    def moved(self, game: Companion, setup: Setup, piece: str, target: str) -> Setup:
        if target in ("fewer", "more"):
            kind, order, slot = _parts(piece)
            orders = [list(values) for values in setup[_VALUES[kind]]]
            points = orders[order - 1][slot - 1] + (1 if target == "more" else -1)
            orders[order - 1][slot - 1] = min(max(points, 0), MAX_POINTS)
            return setup | {_VALUES[kind]: orders}
        owner = _owner(setup, piece)
        for key in (piece, target):
            if key.startswith("slot:"):
                setup = _cleared(setup, key)
        if owner is None or not target.startswith("slot:"):
            return setup
        kind, order, slot = _parts(target)
        name = _list_of(owner, kind)
        others = [entry for entry in setup.get(name, []) if entry[0] != order]
        return setup | {name: sorted([*others, [order, slot]])}

    def fields(self, game: Companion, setup: Setup) -> list[Field]:
        eras = [(words.roman(era), era) for era in range(1, ERAS + 1)]
        return [Field("era", _("Era"), eras, setup["era"])]

    def chosen(self, game: Companion, setup: Setup, name: str, value: int) -> tuple[Any, Setup]:
        """A new era's orders begin with the table model's numbers."""
        usual, shown = self.setup_of(game.position(era=value)) or {}, value * ORDERS_PER_ERA
        setup = setup | {"era": value, "last_turn": False}
        for kind, key in _VALUES.items():
            setup[key] = setup[key][:shown] + usual[key][len(setup[key]) :]
            for pieces in (_list_of(owner, kind) for owner in _OWNERS):
                setup[pieces] = [entry for entry in setup.get(pieces, []) if entry[0] <= shown]
        return game, setup


def _repeating(hit: Hit) -> Hit:
    return Hit(hit.key, hit.label, hit.box, hit.intent, hotkeys=hit.hotkeys, repeats=True)


def _list_of(owner: str, kind: Piece) -> str:
    return f"botbot_{kind}s" if owner == "botbot" else f"{kind}s"


def _parts(key: str) -> tuple[Piece, int, int]:
    _slot, kind, order, slot = key.split(":")
    return BARREL if kind == BARREL else SHIP, int(order), int(slot)


def _owner(setup: Setup, key: str) -> art.Owner | None:
    if not key.startswith("slot:"):
        return next((owner for owner in _OWNERS if key == f"new:{owner}"), None)
    kind, *place = _parts(key)
    return next((owner for owner in _OWNERS if place in setup.get(_list_of(owner, kind), [])), None)


def _cleared(setup: Setup, key: str) -> Setup:
    kind, *place = _parts(key)
    names = [name for owner in _OWNERS if (name := _list_of(owner, kind)) in setup]
    return setup | {name: [entry for entry in setup[name] if entry != place] for name in names}


def _owner_name(owner: str) -> str:
    return _("Botbot's piece") if owner == "botbot" else _("The pupil's piece")


def _order(
    sketch: Sketch, botbot: Botbot, kind: Piece, index: int, cell: Box, held: str, setup: Setup
) -> None:
    order, (x, y) = botbot.orders(kind)[index], cell.centre
    scale = min(cell.width / art.ORDER_SIZE[0], cell.height / (art.ORDER_SIZE[1] + 2))
    sketch.draw(Group((art.order_card(kind, order, with_pieces=False),), x, y, scale))
    for slot, points in enumerate(order.values):
        key = f"slot:{kind}:{index + 1}:{slot + 1}"
        box = Box.around(x, y + art.slot_offset(order, slot) * scale, 54 * scale, 30 * scale)
        label = _("On {order}: {points}").format(
            order=words.order_name(kind, index), points=words.points_text(points)
        )
        if owner := _owner(setup, key):
            label = f"{_owner_name(owner)}: {label}"
            shape = (art.piece_art(kind, owner),)
            sketch.draw(Group(shape, x + 12 * scale, box.centre[1], 0.95 * scale, key=key))
        if key == held:
            sketch.draw(Rect(*box, 9, stroke=art.BERRY, line_width=4))
        is_target = key != held and _owner(setup, held)
        sketch.hits.append(
            target_hit(held, key, label, box) if is_target else piece_hit(key, label, box)
        )


def _supply(sketch: Sketch, box: Box, held: str, setup: Setup) -> None:
    if held.startswith("slot:") and _owner(setup, held):
        label = _("Take the piece off")
        sketch.button("supply", label, box, move(held, "supply"), hotkeys=("Delete", "Backspace"))
        return
    for owner, cell in zip(_OWNERS, columns(box, 2, 6), strict=True):
        key, (x, y) = f"new:{owner}", cell.centre
        edge = art.BERRY if key == held else art.PALE
        both = tuple(
            Group((art.piece_art(k, owner),), dx, 0)
            for k, dx in zip(PIECES, (-14, 14), strict=True)
        )
        sketch.draw(
            Rect(*cell, 12, fill=art.CREAM, stroke=edge, line_width=4 if key == held else 1),
            fitted(x, y + 20, _owner_name(owner), cell.width - 10, 14, art.SOIL, bold=True),
            Group(both, x, y - 9, 1.25, key=key),
        )
        sketch.hits.append(piece_hit(key, _owner_name(owner), cell))


EDITOR = TableEditor()
