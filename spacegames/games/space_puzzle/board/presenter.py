"""How AI Space Puzzle meets its players."""

from collections.abc import Hashable
from typing import Any

from spacegames.core.i18n import _
from spacegames.core.state import Action
from spacegames.drawing.presenter import Presenter, Setting, Step, UiState
from spacegames.drawing.scene import Effect, Scene
from spacegames.games.space_puzzle.board import (
    ai_board,
    crew_board,
    debrief,
    ending,
    first_round,
    frame,
    narration,
    overlays,
    questions,
)
from spacegames.games.space_puzzle.board.cover import cover
from spacegames.games.space_puzzle.board.effects import effect_of
from spacegames.games.space_puzzle.board.layout import layout_of
from spacegames.games.space_puzzle.board.mat import recalled
from spacegames.games.space_puzzle.board.ship import is_turned
from spacegames.games.space_puzzle.board.taps import MEMORY_AID, Focus, focus_of
from spacegames.games.space_puzzle.rules.components import AI
from spacegames.games.space_puzzle.rules.content import campaign
from spacegames.games.space_puzzle.rules.legality import COSTLY_VERBS
from spacegames.games.space_puzzle.rules.notation import parse
from spacegames.games.space_puzzle.rules.options import PuzzleOptions
from spacegames.games.space_puzzle.rules.state import PuzzleView


class PuzzlePresenter(Presenter[PuzzleView]):
    default_seats = ("ai", "human")
    hint_bot = "crew"
    order = 2

    def __init__(self, habits: object = None) -> None:
        """The debrief explains a computer partner by the `habits` with which it played."""
        self._habits = habits

    def title(self) -> str:
        return "AI Space Puzzle"

    def tagline(self) -> str:
        return _("The ship's AI knows how to save you, but has only tiles to say it with.")

    def credit(self) -> str:
        return _("A game by {designers}, published by {publisher}.").format(
            designers="Katarzyna Cioch, Sylwia Smolińska, Wojciech Wiśniewski, Mateusz Wolski",
            publisher="Portal Games",
        )

    def stand_ins(self, game: PuzzleOptions) -> str:
        if game.number:
            return _(
                "The scenarios, special rules, tiles and solutions are our own, not the box's."
            )
        return _("The special rules, tiles and solutions are our own, not the box's.")

    def cover(self) -> Scene:
        return cover()

    def scene(self, view: PuzzleView, ui: UiState) -> Scene:
        if view.is_over:
            sketch = ending.draw(view, ui, self._habits)
        else:
            sketch = (ai_board if view.seat == AI else crew_board).draw(view, ui)
            first_round.draw(sketch, view, ui)
        focus = focus_of(ui)
        if asked := questions.about(view, focus.asked):
            overlays.question(sketch, ui, focus, asked)
        elif focus.panel == "mission":
            overlays.mission(sketch, view, ui, focus)
        elif focus.panel == "solution" and view.solution:
            overlays.solution(sketch, view, ui, focus)
        return sketch.scene()

    def describe(self, view: PuzzleView, ui: UiState) -> str:
        if focus_of(ui).panel == "mission":
            return narration.mission(view)
        index = ending.debriefed(view, ui)
        if index is not None:
            accounts = (
                f"{heading}: {text}"
                for heading, text in debrief.accounts(view, ui, index, self._habits)
            )
            return " ".join([narration.message_of(view, index), *accounts])
        earlier = recalled(view, ui, focus_of(ui))
        recall = "" if earlier is None else narration.message_of(view, earlier)
        asked = questions.about(view, focus_of(ui).asked)
        parts = (
            asked and f"{asked.title} {asked.text}",
            recall,
            frame.overheard(view, ui),
            narration.describe(view, first_round.spoken(view, ui) or crew_board.news_of(view, ui)),
        )
        return " ".join(filter(None, parts))

    def narrate(self, step: Step[PuzzleView], ui: UiState) -> str | None:
        return narration.narrate(step)

    def phrase(self, view: PuzzleView, action: Action) -> str:
        return narration.phrase(view, action)

    def effect(self, step: Step[PuzzleView], ui: UiState) -> Effect | None:
        return effect_of(step.before, step.after, layout_of(ui.layout, is_turned(step.after)))

    def pause(self, view: PuzzleView) -> float:
        if view.phase == "setup":
            return 0
        if view.phase == "ai":
            # Behind the screen there is nothing to watch.
            return 0.5 if view.seat == AI else 0.1
        actions = view.rounds[-1].actions if view.rounds else ()
        return 1.6 if actions and actions[-1].startswith(COSTLY_VERBS) else 0.7

    def hint_bot_for(self, view: PuzzleView) -> str:
        return "ai" if view.seat == AI else "crew"

    def hint_focus(self, view: PuzzleView, action: Action, focus: Hashable) -> Hashable:
        command = parse(action)
        if command.verb in ("mark", "unmark", "flag"):
            return Focus(panel="computer")
        return Focus(held=command.tile if command.verb == "lay" else command.colour or None)

    def whereabouts(self, view: PuzzleView) -> str:
        return narration.heading(view.game)

    def settings(self, game: Any) -> list[Setting]:
        scenarios = tuple(
            (f"{number}. {_(scenario.title)}", scenario.id)
            for number, scenario in enumerate(campaign(), start=1)
        )
        return [
            Setting("scenario", _("Scenario"), "choice", scenarios),
            Setting("hard", _("Hard solution: figures may share a room"), "switch"),
            Setting("face_to_face", _("Face to face: the astronauts see it upside down"), "switch"),
            Setting("scenario", _("Open your own scenario (TOML)"), "file"),
        ]

    def aids(self) -> dict[str, str]:
        return {MEMORY_AID: _("Memory aid: look at earlier messages")}

    def bot_choices(self, game: PuzzleOptions, seat: int) -> list[tuple[str, str]]:
        partner = (_("Computer AI"), "ai") if seat == AI else (_("Computer crew"), "crew")
        return [partner, *super().bot_choices(game, seat)]


PRESENTER = PuzzlePresenter()
