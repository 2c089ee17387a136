"""The guided first round. Each step follows from the position and from what is chosen."""

from spacegames.core.i18n import _
from spacegames.drawing.guide import Prompt
from spacegames.drawing.kit import band
from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Rect
from spacegames.games.botbot.rules.cards import DISPLAY, VILLAGE
from spacegames.games.suna_valo.board import prompts
from spacegames.games.suna_valo.board.art import CREAM, SOIL, SUN, icon
from spacegames.games.suna_valo.board.inspection import sentences
from spacegames.games.suna_valo.board.sketch import FarmSketch
from spacegames.games.suna_valo.rules import tasks


def is_on(sketch: FarmSketch) -> bool:
    """It stands back while the player looks at something else."""
    ui, is_reading = sketch.ui, sketch.explanation and not sketch.preview
    is_elsewhere = sketch.layout.narrow and sketch.focus.tab and not sketch.has_farm
    return (
        ui.guided
        and sketch.is_active
        and not (ui.refusal or ui.hint or is_reading or (is_elsewhere and not sketch.preview))
    )


def prompt(sketch: FarmSketch) -> Prompt:
    """Its boxes are those of what has been drawn so far."""
    state, layout = sketch.state, sketch.layout
    if sketch.move:
        slot = sketch.placing and sketch.card_to_place and sketch.chosen_place
        text = sentences(prompts.message(sketch)[1], _("The yellow button does it."))
        return Prompt(text, sketch.boxes("confirm"), (slot,) if slot else ())
    if state.task == tasks.PRICE:
        text = _(
            "Each card in your display needs goods as its price. If Botbot buys it, you get "
            "double. Tap the yellow button, or choose goods yourself."
        )
        # The goal, which stands beside this at set-up, names the orders.
        orders = () if state.round else (layout.orders or layout.panel,)
        return Prompt(text, sketch.boxes("price:all"), (layout.stand(DISPLAY), *orders))
    if state.task == tasks.REFILL:
        text = _(
            "Fill the gap in your display with a card from the village. Each button moves one "
            "over, and puts the price shown on it."
        )
        return Prompt(text, sketch.boxes("move:"), (layout.stand(VILLAGE),))
    if state.task == tasks.BUY:
        text = _(
            "Botbot has moved. Now you buy one card for your farm. Tap one in your display: "
            "those are paid for."
        )
        return Prompt(text, (layout.stand(DISPLAY),), sketch.boxes("report"))
    playable = [key for key, move in sketch.moves.items() if move.is_legal]
    buttons = sketch.boxes("gain:", "step:", "celebrate")
    things = sketch.boxes(*(key for key in playable if not key.startswith("stall")))
    return Prompt(sentences(*prompts.prompt(state)), buttons or things or sketch.boxes("skip"))


def draw_goal(sketch: FarmSketch, bar: Box) -> None:
    """Over the farm, which is still empty, or under the bot tracks, and clear of the `bar`."""
    farm = sketch.layout.farm
    free = farm.height if bar.x > farm.centre[0] else min(farm.height, bar.y - farm.y)
    height = min(120 if sketch.has_farm else 68, free - 8)
    x, y, width, _height = box = band(farm.inset(6), free - height - 10, height)
    text = _(
        "Your goal: more points than Botbot after three eras. Your farm makes goods, and with "
        "goods you fulfil orders, which bring most of the points."
    )
    sketch.draw(
        Rect(*box, 14, fill=CREAM, stroke=SUN, line_width=3),
        icon("points", x + 30, box.centre[1], 40),
    )
    sketch.write(Box(x + 58, y + 4, width - 66, height - 8), text, 16, SOIL, bold=True, left=True)
