"""The editor's addresses on the learn page, its tile there, and the editor in a notebook."""

from collections.abc import Sequence

from markupsafe import Markup

from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages.editor import drafts
from spacegames.app.pages.learn.page import LearnPage
from spacegames.app.routes import address_of
from spacegames.app.session import Session
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.state import State
from spacegames.drawing.lineup import games_in_order
from spacegames.drawing.svg import to_svg
from spacegames.teaching.courses import library
from spacegames.teaching.courses.outline import Course
from spacegames.teaching.draft import Draft
from spacegames.teaching.task import Task


def build(page: LearnPage) -> Sequence[Node]:
    from spacegames.app.pages.editor.course_plan import CoursePlan
    from spacegames.app.pages.editor.screen import EditorScreen, trial

    if "edit" not in page.query:
        return [CoursePlan(page)]
    page.heading = _("Make an exercise")
    return [trial(page) if "try" in page.query else EditorScreen(page)]


def tiles(_page: LearnPage) -> list[Markup]:
    from spacegames.app.pages.learn.reference import tile

    text = _("Set up a position, choose a goal and write the task. Or open a course file.")
    rule = drafts.showcase(games_in_order("EDITOR")[0])
    return [tile(_("Your own course"), rule, text, _("Make a lesson"), "plan=last")]


def from_replay(page: Page, match: Match, move: int) -> None:
    """Leave for the editor, with this moment of a match on it."""
    draft = Draft.of_match(match, move)
    if page.embedded:
        page.session.show(EditorPage(page.session, draft, drafts.REPLAY)).rebuild()
        return
    page.notes.set(drafts.DRAFT, draft, drafts.REPLAY)
    quick = {key: value for key, value in page.query.items() if key == "quick"}
    page.session.go(address_of("learn", edit=drafts.REPLAY, **quick))


class EditorPage(LearnPage):
    """In a notebook's cell."""

    def __init__(self, session: Session, draft: Draft | None, slot: str) -> None:
        super().__init__(session)
        self.query, self._slot = {"edit": slot}, slot
        if draft:
            self.drafts[slot] = draft

    @property
    def _draft(self) -> Draft:
        self._slot = self.query.get("edit", self._slot)
        return drafts.current(self, self._slot)

    @property
    def position(self) -> State:
        """The state on the board."""
        return self._draft.position

    @property
    def exercise(self) -> Task:
        """The position with its goal and words."""
        return self._draft.step().task()

    @property
    def course(self) -> Course | None:
        """The course that was worked on last."""
        return library.own_course(self.notes, self.notes.get(drafts.LAST_COURSE))

    def picture(self) -> str:
        return to_svg(drafts.scene(self._draft, "", "tall", ""), self.title())
