"""Where a visitor's unfinished work is kept."""

import secrets
from typing import Final

from msgspec.structs import replace

from spacegames.app.pages.learn.page import LearnPage
from spacegames.core.errors import check_choice
from spacegames.core.i18n import _
from spacegames.core.registry import games_with, load, offered
from spacegames.drawing.layouts import LayoutName
from spacegames.drawing.presenter import UiState, presenter_of
from spacegames.drawing.scene import Scene
from spacegames.store.notes import Note, Notes
from spacegames.teaching.courses import library
from spacegames.teaching.courses.file import CourseFile
from spacegames.teaching.draft import Draft

#: Each game has a slot of its name. These two keep a draft there from being pushed out.
REPLAY: Final = "replay"
STEP: Final = "step"

DRAFT: Note[Draft | None] = Note("editor/*/draft", 1, Draft | None, None)  # type: ignore[arg-type]
LAST_COURSE = Note("editor/course", 1, str, "")


def current(page: LearnPage, slot: str) -> Draft:
    draft: Draft | None = page.drafts.get(slot) or page.notes.get(DRAFT, slot)
    if draft is None:
        check_choice(_("game"), slot, games_with("EDITOR"))
        draft = Draft.new(load(slot))
    page.drafts[slot] = draft
    return draft


def keep(page: LearnPage, slot: str, draft: Draft) -> None:
    page.notes.set(DRAFT, draft, slot)
    page.drafts[slot] = draft


def course_file(notes: Notes, name: str = "") -> CourseFile:
    """The course of this name, or the one worked on last, or any, or a new one."""
    names = (name, notes.get(LAST_COURSE), *(course.name for course in library.own_courses(notes)))
    found = (library.own_file(notes, name) for name in names if name)
    return next(filter(None, found), None) or new_course_file()


def new_course_file() -> CourseFile:
    return CourseFile(_("My course"), (), f"course-{secrets.token_hex(4)}")


def keep_course(notes: Notes, file: CourseFile) -> None:
    library.keep_file(notes, file)
    notes.set(LAST_COURSE, file.name)


def scene(draft: Draft, held: str, layout: LayoutName, note: str) -> Scene:
    if draft.editor and draft.setup is not None:
        return draft.editor.scene(draft.game.load(), draft.setup, held, layout, note)
    state = draft.position
    view = state.view(max(state.to_move or 0, 0))
    shown = presenter_of(state.game).scene(view, UiState(layout=layout, active=False))
    return replace(shown, hits=())


def showcase(name: str) -> str:
    """The id of a rule whose picture suits the editor's tile."""
    return next(iter(offered(name, "EDITOR").forbidden), "")
