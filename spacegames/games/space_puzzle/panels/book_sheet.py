"""The sheet on which an owner enters, changes, plays and downloads the scenarios of the book."""

from collections.abc import Callable

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.page import Page
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import Sheet
from spacegames.core.errors import quoted
from spacegames.core.i18n import _
from spacegames.games.space_puzzle.panels import own_scenario
from spacegames.games.space_puzzle.panels.book import Book, Entry, file_name, title_of
from spacegames.games.space_puzzle.panels.cards import scenario_button
from spacegames.games.space_puzzle.rules.content import Scenario


class BookSheet(Sheet):
    def __init__(
        self,
        page: Page,
        book: Book,
        on_play: Callable[[Scenario], object],
        on_change: Callable[[], object],
    ) -> None:
        self._page, self._book, self._on_change = page, book, on_change
        self.list = Panel(
            scenario=lambda event: on_play(book.find(event.value).scenario),
            change=lambda event: self._open(book.find(event.value)),
            file=lambda event: self._download(book.find(event.value).scenario),
            remove=self._remove,
        )
        self.form = Panel(
            play=lambda event: on_play(self._save(event)),
            save=self._save,
            download=lambda event: self._download(self._read(event)),
            cancel=lambda _event: self._open(None),
        )
        super().__init__("book", _("Your own scenarios"), self.list, self.form, symbol="edit")
        self._forms = 0
        self._open(None)

    def show_list(self) -> None:
        rows = [] if self._changing else [_row(entry) for entry in self._book.entries()]
        self.list.show(rows and html.tag("div", rows, class_="sg-puzzle-list"))

    def _open(self, entry: Entry | None) -> None:
        """The form for that entry, or an empty one."""
        self._changing = entry
        self._forms += 1
        title = _("Enter a scenario from your book")
        if entry:
            title = _("Change {name}").format(name=quoted(title_of(entry.scenario)))
        cancel = entry and html.button(_("Leave it as it was"), "cancel", style="quiet")
        fields = own_scenario.form(entry.scenario if entry else own_scenario.BLANK)
        # Under a new id the browser drops what was typed into the last form.
        self.form.show(html.fold(f"own-{self._forms}", title, fields, cancel, is_open=True))
        self.show_list()

    def _read(self, event: Event) -> Scenario:
        former = self._changing.scenario if self._changing else own_scenario.BLANK
        return own_scenario.read(event.values, former)

    def _save(self, event: Event) -> Scenario:
        scenario = self._book.keep(self._read(event), self._changing)
        self._open(None)
        self._on_change()
        message = _("{name} is in your book.").format(name=quoted(title_of(scenario)))
        self._page.session.tell(message, "news")
        return scenario

    def _download(self, scenario: Scenario) -> None:
        self._page.bridge.download(file_name(scenario), own_scenario.to_toml(scenario).encode())

    def _remove(self, event: Event) -> None:
        self._book.remove(self._book.find(event.value))
        self.show_list()
        self._on_change()


def _row(entry: Entry) -> Markup:
    name = quoted(title_of(entry.scenario))
    question = _("Remove {name} from your book?").format(name=name)
    tools = (
        ("change", "edit", _("Change {name}"), None),
        ("file", "download", _("Download {name}"), None),
        ("remove", "delete", _("Remove {name}"), question),
    )
    buttons = [
        html.button(
            "", action, entry.key, symbol=symbol, style="quiet",
            aria_label=label.format(name=name), title=label.format(name=name), data_confirm=asks,
        )
        for action, symbol, label, asks in tools
    ]  # fmt: skip
    play = scenario_button(
        entry.key, html.icon("play"), title_of(entry.scenario), entry.stored.result
    )
    return html.tag("div", play, buttons, class_="sg-puzzle-entry")
