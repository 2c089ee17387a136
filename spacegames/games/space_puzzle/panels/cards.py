"""The start screen's choice of role and scenario, and what the partner has learnt."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from spacegames.app import html
from spacegames.core.i18n import _
from spacegames.core.match import HUMAN
from spacegames.games.space_puzzle.board.narration import heading
from spacegames.games.space_puzzle.panels.book import Entry, title_of
from spacegames.games.space_puzzle.rules.content import TUTORIALS, campaign
from spacegames.games.space_puzzle.rules.options import PuzzleOptions

ROLES = {"crew": ("ai", HUMAN), "ai": (HUMAN, "crew"), "people": (HUMAN, HUMAN)}
#: The party's settings that last from game to game.
SERIES = ("keep-ship", "swap")


def roles(seats: Sequence[str], *, is_fixed: bool) -> Markup:
    labels = {
        "crew": (_("Astronauts"), _("You read the tiles. The computer is the AI.")),
        "ai": (_("AI"), _("You lay the tiles. The computer plays the astronauts.")),
        "people": (_("Both roles"), _("One of you is the AI, and the others are the astronauts.")),
    }
    chosen = next((role for role, players in ROLES.items() if players == tuple(seats)), None)
    buttons = [
        html.button(
            label, "role", role, aria_pressed=str(role == chosen).lower(), disabled=is_fixed
        )
        for role, (label, _meaning) in labels.items()
    ]
    return html.join(
        html.tag("div", buttons, class_="sg-puzzle-roles", role="group", aria_label=_("Your role")),
        chosen and html.tag("small", labels[chosen][1]),
    )


def scenarios(
    game: PuzzleOptions, won: Mapping[str, str], own: Sequence[Entry], *, is_open: bool
) -> Markup:
    """The chosen scenario, which opens into the whole campaign."""
    count, total = sum(scenario.id in won for scenario in campaign()), len(campaign())
    chosen = html.tag(
        "button",
        html.tag("b", heading(game)),
        html.tag("small", _("Scenarios: {won} of {count} won").format(won=count, count=total)),
        html.tag("progress", value=count, max=total, aria_hidden="true"),
        html.icon("up" if is_open else "down"),
        type="button",
        class_="sg-button sg-puzzle-chosen",
        data_action="campaign",
        aria_expanded=str(is_open).lower(),
    )
    if not is_open:
        return chosen
    ours = [
        scenario_button(one.id, number, _(one.title), won.get(one.id), number == game.number)
        for number, one in enumerate(campaign(), start=1)
    ]
    theirs = [
        scenario_button(
            entry.key, html.icon("edit"), title_of(entry.scenario), entry.stored.result,
            entry.scenario == game.scenario,
        )
        for entry in own
    ]  # fmt: skip
    chapters = (
        (_("Your own scenarios"), theirs),
        (_("The tutorial"), ours[:TUTORIALS]),
        (_("The campaign, from easy to hard"), ours[TUTORIALS:]),
    )
    listed = [(html.tag("h3", title), buttons) for title, buttons in chapters if buttons]
    legend = html.muted(_("A star is for a win with a hard solution."))
    return html.join(chosen, html.tag("div", listed, legend, class_="sg-puzzle-list"))


def scenario_button(
    value: str, sign: object, title: str, result: str | None, is_chosen: bool = False
) -> Markup:
    return html.tag(
        "button",
        html.tag("i", sign),
        html.tag("span", title),
        bool(result) and html.icon("star" if result == "hard" else "tick"),
        type="button",
        class_="sg-button sg-puzzle-scenario",
        data_action="scenario",
        data_value=value,
        data_won=result or None,
        aria_label=_("{scenario} (won)").format(scenario=title) if result else title,
        aria_current=is_chosen and "true",
    )


def series(kept: Mapping[str, str]) -> Markup:
    labels = (_("Keep this ship for the next game"), _("Swap roles after each game"))
    return html.join(
        [html.switch(label, name, name in kept) for name, label in zip(SERIES, labels, strict=True)]
    )


def partner(noticed: Sequence[str]) -> Markup:
    question = _("Should the computer forget all it has learnt about this player?")
    return html.stack(
        [html.tag("p", sentence) for sentence in noticed]
        or html.muted(_("Nothing yet. After each game it learns how you use and read the tiles.")),
        html.muted(_("Players are told apart by the name that they give at the start.")),
        html.button(_("Make it forget"), "forget", symbol="delete", data_confirm=question),
    )
