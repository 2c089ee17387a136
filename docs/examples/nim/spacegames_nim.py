"""Nim for spacegames: rules, a bot, a board and a lesson."""

import random
from functools import reduce
from operator import xor

import msgspec

from spacegames import sdk

ROWS = (3, 4, 5)
#: Each action, with the row that it takes from and the stones that it takes.
TAKES = {f"take {n} from {row + 1}": (row, n) for row in range(len(ROWS)) for n in range(1, 6)}


class NimState(msgspec.Struct, sdk.State, frozen=True):
    game: "Nim"
    rows: tuple[int, ...] = ROWS
    seat: int = 0
    turns: int = 0

    @property
    def to_move(self):
        return self.seat if any(self.rows) else None

    @property
    def winners(self):
        return (1 - self.seat,) if self.is_over else ()

    @property
    def scores(self):
        return tuple(int(seat in self.winners) for seat in range(2))

    def legal_actions(self):
        return [action for action, (row, n) in TAKES.items() if n <= self.rows[row]]

    def chance_outcomes(self):
        return []

    def apply(self, action):
        if self.is_over:
            raise sdk.game_over()
        if str(action) not in TAKES:
            raise sdk.not_an_action(action, "take 2 from 1")
        row, n = TAKES[action]
        if n > self.rows[row]:
            raise sdk.IllegalAction("NIM-01", "That row has too few stones.")
        rows = (*self.rows[:row], self.rows[row] - n, *self.rows[row + 1 :])
        return NimState(self.game, rows, 1 - self.seat, self.turns + 1)

    def __str__(self):
        return "Stones in each row: " + ", ".join(map(str, self.rows))


class PerfectBot:
    """Leaves rows whose sizes cancel out in binary, whenever it can."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        actions = view.legal_actions()
        winning = [a for a in actions if not reduce(xor, view.position.apply(a).rows)]
        return self.random.choice(winning or actions)


class NimBoard(sdk.PlainPresenter):
    default_seats = ("human", "perfect")
    hint_bot = "perfect"

    def phrase(self, view, action):
        row, n = TAKES[action]
        return f"Take {n} from row {row + 1}."

    def buttons(self, view):
        return {}  # the stones are the buttons

    def draw(self, sketch, box, view, ui):
        """A tap on a stone takes it, and all to its right."""
        size, (x, y) = min(box.width / 5, box.height / 3), box.centre
        hinted_row, hinted = TAKES.get(ui.hint, (None, 0))
        for row, stones in enumerate(view.position.rows):
            for place in range(stones):
                at, n = (x + (place - 2) * size, y + (row - 1) * size), stones - place
                colour = sdk.palette.MINT if row == hinted_row and n <= hinted else sdk.palette.GOLD
                stone = sdk.Circle(0, 0, size * 0.38, fill=colour, stroke=sdk.palette.INK)
                sketch.draw(sdk.Group((stone,), *at, key=f"stone {row} {place}"))
                if ui.active:
                    action = f"take {n} from {row + 1}"
                    label, area = self.phrase(view, action), sdk.Box.around(*at, size)
                    sketch.hits.append(sdk.Hit(action, label, area, sdk.Intent((action,))))


class NimEncoding(sdk.Encoding):
    highest = max(ROWS)

    def player_actions(self):
        return TAKES

    def parts(self, view):
        return {"rows": view.position.rows}


def mirror():
    return sdk.Exercise(
        NimState(Nim(), rows=(0, 2, 5)),
        lambda state: state.rows == (0, 2, 2),
        "Make the two rows equal.",
        success="Now copy every move in the other row, and the last stone is yours.",
        rules=["NIM-02"],
    )


class Nim(sdk.Game):
    name = "nim"
    seats = 2
    rules = sdk.Rulebook(
        sdk.Rule("NIM-01", sdk.Source.RULING, "Take one or more stones from one row."),
        sdk.Rule("NIM-02", sdk.Source.RULING, "Whoever takes the last stone wins."),
    )
    bots = {"perfect": PerfectBot}  # noqa: RUF012
    presenter = NimBoard("Nim", "Take the last stone.", "A traditional game")
    encoding = NimEncoding
    course = sdk.Course("Nim", [mirror], name="nim", summary="One trick that wins.")

    def initial_state(self):
        return NimState(self)

    def turns_played(self, state):
        return state.turns
