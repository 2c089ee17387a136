"""How the practice edition meets its player."""

from collections.abc import Hashable
from typing import Any, TypeAlias

from spacegames.core.i18n import _
from spacegames.core.state import Action, OpenView
from spacegames.drawing.presenter import Look, Presenter, Setting, Step
from spacegames.drawing.scene import Effect, Scene
from spacegames.games.botbot.challenges import CHARACTERS, challenge_label
from spacegames.games.botbot.scoring import DIFFICULTIES, difficulty_name
from spacegames.games.suna_valo import tasks, words
from spacegames.games.suna_valo.board import (
    bar,
    farm,
    frame,
    layout,
    market,
    moves,
    narration,
    orders,
    piles,
    scenery,
    shows,
    standings,
    tracks,
    trade,
)
from spacegames.games.suna_valo.board.description import describe
from spacegames.games.suna_valo.board.inspection import sentences
from spacegames.games.suna_valo.board.sheet import Sheet
from spacegames.games.suna_valo.bots import PlanningBot
from spacegames.games.suna_valo.state import SunaValoState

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
        return scenery.cover()

    def scene(self, view: FarmView, look: Look) -> Scene:
        sheet = Sheet(view.position, look)
        # A bare picture has no names, and shows the farm.
        if view.position.is_over and look.names and sheet.focus == moves.Focus():
            standings.finale(sheet)
            return sheet.scene()
        frame.draw(sheet)
        if sheet.shows_farm:
            market.draw(sheet)
            farm.draw(sheet)
        if sheet.tab in _PANELS:
            _PANELS[sheet.tab](sheet)
        if sheet.layout.report:
            standings.report(sheet, sheet.layout.report)
        bar.draw(sheet)
        if sheet.preview:
            sheet.draw(frame.change_tags(sheet.preview.change, sheet.layout))
        return sheet.scene()

    def effect(self, step: Step[FarmView], look: Look) -> Effect | None:
        before, after = step.before.position, step.after.position
        return shows.show_of(before, step.action, after, layout.layout_of(look.narrow))

    def pause(self, view: FarmView) -> float:
        return 0.6 if view.position.task == tasks.SOLO else 0

    def hint_focus(self, view: FarmView, action: Action, focus: Hashable) -> Hashable:
        return moves.focus_on(action, *_advised_placing(view.position, action))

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

    def describe(self, view: FarmView, look: Look) -> str:
        return describe(view.position)

    def narrate(self, step: Step[FarmView], look: Look) -> str | None:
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
