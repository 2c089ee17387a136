"""The rule reference as an object that a notebook shows with its pictures."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.registry import load
from spacegames.core.rules import Rule
from spacegames.drawing.presenter import presenter_of
from spacegames.teaching.reference import cards
from spacegames.teaching.reference.pictures import aid_of
from spacegames.teaching.reference.search import Entry, find


class FoundRules(Mapping[str, Rule]):
    """Rules by id, in the order of the reference."""

    def __init__(self, game: Game, entries: list[Entry]) -> None:
        self._game, self._entries = game, {entry.rule.id: entry for entry in entries}

    def __getitem__(self, rule_id: str) -> Rule:
        return self._entries[rule_id].rule

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.values())) or _("No rule matches.")

    def _repr_html_(self) -> str:
        shown = [cards.rule_card(rule, topic.title) for rule, topic in self._entries.values()]
        note = picture_note(self._game) if shown else _("No rule matches.")
        page = Markup('{}<div class="sg-entries">{}</div><p><small>{}</small></p>')
        return str(page.format(cards.stylesheet(), Markup().join(shown), note))


def rule_reference(name: str | Game, search: str = "", source: str | None = None) -> FoundRules:
    """The rules of the game called `name` that match words or ids, with their pictures.

    `source` keeps only those that are "printed", "reported", "ruling" or "ours".
    """
    game = load(name)
    return FoundRules(game, find(game, search, source))


def picture_note(game: Game) -> str:
    note = _("The pictures are our own examples, played out by the rules themselves.")
    own = aid_of(game.name).pictures_note
    return f"{note} {_(own) if own else presenter_of(game).stand_ins(game)}"
