"""What a game's page asks before something is lost: a running game, or a result."""

from collections.abc import Callable

from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import PlayScreen
from spacegames.core.i18n import _
from spacegames.store.parties import Proposal
from spacegames.store.tables import Table


class Questions:
    """One at a time, on a card over the board."""

    def __init__(self, screen: PlayScreen) -> None:
        self._screen = screen
        self.card: Panel | None = None
        self._topic = ""

    def ask_to_undo(self, undo: Callable[[], object]) -> None:
        self._ask(
            "undo",
            _("The game is over. Taking the last move back withdraws its result."),
            html.button(_("Keep the result"), "keep", style="primary"),
            html.button(_("Take the move back"), "undo"),
            keep=lambda: None,
            undo=undo,
        )

    def ask_to_stop(self, table: Table, proposal: Proposal, answer: Callable[..., object]) -> None:
        if table.member_id in proposal.agreed:
            text = _("The others are being asked whether to stop this game and start a new one.")
            go_ahead = table.is_host and html.button(_("Start anyway"), "insist")
        else:
            text = _("{name} would like to stop this game and start a new one.")
            text = text.format(name=proposal.name or _("Another player"))
            go_ahead = html.button(_("Agree"), "agree", style="primary")
        self._ask(
            "stop",
            text,
            html.button(_("Finish this game"), "decline"),
            go_ahead,
            agree=lambda: answer(agrees=True),
            insist=lambda: answer(agrees=True, insists=True),
            decline=lambda: answer(agrees=False),
        )

    def withdraw(self, topic: str) -> None:
        if topic == self._topic:
            self.card, self._topic = None, ""
            self._screen.cover()

    def _ask(
        self, topic: str, text: str, *buttons: object, **answers: Callable[[], object]
    ) -> None:
        def handler(action: Callable[[], object]) -> Callable[[Event], None]:
            def handle(_event: Event) -> None:
                self.withdraw(topic)
                action()

            return handle

        if self.card is None or topic != self._topic:
            self.card = Panel(**{name: handler(action) for name, action in answers.items()})
            self._topic = topic
            self._screen.cover(self.card)
            self._screen.close_sheet()
        content = (html.tag("h3", text), html.tag("div", buttons, class_="sg-toolbar"))
        look = {"class_": "sg-card sg-question", "role": "alertdialog", "aria_label": text}
        self.card.show(html.tag("section", *content, **look))
