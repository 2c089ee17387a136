"""Each kind of entry that can be corrected: how it is listed, its form, and what that reports."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from spacegames.app import html
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.state import Action
from spacegames.games.botbot.board import narration, words
from spacegames.games.botbot.panels.changes import figure_name, order_title
from spacegames.games.botbot.rules import mending, notation
from spacegames.games.botbot.rules.cards import FESTIVAL_CARD, FESTIVAL_SEARCH, PIECE_CARDS
from spacegames.games.botbot.rules.challenges import CHARACTERS
from spacegames.games.botbot.rules.content import MAX_POINTS
from spacegames.games.botbot.rules.mending import Delivery
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name

Values = Mapping[str, str]


class Entry(ABC):
    """The moves of a match from `start` up to `end`. `told` is how they fill the form."""

    title: str
    summary: str
    told: dict[str, str]

    def __init__(self, match: Match, start: int) -> None:
        self.match, self.start, self.end = match, start, start + 1
        self.state = mending.positions(match)[start]
        self.report = notation.parse(match.moves[start].action)

    @abstractmethod
    def fields(self, values: Values) -> object: ...

    @abstractmethod
    def reports(self, values: Values) -> list[Action]: ...

    def delivery(self, values: Values) -> Delivery | None:
        return None


class SetUp(Entry):
    def __init__(self, match: Match, start: int) -> None:
        super().__init__(match, start)
        self.title, self.summary = _("Level and character"), narration.subheading(self.state)
        self.told = {"level": self.state.botbot.difficulty, "character": str(self.state.character)}

    def fields(self, values: Values) -> object:
        # A house rule belongs to the game's options, which no move can change.
        levels = [values["level"]] if self.state.botbot.house_rule else DIFFICULTIES
        return [
            _select(_("Difficulty"), "level", [(difficulty_name(x), x) for x in levels], values),
            _select(_("Your character"), "character", _numbers(CHARACTERS), values),
        ]

    def reports(self, values: Values) -> list[Action]:
        changed = (name for name, told in self.told.items() if values[name] != told)
        return [*(f"{name} {values[name]}" for name in changed), "start"]


class OrderCard(Entry):
    def __init__(self, match: Match, start: int) -> None:
        super().__init__(match, start)
        self.piece, self.order = narration.next_order(self.state)
        self.title = order_title(self.piece, self.order)
        self.summary = words.card_text(self.report.numbers)
        self.told = dict(
            zip(("first", "second"), [*map(str, self.report.numbers), ""], strict=False)
        )

    def fields(self, values: Values) -> object:
        points = _numbers(range(MAX_POINTS + 1))
        or_none = [(_("No second slot"), ""), *points]
        fields = [
            _select(_("Points on the first slot"), "first", points, values),
            _select(_("Points on the second slot"), "second", or_none, values),
        ]
        turns = [
            (narration.heading(state), str(turn))
            for turn, state in mending.your_turns(self.match).items()
            if self.order in state.botbot.open_range
        ]
        if turns:
            told = mending.delivery_of(self.match, self.piece, self.order)
            slot, turn = ("", turns[-1][1]) if told.slot is None else (told.slot, told.turn)
            values = {"slot": str(slot), "turn": str(turn), **values}
            slots = [(_("not on this order"), ""), (_("first slot"), "0"), (_("second slot"), "1")]
            fields.append(_select(figure_name("player", self.piece), "slot", slots, values))
            fields.append(_select(_("Placed in"), "turn", turns, values))
        return html.tag("div", fields, class_="sg-pairs")

    def reports(self, values: Values) -> list[Action]:
        return [notation.order_report(tuple(int(values[n]) for n in self.told if values[n]))]

    def delivery(self, values: Values) -> Delivery | None:
        meant = told = mending.delivery_of(self.match, self.piece, self.order)
        if values.get("slot"):
            meant = told._replace(slot=int(values["slot"]), turn=int(values["turn"]))
        elif "slot" in values:
            meant = told._replace(slot=None)
        return None if meant == told else meant


class BotbotsTurn(Entry):
    """The solo card, and the answer about what it bought."""

    def __init__(self, match: Match, start: int) -> None:
        super().__init__(match, start)
        card = self.report.numbers[0]
        self.title, self.summary = narration.heading(self.state), _solo_name(card)
        self.told = {"solo": str(card), "card": "farm", "spot": "0"}
        if card not in PIECE_CARDS and self.end < len(match.moves):
            answer = notation.parse(match.moves[self.end].action)
            self.told["card"] = _without_spot(answer)
            self.told["spot"] = str(FESTIVAL_SEARCH.index(answer.spot) if answer.spot else 0)
            self.summary += f" · {_answer_text(card, answer)}"
            self.end += 1

    def fields(self, values: Values) -> object:
        cards = [(_solo_name(card), str(card)) for card in dict.fromkeys(self.state.botbot.deck)]
        fields, card = [_select(_("Solo card"), "solo", cards, values)], int(values["solo"])
        if card not in PIECE_CARDS:
            legal = map(notation.parse, self.state.apply(f"solo {card}").legal_actions())
            answers = {_answer_text(card, answer): _without_spot(answer) for answer in legal}
            fields.append(_select(_("Botbot bought"), "card", list(answers.items()), values))
        if card == FESTIVAL_CARD and notation.parse(values["card"]).verb == "festival":
            spots = [(narration.card_name(spot), str(n)) for n, spot in enumerate(FESTIVAL_SEARCH)]
            fields.append(_select(_("The festival was"), "spot", spots, values))
        return fields

    def reports(self, values: Values) -> list[Action]:
        card, answer = int(values["solo"]), values["card"]
        if card == FESTIVAL_CARD and (report := notation.parse(answer)).verb == "festival":
            spot, face = FESTIVAL_SEARCH[int(values["spot"])], report.face
            answer = notation.festival_report(spot, ships=face.ships, bonus=face.points > 0)
        return [f"solo {card}"] + [answer] * (card not in PIECE_CARDS)


class Total(Entry):
    def __init__(self, match: Match, start: int) -> None:
        super().__init__(match, start)
        self.title, self.summary = _("Your total"), str(self.report.numbers[0])
        self.told = {"score": self.summary}

    def fields(self, values: Values) -> object:
        limits = {"min": 0, "max": notation.MAX_SCORE, "required": True}
        return html.field(_("Your final score"), "score", values["score"], "number", **limits)

    def reports(self, values: Values) -> list[Action]:
        if not values["score"].strip().isdecimal():
            raise SpacegamesError(_("Enter your score as a whole number."))
        return [f"score {int(values['score'])}"]


_KINDS: dict[str, type[Entry]] = {
    "start": SetUp,
    "order": OrderCard,
    "solo": BotbotsTurn,
    "score": Total,
}


def entries_of(match: Match) -> list[Entry]:
    kinds = (_KINDS.get(action.partition(" ")[0]) for action in match.history)
    return [kind(match, start) for start, kind in enumerate(kinds) if kind]


def _select(label: str, name: str, choices: Sequence[tuple[str, str]], values: Values) -> Markup:
    return html.select(label, name, choices, values[name])


def _numbers(numbers: Sequence[int]) -> list[tuple[str, str]]:
    return [(str(number), str(number)) for number in numbers]


def _solo_name(card: int) -> str:
    return f"{card}: {words.solo_title(card)}"


def _without_spot(answer: notation.Report) -> Action:
    if answer.verb == "festival":
        return notation.festival_report(None, ships=answer.face.ships, bonus=answer.face.points > 0)
    return notation.farm_report(sum(answer.numbers)) if answer.verb == "farm" else answer.verb


def _answer_text(card: int, answer: notation.Report) -> str:
    if answer.verb == "gap":
        return _("The village is empty") if card == FESTIVAL_CARD else _("The slot is empty")
    face = answer.face
    parts = [_("A festival") if face.festival else _("A farm card")]
    parts += [_("ship order")] * face.ships + [words.points_text(face.points)] * bool(face.points)
    return ", ".join(parts)
