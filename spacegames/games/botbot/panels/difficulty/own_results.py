"""The visitor's own plays, imported or from the companion, and the level that suits them."""

import json
from typing import TYPE_CHECKING, Any

import pandas as pd
from markupsafe import Markup

from spacegames.analysis import style
from spacegames.analysis.history.spreadsheet import spreadsheet_csv
from spacegames.app import html
from spacegames.app.panel import Event
from spacegames.core.errors import quoted
from spacegames.core.i18n import _, ngettext
from spacegames.games.botbot.analysis.advice import recommend_level
from spacegames.games.botbot.analysis.difficulty import difficulty_curve
from spacegames.games.botbot.analysis.own_plots import plot_own_results
from spacegames.games.botbot.analysis.play_logs.headers import FIELD_NAMES
from spacegames.games.botbot.analysis.play_logs.problems import MAX_LOG_BYTES, PlayLogError
from spacegames.games.botbot.analysis.play_logs.reading import (
    LoggedPlay,
    Reading,
    read_log,
    table_of,
)
from spacegames.games.botbot.panels.difficulty.section import Section
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name
from spacegames.store.database import Store
from spacegames.store.logged_plays import add_logged_plays, forget_logged_plays, logged_plays
from spacegames.store.plays import finished_plays

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage

_FEW_PLAYS = 5


def own_plays(store: Store, owner: str) -> pd.DataFrame:
    """A companion game that is also in an imported log counts once."""
    plays = [LoggedPlay(**play) for play in logged_plays(store, owner)]
    logged = [(str(play.date), *play[1:4]) for play in plays]
    for game in finished_plays(store, "botbot", owner):
        day = game.finished_at.astimezone().date()
        level, score, botbot, won = (game.result[field] for field in LoggedPlay._fields[1:5])
        if (key := (str(day), level, score, botbot)) in logged:
            logged.remove(key)
        else:
            plays.append(LoggedPlay(day, level, score, botbot, won, game.names[0], ""))
    return table_of(plays)


class OwnResults(Section):
    is_wide = True

    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(page)
        self.set_class("sg-own-results")
        self.handlers.update(
            upload=self._upload,
            answer=self._answer,
            player=self._choose_player,
            forget=self._forget,
            export=self._export,
        )
        #: The latest upload, and the answers given about it so far.
        self._file = Event()
        self._answers: dict[str, Any] = {}
        self._offered: dict[str, tuple[str, Any]] = {}
        self._news: list[object] = []

    def content(self) -> object:
        owner = self.page.visitor.id
        plays = own_plays(self.page.store, owner)
        names = sorted(set(plays["player"]) - {""}, key=str.casefold)
        player = self.page.query.get("player")
        chosen = plays[plays["player"] == player] if len(names) > 1 and player in names else plays
        players = [(_("Everyone"), ""), *((name, name) for name in names)]
        invitation = _(
            "Upload your log of games against Botbot to see them on the curves, and to find "
            "the level that suits you. Games finished with the companion on this device count too."
        )
        formats = _(
            "CSV, TSV, Excel (.xlsx), or an export of BG Stats or BoardGameGeek, up to {size} MB. "
            "A table needs the columns Difficulty and Score; Date, Botbot score and Won are read "
            "if they are there."
        )
        forget = html.button(
            _("Remove imported plays"),
            "forget",
            style="quiet",
            symbol="delete",
            data_confirm=_("Remove all the plays that you have imported?"),
        )
        return html.card(
            _("Your own results"),
            len(names) > 1
            and html.select(_("Player"), "player", players, player, data_action="player"),
            self._findings(chosen) if len(chosen) else html.tag("p", invitation),
            html.row(
                html.upload(_("Upload a log of plays"), "upload", MAX_LOG_BYTES),
                bool(len(plays)) and html.button(_("Table as CSV"), "export", symbol="download"),
                bool(logged_plays(self.page.store, owner)) and forget,
            ),
            bool(self._news) and html.tag("div", self._news, class_="sg-stack", role="alert"),
            html.muted(formats.format(size=MAX_LOG_BYTES // 1_000_000)),
        )

    def _findings(self, plays: pd.DataFrame) -> Markup:
        if plays["score"].isna().all():
            return html.note(_("None of these plays has your score, so they cannot be placed."))
        curve = difficulty_curve(self.page.model)
        picture = self.figure(
            lambda table, ax: plot_own_results(table, curve, ax),
            plays,
            _("Your plays on the curves"),
            height=4.2,
        )
        return html.grid(html.tag("div", picture), _advice(recommend_level(plays, curve)), cell=420)

    def _upload(self, event: Event) -> None:
        self._file, self._answers = event, {}
        self._import()

    def _answer(self, event: Event) -> None:
        # A second tap may bring the answer to a question that is settled.
        if event.value in self._offered:
            question, answer = self._offered[event.value]
            is_part = isinstance(answer, dict)
            self._answers[question] = (
                self._answers.get(question, {}) | answer if is_part else answer
            )
            self._import()

    def _import(self) -> None:
        self._offered = {}
        try:
            reading = self._read()
        except PlayLogError as problem:
            self._news = self._ask(problem)
        else:
            new = add_logged_plays(
                self.page.store, self.page.visitor.id, (play._asdict() for play in reading.plays)
            )
            counts = _("Plays in {file}: {read}. New: {new}.").format(
                file=self._file.filename, read=len(reading.plays), new=new
            )
            remarks = map(html.note, (*_columns(reading), *reading.remarks))
            self._news = [html.note(counts, kind="good"), *remarks]
        if not self._offered:
            self._file = Event()
        self.refresh()

    def _read(self) -> Reading:
        reading = read_log(self._file.data, **self._answers)
        if reading.doubts and "trust" not in self._answers:
            answers = {_("Go by the scores"): "scores", _("Keep it as written"): "outcome"}
            lines = (*reading.doubts, *_columns(reading))
            raise PlayLogError(*lines, question="trust", answers=answers)
        return reading

    def _ask(self, problem: PlayLogError) -> list[object]:
        buttons = []
        for label, answer in problem.answers.items():
            key = json.dumps([problem.question, answer])
            self._offered[key] = (str(problem.question), answer)
            buttons.append(html.button(label, "answer", key))
        heading = (
            _("One question before {file} is imported.")
            if buttons
            else _("Nothing was imported from {file}.")
        )
        title = html.tag("b", heading.format(file=self._file.filename))
        lines = [(html.tag("br"), line) for line in problem.lines]
        note = html.note(title, lines, kind="info" if buttons else "problem")
        return [note, bool(buttons) and html.row(buttons)]

    def _choose_player(self, event: Event) -> None:
        self.page.set_query(player=event.value)
        self.refresh()

    def _forget(self, _event: Event) -> None:
        forget_logged_plays(self.page.store, self.page.visitor.id)
        self._news = []
        self.refresh()

    def _export(self, _event: Event) -> None:
        plays = own_plays(self.page.store, self.page.visitor.id)
        table = plays.assign(date=plays["date"].dt.strftime("%Y-%m-%d")).set_index("date")
        self.page.bridge.download("botbot-plays.csv", spreadsheet_csv(table))


def _columns(reading: Reading) -> list[str]:
    """A sentence on which column was taken for what. An export has none."""
    taken = [
        _("{name} for {field}").format(name=quoted(title), field=_(FIELD_NAMES[field]))
        for title, field in reading.columns.items()
    ]
    return [_("Columns read: {columns}.").format(columns=", ".join(taken))] if taken else []


def _advice(advice: pd.DataFrame) -> Markup:
    levels: dict[Any, Any] = advice.to_dict("index")
    level = next(level for level, row in levels.items() if row["recommended"])
    best, used = levels[level], advice.attrs["plays_used"]
    chance = _(
        "You would win about {chance} of your games there, probably between {low} and {high}. "
        "No other level comes closer to an even match."
    ).format(**{column: style.percent(best[column]) for column in ("chance", "low", "high")})
    fits, index = advice["best_fit"].to_numpy(), DIFFICULTIES.index(level)
    shares = {"easier": fits[:index].sum(), "this": fits[index], "harder": fits[index + 1 :].sum()}
    certainty = _(
        "How sure is that? The best fit is this level with a chance of {this}, "
        "an easier one with {easier} and a harder one with {harder}."
    ).format(**{name: style.percent(share) for name, share in shares.items()})
    basis = ngettext(
        "This rests on your one play with a score.",
        "This rests on your latest {count} plays with a score.",
        used,
    )
    caveats = [
        basis.format(count=used),
        _("That is few, so take it as a first guess.") if used < _FEW_PLAYS else "",
        _("The ranges hold with 90% probability."),
        _("The curves use our stand-in values; Botbot’s scores in your log correct them.")
        if advice.attrs["stand_ins"]
        else "",
    ]
    rows = [
        (
            html.tag("b" if row["recommended"] else "span", difficulty_name(name)),
            _("{wins} of {games}").format(wins=row["wins"], games=row["plays"])
            if row["plays"]
            else "–",
            [style.percent(row["chance"]), " ", html.tag("span", _range(row), class_="sg-muted")],
        )
        for name, row in levels.items()
    ]
    header = (_("Difficulty"), _("Won"), _("Chance to win"))
    return html.stack(
        html.tag("h3", _("Recommended level: {level}").format(level=difficulty_name(level))),
        html.tag("p", chance),
        html.table(header, rows),
        html.tag("p", certainty),
        html.muted(" ".join(filter(None, caveats))),
    )


def _range(row: dict[str, float]) -> str:
    return f"({row['low'] * 100:.0f}–{style.percent(row['high'])})".replace(" ", "\xa0")
