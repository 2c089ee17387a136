"""A live board: it shows a sitting on a stage, takes the player's moves and paces the bots."""

import itertools
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from typing import Any

from msgspec.structs import replace

from spacegames.app.nodes import Node
from spacegames.app.session import Session
from spacegames.app.stage import Stage
from spacegames.app.timers import UNFINISHED, Job, Timer
from spacegames.core.bots import bot
from spacegames.core.control import LET_CHANCE, MatchControl
from spacegames.core.errors import IllegalAction, SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import Move
from spacegames.core.state import CHANCE, Action, State, View
from spacegames.drawing.curtain import LIFT_COMMAND, curtain, hand_over_text
from spacegames.drawing.narration import display_names, log_lines, steps_backwards
from spacegames.drawing.presenter import Sound, Step, UiState, presenter_of
from spacegames.drawing.scene import Intent
from spacegames.store.tables import Overtaken

RECENT_STEPS = 30
_SHOWN_AT_ONCE = 4


class Board(Node):
    """`on_change` hears of every new position; `on_command` gets the scene's commands."""

    script = "sound"

    def __init__(
        self,
        session: Session,
        control: MatchControl,
        *,
        on_change: Callable[[], object] = lambda: None,
        on_command: Callable[[str], object] = lambda command: None,
        on_refusal: Callable[[IllegalAction], object] = lambda refusal: None,
        autoplay: bool = True,
    ) -> None:
        self._session = session
        self._on_change, self._on_command, self._on_refusal = on_change, on_command, on_refusal
        #: Whether chance and bots move by themselves.
        self.autoplay = autoplay
        #: Called before a tap is carried out.
        self.on_tap: Callable[[], object] = lambda: None
        self.aids: frozenset[str] = frozenset()
        self.guided = False
        self.extras: object = None
        self._next_move = Timer(session, self, self._advance, retries=True)
        self._thinking, self._hinting = Job(session, self), Job(session, self)
        self.match_changed = self._session.guarded(self.update)
        title = presenter_of(control.match.game).title()
        self.stage = Stage(session, self.take, self.redraw, title)
        super().__init__("sg-stack sg-board", self.stage)
        self.control = control
        self.seat_at(control)

    def seat_at(self, control: MatchControl) -> None:
        """Show another sitting on the same canvas."""
        self._stop_watching()
        self.control, self.match = control, control.match
        self.presenter = presenter_of(self.match.game)
        self.match.watchers.append(self)
        self._ui = UiState()
        self._lifted_for: int | None = None
        self._was_active = True
        self._shown_to: int | None = None
        self._shown_length = len(self.match.moves)
        self._skip_ahead()
        self._shown_length, self._shown_last = len(self.match.moves), self._last_move()
        self._draw(cut=True)

    @property
    def viewer(self) -> int | None:
        """The seat whose view this device shows; None for the public one."""
        seats, awaited = self.control.seats, self.control.awaited_seat
        if self._shares_secrets():
            return None if self._awaits_hand_over() else self._lifted_for
        return awaited if awaited in seats else next(iter(seats), None)

    @property
    def view(self) -> View:
        return self.match.state.view(self.viewer)

    @property
    def is_active(self) -> bool:
        return self.control.awaited_seat in self.control.seats and not self._awaits_hand_over()

    @property
    def ui(self) -> UiState:
        match = self.match
        recent = list(itertools.islice(steps_backwards(match, self.viewer), RECENT_STEPS))
        return replace(
            self._ui,
            layout=self.stage.layout,
            narrow=self.stage.narrow,
            active=self.is_active,
            recent=tuple(reversed(recent)),
            names=display_names(match.game, match.seats, match.names),
            bots=tuple(seat for seat in range(match.game.seats) if not match.is_human(seat)),
            aids=self.aids,
            extras=self.extras,
            guided=self.guided,
        )

    @property
    def can_hint(self) -> bool:
        return self.presenter.hint_bot is not None and self.is_active

    @property
    def can_undo(self) -> bool:
        return not self._awaits_hand_over() and self.control.can_undo

    def log(self, limit: int) -> list[str]:
        """Latest first."""
        return log_lines(self.match, self.viewer, self.ui, limit)

    def take(self, intent: Intent) -> None:
        """Do what a tap means."""
        self.on_tap()
        if intent.command == LIFT_COMMAND:
            self._lifted_for = self.control.awaited_seat
            self.update()
        elif intent.command:
            self._on_command(intent.command)
        elif intent.actions:
            self._play(intent)
        else:
            self.point_at(self._ui.hint, intent.focus)

    def point_at(self, action: Action | None, focus: Hashable = None, news: str = "") -> None:
        """Mark an action as the suggested one."""
        self._ui = UiState(focus=focus, hint=action, remark=self._ui.remark)
        self._draw(news=news)

    def hint(self, say: Callable[[str], object]) -> None:
        """Point out a good action and `say` it in words, unless the position changes first."""
        if not self.can_hint:
            raise SpacegamesError(_("There is no hint just now."))
        view, presenter = self.view, self.presenter

        def fail(problem: Exception) -> None:
            self.stage.expect_more(self._moves_on)
            raise problem

        def show(action: Action) -> None:
            self.stage.expect_more(self._moves_on)
            if self.can_hint:
                words = presenter.phrase(view, action)
                self.point_at(action, presenter.hint_focus(view, action, self._ui.focus), words)
                say(words)

        if view.to_move == CHANCE:
            say(_("Chance comes first: roll or draw."))
        elif not self._hinting.is_pending:
            # A fixed seed: the hint must tell nothing of the match's dice, and be the same twice.
            adviser = bot(self.match.game, presenter.hint_bot_for(view), seed=0)
            self._hinting.start(lambda: adviser.choose(view), show, fail)
            self.stage.expect_more(True)

    def undo(self) -> None:
        if self._awaits_hand_over():
            raise SpacegamesError(_("There is no move to take back."))
        try:
            self.control.undo()
        finally:
            self.control.refresh()
            self.update()

    def update(self) -> None:
        """Catch up with the match, whoever changed it."""
        moves, since = self.match.moves, self._shown_length
        steps: list[Step[Any]] = []
        if since > len(moves) or (since and moves[since - 1] is not self._shown_last):
            self._ui = UiState()
            self.stage.note_move(foreseeable=False)
        elif since < len(moves):
            movers = {move.before.to_move for move in moves[since:]}
            self.stage.note_move(foreseeable=movers <= set(self.control.seats))
            self._ui = UiState(focus=self._ui.focus, remark=self._ui.remark)
            latest = steps_backwards(self.match, self.viewer, since)
            steps = list(itertools.islice(latest, _SHOWN_AT_ONCE))[::-1]
        if self._last_move() is not self._shown_last:
            self._drop_jobs()
        self._shown_length, self._shown_last = len(moves), self._last_move()
        self._draw(steps)
        self._on_change()

    def paused(self) -> AbstractContextManager[object]:
        return self._session.turn()

    def redraw(self) -> None:
        self._draw()

    def close(self) -> None:
        self._stop_watching()
        super().close()

    def _stop_watching(self) -> None:
        watchers = self.control.match.watchers
        if self in watchers:
            watchers.remove(self)
        self._next_move.stop()
        self._drop_jobs()

    def _drop_jobs(self) -> None:
        self._thinking.stop()
        self._hinting.stop()

    @property
    def _moves_on(self) -> bool:
        return self.autoplay and self.control.can_advance

    def _last_move(self) -> Move | None:
        return self.match.moves[-1] if self.match.moves else None

    def _shares_secrets(self) -> bool:
        return self.match.game.has_secrets and len(self.control.seats) > 1

    def _awaits_hand_over(self) -> bool:
        awaited = self.control.awaited_seat
        return self._shares_secrets() and awaited is not None and awaited != self._lifted_for

    def _play(self, intent: Intent) -> None:
        try:
            self.control.play(intent.actions)
        except IllegalAction as refusal:
            tried = next((a for a in reversed(intent.actions) if a != LET_CHANCE), None)
            self._ui = replace(self._ui, refusal=refusal, refused=tried)
            self._draw(news=refusal.explanation)
            self._on_refusal(refusal)
        except Overtaken:
            self.control.refresh()
            self.update()
            raise
        else:
            self._ui = UiState(focus=intent.focus, remark=self._ui.remark)
            try:
                self._skip_ahead()
            finally:
                self.update()

    def _skip_ahead(self) -> None:
        if self.autoplay and self.control.can_advance and self._is_instant(self.match.state):
            self._try_advancing()

    def _is_skipped(self, state: State) -> bool:
        return self.presenter.pause(state.view(self.viewer)) == 0

    def _is_instant(self, state: State) -> bool:
        return self._is_skipped(state) and not self.control.asks_bot

    def _try_advancing(self) -> None:
        try:
            self.control.advance(while_=self._is_instant)
        except Overtaken:
            # Another tab moved the bot first, and that move stands.
            self.control.refresh()
            return
        for move in reversed(self.match.moves[self._shown_length :]):
            seat = move.before.to_move
            if seat is not None and seat != CHANCE and not self.match.is_human(seat):
                remark = getattr(self.match.bots[seat], "remark", "")
                self._ui = replace(self._ui, remark=remark)
                break

    def _advance(self) -> object:
        control = self.control
        try:
            if not control.refresh():
                # A thought belongs to one position, so a late one is never played.
                if control.asks_bot and not (thought := self.match.thought()).is_done:
                    self._thinking.start(thought.think, lambda _none: self._next_move.start(0))
                    return UNFINISHED
                self._try_advancing()
                if control.asks_bot and self._is_skipped(self.match.state):
                    self._next_move.start(0)
                    return None
        except IllegalAction as refusal:
            # A bot that breaks a rule gets no second try.
            self._session.tell(str(refusal))
        else:
            self.update()
        return None

    def _sounds(self, steps: Sequence[Step[Any]]) -> list[Sound]:
        state, seats = self.match.state, self.control.seats
        has_come = self.is_active and not self._was_active
        self._was_active = self.is_active
        if state.is_over:
            is_won = bool(set(state.winners) & set(seats or state.winners))
            return ["win" if is_won else "end"] if steps else []
        sounds = list(dict.fromkeys(filter(None, map(self.presenter.sound, steps))))
        is_shared = sum(map(self.match.is_human, range(self.match.game.seats))) > len(seats)
        return [*sounds, "turn"] if has_come and is_shared else sounds

    def _draw(self, steps: Sequence[Step[Any]] = (), *, news: str = "", cut: bool = False) -> None:
        viewer = self.viewer
        if self.match.game.has_secrets and viewer != self._shown_to:
            self._ui, steps, cut = UiState(), (), True
        self._shown_to = viewer
        view, ui, presenter = self.view, self.ui, self.presenter
        scene, description = presenter.scene(view, ui), presenter.describe(view, ui)
        awaited = self.control.awaited_seat
        if awaited is not None and self._awaits_hand_over():
            scene = curtain(scene.width, scene.height, ui.names[awaited])
            description = news = hand_over_text(ui.names[awaited])
        told = [presenter.narrate(step, ui) for step in steps]
        if sounds := self._sounds([step for step, words in zip(steps, told, strict=True) if words]):
            self.send({"sounds": sounds})
        moves_on = self._moves_on
        self.stage.show(
            scene,
            description,
            news=news or " ".join(filter(None, told)),
            effects=[effect for step in steps if (effect := presenter.effect(step, ui))],
            cut=cut,
            expects_more=moves_on or self._hinting.is_pending,
        )
        if not moves_on:
            self._next_move.stop()
            self._thinking.stop()
        elif steps or not (self._next_move.is_pending or self._thinking.is_pending):
            pause = presenter.pause(view) * self.stage.pace
            self._next_move.start(max(pause, self.stage.seconds_left()))
