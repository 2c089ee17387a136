"""The visitor's plays, latest first. Each logged one can be corrected or removed."""

from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.panel import Event
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.play_logs.problems import MAX_LOG_BYTES
from spacegames.games.botbot.panels.difficulty import play_form
from spacegames.games.botbot.panels.difficulty.answer import plays_table
from spacegames.games.botbot.panels.difficulty.section import Follower
from spacegames.games.botbot.panels.difficulty.spreadsheets import table_csv
from spacegames.store import logged_plays

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage

_AT_ONCE = 15


class PlayList(Follower):
    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(
            page,
            edit=self._edit,
            save=self._save,
            remove=self._remove,
            turn=self._turn,
            forget=self._forget,
            export=self._export,
        )
        self._first, self._edited = 0, ""

    def follow(self) -> None:
        plays = self.page.chosen_plays()[::-1]
        first = self._first = min(self._first, max(0, len(plays) - 1) // _AT_ONCE * _AT_ONCE)
        last = first + _AT_ONCE
        turning = len(plays) > _AT_ONCE and html.row(
            html.button(_("Later plays"), "turn", max(0, first - _AT_ONCE), disabled=not first),
            html.button(_("Earlier plays"), "turn", last, disabled=last >= len(plays)),
        )
        forget = html.button(
            _("Remove imported plays"),
            "forget",
            style="quiet",
            symbol="delete",
            data_confirm=_("Remove all the plays that you have imported or typed?"),
        )
        formats = _(
            "CSV, TSV, Excel (.xlsx), or an export of BG Stats or BoardGameGeek, up to {size} MB. "
            "A table needs the columns Difficulty and Score; Date, Botbot score and Won are read "
            "if they are there."
        )
        rows = [self._row(play) for play in plays[first:last]]
        self.show(
            html.card(
                None,
                bool(rows) and html.tag("ul", rows, class_="sg-lab-entries"),
                turning,
                bool(rows)
                and html.row(
                    html.button(_("Table as CSV"), "export", symbol="download"),
                    any("id" in play for play in plays) and forget,
                ),
                html.muted(_("Games finished with the companion on this device count too.")),
                html.muted(formats.format(size=MAX_LOG_BYTES // 1_000_000)),
            )
        )

    def _row(self, play: dict[str, Any]) -> Markup:
        words = play_form.play_text(play)
        about = " · ".join(filter(None, (play_form.occasion(play), play["player"])))
        text = html.tag("div", play_form.result(play), html.muted(about))
        if "id" not in play:
            return html.tag("li", text, html.tag("span", _("Companion"), class_="sg-tag"))
        if play["id"] != self._edited:
            label = _("Correct {play}").format(play=words)
            return html.tag(
                "li", text, html.button(_("Edit"), "edit", play["id"], aria_label=label)
            )
        sure = _("Remove {play}?").format(play=words)
        form = html.form(
            play_form.score_fields(play),
            play_form.further_fields(play),
            html.row(
                html.submit(_("Save")),
                html.button(_("Cancel"), "edit"),
                html.button(_("Remove"), "remove", play["id"], style="quiet", data_confirm=sure),
            ),
            on_submit="save",
        )
        return html.tag("li", form, data_id=play["id"])

    def _edit(self, event: Event) -> None:
        self._edited = event.value
        self.follow()

    def _turn(self, event: Event) -> None:
        self._first = max(0, int(event.value))
        self.follow()

    def _save(self, event: Event) -> None:
        for play in self.page.plays:
            if play.get("id") == self._edited:
                typed = play_form.typed_play(event.values)
                logged_plays.correct_play(self.page.store, self.page.visitor.id, play["id"], typed)
        self._edited = ""
        self.page.reload()

    def _remove(self, event: Event) -> None:
        logged_plays.remove_play(self.page.store, self.page.visitor.id, event.value)
        self._edited = ""
        self.page.reload()

    def _forget(self, _event: Event) -> None:
        logged_plays.forget_logged_plays(self.page.store, self.page.visitor.id)
        self.page.reload()

    def _export(self, _event: Event) -> None:
        table = plays_table(self.page.plays).set_index("date")
        self.page.bridge.download("botbot-plays.csv", table_csv(table))
