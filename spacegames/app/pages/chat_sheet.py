"""A party's chat."""

from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import Sheet
from spacegames.core.i18n import _, join_words
from spacegames.drawing.narration import display_names
from spacegames.store import chat
from spacegames.store.tables import Table


class ChatSheet(Sheet):
    """Offered once there is someone to talk to. Lines and form are rewritten separately."""

    def __init__(self) -> None:
        self._lines, self._form = Panel(), Panel(say=self._say)
        super().__init__("chat", _("Chat"), self._lines, self._form, symbol="chat", in_bar="always")
        self.offer(False)
        self._heard: list[chat.Line] | None = None

    def follow(self, table: Table) -> None:
        self._table, lines = table, chat.lines(table)
        self.offer(bool(table.away or lines))
        if not self.is_offered:
            self._heard = None
            return
        if lines != self._heard:
            if lines and self._heard is not None:
                self.add_news(max(1, len(lines) - len(self._heard)))
            self._heard = lines
            items = [html.tag("li", html.tag("b", name), ": ", text) for name, text in lines[::-1]]
            self._lines.show(html.tag("ol", items, class_="sg-log sg-chat", role="log"))
        if not chat.may_speak(table):
            self._form.show(html.muted(_("You can read along, but not write.")))
            return
        field = html.field(_("Message"), "text", maxlength=chat.MAX_LINE_LENGTH, data_clear=True)
        self._form.show(html.form(field, html.submit(_("Say it")), on_submit="say"))

    def _say(self, event: Event) -> None:
        table, match = self._table, self._table.match
        names = display_names(match.game, match.seats, match.names)
        speaker = join_words([names[seat] for seat in table.seats]) or _("Host")
        chat.say(table, speaker, event.values["text"])
        self.follow(table)
