"""How S.O.S. im Weltall meets its players."""

from collections.abc import Hashable
from typing import Any, TypeAlias

from spacegames.core.i18n import _
from spacegames.core.state import Action, OpenView
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch
from spacegames.drawing.presenter import Presenter, Setting, Step, UiState
from spacegames.drawing.scene import Effect, Scene
from spacegames.drawing.text import fitted
from spacegames.games.sos.board import effects, fields, narration, panels, pointers, taps
from spacegames.games.sos.board.cover import cover
from spacegames.games.sos.board.layout import layout_of
from spacegames.games.sos.rules.options import SosOptions
from spacegames.games.sos.rules.state import SosState

SosView: TypeAlias = OpenView[SosState]


class SosPresenter(Presenter[SosView]):
    default_seats = ("human", "skill:0.3")
    hint_bot = "strong"
    draws_whole_turns = True
    order = 1

    def title(self) -> str:
        return "S.O.S. im Weltall"

    def tagline(self) -> str:
        return _("Roll the die, dodge the comets and help the lost aliens find each other.")

    def credit(self) -> str:
        return _("A game by Tom Schoeps, published by LOGIS.")

    def stand_ins(self, game: SosOptions) -> str:
        if game.board.stand_in and game.die.stand_in:
            return _("The board’s layout and the die’s sixth face are our stand-ins.")
        if game.board.stand_in:
            return _("The board’s layout is our stand-in.")
        return _("The die’s sixth face is our stand-in.") if game.die.stand_in else ""

    def cover(self) -> Scene:
        return cover()

    def scene(self, view: SosView, ui: UiState) -> Scene:
        state = view.position
        layout = layout_of(state, ui.layout)
        held = taps.held_piece(state, ui.focus) if ui.active else None
        sketch = Sketch(layout.width, layout.height, *fields.backdrop(layout))
        for seat in range(state.game.seats):
            panels.player(sketch, state, seat, ui, layout)
        # A bare picture, as in a notebook, has no names and nothing to press.
        is_bare = not ui.names
        is_finale = state.is_over and not is_bare
        if is_finale:
            panels.play_again(sketch, layout)
        else:
            panels.tray(sketch, state, ui, layout)
        if held:
            sketch.draw(*fields.targets(state, held, layout))
        sketch.draw(*pointers.trail(ui, layout), *fields.pieces(state, ui, held, layout))
        sketch.draw(*pointers.hint(state, ui, layout), *pointers.refusal(state, ui, layout))
        sketch.hits += taps.board_hits(state, ui, layout)
        if is_finale and ui.focus != panels.BANNER_CLOSED:
            panels.banner(sketch, state, ui, layout)
        if ui.refusal:
            sketch.refusal(layout.message, ui.refusal)
        else:
            text = narration.phrase(state, ui.hint) if ui.hint else narration.prompt(state, ui)
            sketch.message(layout.message, text, size=layout.message_size)
        # Pages show this note themselves.
        if is_bare and (note := self.stand_ins(state.game)):
            sketch.draw(fitted(*layout.note.centre, note, layout.note.width, 11, palette.MUTED))
        return sketch.scene()

    def effect(self, step: Step[SosView], ui: UiState) -> Effect | None:
        before, after = step.before.position, step.after.position
        layout, move = layout_of(after, ui.layout), after.game.masks.moves[step.action]
        if after.scores != before.scores:
            card = before.cards[after.seat] or move.what
            return (effects.victory if after.is_over else effects.mission)(after, card, layout)
        return effects.tumble(after, move.what, layout) if move.verb == "roll" else None

    def pause(self, view: SosView) -> float:
        state = view.position
        if state.due == "draw":
            return 0.3 if any(state.scores) else 0
        return 0 if state.due == "place" else 0.7

    def hint_focus(self, view: SosView, action: Action, focus: Hashable) -> Hashable:
        return taps.piece_moved_by(view.position, action)

    def settings(self, game: Any) -> list[Setting]:
        boards = ((_("Our standard board"), "standard"), (_("Our square board"), "square"))
        return [
            Setting("players", _("Players"), "choice", tuple((str(n), n) for n in (2, 3, 4))),
            Setting("board", _("Board"), "choice", boards),
            Setting("board", _("Your own board (TOML)"), "file"),
            Setting("die", _("Your own die (TOML)"), "file"),
        ]

    def bot_choices(self, game: SosOptions, seat: int) -> list[tuple[str, str]]:
        return [
            (_("Robot: sleepy"), "skill:0.15"),
            (_("Robot: gentle"), "skill:0.3"),
            (_("Robot: eager"), "greedy"),
            (_("Robot: clever"), "skill:0.7"),
            (_("Robot: merciless"), "strong"),
            *super().bot_choices(game, seat),
        ]

    def describe(self, view: SosView, ui: UiState) -> str:
        return narration.describe(view.position, ui)

    def narrate(self, step: Step[SosView], ui: UiState) -> str | None:
        return narration.narrate(step.before.position, step.action, step.after.position, ui)

    def phrase(self, view: SosView, action: Action) -> str:
        return narration.phrase(view.position, action)


PRESENTER = SosPresenter()
