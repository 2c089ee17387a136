"""The teacher's page. Each of its parts follows the class live."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.pages.classes import games, grid, manage
from spacegames.app.pages.classes.replay import AnswerReplay
from spacegames.app.panel import Event, Panel
from spacegames.app.routes import address_of
from spacegames.app.share import share_card
from spacegames.app.timers import Watch
from spacegames.core.errors import SpacegamesError, check_choice
from spacegames.core.i18n import _, ngettext
from spacegames.core.registry import games_with, load, offered
from spacegames.store import answers, classes, tournament
from spacegames.store.codes import code_for
from spacegames.store.topics import Topic
from spacegames.teaching.classes.room import course_of

if TYPE_CHECKING:
    from spacegames.app.pages.classes.page import ClassPage

Handler = Callable[[Event], object]


class TeacherView(Node):
    def __init__(self, page: ClassPage) -> None:
        super().__init__("sg-class-view")
        self.page, self._store = page, page.store
        self.taught = self._find_class()
        self._course = course_of(page.store, self.taught.id)
        self._task_at = cache(self._course.step)
        self._pupils = classes.pupils_in(page.store, self.taught.id)
        self._picked = self.taught.gathered or self._course.steps[0]
        self._live: list[tuple[Panel, Callable[[], object]]] = []
        page.heading = self.taught.title
        self.children = self._replay() or self._watching() or self._desk()
        Watch(page.session, self, self._follow).start(Topic("class", str(self.taught.id)))

    def _find_class(self) -> classes.SchoolClass:
        for taught in classes.classes_of(self._store, self.page.visitor.id):
            if str(taught.id) == self.page.query["id"]:
                return taught
        raise SpacegamesError(_("Only the teacher's link opens this class, if it still exists."))

    def go(self, **query: str) -> None:
        nameless = self.page.query.get("nameless", "")
        self.page.go(**{"id": str(self.taught.id), "nameless": nameless, **query})

    def checked(self, handler: Handler) -> Handler:
        """For a browser that is still the teacher's. The page then shows what it did."""

        def handle(event: Event) -> None:
            self._find_class()
            handler(event)
            if not self.is_closed:
                self._follow()

        return handle

    def _panel(self, content: Callable[[], object], **handlers: Handler) -> Panel:
        panel = Panel(content(), **{name: self.checked(h) for name, h in handlers.items()})
        self._live.append((panel, content))
        return panel

    def _follow(self) -> None:
        try:
            self.taught = self._find_class()
        except SpacegamesError:
            self.page.rebuild()
            return
        self._pupils = classes.pupils_in(self._store, self.taught.id)
        for panel, content in self._live:
            panel.show(content())

    def _pupil(self, key: str) -> classes.Pupil | None:
        return next((p for p in self._pupils if str(p.id) == self.page.query.get(key)), None)

    def _replay(self) -> list[Node]:
        query, pupil = self.page.query, self._pupil("by")
        if not (pupil or "rule" in query):
            return []
        given = answers.answers_in(
            self._store,
            self.taught.id,
            pupil_id=pupil.id if pupil else None,
            step=query.get("step"),
            rule=query.get("rule"),
        )
        shown = [entry for entry in given if not entry.answer.is_right] or given
        # A rule's answers are always nameless at first; the grid comes back as it was.
        back = self.go if pupil else partial(self.go, nameless=query.get("was", ""))
        return [AnswerReplay(self.page, self._course, shown, back)] if shown else []

    def _watching(self) -> list[Node]:
        for pairing in tournament.pairings_in(self._store, self.taught.id):
            if str(pairing.table_id) == self.page.query.get("watch"):
                ranks = self._panel(self._standings)
                return [
                    games.GameView(self.page, pairing, ranks, back=lambda: self.go(tab="games"))
                ]
        return []

    def _desk(self) -> list[Node]:
        self.set_class("sg-class-desk")
        tabs = {"invite": self._invite, "games": self._tournament}
        tabs["manage"] = lambda: manage.class_cards(self)
        self._tab = tab if (tab := self.page.query.get("tab", "")) in tabs else ""
        pupil = self._pupil("who")
        body = manage.pupil_card(self, pupil) if pupil else tabs.get(self._tab, self._progress)()
        return [self._panel(self._head, tab=lambda event: self.go(tab=event.value)), body]

    def _head(self) -> Markup:
        count = len(self._pupils)
        size = ngettext("{count} pupil", "{count} pupils", count).format(count=count)
        tabs = {"invite": _("Invite"), "": _("Grid"), "games": _("Tournament")}
        buttons = [
            html.button(label, "tab", tab, aria_pressed=str(tab == self._tab).lower())
            for tab, label in {**tabs, "manage": _("Manage")}.items()
        ]
        back = html.tag(
            "a", html.icon("previous"), href=address_of("class"), aria_label=_("Your classes")
        )
        title = html.tag(
            "h1", self.taught.title, html.tag("small", f"{size} · {self._course.title}")
        )
        return html.tag("header", back, title, html.tag("nav", buttons), class_="sg-class-head")

    def _invite(self) -> Node:
        address = self.taught.join_address
        card = share_card(self.page.visitor.address, address, code_for(self._store, address))

        def arrivals() -> Markup:
            names = [html.tag("li", pupil.name, data_id=pupil.id) for pupil in self._pupils]
            is_open = bool(self.taught.is_open)
            return html.card(
                _("Who is here"),
                html.tag("ul", names, class_="sg-class-names")
                if names
                else html.muted(_("Nobody has joined yet.")),
                html.switch(_("New pupils can join"), "open", is_open, data_action="open"),
                html.muted(_("To come back from another browser, keep the link under “Manage”.")),
            )

        def set_open(event: Event) -> None:
            classes.set_open(self._store, self.taught.id, is_open=bool(event.value))

        invitation = Panel(html.card(None, card))
        return Node("sg-class-invite", invitation, self._panel(arrivals, open=set_open))

    def _progress(self) -> Node:
        def open_cell(event: Event) -> None:
            pupil_id, step = event.value.split()
            if answers.answers_in(self._store, self.taught.id, pupil_id=int(pupil_id), step=step):
                self.go(by=pupil_id, step=step)
            else:
                self.page.session.tell(_("Only hints so far, and no answer to show."), "news")

        def open_rule(event: Event) -> None:
            self.go(rule=event.value, nameless="1", was=self.page.query.get("nameless", ""))

        def pick(event: Event) -> None:
            check_choice("step", event.value, self._course.steps)
            self._picked = event.value

        def gather(event: Event) -> None:
            classes.gather(self._store, self.taught.id, event.value and self._picked)

        table = self._panel(
            self._grid, cell=open_cell, step=pick, pupil=lambda event: self.go(who=event.value)
        )
        rules = self._panel(self._rules, rule=open_rule)
        leading = self._panel(
            self._leading,
            pick=pick,
            gather=gather,
            nameless=lambda event: self.page.set_query(nameless=event.value and "1"),
        )
        return Node("sg-class-progress", leading, table, rules)

    def _grid(self) -> Markup:
        if not self._pupils:
            return html.card(None, html.muted(_("Nobody has joined yet.")))
        table = grid.grid(
            self._pupils,
            {step: self._label(step) for step in self._course.steps},
            answers.work_in(self._store, self.taught.id),
            gathered=self.taught.gathered,
            is_nameless="nameless" in self.page.query,
        )
        return html.join(table, grid.legend())

    def _label(self, step: str) -> str:
        return self._task_at(step).title or self._task_at(step).text

    def _leading(self) -> Markup:
        held, steps = self.taught.gathered, self._course.steps
        choices = [(f"{n}. {self._label(step)}", step) for n, step in enumerate(steps, start=1)]
        return html.card(
            None,
            html.select(_("Step"), "step", choices, self._picked, data_action="pick"),
            held != self._picked and html.button(_("Bring everyone here"), "gather", "on"),
            bool(held) and html.button(_("Let them go"), "gather", style="primary"),
            html.switch(
                _("Hide names"), "nameless", "nameless" in self.page.query, data_action="nameless"
            ),
        )

    def _rules(self) -> Markup:
        return grid.rules_card(answers.broken_rules(self._store, self.taught.id), self._task_at)

    def _standings(self) -> Markup:
        pairings = tournament.pairings_in(self._store, self.taught.id)
        return games.standings_table(tournament.standings(self._pupils, pairings))

    def _tournament(self) -> Node:
        store, class_id = self._store, self.taught.id

        def pair(event: Event) -> None:
            name = games_with("TOURNAMENT_BOT")[0]
            bot = offered(name, "TOURNAMENT_BOT")
            tournament.start_round(store, class_id, int(event.value), load(name), bot)

        def latest() -> Markup:
            pairings = tournament.pairings_in(store, class_id)
            return games.round_card(self.taught, pairings, self._pupils)

        rounds = self._panel(
            latest,
            pair=pair,
            end=lambda _event: tournament.end_round(store, class_id),
            stop=lambda _event: tournament.stop_playing(store, class_id),
            watch=lambda event: self.go(watch=event.value),
        )
        ranks = self._panel(lambda: bool(self.taught.round) and html.card(None, self._standings()))
        return Node("sg-class-tournament", rounds, ranks)
