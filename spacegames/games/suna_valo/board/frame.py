"""What is always in sight: era, scores, goods, and the tabs of the panels."""

from spacegames.core.i18n import N_, _
from spacegames.drawing.kit import grid
from spacegames.drawing.scene import Box, Hit, Intent
from spacegames.drawing.shapes import Circle, Group, Path, Rect, Shape, Text
from spacegames.drawing.text import fitted
from spacegames.games.botbot.board import words as botbot_words
from spacegames.games.botbot.rules.scoring import difficulty_name
from spacegames.games.suna_valo.board import inspection, standings
from spacegames.games.suna_valo.board.art import (
    CREAM,
    FOREST,
    GO,
    MOSS,
    SAGE,
    SOIL,
    SUN,
    WHITE,
    WOOD,
    icon,
)
from spacegames.games.suna_valo.board.layout import (
    BOTS,
    FARM,
    ORDERS,
    PILES,
    SCORE,
    TRADE,
    Layout,
)
from spacegames.games.suna_valo.board.outlook import forecast_of
from spacegames.games.suna_valo.board.portraits import portrait
from spacegames.games.suna_valo.board.sketch import FarmSketch
from spacegames.games.suna_valo.board.taps import Focus
from spacegames.games.suna_valo.rules import words
from spacegames.games.suna_valo.rules.goods import ENERGY, GOODS, Goods, stored

_TABS = {
    FARM: ("farm", N_("Farm")),
    ORDERS: ("delivery", N_("Orders")),
    BOTS: ("gear", N_("Bots")),
    TRADE: ("trade", N_("Trade")),
    PILES: ("pile", N_("Piles")),
    SCORE: ("points", N_("Score")),
}
_RED = "#c0392b"


def draw(sketch: FarmSketch) -> None:
    _clock(sketch)
    _goods(sketch)
    _scores(sketch)
    _tabs(sketch)


def _clock(sketch: FarmSketch) -> None:
    state, box = sketch.state, sketch.layout.clock
    era, (x, y) = max(1, state.era), box.centre
    rounds = sketch.kit.rounds[era - 1]
    text = _("Era {era} · {round}/{rounds}")
    text = text.format(era=botbot_words.roman(era), round=max(1, state.round), rounds=rounds)
    sketch.draw(
        Rect(*box, 12, fill=FOREST),
        fitted(x, y - 10, _("Practice edition"), box.width - 10, 11, SAGE),
        fitted(x, y + 7, text, box.width - 10, 16, CREAM, bold=True),
    )
    sketch.thing(
        "clock", box, inspection.sentences(inspection.clock_words(state), words.edition_note())
    )


def _good_box(layout: Layout, index: int) -> Box:
    """Storage lies between the resources and energy."""
    return layout.good(index + (index == ENERGY))


def change_tags(changes: Goods, layout: Layout) -> Group:
    """What you gain and lose, pinned to your goods."""
    tags = []
    for index, change in enumerate(changes):
        box, colour = _good_box(layout, index), "#0c8a58" if change > 0 else _RED
        tag: tuple[Shape, ...] = (
            Rect(-14, -8, 28, 16, 8, fill=colour, stroke=WHITE),
            Text(0, 0, f"{change:+}".replace("-", "−"), 13, WHITE, bold=True),
        )
        tags += [Group(tag, box.centre[0] - 10, box.y + box.height)] * bool(change)
    return Group(tuple(tags))


def _goods(sketch: FarmSketch) -> None:
    state, layout = sketch.state, sketch.layout
    sketch.draw(Rect(*layout.goods, 12, fill=CREAM, stroke=WOOD, line_width=1.5))
    for index, (good, count) in enumerate(zip(GOODS, state.goods, strict=True)):
        box = _good_box(layout, index)
        x, y = box.centre
        held = (icon(good, x + 8, y, 27), fitted(x - 15, y, str(count), 19, 19, SOIL, bold=True))
        sketch.draw(Group(held, opacity=1 if count else 0.4))
        if 0 < index < ENERGY:
            sketch.draw(Path(f"M{box.x} {y - 11}v22", stroke="#dfcda2"))
        sketch.thing(f"good:{good}", box, inspection.good_words(state, index))
    box, is_full = layout.good(ENERGY), not state.free_storage
    x, y = box.centre
    used = f"{stored(state.goods)}/{state.powers.storage}"
    sketch.draw(
        Rect(*box.inset(1), 8, fill="#ffd9cf" if is_full else "#f1e3bd"),
        icon("storage", x, y - 7, 16),
        Text(x, y + 9, used, 13, _RED if is_full else SOIL, bold=True),
    )
    sketch.thing("storage", box, inspection.storage_words(state))


def _scores(sketch: FarmSketch) -> None:
    state, you, botbot = sketch.state, sketch.layout.you, sketch.layout.botbot
    y, right = you.centre[1], botbot.x + botbot.width - 8
    name, forecast = sketch.ui.name_of(0, state.game), forecast_of(state)
    outlook = _("forecast {low}–{high}").format(low=forecast.low, high=forecast.high)
    if forecast.low == forecast.high:
        outlook = "" if state.is_over else _("forecast {points}").format(points=forecast.low)
    level = difficulty_name(state.botbot.difficulty)
    sketch.draw(
        Rect(*you, 12, fill=FOREST),
        Text(you.x + you.width - 9, y, standings.signed(state.scores[0]), 23, SUN, True, "right"),
        Rect(*botbot, 12, fill=FOREST),
        icon("botbot", botbot.x + 20, y, 29),
        Text(botbot.x + 38, y, str(state.botbot.score), 23, CREAM, bold=True, align="left"),
        fitted(right, y - 8, level, botbot.width - 76, 12, SAGE, align="right"),
        fitted(right, y + 8, outlook, botbot.width - 76, 13, CREAM, align="right"),
    )
    face = portrait(state.character) if state.character else icon("farm", size=40)
    sketch.draw(Group((face,), you.x + 22, y, 0.68))
    if not sketch.layout.narrow:
        sketch.draw(fitted(you.x + 45, y, name, 58, 14, CREAM, bold=True, align="left"))
    yours = _("You have {points}.").format(points=botbot_words.points_text(state.scores[0]))
    sketch.thing(
        "you",
        you,
        inspection.sentences(
            yours, state.character and inspection.character_words(sketch.kit, state.character)
        ),
    )
    botbots = _("Botbot has {points}.").format(points=botbot_words.points_text(state.botbot.score))
    sketch.thing("botbot", botbot, inspection.sentences(botbots, standings.forecast_words(state)))


def _tabs(sketch: FarmSketch) -> None:
    layout = sketch.layout
    following = layout.tabs[(layout.tabs.index(sketch.tab) + 1) % len(layout.tabs)]
    if sketch.tab != FARM:
        sketch.draw(Rect(*layout.panel, 12, fill=FOREST))
        background = Hit(
            "panel", _("Choose nothing"), layout.panel, sketch.choosing(None), quiet=True
        )
        sketch.hits.append(background)
    for tab, box in zip(layout.tabs, grid(layout.tab_bar, len(layout.tabs), gap=3), strict=True):
        (word, name), is_open, x = _TABS[tab], tab == sketch.tab, box.centre[0]
        sketch.draw(
            Rect(box.x, box.y, box.width, box.height - 2, 10, fill=CREAM if is_open else MOSS),
            icon(word, x, box.y + 13, 19),
            fitted(
                x, box.y + 30, _(name), box.width - 4, 12, SOIL if is_open else CREAM, bold=True
            ),
        )
        if tab in sketch.busy_tabs and not is_open:
            sketch.draw(
                Circle(box.x + box.width - 9, box.y + 9, 5, fill=GO, stroke=WHITE, line_width=1.5)
            )
        hotkeys = ("t",) if tab == following else ()
        sketch.hits.append(
            Hit(f"tab:{tab}", _(name), box, Intent(focus=Focus(tab)), hotkeys=hotkeys)
        )
