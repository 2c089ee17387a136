"""The companion as its player meets it."""

from typing import Any, TypeAlias

from spacegames.core.i18n import _
from spacegames.core.state import Action, OpenView
from spacegames.drawing.presenter import Presenter, Setting, Step, UiState
from spacegames.drawing.scene import Effect, Scene
from spacegames.games.botbot.board import (
    entry_screens,
    narration,
    play_screen,
    result_screen,
    words,
)
from spacegames.games.botbot.board.cover import cover
from spacegames.games.botbot.board.effects import effect_of
from spacegames.games.botbot.board.extras import Extras
from spacegames.games.botbot.board.layout import layout_of
from spacegames.games.botbot.board.sketch import CompanionSketch
from spacegames.games.botbot.rules import legality, notation
from spacegames.games.botbot.rules.orders import PIECES, Placement
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name
from spacegames.games.botbot.rules.state import CompanionState

CompanionView: TypeAlias = OpenView[CompanionState]

_SCREENS = {
    "setup": entry_screens.setup,
    "orders": entry_screens.orders,
    "score": entry_screens.score,
    "challenges": entry_screens.challenges,
    "over": result_screen.draw,
}


class CompanionPresenter(Presenter[CompanionView]):
    order = 4

    def title(self) -> str:
        return _("Botbot companion")

    def tagline(self) -> str:
        return _("Own Suna Valo? Lay your phone beside the table and let it run Botbot.")

    def credit(self) -> str:
        return _("For Suna Valo by ode., published by The Game Builders")

    def stand_ins(self, game: Any) -> str:
        return narration.stand_in_note() if game.table.stand_ins else ""

    def cover(self) -> Scene:
        return cover()

    def scene(self, view: CompanionView, ui: UiState) -> Scene:
        sketch = CompanionSketch(view.position, ui)
        _SCREENS.get(view.position.phase, play_screen.draw)(sketch)
        return sketch.scene()

    def describe(self, view: CompanionView, ui: UiState) -> str:
        state = view.position
        parts = [f"{narration.heading(state)}.", *narration.instructions(state)]
        if state.latest and state.phase in ("question", "player"):
            parts.insert(1, _("Solo card {number}:").format(number=state.latest.card))
        if state.is_over:
            parts += [f"{name}: {points}." for name, points in result_screen.items(state)]
        elif state.botbot.era:
            standing = _("Botbot has {points}.").format(
                points=words.points_text(state.botbot.score)
            )
            parts += [standing, f"({narration.outlook(state)})", *_orders_in_words(state)]
            if isinstance(ui.extras, Extras) and ui.extras.advises:
                parts.append(f"{narration.needed(state)}.")
                parts += [
                    _("{order}, for {points}: Botbot {change}.").format(
                        order=words.order_name(slot.piece, slot.order),
                        points=words.points_text(slot.points),
                        change=narration.signed(-loss),
                    )
                    for slot, loss in ui.extras.losses_in(state).items()
                ]
        return " ".join(parts)

    def narrate(self, step: Step[CompanionView], ui: UiState) -> str | None:
        before, after = step.before.position, step.after.position
        report = notation.parse(step.action)
        if report.verb in (*PIECES, "move"):
            return words.you_place(_yours(after, report))
        match report.verb, after.phase:
            case "start", _phase:
                return f"{narration.subheading(after)}."
            case "order", "draw":
                return _("Era {era} begins.").format(era=words.roman(after.botbot.era))
            case "solo" | "farm" | "festival" | "gap", "player":
                assert after.latest is not None
                steps = narration.turn_steps(after.latest, refills=not after.last_round)
                card = _("Solo card {number}:").format(number=after.latest.card)
                return " ".join((card, *steps))
            case "remove", _phase:
                name = words.order_name(legality.piece_in(report), report.numbers[0] - 1)
                return _("You have no piece on {order} after all.").format(order=name)
            case "end", "income":
                return " ".join((f"{narration.heading(after)}.", *narration.income_checks(after)))
            case "end", "draw":
                return narration.instructions(after)[0]
        return words.verdict(after.botbot, after.scores[0]) if before.phase == "score" else None

    def phrase(self, view: CompanionView, action: Action) -> str:
        report = notation.parse(action)
        if report.verb not in PIECES:
            return _("Report “{action}”.").format(action=action)
        piece, index, _slot, points = _yours(view.position.apply(action), report)
        text = {
            "barrel": _("Put your barrel on {order}, for {points}."),
            "ship": _("Put your ship on {order}, for {points}."),
        }[piece]
        return text.format(order=words.order_name(piece, index), points=words.points_text(points))

    def effect(self, step: Step[CompanionView], ui: UiState) -> Effect | None:
        return effect_of(step.before.position, step.after.position, layout_of(ui.layout))

    def whereabouts(self, view: CompanionView) -> str:
        botbot = view.position.botbot
        era = _("Era {era}").format(era=words.roman(max(1, botbot.era)))
        return f"{difficulty_name(botbot.difficulty)} · {era}"

    def settings(self, game: Any) -> list[Setting]:
        levels = tuple((difficulty_name(level), level) for level in DIFFICULTIES)
        open_orders = ((_("This and earlier eras"), "all"), (_("This era only"), "current"))
        return [
            Setting("difficulty", _("Difficulty"), "choice", levels),
            Setting("open_orders", _("Open orders"), "choice", open_orders),
            Setting("final_income", _("Income after era III"), "switch"),
            Setting("fewer_tiles", _("Challenge: fewer tiles"), "switch"),
            Setting("no_gears", _("Challenge: no gears from rows"), "switch"),
            Setting("table", _("Your table model"), "file"),
        ]

    def bot_choices(self, game: Any, seat: int) -> list[tuple[str, str]]:
        return []


def _yours(after: CompanionState, report: notation.Report) -> Placement:
    piece, index = legality.piece_in(report), report.numbers[0] - 1
    order = after.botbot.orders(piece)[index]
    assert order.player is not None
    return Placement(piece, index, order.player, order.values[order.player])


def _orders_in_words(state: CompanionState) -> list[str]:
    lines = []
    for piece in PIECES:
        for index in state.botbot.open_range:
            order = state.botbot.orders(piece)[index]
            holders = {order.botbot: _("{points} (Botbot)"), order.player: _("{points} (you)")}
            slots = ", ".join(
                holders.get(slot, "{points}").format(points=points)
                for slot, points in enumerate(order.values)
            )
            line = _("Slots on {order}: {slots}.")
            lines.append(line.format(order=words.order_name(piece, index), slots=slots))
    return lines


PRESENTER = CompanionPresenter()
