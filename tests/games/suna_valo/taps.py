"""The taps by which a player takes an action, for tests with and without a browser."""

import spacegames as sg
from spacegames.drawing.presenter import UiState
from spacegames.games.suna_valo.board.taps import key_of, tab_of
from spacegames.games.suna_valo.rules.card_effects import COLUMNS
from tests.shapes import texts


def taps_for(action, placing=None, *, card=None):
    """Hit keys. A purchase and the `placing` of its `card` are one move."""
    verb, *details = action.split()
    key = key_of(action)
    if verb == "convert":
        return [key, f"get:{details[1]}"]
    if verb == "place":
        return [*_placing_taps(action, card), "confirm"]
    if key is None or verb == "step":
        return [action.replace(" ", ":")]
    return [key, *(_placing_taps(placing, card) if placing else ()), "confirm"]


def _placing_taps(placing, card):
    column = placing.split()[-1]
    if placing == "place up":
        return []
    return ["flip"] if column == COLUMNS[card.column] else [f"slot:{column}"]


def tab_for(key):
    return f"tab:{tab_of(key)}"


class Player:
    def __init__(self, state, layout="wide", **ui):
        self.state, self.played, self.refusal = state, [], None
        self.ui = {"layout": layout, "names": ("You",), **ui}
        self._draw()

    def _draw(self):
        ui = UiState(active=self.state.to_move == 0, refusal=self.refusal, **self.ui)
        self.scene = self.state.game.presenter.scene(self.state.view(0), ui)
        self.keys = [hit.key for hit in self.scene.hits]

    @property
    def text(self):
        lines = (text.text for text in texts(self.scene.shapes))
        return " ".join(lines).replace("\N{NO-BREAK SPACE}", " ")

    def tap(self, *keys):
        for key in keys:
            hit = self.scene.hit(key)
            assert hit, f"{key} is not on the board"
            assert self.scene.hit_at(*hit.box.centre) == hit, f"{key} is covered"
            try:
                state = self.state
                for action in hit.intent.actions:
                    state = state.apply(action)
            except sg.IllegalAction as refusal:
                self.refusal = refusal
            else:
                self.state, self.refusal, self.ui["focus"] = state, None, hit.intent.focus
                self.played += hit.intent.actions
            self._draw()
        return self

    def reach(self, keys):
        return self.tap(*([] if keys[0] in self.keys else [tab_for(keys[0])]), *keys)


def won_match(game):
    """The first game that `strong` wins, so that no test rests on how the cards are tuned."""
    for seed in range(20):
        match = sg.Match(game, ["strong"], seed=seed)
        match.run()
        if match.state.winners:
            return match
    raise AssertionError("strong wins no game")
