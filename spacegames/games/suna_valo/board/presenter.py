"""How the practice edition meets its player."""

from collections.abc import Hashable
from typing import Any, TypeAlias

from spacegames.core.i18n import _
from spacegames.core.state import Action, OpenView
from spacegames.drawing.presenter import Presenter, Setting, Step, UiState
from spacegames.drawing.scene import Effect, Scene
from spacegames.games.botbot.board.words import roman
from spacegames.games.botbot.rules.challenges import CHARACTERS, challenge_label
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name
from spacegames.games.suna_valo.board import (
    bar,
    effects,
    farm,
    frame,
    layout,
    market,
    narration,
    orders,
    piles,
    standings,
    taps,
    tracks,
    trade,
)
from spacegames.games.suna_valo.board.cover import cover
from spacegames.games.suna_valo.board.description import describe
from spacegames.games.suna_valo.board.inspection import sentences
from spacegames.games.suna_valo.board.sketch import FarmSketch
from spacegames.games.suna_valo.bots.players import PlanningBot
from spacegames.games.suna_valo.rules import tasks, words
from spacegames.games.suna_valo.rules.state import SunaValoState

FarmView: TypeAlias = OpenView[SunaValoState]

_PANELS = {
    layout.ORDERS: orders.draw,
    layout.BOTS: tracks.draw,
    layout.TRADE: trade.draw,
    layout.PILES: piles.draw,
    layout.SCORE: standings.draw,
}


class SunaValoPresenter(Presenter[FarmView]):
    hint_bot = "strong"
    order = 3

    def title(self) -> str:
        return _("Suna Valo: practice edition")

    def tagline(self) -> str:
        return sentences(_("Grow a solar farm and outscore Botbot."), words.edition_note())

    def credit(self) -> str:
        return _("Suna Valo is a game by ode., published by The Game Builders.")

    def stand_ins(self, game: Any) -> str:
        return words.edition_note()

    def cover(self) -> Scene:
        return cover()

    def scene(self, view: FarmView, ui: UiState) -> Scene:
        sketch = FarmSketch(view.position, ui)
        # A bare picture has no names, and shows the farm.
        if view.position.is_over and ui.names and sketch.focus == taps.Focus():
            standings.finale(sketch)
            return sketch.scene()
        frame.draw(sketch)
        if sketch.has_farm:
            market.draw(sketch)
            farm.draw(sketch)
        if sketch.tab in _PANELS:
            _PANELS[sketch.tab](sketch)
        orders.draw_nearest(sketch)
        bar.draw(sketch)
        if sketch.preview:
            sketch.draw(frame.change_tags(sketch.preview.change, sketch.layout))
        return sketch.scene()

    def effect(self, step: Step[FarmView], ui: UiState) -> Effect | None:
        before, after = step.before.position, step.after.position
        return effects.show_of(before, step.action, after, layout.layout_of(ui.layout))

    def pause(self, view: FarmView) -> float:
        return 0.6 if view.position.task == tasks.SOLO else 0

    def hint_focus(self, view: FarmView, action: Action, focus: Hashable) -> Hashable:
        return taps.focus_on(action, *_advised_placing(view.position, action))

    def whereabouts(self, view: FarmView) -> str:
        state = view.position
        era = _("Era {era}").format(era=roman(max(1, state.era)))
        return f"{difficulty_name(state.botbot.difficulty)} · {era}"

    def settings(self, game: Any) -> list[Setting]:
        levels = tuple((difficulty_name(level), level) for level in DIFFICULTIES)
        characters = [(f"{n}. {words.title_of(game.kit.characters[n - 1])}", n) for n in CHARACTERS]
        return [
            Setting("difficulty", _("Difficulty"), "choice", levels),
            Setting(
                "character", _("Character"), "choice", ((_("Dealt by chance"), None), *characters)
            ),
            Setting("fewer_tiles", challenge_label("fewer-tiles"), "switch"),
            Setting("no_gears", challenge_label("no-gears"), "switch"),
            Setting("edition", _("Cards"), "choice", ((_("Practice edition"), "practice"),)),
            Setting("edition", _("Your own cards (TOML)"), "file"),
        ]

    def bot_choices(self, game: Any, seat: int) -> list[tuple[str, str]]:
        return [
            (_("Robot: eager"), "greedy"),
            (_("Robot: merciless"), "strong"),
            *super().bot_choices(game, seat),
        ]

    def describe(self, view: FarmView, ui: UiState) -> str:
        return describe(view.position)

    def narrate(self, step: Step[FarmView], ui: UiState) -> str | None:
        return narration.narrate(step.before.position, step.action, step.after.position)

    def phrase(self, view: FarmView, action: Action) -> str:
        return narration.advice(view.position, action)


def _advised_placing(state: SunaValoState, action: Action) -> tuple[Action, ...]:
    """One tap buys and places, so the hint for a purchase must say where the card goes."""
    if action.startswith("buy") and action in state.legal_actions():
        bought = state.apply(action)
        if bought.task == tasks.PLACE:
            return (PlanningBot().choose(OpenView(bought, 0)),)
    return ()


PRESENTER = SunaValoPresenter()
