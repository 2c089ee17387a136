"""The controls of the table model: live sliders, the order cards, and the rest of the box."""

import re
from functools import partial
from typing import TYPE_CHECKING

from spacegames.app import html
from spacegames.app.panel import Event
from spacegames.core.content import MAX_CONTENT_BYTES
from spacegames.core.errors import ContentError, quoted
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.assumptions import DIALS, Dial, assumption_name
from spacegames.games.botbot.board.words import card_text
from spacegames.games.botbot.panels import memory
from spacegames.games.botbot.panels.difficulty.order_pad import OrderPad
from spacegames.games.botbot.panels.difficulty.section import Follower
from spacegames.games.botbot.rules.content import (
    MAX_POINTS,
    POOL_FIELDS,
    stand_in_model,
    table_model,
)

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage

_POINTS = "point_values"


class Sliders(Follower):
    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(page, **{dial.field: partial(self._turn, dial) for dial in DIALS})

    def follow(self) -> None:
        model = self.page.model
        sliders = [
            html.slider(
                f"{assumption_name(dial.field)}: {dial.text(dial.read(model))}",
                *(dial.field, dial.read(model), dial.lowest, dial.highest),
                step=dial.step,
                data_ours=dial.field in model.stand_ins,
            )
            for dial in DIALS
        ]
        footnote = html.muted(_("* Our stand-in, not a figure from the published game."))
        self.show(html.tag("section", sliders, footnote, class_="sg-card sg-dials"))

    def _turn(self, dial: Dial, event: Event) -> None:
        self.page.try_out(dial.turned(self.page.own, float(event.value)))


class OrderLists(Follower):
    """It gives way to its `pad` while a list is being entered."""

    def __init__(self, page: "DifficultyPage") -> None:
        self.pad = OrderPad(page)
        super().__init__(page, orders=lambda event: self.pad.open(event.value))

    def follow(self) -> None:
        model, rows = self.page.model, []
        for field in POOL_FIELDS:
            name, is_ours = assumption_name(field), field in model.stand_ins
            cards = ", ".join(card_text(c).replace(" ", "\xa0") for c in getattr(model, field))
            mark = is_ours and html.tag("span", _("stand-in"), class_="sg-tag", data_source="ours")
            label = _("Enter") if is_ours else _("Edit")
            button = html.button(label, "orders", field, aria_label=f"{name}: {label}")
            rows.append(html.tag("li", html.tag("div", name, html.muted(mark, " ", cards)), button))
        self.show(
            not self.pad.field and html.card(None, html.tag("ul", rows, class_="sg-lab-entries"))
        )


class BoxForm(Follower):
    """An empty field keeps our stand-in, which it shows in grey."""

    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(
            page, apply=self._apply, upload=self._upload, download=self._download, reset=self._reset
        )

    def follow(self) -> None:
        model = self.page.model
        ours = " ".join(map(str, stand_in_model().point_values))
        openness = ((_("This and earlier eras"), "all"), (_("This era only"), "current"))
        form = html.form(
            html.field(
                assumption_name(_POINTS),
                _POINTS,
                "" if _POINTS in model.stand_ins else " ".join(map(str, model.point_values)),
                placeholder=_("stand-in: {values}").format(values=ours),
                maxlength=300,
            ),
            html.select(assumption_name("open_orders"), "open_orders", openness, model.open_orders),
            html.switch(assumption_name("final_income"), "final_income", model.final_income),
            html.row(
                html.submit(_("Use these values")),
                html.upload(_("Open a box file"), "upload", MAX_CONTENT_BYTES),
                html.button(_("Save as a box file"), "download", symbol="download"),
                html.button(
                    _("Back to the stand-ins"),
                    "reset",
                    style="quiet",
                    data_confirm=_("Drop all your values from the table model?"),
                ),
            ),
            on_submit="apply",
        )
        self.show(html.card(None, form, self._other_stand_ins()))

    def _other_stand_ins(self) -> object:
        """Those that neither this form nor the lists of order cards mark as ours."""
        left = [dial.field for dial in DIALS if dial.field in self.page.model.stand_ins]
        lead = _("These are still our stand-ins too. Set them under “{fold}”:")
        names = [html.tag("li", assumption_name(field)) for field in left]
        return bool(left) and [
            html.muted(lead.format(fold=_("How your games go"))),
            html.tag("ul", names, class_="sg-changes"),
        ]

    def _apply(self, event: Event) -> None:
        typed, entries = event.values, re.findall(r"[^\s,;]+", event.values[_POINTS])
        for entry in entries:
            if not re.fullmatch("[0-9]{1,2}", entry) or int(entry) > MAX_POINTS:
                message = _("{entry} is not a number of points from 0 to {limit}.")
                raise ContentError(message.format(entry=quoted(entry), limit=MAX_POINTS))
        model = memory.without(self.page.own, _POINTS).changed(
            open_orders=typed["open_orders"], final_income=bool(typed["final_income"])
        )
        self.page.use(model.changed(point_values=list(map(int, entries))) if entries else model)

    def _upload(self, event: Event) -> None:
        self.page.use(table_model(event.data))

    def _download(self, _event: Event) -> None:
        self.page.bridge.download("botbot-table.toml", self.page.model.to_toml().encode())

    def _reset(self, _event: Event) -> None:
        memory.forget_orders(self.page.notes)
        self.page.use(stand_in_model())
