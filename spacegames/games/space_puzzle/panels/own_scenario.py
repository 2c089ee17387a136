"""The form in which an owner enters a scenario from the book."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from markupsafe import Markup

from spacegames.app import html
from spacegames.core.content import bad_field, read_content
from spacegames.core.errors import ContentError, quoted
from spacegames.core.i18n import _
from spacegames.drawing.scene import Scene
from spacegames.drawing.svg import to_svg
from spacegames.games.space_puzzle.board import art
from spacegames.games.space_puzzle.rules import specials
from spacegames.games.space_puzzle.rules.components import COLOURS, TILES
from spacegames.games.space_puzzle.rules.content import MAX_ROUNDS, Scenario
from spacegames.games.space_puzzle.rules.words import colour_name, tile_name

BLANK = Scenario(rounds=5, actions_per_round=3, tiles_per_round=6)

_SWITCHES = {
    "dice": specials.Dice(),
    "fading": specials.Fading(),
    "ticker": specials.Ticker(),
    "boots": specials.Boots(),
}


def _number_labels() -> dict[str, str]:
    return {
        "rounds": _("Rounds"),
        "actions_per_round": _("Actions a round"),
        "tiles_per_round": _("Tiles a round"),
        "relays": _("Relays"),
        "hazards": _("Leaks"),
        "budget": _("Energy budget"),
    }


def _labels() -> dict[str, str]:
    """What the form calls each field that can be refused."""
    return {
        **_number_labels(),
        "title": _("Name of the scenario"),
        "tiles": _("The AI's tiles"),
        "colours": _("Figures that take part"),
        "outage": _("Power outage"),
        "burnout": _("Burnout"),
        "refit": _("Refit"),
        "text": _("Another rule, which you keep yourselves"),
    }


@cache
def _picture(tile: str) -> Markup:
    return Markup(to_svg(Scene(40, 40, (), (art.at(art.tile(tile), 20, 20, 38),))))


def _tick_box(name: str, label: str, tile: str, is_on: bool) -> Markup:
    box = html.tag(
        "input", type="checkbox", name=name, checked=is_on, aria_label=label, class_="sg-spoken"
    )
    picture = html.tag("span", _picture(tile), aria_hidden="true")
    return html.tag("label", box, picture, title=label)


def form(scenario: Scenario) -> Markup:
    labels, chosen = _number_labels(), scenario.tile_set
    numbers = [
        html.field(label, name, getattr(scenario, name) or "", "number", min=0)
        for name, label in labels.items()
    ]
    tiles = [
        _tick_box(f"tile-{at}", tile_name(tile), tile, TILES[:at].count(tile) < chosen.count(tile))
        for at, tile in enumerate(TILES)
    ]
    figures = [
        _tick_box(f"figure-{colour}", colour_name(colour), colour, colour in scenario.colours)
        for colour in COLOURS
    ]
    burnout = ((_("never"), "never"), (_("for a round"), "round"), (_("for the game"), "game"))
    outage = ", ".join(map(str, scenario.outage))
    return html.form(
        html.field(_("Name of the scenario"), "title", scenario.title, maxlength=60),
        html.tag("div", numbers[:3], class_="sg-puzzle-numbers"),
        html.muted(_("The AI's tiles (tap to leave one out)")),
        html.tag("div", tiles, class_="sg-puzzle-tiles"),
        html.muted(_("Figures that take part")),
        html.tag("div", figures, class_="sg-puzzle-tiles"),
        html.muted(_("Special rules, as we designed them (see Rules)")),
        html.tag("div", numbers[3:], class_="sg-puzzle-numbers"),
        [html.switch(part.title(), key, getattr(scenario, key)) for key, part in _SWITCHES.items()],
        html.field(_("Power outage in rounds (such as 2, 4)"), "outage", outage, maxlength=80),
        html.select(_("Burnout"), "burnout", burnout, scenario.burnout),
        html.field(
            _("Another rule, which you keep yourselves"), "text", scenario.text, maxlength=300
        ),
        html.submit(_("Play this scenario")),
        html.button(_("Keep it for later"), "save", symbol="tick"),
        html.button(_("Download it as a file"), "download", symbol="download"),
        on_submit="play",
    )


def read(values: Mapping[str, str], former: Scenario = BLANK) -> Scenario:
    """What the form has no field for stays as in the `former` scenario."""
    try:
        return read_content(_data(values, former), Scenario)
    except ContentError as problem:
        raise ContentError(_with_label(str(problem))) from None


def _with_label(complaint: str) -> str:
    before, between = str(bad_field("\0", "")).split("\0")
    found = re.match(rf"{re.escape(before)}(\w+)\S*?{re.escape(between)}", complaint)
    label = found and _labels().get(found[1])
    return f"{label}: {complaint[found.end() :]}" if found and label else complaint


def _data(values: Mapping[str, str], former: Scenario) -> dict[str, Any]:
    data: dict[str, Any] = {
        **former.to_data(),
        "title": values.get("title", ""),
        "text": values.get("text", ""),
        "tiles": [tile for at, tile in enumerate(TILES) if values.get(f"tile-{at}")],
        "colours": [colour for colour in COLOURS if values.get(f"figure-{colour}")],
        "burnout": values.get("burnout", "never"),
        **{name: bool(values.get(name)) for name in _SWITCHES},
    }
    for name in _number_labels():
        data[name] = _whole(values.get(name, "").strip() or "0", name)
    data["budget"] = data["budget"] or None
    rounds = re.findall(r"[^\s,;]+", values.get("outage", ""))[: MAX_ROUNDS + 1]
    data["outage"] = [_whole(word, "outage") for word in rounds]
    return data


def _whole(text: str, field: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text):
        raise bad_field(field, _("{text} is not a whole number.").format(text=quoted(text)))
    return int(text)


def to_toml(scenario: Scenario) -> str:
    """JSON values are TOML too, once DEL is escaped and tables are spelt with dotted keys."""
    blank, required = BLANK.to_data(), ("version", "rounds", "actions_per_round", "tiles_per_round")
    data = scenario.to_data()
    refit = {f"refit.{name}": value for name, value in (data.pop("refit", None) or {}).items()}
    return "".join(
        f"{name} = {json.dumps(value, ensure_ascii=False)}\n".replace("\x7f", "\\u007f")
        for name, value in (data | refit).items()
        if name in required or value != blank.get(name)
    )
