"""A game's options as form fields, and back."""

import json
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from spacegames.app import html
from spacegames.core.content import MAX_CONTENT_BYTES, without_files
from spacegames.core.errors import SpacegamesError
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.registry import load
from spacegames.drawing.presenter import Setting, presenter_of

#: Stands in a list of choices for what the game has now, when that is none of them.
_AS_IT_IS = "as-it-is"
_MOST_CHIPS = 4


def with_options(game: Game, changes: Mapping[str, Any]) -> Game:
    if not changes:
        return game
    with without_files():
        return load(game.name, **{**game.options, **game.content, **changes})


def option_field(game: Game, setting: Setting, *, as_chips: bool = False) -> Markup:
    name = f"option-{setting.option}"
    if setting.kind == "switch":
        return html.switch(setting.label, name, bool(game.options.get(setting.option)))
    if setting.kind == "file":
        return html.upload(setting.label, "upload", MAX_CONTENT_BYTES, setting.option)
    choices = [(label, json.dumps(value)) for label, value in setting.choices]
    chosen = _chosen(game, setting)
    if chosen == _AS_IT_IS:
        choices.append((_("Your own"), _AS_IT_IS))
    if not as_chips or len(choices) > _MOST_CHIPS:
        return html.select(setting.label, name, choices, chosen)
    chips = [
        html.tag(
            "label",
            html.tag("input", type="radio", name=name, value=value, checked=value == chosen),
            label,
            class_="sg-chip",
        )
        for label, value in choices
    ]
    caption = html.tag("span", setting.label)
    return html.tag(
        "div", caption, chips, class_="sg-chips", role="radiogroup", aria_label=setting.label
    )


def changed_options(game: Game, values: Mapping[str, str]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for setting in presenter_of(game).settings(game):
        text = values.get(f"option-{setting.option}", _AS_IT_IS)
        if setting.kind == "switch" and text != _AS_IT_IS:
            if bool(text) != bool(game.options.get(setting.option)):
                changes[setting.option] = bool(text)
        elif setting.kind == "choice" and text not in (_AS_IT_IS, _chosen(game, setting)):
            changes[setting.option] = json.loads(text)
    return changes


def _chosen(game: Game, setting: Setting) -> str:
    """Which choice the game has now. Content is stored whole, so compare the games."""
    for _label, value in setting.choices:
        if setting.option not in game.content:
            if game.options.get(setting.option) == value:
                return json.dumps(value)
            continue
        try:
            other = load(game.name, **{**game.options, **game.content, setting.option: value})
        except SpacegamesError:
            continue
        if other.content == game.content:
            return json.dumps(value)
    return _AS_IT_IS
