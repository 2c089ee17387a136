"""Endless practice, with a streak that is kept for each visitor."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages.learn.exercise_view import ExerciseView
from spacegames.app.pages.learn.page import LearnPage
from spacegames.app.pages.learn.reference import tile
from spacegames.app.panel import Event, Panel
from spacegames.app.session import Session
from spacegames.core.i18n import _
from spacegames.core.seeds import derive_seed, settle_seed
from spacegames.drawing.lineup import games_in_order
from spacegames.store.notes import Note
from spacegames.teaching.attempt import BoardAttempt
from spacegames.teaching.drills import drills_of, practice_exercise
from spacegames.teaching.task import Task, Verdict


class Tally(NamedTuple):
    solved: int = 0
    #: Solved in a row, each at the first try and without a hint.
    streak: int = 0
    best: int = 0

    def words(self) -> str:
        return _("Solved: {solved} · in a row: {streak} · best: {best}").format(**self._asdict())


TALLY = Note("practice/*", 1, Tally, Tally(), merge=lambda old, new: Tally(*map(max, old, new)))


class Drill:
    """A visitor's exercises follow from the seed and the number solved, so a reload skips none."""

    def __init__(self, page: Page, name: str, kind: str | None, seed: int | None) -> None:
        self._page, self._name, self._kind = page, name, kind
        self._seed = derive_seed(0, page.visitor.id) if seed is None else settle_seed(seed)
        task = self._new_task(page.notes.get(TALLY, name).solved if seed is None else 0)
        self._head = Panel(kind=self._choose_kind, skip=self._skip)
        self.view = ExerciseView(
            page, task, on_verdict=self._judged, on_next=self._next, head=self._head
        )
        self.widgets = [self.view]
        self._show_head()

    def _new_task(self, number: int) -> Task:
        self._number, self._is_clean, self._is_counted = number, True, False
        seed = derive_seed(self._seed, "exercise", number)
        return practice_exercise(self._name, self._kind, seed)

    def _next(self) -> None:
        self.view.show(self._new_task(self._number + 1))

    def _skip(self, _event: Event) -> None:
        if not self._is_counted:
            self._count(Verdict(False))
        self._next()

    def _choose_kind(self, event: Event) -> None:
        self._kind = event.values["kind"] or None
        self._page.set_query(kind=self._kind)
        self._next()
        self._show_head()

    def _judged(self, verdict: Verdict) -> None:
        # A tap that the board refuses is not yet an answer.
        attempt = self.view.attempt
        is_refusal = isinstance(attempt, BoardAttempt) and attempt.verdict is None
        if not (self._is_counted or is_refusal):
            self._count(verdict)

    def _count(self, verdict: Verdict) -> None:
        notes = self._page.notes
        solved, streak, best = notes.get(TALLY, self._name)
        self._is_clean &= verdict.is_right and not self.view.hints
        self._is_counted = verdict.is_right
        streak = streak + 1 if self._is_clean else 0
        notes.set(TALLY, Tally(solved + verdict.is_right, streak, max(best, streak)), self._name)
        self._show_head()

    def _show_head(self) -> None:
        tally = self._page.notes.get(TALLY, self._name)
        kinds = [(_(kind.title), key) for key, kind in drills_of(self._name).kinds.items()]
        options = [
            html.tag("option", label, value=key, selected=key == (self._kind or ""))
            for label, key in [*kinds, (_("A bit of everything"), "")]
        ]
        choice = html.tag("select", options, name="kind", aria_label=_("What to practise"))
        count = html.tag("small", tally.words(), class_="sg-tally")
        controls = html.tag(
            "form",
            choice,
            html.tag("div", html.button(_("Skip"), "skip", data_once=True)),
            data_change="kind",
            class_="sg-drill-choice",
        )
        heading = html.tag("h1", _(drills_of(self._name).title), count)
        self.view.seat.show(_("In a row"), html.tag("b", tally.streak))
        self._head.show(html.tag("div", heading, controls, class_="sg-trail sg-drill"))


def build(page: LearnPage) -> Sequence[Node]:
    names = games_in_order("DRILLS")
    name = page.query["practice"] if page.query["practice"] in names else names[0]
    kind, seed = page.query.get("kind"), page.query.get("seed", "")[:15]
    page.heading = _(drills_of(name).title)
    kind = kind if kind in drills_of(name).kinds else None
    return Drill(page, name, kind, int(seed) if seed.isdecimal() else None).widgets


def tiles(page: LearnPage) -> Iterator[Markup]:
    for name in games_in_order("DRILLS"):
        drills, tally = drills_of(name), page.notes.get(TALLY, name)
        text = tally.words() if tally.solved else _(drills.text)
        query = {"practice": name} | ({"kind": drills.first_kind} if drills.first_kind else {})
        yield tile(_(drills.title), drills.rule_id, text, _("Practise"), urlencode(query))


class DrillPage(Page):
    def __init__(self, session: Session, name: str, kind: str | None, seed: int) -> None:
        self._choice = name, kind, seed
        super().__init__(session)

    def title(self) -> str:
        return _(drills_of(self._choice[0]).title)

    def build(self) -> Sequence[Node]:
        self.practice = Drill(self, *self._choice)
        return self.practice.widgets
