"""The visitor's own levels: made to measure or by hand, and played with one tap."""

from functools import partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.panel import Event
from spacegames.app.timers import Job
from spacegames.core.errors import OptionError
from spacegames.core.i18n import _, percent
from spacegames.games.botbot.analysis.tailoring import tailored_level
from spacegames.games.botbot.board.words import solo_title
from spacegames.games.botbot.panels.difficulty.section import Follower
from spacegames.games.botbot.panels.own_levels import address_to_play, forget_level, save_level
from spacegames.games.botbot.rules.cards import PIECE_CARDS, SOLO_CARDS
from spacegames.games.botbot.rules.levels import MAX_BASE, MAX_DECK, Level, LevelSource
from spacegames.games.botbot.rules.scoring import difficulty_name

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage

_CHANCES = (0.1, 0.25, 0.33, 0.5, 0.67, 0.75, 0.9)


def play_button(level: str, style: html.ButtonStyle = "plain") -> Markup:
    spoken = _("Play {level}").format(level=difficulty_name(level))
    return html.button(_("Play"), "play", level, style=style, symbol="play", aria_label=spoken)


class LevelMaker(Follower):
    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(page, make=self._make, play=self._play)
        self._job = Job(page.session, self)
        #: The name of the level that was last made here.
        self.made = ""

    def make_button(self, chance: float) -> Markup:
        label = _("Make me a level that I win {chance} of the time").format(chance=percent(chance))
        return html.button(_("Working it out …") if self._job.is_pending else label, "make", chance)

    def recipe(self, level: Level) -> str:
        parts = [_("Botbot starts with {base} points.").format(base=level.base)]
        parts += [_("It scores the very-hard bonus.")] * level.bonus
        if level.deck != SOLO_CARDS:
            parts.append(_("Its solo cards: {cards}.").format(cards=" ".join(map(str, level.deck))))
        return " ".join(parts)

    def entry(self, level: Level, *buttons: Markup) -> Markup:
        facts = [self.recipe(level)]
        advice = self.page.answer.advice if self.page.has_answer else None
        if advice is not None and level.name in advice.index:
            chance = percent(advice["chance"][level.name])
            facts.append(_("You win about {chance}.").format(chance=chance))
        text = html.tag("div", difficulty_name(level.name), html.muted(" ".join(facts)))
        return html.tag("li", text, play_button(level.name), buttons)

    def keep(self, level: LevelSource) -> None:
        self.made = save_level(self.page.notes, level).name
        self.page.reload()

    def _make(self, event: Event) -> None:
        answer = self.page.answer
        model = answer.model.changed(correction=answer.correction.to_data())
        self._job.start(partial(tailored_level, answer.plays, float(event.value), model), self.keep)
        self.follow()

    def _play(self, event: Event) -> None:
        own = {level.name: level for level in self.page.levels}
        self.page.session.go(address_to_play(self.page.notes, own.get(event.value, event.value)))


class OwnLevels(LevelMaker):
    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(page)
        self.handlers.update(chance=self._choose, build=self._build, remove=self._remove)
        self._chance = 0.5

    def follow(self) -> None:
        rows = [self.entry(level, _remove_button(level)) for level in self.page.levels]
        chances = [(percent(chance), chance) for chance in _CHANCES]
        making: object = html.muted(_("Add a play with your score, and we make a level to fit."))
        if self.page.has_answer and self.page.answer.level:
            choice = html.select(
                _("Chance to win"), "c", chances, self._chance, data_action="chance"
            )
            making = html.tag(
                "div", choice, self.make_button(self._chance), class_="sg-row sg-look-up"
            )
        self.show(
            html.card(
                None,
                bool(rows) and html.tag("ul", rows, class_="sg-lab-entries"),
                making,
                html.muted(_("These are house rules, and tick no printed challenge.")),
                html.fold("build", _("Build one by hand"), _form()),
            )
        )

    def _choose(self, event: Event) -> None:
        self._chance = float(event.value)
        self.follow()

    def _build(self, event: Event) -> None:
        typed = event.values
        numbers = [typed[name].strip() or "0" for name in ("base", *map(str, SOLO_CARDS))]
        if not all(text.isdecimal() and len(text) <= 3 for text in numbers):
            raise OptionError(_("Base points and numbers of cards are whole numbers."))
        base, *counts = map(int, numbers)
        if sum(counts) > MAX_DECK:
            raise OptionError(_("A deck has at most {limit} cards.").format(limit=MAX_DECK))
        deck = [
            card for card, count in zip(SOLO_CARDS, counts, strict=True) for _copy in range(count)
        ]
        self.keep(
            {"name": typed["name"], "base": base, "bonus": bool(typed["bonus"]), "deck": deck}
        )

    def _remove(self, event: Event) -> None:
        forget_level(self.page.notes, event.value)
        self.page.reload()


def _remove_button(level: Level) -> Markup:
    sure = _("Remove {play}?").format(play=difficulty_name(level.name))
    ui = {"aria_label": sure, "data_confirm": sure}
    return html.button("", "remove", level.name, style="quiet", symbol="delete", **ui)


def _form() -> Markup:
    counts = [
        html.field(solo_title(card), str(card), 1, "number", min=int(card in PIECE_CARDS))
        for card in SOLO_CARDS
    ]
    return html.form(
        html.row(
            html.field(_("Name"), "name", required=True, maxlength=24),
            html.field(_("Base points"), "base", 40, "number", min=0, max=MAX_BASE, required=True),
        ),
        html.switch(_("Very-hard bonus"), "bonus", False),
        html.muted(_("How many of each solo card?")),
        html.grid(counts, cell=130),
        html.row(html.submit(_("Save"))),
        on_submit="build",
    )
