"""The controls of the table model: live sliders, and a form for the values on the cards."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.core.content import MAX_CONTENT_BYTES
from spacegames.core.errors import ContentError, quoted
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.assumptions import DIALS, Dial, assumption_name
from spacegames.games.botbot.board import words
from spacegames.games.botbot.rules.content import (
    TableModel,
    pool_field,
    stand_in_model,
    table_model,
)
from spacegames.games.botbot.rules.orders import BARREL, ERAS, PIECES

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage

_POINTS = "point_values"


class Sliders(Panel):
    def __init__(self, model: TableModel, on_change: Callable[[TableModel], object]) -> None:
        super().__init__(**{dial.field: partial(self._turn, dial) for dial in DIALS})
        self._on_change = on_change
        self.follow(model)

    def follow(self, model: TableModel) -> None:
        self._model = model
        sliders = [
            html.slider(
                f"{assumption_name(dial.field)}: {dial.text(dial.read(model))}",
                *(dial.field, dial.read(model), dial.lowest, dial.highest),
                step=dial.step,
                data_ours=dial.field in model.stand_ins,
            )
            for dial in DIALS
        ]
        heading = html.tag("h2", _("Your table"))
        footnote = html.muted(_("* Our stand-in, not a figure from the published game."))
        self.show(html.tag("section", heading, sliders, footnote, class_="sg-card sg-dials"))

    def _turn(self, dial: Dial, event: Event) -> None:
        self.follow(dial.turned(self._model, float(event.value)))
        self._on_change(self._model)


def _text_fields() -> dict[str, str]:
    """The model's fields that are typed, with their labels."""
    labels = {
        pool_field(piece, era): (
            _("Public orders, era {era}") if piece == BARREL else _("Ship orders, era {era}")
        ).format(era=words.roman(era))
        for era in range(1, ERAS + 1)
        for piece in PIECES
    }
    return {**labels, _POINTS: assumption_name(_POINTS)}


def _as_text(values: tuple[Any, ...]) -> str:
    return " ".join(str(v) if isinstance(v, int) else "/".join(map(str, v)) for v in values)


def _from_text(field: str, text: str) -> list[Any]:
    """Reads "4/2, 3 / 1; 5" as [[4, 2], [3, 1], [5]]."""
    entries = re.findall(r"[^\s,;]+", "/".join(part.strip() for part in re.split("[/|]", text)))
    for entry in entries:
        if not re.fullmatch(r"[0-9]{1,6}" + "(/[0-9]{1,6})?" * (field != _POINTS), entry):
            message = _("{entry} cannot be read. Write it like this: {example}")
            example = _as_text(getattr(stand_in_model(), field)[:3])
            raise ContentError(message.format(entry=quoted(entry), example=example))
    if field == _POINTS:
        return [int(entry) for entry in entries]
    return [[int(value) for value in entry.split("/")] for entry in entries]


class CardForm(Panel):
    """An empty field keeps our stand-in, which it shows in grey."""

    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(
            apply=self._apply, upload=self._upload, download=self._download, reset=self._reset
        )
        self._page = page
        self.follow(page.model)

    def follow(self, model: TableModel) -> None:
        fields = [
            html.field(
                label,
                name,
                "" if name in model.stand_ins else _as_text(getattr(model, name)),
                placeholder=_("stand-in: {values}").format(
                    values=_as_text(getattr(stand_in_model(), name))
                ),
                maxlength=1000,
            )
            for name, label in _text_fields().items()
        ]
        openness = ((_("This and earlier eras"), "all"), (_("This era only"), "current"))
        advice = _(
            "List the order cards of your box, each with its two slot values: 4/2 5/3 … "
            "Your values are kept in this app, and the companion's forecast uses them too."
        )
        form = html.form(
            html.grid(
                fields,
                html.select(
                    assumption_name("open_orders"), "open_orders", openness, model.open_orders
                ),
                cell=280,
            ),
            html.switch(assumption_name("final_income"), "final_income", model.final_income),
            html.row(
                html.submit(_("Use these values")),
                html.upload(_("Upload TOML"), "upload", MAX_CONTENT_BYTES),
                html.button(_("Download TOML"), "download", symbol="download"),
                html.button(
                    _("Back to the stand-ins"),
                    "reset",
                    style="quiet",
                    data_confirm=_("Drop all your values from the table model?"),
                ),
            ),
            on_submit="apply",
        )
        self.show(html.fold("cards", _("Put in the values of your box"), html.muted(advice), form))

    def _apply(self, event: Event) -> None:
        typed, data = event.values, self._page.model.to_data()
        left_out = {*self._page.model.stand_ins, "stand_ins", *_text_fields()}
        model = table_model(
            {name: value for name, value in data.items() if name not in left_out},
            open_orders=typed["open_orders"],
            final_income=bool(typed["final_income"]),
        )
        for name, label in _text_fields().items():
            try:
                if typed[name].strip():
                    model = model.changed(**{name: _from_text(name, typed[name])})
            except ContentError as problem:
                reason = re.sub(rf"^\S+ {name}\S*: ", "", str(problem))
                raise ContentError(f"{label}: {reason}") from None
        self._page.use(model)

    def _upload(self, event: Event) -> None:
        self._page.use(table_model(event.data))

    def _download(self, _event: Event) -> None:
        self._page.bridge.download("botbot-table.toml", self._page.model.to_toml().encode())

    def _reset(self, _event: Event) -> None:
        self._page.use(stand_in_model())
