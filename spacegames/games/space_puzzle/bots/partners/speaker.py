"""The computer as the ship's AI: it drafts a few messages, and sends the one best understood."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from spacegames.core.errors import OptionError
from spacegames.core.i18n import _
from spacegames.core.state import Action
from spacegames.games.space_puzzle.bots.partners import needs
from spacegames.games.space_puzzle.bots.partners.belief import ROOM_INDEX, ROOM_ROW
from spacegames.games.space_puzzle.bots.partners.drafts import (
    Draft,
    Offer,
    drafts_from,
    is_in_stock,
    lay_out,
)
from spacegames.games.space_puzzle.bots.partners.habits import Style
from spacegames.games.space_puzzle.bots.partners.needs import Item
from spacegames.games.space_puzzle.bots.partners.phrases import Part, Phrase, Phrasebook
from spacegames.games.space_puzzle.bots.partners.reader import Reader
from spacegames.games.space_puzzle.bots.partners.situation import Situation
from spacegames.games.space_puzzle.bots.partners.statements import ROOM_WAYS
from spacegames.games.space_puzzle.rules.components import AI, KEYS, SYMBOLS, Message, Round, Target
from spacegames.games.space_puzzle.rules.specials import Dice, SmallCrew
from spacegames.games.space_puzzle.rules.state import PuzzleView

#: Our estimate of how readily a stranger takes each way to name a room; any other form counts 1.
_CLARITY = {"symbols": 1.0, "arrows": 0.9, "numbers": 0.75, "map": 0.7}
#: The doubt that is added to an item which the astronauts failed to act on.
_NAGGING = 0.6


class Utterance(NamedTuple):
    message: Message
    draft: Draft
    aims: tuple[Target, ...]


class Audience:
    """A simulated reader, set right by what the real astronauts did."""

    def __init__(self, view: PuzzleView, style: Style) -> None:
        self.reader = Reader(view, style)
        self.rounds = 0
        self.missed: set[Item] = set()
        self.times_missed: Counter[Item] = Counter()
        #: For each way to name a room, how often it was followed in this game, and how often not.
        self.ways = {way: [0, 0] for way in ROOM_WAYS}

    def follow(self, view: PuzzleView, count: int) -> None:
        assert view.solution is not None
        for played in view.rounds[self.rounds : count]:
            situation = self.reader.situation(view, self.rounds)
            self.reader.read(played.message, situation)
            aims = needs.aims_of(view.solution, situation)
            self.missed = needs.unheeded(self.reader.belief, aims, played, situation)
            self.times_missed.update(self.missed)
            self._tally(played, aims)
            if rows := [row for item in self.missed for row in needs.rows_of(item, aims)]:
                self.reader.forget(rows)
            self.reader.close(played)
            self.rounds += 1

    def _tally(self, played: Round, aims: tuple[Target, ...]) -> None:
        for best, *_others in self.reader.readings():
            for key, colour, room, _pips in aims if best.way in ROOM_WAYS else ():
                meant = best.claims.get(ROOM_ROW[colour]) or best.claims.get(ROOM_ROW[key])
                if meant == 1 << ROOM_INDEX[room] and played.before.room_of(colour) != room:
                    self.ways[best.way][0] += played.after.room_of(colour) == room
                    self.ways[best.way][1] += (colour, "room") in self.missed


class _Deliberation:
    """The choice of one message."""

    def __init__(self, view: PuzzleView, audience: Audience, style: Style) -> None:
        assert view.solution is not None
        self._style, self._audience, self._reader = style, audience, audience.reader
        self._situation = situation = self._reader.situation(view, audience.rounds)
        self._scenario = situation.scenario
        self._aims, self._relays = needs.aims_of(view.solution, situation), view.solution.relays
        self._urgency = _urgencies(self._aims, self._relays, situation)
        for item, times in audience.times_missed.items():
            # Harping on one figure would leave no round for the others.
            self._urgency[item] = self._urgency.get(item, 1) * 0.8 ** (times - 1)
        self._nagging = {i: _NAGGING / audience.times_missed[i] for i in sorted(audience.missed)}
        self._doubts = self._weighted(
            needs.doubts(self._reader.belief, self._aims, situation.layout)
        )
        self._needs = dict(self._doubts)
        for item, nagging in self._nagging.items():
            self._needs[item] = self._needs.get(item, 0) + nagging
        # Where symbols cannot name every room, people look for a map.
        clarity = _CLARITY if len(situation.symbols) == len(SYMBOLS) else _CLARITY | {"map": 0.95}
        self._clarity = {way: self._trust(way) * clear for way, clear in clarity.items()}
        self._free = {
            situation.lexicon.get(tile, tile)
            for tile in situation.game.free_tiles
            if tile not in situation.lexicon and tile not in situation.lexicon.values()
        }

    def _weighted(self, doubts: Mapping[Item, float]) -> dict[Item, float]:
        return {item: doubt * self._urgency.get(item, 1) for item, doubt in doubts.items()}

    def _trust(self, way: str) -> float:
        tallies = (self._audience.ways[way], self._style.ways.get(way, (0, 0)))
        followed, missed = map(sum, zip(*tallies, strict=True))
        return float((followed + 3) / (followed + missed + 3))

    def _clear(self, part: Part) -> float:
        return self._clarity.get(part.way.rpartition("-")[2], 1.0)

    def _waste(self, phrase: Phrase) -> float:
        """What is lost when a colour or key burns out before all has been said about it."""
        if self._scenario.burnout == "never":
            return 0
        said = {part.item for part in phrase.parts if part.share > 0.5}
        left = sum(
            need
            for item, need in self._needs.items()
            if item[0] in phrase.colours and item not in said
        )
        for key, colour, room, _pips in self._aims:
            # After its errand to a relay, the figure must be spoken to once more.
            left += 8 * (room in self._relays and {key, colour} <= set(phrase.tiles))
        return left * (0.45 if self._scenario.burnout == "game" else 0.05)

    def _offers(self, book: Phrasebook) -> list[Offer]:
        offers = []
        for phrase in book.phrases(self._aims):
            price = sum(tile not in self._free for tile in phrase.tiles)
            if price <= self._situation.limit and is_in_stock(phrase.tiles, book.supply):
                worth = sum(
                    self._needs[part.item] * part.share * self._clear(part) for part in phrase.parts
                )
                offers.append(Offer(phrase, max(worth - self._waste(phrase), worth / 20), price))
        return offers

    def _score(self, draft: Draft, message: Message) -> float:
        situation = self._situation
        belief = self._reader.imagine(situation.game.deliver(message), situation)
        left = self._weighted(needs.doubts(belief, self._aims, situation.layout))
        clarity = {part.item: self._clear(part) for phrase in draft for part in phrase.parts}
        gains = {item: doubt - left[item] for item, doubt in self._doubts.items()}
        gain = sum(g * (clarity.get(item, 1) if g > 0 else 1) for item, g in gains.items())
        gain += sum(nagging * clarity.get(item, 0) for item, nagging in self._nagging.items())
        gain -= sum(map(self._waste, draft))
        if gain > (enough := self._enough()):
            # With time in hand, being plain matters more than saying much.
            plainness = min(clarity.values(), default=1)
            if not situation.past and all(about != "room" for _colour, about in clarity):
                # The first message shows how a room is named.
                plainness *= 0.8
            gain = enough * plainness + 0.05 * gain
        return gain - len(message) * self._price_of_a_tile()

    def _enough(self) -> float:
        """The gain that keeps pace, with a round to spare for corrections."""
        rounds = self._scenario.rounds - len(self._situation.past)
        is_steady = all(isinstance(part, SmallCrew | Dice) for part in self._scenario.specials)
        is_steady &= len(self._situation.symbols) == len(SYMBOLS)
        if not is_steady or rounds < 3 or self._audience.missed:
            return float("inf")
        return max(2.5, 0.9 * sum(self._needs.values()) / (rounds - 1))

    def _price_of_a_tile(self) -> float:
        rounds = self._scenario.rounds - len(self._situation.past)
        return 0.25 if self._scenario.budget and rounds > 2 else 0.01

    def plan(self) -> Utterance:
        situation = self._situation
        book = Phrasebook(situation, self._style, self._reader.belief, self._needs)
        is_solved = not self._audience.missed and _is_solved(self._aims, situation)
        if is_solved and book.supply["yes"] and situation.limit:
            nod = Phrase(("yes",), ())
            drafts: list[Draft] = [(nod,)]
        else:
            drafts = [*drafts_from(self._offers(book), book.supply, situation), ()]
        messages = {draft: lay_out(draft, self._style, situation) for draft in drafts}
        best = drafts[0]
        if len(drafts) > 1:
            best = max(messages, key=lambda draft: self._score(draft, messages[draft]))
        return Utterance(messages[best], best, self._aims)


def _is_solved(aims: tuple[Target, ...], situation: Situation) -> bool:
    layout = situation.layout
    return (
        not situation.seeks_relay
        and layout.figures == {aim.colour: aim.room for aim in aims}
        and all(layout.marked_at(aim.key) == (aim.colour,) for aim in aims)
        and all(aim.pips in (None, layout.die_of(aim.colour)) for aim in aims)
    )


def _urgencies(
    aims: tuple[Target, ...], relays: tuple[str, ...], situation: Situation
) -> dict[Item, float]:
    """Relays come first, and so do keys if the tiles for them are about to go."""
    urgent = {(aim.colour, "room"): 1.8 for aim in aims if aim.room in relays}
    if (refit := situation.scenario.refit) and len(situation.past) + 1 < refit.round:
        silent = Round((), situation.layout, situation.layout)
        later = situation.game.tiles_after([silent] * (refit.round - 1))
        if not set(later) >= {*situation.figures, *KEYS}:
            urgent |= {(aim.colour, "key"): 3.0 for aim in aims}
    return urgent


def plan_of(view: PuzzleView, audience: Audience, style: Style) -> Utterance:
    """The message for the round after those that `audience` has followed."""
    return _Deliberation(view, audience, style).plan()


class Speaker:
    """It draws no random numbers, and has no `remark`: the AI speaks through tiles alone."""

    def __init__(self, style: Style) -> None:
        self._style = style
        # Only a cache: an AI that joins in mid-game sends the same message.
        self._seen: tuple[object, ...] = ()

    def choose(self, view: PuzzleView) -> Action:
        if view.phase != "ai" or view.seat != AI:
            raise OptionError(_("The bot “ai” plays the AI, in its phase."))
        message = self._message(view)
        if view.mat != message[: len(view.mat)]:
            top = view.mat[-1]
            return f"lift {top.tile}"
        return message[len(view.mat)].action if len(view.mat) < len(message) else "send"

    def _message(self, view: PuzzleView) -> Message:
        now = (view.game, view.ship, view.solution, view.rounds, view.layout)
        if now != self._seen:
            if self._seen[:4] != (*now[:3], view.rounds[:-1]):
                self._audience = Audience(view, self._style)
            self._audience.follow(view, len(view.rounds))
            self._plan, self._seen = plan_of(view, self._audience, self._style), now
        return self._plan.message
