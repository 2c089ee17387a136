"""A pupil's page: the course, or whatever the teacher has brought everyone to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup
from msgspec.structs import replace

from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.pages.classes.games import GameView, standings_table
from spacegames.app.pages.classes.hand_in import HandIn
from spacegames.app.pages.learn import overview, progress
from spacegames.app.pages.learn.course_view import Walk
from spacegames.app.panel import Event, Panel
from spacegames.app.play_screen import Sheet
from spacegames.app.routes import route_of
from spacegames.app.timers import Watch
from spacegames.core.i18n import _
from spacegames.store import answers, classes, tournament
from spacegames.store.answers import Answer, Work
from spacegames.store.topics import Topic
from spacegames.teaching.classes.room import course_of
from spacegames.teaching.courses.outline import FINALE

if TYPE_CHECKING:
    from spacegames.app.pages.classes.page import ClassPage


class PupilView(Node):
    def __init__(self, page: ClassPage, pupil: classes.Pupil) -> None:
        super().__init__("sg-class-view")
        self.page, self.pupil, self._store = page, pupil, page.store
        self.course = course_of(page.store, pupil.class_id)
        self._class = classes.class_of(page.store, pupil)
        self._code = classes.personal_code(page.store, pupil)
        self.lesson: _ClassWalk | None = None
        self.game: GameView | None = None
        self._standings = Panel()
        self._shown: object = None
        page.heading = self._class.title
        self._follow()
        Watch(page.session, self, self._follow).start(Topic("pupil", pupil.token))

    def work(self) -> dict[str, Work]:
        found = answers.work_in(self._store, self.pupil.class_id, self.pupil.id)
        return {step: work for (_pupil, step), work in found.items()}

    def solved(self) -> set[str]:
        return {step for step, work in self.work().items() if work.is_solved}

    def go(self, step: str) -> None:
        self.page.go(pupil=self.pupil.token, step=step)

    def _follow(self) -> None:
        try:
            self.pupil = classes.pupil_with(self._store, self.pupil.token)
            self._class = taught = classes.class_of(self._store, self.pupil)
            pairings = tournament.pairings_in(self._store, taught.id)
        except classes.UnknownClass:
            self.page.rebuild()
            return
        own = [p for p in pairings if (p.round, p.pupil_id) == (taught.round, self.pupil.id)]
        pairing = own[0] if own and taught.is_playing and not taught.gathered else None
        is_new = "new" in self.page.query
        wanted = (is_new, taught.gathered, pairing and (pairing.round, pairing.table_id))
        if wanted != self._shown:
            self._shown = wanted
            self._show(pairing, is_new=is_new)
        if self.lesson:
            self.lesson.show_trail()
        if self.game and pairing:
            self.game.follow(pairing)
        ranks = tournament.standings(classes.pupils_in(self._store, taught.id), pairings)
        self._standings.show(bool(ranks) and standings_table(ranks, self.pupil.id))

    def _show(self, pairing: tournament.Pairing | None, *, is_new: bool) -> None:
        held, steps = self._class.gathered, self.course.steps
        step = held or self.page.query.get("step") or self.pupil.step
        if step != FINALE and step not in steps:
            step = progress.first_open(steps, self.solved()) or FINALE
        if self.lesson and not (pairing or held) and self.lesson.step == step:
            self.lesson.hold(is_held=False)
            return
        if self.lesson and held == self.lesson.step:
            self.lesson.hold(is_held=True)
            return
        self.lesson, self.game, self._standings = None, None, Panel()
        if is_new:
            self.children = [self._welcome()]
        elif pairing and pairing.table_id is not None:
            self.game = GameView(self.page, pairing, self._standings, self.pupil)
            self.game.sheets = [*self.game.sheets, self._sheet()]
            self.children = [self.game]
        elif pairing or step == FINALE:
            self.children = [self._summary(has_won=pairing is not None)]
        else:
            self.lesson = _ClassWalk(self, step)
            view = self.lesson.view
            view.sheets = [*view.sheets, self._sheet(self._standings)]
            self.children = [view]
            if held:
                self.lesson.hold(is_held=True)

    def _about(self) -> Markup:
        advice = _("Write it down. On another device, type it on the front page to carry on.")
        code = html.tag("b", self._code, class_="sg-class-code")
        return html.stack(html.tag("h3", _("Your personal code")), code, html.muted(advice))

    def _welcome(self) -> Panel:
        def begin(_event: Event) -> None:
            self.page.set_query(new=None)
            self._follow()

        hello = html.tag("h1", _("Hello, {name}!").format(name=self.pupil.name))
        start = html.button(_("Let's go"), "begin", style="primary", symbol="play")
        card = html.card(None, hello, self._about(), start)
        return Panel(html.tag("div", card, class_="sg-class-door"), begin=begin)

    def _belongings(self) -> list[Node]:
        def leave(_event: Event) -> None:
            classes.leave_device(self._store, self.pupil)
            self.page.go(join=self._class.invitation)

        question = _("You will need your personal code to come back. Sign out?")
        sign_out = html.button(_("Sign out"), "leave", style="quiet", data_confirm=question)
        hand_in = HandIn(
            self.page, self.pupil, lambda: self.lesson.show_trail() if self.lesson else None
        )
        return [Panel(self._about()), hand_in, Panel(sign_out, leave=leave)]

    def _sheet(self, *more: Node) -> Sheet:
        return Sheet(
            "pupil", self.pupil.name, *self._belongings(), *more, symbol="people", in_bar="roomy"
        )

    def _summary(self, *, has_won: bool) -> Node:
        solved = self.solved()
        if has_won:
            news = _("Your opponent has left the class. Wait for the next round.")
        elif solved >= set(self.course.steps):
            news = _("You have solved every step. Well done!")
        else:
            news = _("Tap a lesson to carry on.")
        head = html.stack(
            html.tag("h1", self.pupil.name),
            html.tag("p", news),
            not has_won and overview.lesson_list(self.course, solved),
        )
        lessons = Panel(head, go=lambda event: self.go(route_of(f"?{event.value}")[1]["step"]))
        return Node("sg-card sg-class-door", lessons, self._standings, *self._belongings())


class _ClassWalk(Walk):
    """Everything goes into the class, and nothing into the device's own progress."""

    def __init__(self, owner: PupilView, step: str) -> None:
        self._owner, self._store = owner, owner.page.store
        super().__init__(owner.page, owner.course, step, lambda step: owner.go(step or FINALE))
        self.view.on_hint = lambda: answers.note_hint(self._store, owner.pupil, self.step)
        self._arrive()

    def solved(self) -> set[str]:
        return self._owner.solved()

    def keep(self, answer: Answer) -> None:
        hints = self._owner.work().get(self.step, Work()).hints
        answers.add_answers(self._store, self._owner.pupil, [replace(answer, hints=hints)])

    def show(self, step: str) -> None:
        super().show(step)
        self._arrive()

    def caption(self) -> str:
        return self._owner.pupil.name

    def hold(self, *, is_held: bool) -> None:
        self.is_held = is_held
        self.view.offer_next(None if is_held else self.next)
        self.show_trail()
        self.view.notify(
            _("Your teacher has brought everyone to this step.")
            if is_held
            else _("You can go on at your own pace.")
        )

    def _arrive(self) -> None:
        self._owner.page.set_query(step=self.step)
        classes.note_place(self._store, self._owner.pupil, self.step)
