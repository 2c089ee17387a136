"""Print catalogue entries for the messages that have no German translation yet.

    python tools/translations.py spacegames/games/sos

With `--prune FILE`, drop the entries that no code uses from that catalogue instead.
"""

import argparse
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polib
from babel.messages.extract import extract_from_file

from spacegames.core.i18n import catalogue_files

PACKAGE = Path(__file__).parent.parent / "spacegames"
_NOTEBOOK_WRITER = Path(__file__).with_name("course_notebooks.py")
_KEYWORDS: Any = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
#: In shipped TOML, players read the values of these keys.
_TRANSLATED_KEYS = {"title", "story", "text"}

Key = tuple[str | None, str]


def messages(root: Path = PACKAGE) -> dict[Key, str | None]:
    """Each (context, message) under `root`, with its plural."""
    found: dict[Key, str | None] = {}
    paths = [root] if root.is_file() else sorted(root.rglob("*"))
    for path in paths + [_NOTEBOOK_WRITER] * (root == PACKAGE):
        if path.suffix == ".py":
            for _line, message, _notes, context in extract_from_file("python", path, _KEYWORDS):
                singular, plural = message if isinstance(message, tuple) else (message, None)
                found[context, singular] = plural or found.get((context, singular))
        elif path.suffix == ".toml":
            for text in _texts(tomllib.loads(path.read_text(encoding="utf-8"))):
                found.setdefault((None, text), None)
    return found


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            if key in _TRANSLATED_KEYS and isinstance(value, str) and value:
                yield value
            else:
                yield from _texts(value)
    elif isinstance(data, list):
        for item in data:
            yield from _texts(item)


def german_entries() -> list[polib.POEntry]:
    catalogues = (polib.pofile(str(path), encoding="utf-8") for path in catalogue_files("de"))
    return [entry for catalogue in catalogues for entry in catalogue]


def untranslated(root: Path = PACKAGE) -> dict[Key, str | None]:
    done = {(entry.msgctxt, entry.msgid) for entry in german_entries() if entry.translated()}
    return {key: plural for key, plural in messages(root).items() if key not in done}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[PACKAGE])
    parser.add_argument("--prune", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    if arguments.prune:
        used = messages()
        catalogue = polib.pofile(str(arguments.prune), encoding="utf-8", wrapwidth=0)
        catalogue[:] = [entry for entry in catalogue if (entry.msgctxt, entry.msgid) in used]
        catalogue.save()
        return
    missing = {
        key: plural for path in arguments.paths for key, plural in untranslated(path).items()
    }
    for (context, message), plural in missing.items():
        forms = {"msgid_plural": plural, "msgstr_plural": {0: "", 1: ""}} if plural else {}
        print(polib.POEntry(msgctxt=context, msgid=message, **forms).__unicode__(0))


if __name__ == "__main__":
    main()
