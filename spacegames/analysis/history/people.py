"""Who is who in the history: one Anna over many evenings, and two Annas apart."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import count

from spacegames.core.errors import SpacegamesError
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import CUSTOM, HUMAN
from spacegames.core.registry import load
from spacegames.drawing.presenter import presenter_of
from spacegames.store.play_search import Sitter
from spacegames.store.plays import player_id


class People:
    """Give it the sitters in the order of their first games. The second Anna is "Anna (2)"."""

    def __init__(self, sitters: Iterable[Sitter]) -> None:
        namesakes: dict[str, list[Sitter]] = defaultdict(list)
        for sitter in dict.fromkeys(sitters):
            if sitter.name:
                namesakes[sitter.name.casefold()].append(sitter)
        self._names: dict[Sitter, str] = {}
        self._games: dict[str, Game | None] = {}
        for group in namesakes.values():
            # Of several spellings, one with a capital.
            name = min((sitter.name for sitter in reversed(group)), key=str.islower)
            numbered = (f"{name} ({number})" for number in count(2))
            free = (label for label in numbered if label.casefold() not in namesakes)
            labels: dict[str, str] = {}
            for sitter, person in _persons(group).items():
                if person not in labels:
                    labels[person] = next(free) if labels else name
                self._names[sitter] = labels[person]

    def name_of(self, sitter: Sitter) -> str:
        if sitter.name:
            return self._names.get(sitter, sitter.name)
        if sitter.game not in self._games:
            self._games[sitter.game] = None
            with suppress(SpacegamesError):
                self._games[sitter.game] = load(sitter.game)
        return unnamed(self._games[sitter.game], sitter)


def _persons(namesakes: list[Sitter]) -> dict[Sitter, str]:
    """A person is a name on a device.

    But a name on the host's device and on that of one guest, never in the same game, is one
    person, who sometimes brings a phone.
    """
    ids = {sitter: _id_of(sitter) for sitter in namesakes}
    by_host: dict[str, list[Sitter]] = defaultdict(list)
    for sitter in namesakes:
        if sitter.player == HUMAN:
            by_host[sitter.host].append(sitter)
    same: dict[str, str] = {}
    for host, group in by_host.items():
        at_home = player_id(host, group[0].name, 0)
        guests = {ids[sitter] for sitter in group} - {at_home}
        if len(guests) == 1 and not any(sitter.namesakes_before for sitter in group):
            guest = guests.pop()
            # One guest must not join two hosts' own Annas into one.
            if guest not in same and guest not in same.values() and at_home not in same.values():
                same[at_home] = guest
    return {sitter: same.get(person, person) for sitter, person in ids.items()}


def _id_of(sitter: Sitter) -> str:
    if sitter.player != HUMAN:
        return "robot"
    return sitter.id or player_id(sitter.host, sitter.name, sitter.namesakes_before)


def unnamed(game: Game | None, sitter: Sitter) -> str:
    if sitter.player == CUSTOM:
        return _("Home-made robot")
    if sitter.player != HUMAN:
        choices = presenter_of(game).bot_choices(game, sitter.seat) if game else []
        labels = {bot: label for label, bot in choices}
        return labels.get(sitter.player) or _("Robot: {name}").format(name=sitter.player)
    # A solo seat is called "You", which is wrong in a history that others read too.
    return game.seat_name(sitter.seat) if game and sitter.seats > 1 else _("Solo player")
