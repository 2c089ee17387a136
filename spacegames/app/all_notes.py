"""Everything that the pages remember of one visitor."""

from importlib import import_module
from typing import Any

from spacegames.app.routes import page_class
from spacegames.core.registry import game_names
from spacegames.store.notes import DECLARED, Note, Notes


def declared_notes() -> list[Note[Any]]:
    """Notes are declared beside their use, so this imports the pages that keep some."""
    for module in ("drills", "progress"):
        import_module(f"spacegames.app.pages.learn.{module}")
    import_module("spacegames.app.pages.editor.drafts")
    import_module("spacegames.teaching.classes.answers")
    for name in game_names():
        page_class(name)
    return list(DECLARED.values())


def all_notes(notes: Notes) -> list[tuple[Note[Any], str | None, Any]]:
    """Each note that the visitor has, with its part and its value."""
    keys = [key for key, _text in notes.stored()]
    return [
        (note, part, notes.get(note, part))
        for note in declared_notes()
        for part in dict.fromkeys(found[0] for found in map(note.parse_key, keys) if found)
    ]
