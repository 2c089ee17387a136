"""The top of the page: your level, the score that it asks for, and what that rests on."""

from markupsafe import Markup

from spacegames.app import html
from spacegames.core.i18n import _, ngettext, percent
from spacegames.games.botbot.panels.difficulty.answer import Answer
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name

_FEW_PLAYS = 5


def span(low: object, high: object) -> str:
    return f"{low}\u2060–\u2060{high}".replace(" ", "\xa0")


def chance_span(low: float, high: float) -> str:
    return span(f"{100 * low:.0f}", percent(high))


def headline(answer: Answer, play: object) -> list[object]:
    if answer.advice is None or answer.level is None:
        scores = answer.needed["50%"]
        figures = [_figure(difficulty_name(level), scores[level]) for level in DIFFICULTIES]
        return [
            html.tag("h2", _("The score for an even chance")),
            html.tag("div", figures, class_="sg-lab-figures sg-lab-four"),
            basis(answer),
        ]
    row, needed = answer.advice.to_dict("index")[answer.level], answer.needed.loc[answer.level]
    figures = [
        _figure(_("You need about"), needed["50%"], span(needed["low"], needed["high"])),
        _figure(_("You score about"), round(answer.advice.attrs["form"])),
        _figure(_("You win"), percent(row["chance"]), chance_span(row["low"], row["high"])),
    ]
    name = difficulty_name(answer.level)
    title = html.tag("h2", html.tag("small", _("Your level")), " ", name, data_long=len(name) > 11)
    return [
        html.tag("div", title, play, class_="sg-lab-level"),
        html.tag("div", figures, class_="sg-lab-figures"),
        basis(answer),
    ]


def _figure(label: str, value: object, doubt: str = "") -> Markup:
    parts = (html.tag("span", label), " ", html.tag("b", value), " ", html.tag("span", doubt), " ")
    return html.tag("p", parts)


def basis(answer: Answer) -> Markup:
    """One sentence on how log and model get on."""
    games, points = answer.correction.games, round(abs(answer.correction.shift))
    if answer.correction.disagrees:
        text = (
            _("Your Botbot scores about {points} points less than our model expects.")
            if answer.correction.shift < 0
            else _("Your Botbot scores about {points} points more than our model expects.")
        )
        return html.note(text.format(points=points), " ", _("These figures follow your log."))
    if surprise := _surprising_wins(answer):
        return html.note(surprise)
    if games:
        text = ngettext(
            "Fitted to Botbot's score in one game.",
            "Fitted to Botbot's scores in {count} games.",
            games,
        )
        return html.muted(text.format(count=games))
    if answer.model.stand_ins:
        return html.muted(_("This rests on our stand-ins until you log Botbot's scores."))
    return html.muted(_("This rests on the values that you entered."))


def _surprising_wins(answer: Answer) -> str:
    """Wins and losses can contradict the curves, but only Botbot's scores correct them."""
    plays = answer.plays.dropna(subset=["score", "won"])
    plays = plays[plays["botbot_score"].isna() & plays["difficulty"].isin(answer.curve.columns)]
    chances = list(map(answer.chance_with, plays["score"], plays["difficulty"]))
    won, expected = int(plays["won"].sum()), sum(chances)
    if abs(won - expected) <= 1 + 2 * sum(chance * (1 - chance) for chance in chances) ** 0.5:
        return ""
    return _(
        "You won {won} of {games} where our model expects {expected}. "
        "Log Botbot's scores too, and the figures will follow them."
    ).format(won=won, games=len(plays), expected=round(expected))


def caveats(answer: Answer) -> Markup:
    sentences = [_("The ranges hold with 90% probability.")]
    if answer.advice is not None and answer.level:
        used = answer.advice.attrs["plays_used"]
        rests = ngettext(
            "Your chances rest on one play with your score.",
            "Your chances rest on {count} plays, and follow your present form.",
            used,
        )
        sure = _("We are {chance} sure that no level is a more even match than {level}.")
        fit = percent(answer.advice["best_fit"][answer.level])
        sentences += [
            rests.format(count=used),
            _("That is few, so take it as a first guess.") if used < _FEW_PLAYS else "",
            sure.format(level=difficulty_name(answer.level), chance=fit),
        ]
    return html.muted(" ".join(filter(None, sentences)))
