"""Pieces of HTML in the pages' one look. Whatever is not `Markup` is escaped, and stays text."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from markupsafe import Markup, escape

from spacegames.core.i18n import _
from spacegames.core.rules import Rule

ButtonStyle = Literal["plain", "primary", "quiet"]

_VOID_TAGS = {"input", "img", "br"}
_ICONS = {
    "hint": "M9 18h6M10 21h4M8.5 14.5A6 6 0 1 1 15.5 14.5L15 15H9z",
    "undo": "M8 5L3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3",
    "redo": "M16 5l5 5l-5 5M21 10H10a5.5 5.5 0 0 0 0 11h3",
    "new": "M12 5v14M5 12h14",
    "rules": "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1c3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
    "download": "M12 4v11M7 11l5 5l5-5M5 20h14",
    "upload": "M12 16V5M7 9l5-5l5 5M5 20h14",
    "play": "M7 4l13 8l-13 8z",
    "delete": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "previous": "M15 5l-7 7l7 7",
    "next": "M9 5l7 7l-7 7",
    "first": "M18 5l-7 7l7 7M6 5v14",
    "last": "M6 5l7 7l-7 7M18 5v14",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "up": "M5 15l7-7l7 7",
    "down": "M5 9l7 7l7-7",
    "pause": "M8 5v14M16 5v14",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "close": "M6 6l12 12M18 6L6 18",
    "more": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
    "log": "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
    "chat": "M4 5h16v11h-9l-5 4v-4H4z",
    "people": "M9 11a3.5 3.5 0 1 0-.1 0M2 20c1-7 13-7 14 0M16 4c4 1 4 6 0 7M19 15q2.5 1.5 3 5",
    "face": "M12 3a9 9 0 1 0 .01 0M9 9.5v1M15 9.5v1M8.5 14.5q3.5 3.5 7 0",
    "invite": "M7 3h10v18H7zM11 17.5h2",
    "settings": "M4 7h9M19 7h1M4 17h1M11 17h9M16 4v6M8 14v6",
    "star": "M12 3l2.8 6l6.2 .8l-4.6 4.4l1.2 6.3L12 17.4l-5.6 3.1l1.2-6.3L3 9.8L9.2 9z",
    "replay": "M4 4v5h5M4.5 9A8 8 0 1 1 4 13M12 8v5l3 2",
    "home": "M3 11l9-8l9 8M6 9v11h12V9",
    "tick": "M5 13l4 4L19 7",
}


def tag(name: str, /, *children: object, **attributes: Any) -> Markup:
    """`tag("p", text, class_="sg-muted")`. Lists are flattened; None and False are left out.

    Children and values are escaped. Names are ours.
    """
    # Markup's own methods take several times as long, and every move redraws panels.
    written = "".join(
        f" {key}" if value is True else f' {key}="{escape(value)}"'
        for key, value in ((k.rstrip("_").replace("_", "-"), v) for k, v in attributes.items())
        if value is not None and value is not False
    )
    rest = "" if name in _VOID_TAGS else f"{_joined(children)}</{name}>"
    return Markup(f"<{name}{written}>{rest}")


def join(*children: object) -> Markup:
    return Markup(_joined(children))


def _joined(children: Iterable[object]) -> str:
    return "".join(
        _joined(child) if isinstance(child, list | tuple) else escape(child)
        for child in children
        if child is not None and child is not False
    )


def icon(name: str) -> Markup:
    path = tag("path", d=_ICONS[name])
    return tag("svg", path, class_="sg-icon", viewBox="0 0 24 24", aria_hidden="true")


def stack(*children: object) -> Markup:
    return tag("div", *children, class_="sg-stack")


def row(*children: object) -> Markup:
    return tag("div", *children, class_="sg-row")


def grid(*children: object, cell: int = 340) -> Markup:
    return tag("div", *children, class_="sg-grid", style=f"--sg-cell:{cell}px")


def card(title: str | None, *children: object) -> Markup:
    return tag("section", title and tag("h2", title), *children, class_="sg-card")


def fold(name: str, title: str, *children: object, is_open: bool = False) -> Markup:
    """A card that opens on a tap, and stays as the user left it when its panel is rewritten."""
    content = (tag("summary", title), stack(*children))
    return tag("details", *content, class_="sg-card", data_id=name, open=is_open)


def muted(*children: object) -> Markup:
    return tag("p", *children, class_="sg-muted")


def note(*children: object, kind: Literal["info", "good", "problem"] = "info") -> Markup:
    return tag("p", *children, class_="sg-note", data_kind=kind)


def button(
    label: str,
    action: str,
    value: object = "",
    *,
    style: ButtonStyle = "plain",
    symbol: str | None = None,
    **attributes: Any,
) -> Markup:
    """Calls its panel's handler `action`. With `data_confirm="…"` it asks first."""
    return tag(
        "button",
        symbol and icon(symbol),
        label,
        type="button",
        class_="sg-button",
        data_action=action,
        data_value=value,
        data_style=style,
        **attributes,
    )


def submit(label: str, *, style: ButtonStyle = "primary") -> Markup:
    return tag("button", label, type="submit", class_="sg-button", data_style=style)


def link_button(
    label: str, address: str, *, style: ButtonStyle = "plain", symbol: str | None = None
) -> Markup:
    content = (symbol and icon(symbol), label)
    return tag("a", *content, href=address, class_="sg-button", data_style=style)


def form(
    *children: object,
    on_submit: str | None = None,
    on_change: str | None = None,
    is_live: bool = False,
) -> Markup:
    """Its handlers get every named field in `event.values`.

    `on_change` hears of typed text when the field is left; with `is_live`, also during typing.
    """
    actions = {"data_submit": on_submit, "data_change": on_change, "data_live": is_live}
    return tag("form", *children, class_="sg-stack", **actions)


def field(
    label: str, name: str, value: object = "", kind: str = "text", **attributes: Any
) -> Markup:
    """An `<input>` of type `kind`: "text", "number", "range", "search" or "date"."""
    control = tag("input", type=kind, name=name, value=value, autocomplete="off", **attributes)
    return tag("label", label, control, class_="sg-field")


def slider(
    label: str,
    action: str,
    value: float,
    lowest: float,
    highest: float,
    *,
    is_labelled: bool = True,
    **attributes: Any,
) -> Markup:
    """Calls its panel's handler `action` while it moves, too."""
    span = {"min": lowest, "max": highest, "value": value, "data_action": action}
    control = tag("input", type="range", **span, **attributes)
    caption = tag("span", label, class_=None if is_labelled else "sg-spoken")
    return tag("label", caption, control, class_="sg-field sg-slider")


def select(
    label: str, name: str, choices: Iterable[tuple[str, object]], chosen: object, **attributes: Any
) -> Markup:
    """`choices` are (label, value); values come back as text."""
    options = [
        tag("option", text, value=str(value), selected=str(value) == str(chosen))
        for text, value in choices
    ]
    return tag("label", label, tag("select", options, name=name, **attributes), class_="sg-field")


def switch(label: str, name: str, is_on: bool, **attributes: Any) -> Markup:
    """Its value comes back as "on" or ""."""
    control = tag("input", type="checkbox", name=name, checked=is_on, **attributes)
    return tag("label", control, label, class_="sg-switch")


def upload(
    label: str, action: str, limit: int, value: str = "", accept: str | None = None
) -> Markup:
    """The handler gets `event.data`, cut off one byte past `limit` so that it can refuse."""
    control = tag(
        "input",
        type="file",
        class_="sg-spoken",
        accept=accept,
        data_action=action,
        data_value=value,
        data_limit=limit,
    )
    return tag("label", icon("upload"), label, control, class_="sg-button")


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> Markup:
    head = tag("thead", tag("tr", [tag("th", cell, scope="col") for cell in header]))
    body = tag("tbody", [tag("tr", [tag("td", cell) for cell in cells]) for cells in rows])
    return tag("div", tag("table", head, body), class_="sg-scroll")


def move_log(lines: Iterable[str]) -> Markup:
    """`lines` come latest first."""
    items = [tag("li", line) for line in lines]
    if not items:
        return muted(_("Nothing has happened yet."))
    return tag("ol", items, class_="sg-log", aria_label=_("What happened"))


def source_tag(rule: Rule) -> Markup:
    source = rule.source
    return tag(
        "span", source.label, class_="sg-tag", data_source=source.value, title=source.meaning
    )
