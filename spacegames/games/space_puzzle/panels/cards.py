"""The cards beside the board: the scenarios with the visitor's progress, and the partner."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from spacegames.app import html
from spacegames.core.i18n import _
from spacegames.core.match import HUMAN
from spacegames.games.space_puzzle.rules.content import TUTORIALS, campaign
from spacegames.games.space_puzzle.rules.options import PuzzleOptions

ROLES = {"crew": ("ai", HUMAN), "ai": (HUMAN, "crew"), "people": (HUMAN, HUMAN)}


def scenarios(
    game: PuzzleOptions, seats: Sequence[str], won: Mapping[str, str], query: Mapping[str, str]
) -> Markup:
    count = sum(scenario.id in won for scenario in campaign())
    labels = {"crew": _("Astronauts"), "ai": _("AI"), "people": _("Both roles")}
    roles = [
        html.button(
            labels[role],
            "role",
            role,
            style="primary" if tuple(seats) == players else "plain",
            aria_pressed=str(tuple(seats) == players).lower(),
        )
        for role, players in ROLES.items()
    ]
    switches = html.form(
        html.switch(_("Keep this ship for the next game"), "keep-ship", "keep-ship" in query),
        html.switch(_("Swap roles after each game"), "swap", "swap" in query),
        on_change="choose",
    )
    buttons = [_scenario_button(number, game, won) for number in range(1, len(campaign()) + 1)]
    return html.fold(
        "scenarios",
        _("Scenarios: {won} of {count} won").format(won=count, count=len(campaign())),
        html.tag("div", buttons, class_="sg-puzzle-map"),
        html.muted(
            _("1 to {last} are the tutorial. Gold is for a win with a hard solution.").format(
                last=TUTORIALS
            )
        ),
        html.muted(_("Start afresh in this role:")),
        html.tag("div", roles, class_="sg-toolbar"),
        switches,
        is_open=True,
    )


def _scenario_button(number: int, game: PuzzleOptions, won: Mapping[str, str]) -> Markup:
    scenario = campaign()[number - 1]
    result, name = won.get(scenario.id), f"{number}. {_(scenario.title)}"
    return html.button(
        str(number),
        "scenario",
        scenario.id,
        symbol="tick" if result else None,
        data_won=result,
        title=name,
        aria_label=_("{scenario} (won)").format(scenario=name) if result else name,
        aria_current=number == game.number and "true",
    )


def partner(noticed: Sequence[str]) -> Markup:
    question = _("Should the computer forget all it has learnt about this player?")
    return html.fold(
        "habits",
        _("What your partner has learnt"),
        [html.tag("p", sentence) for sentence in noticed]
        or html.muted(_("Nothing yet. After each game it learns how you use and read the tiles.")),
        html.muted(_("Players are told apart by the name under “Players and options”.")),
        html.button(_("Make it forget"), "forget", symbol="delete", data_confirm=question),
    )
