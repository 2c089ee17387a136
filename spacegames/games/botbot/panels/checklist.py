"""The 18 challenges at each of the four difficulties, as a lasting checklist."""

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.core.errors import check_choice
from spacegames.core.i18n import N_, _
from spacegames.core.match import HUMAN
from spacegames.games.botbot.rules.challenges import CHALLENGES, challenge_label
from spacegames.games.botbot.rules.scoring import DIFFICULTIES, difficulty_name
from spacegames.store.notes import Note, Notes
from spacegames.store.plays import counted_plays

#: A list of cells, each written as "challenge:difficulty".
TICKED_BY_HAND = Note(
    "botbot/challenges", 1, list[str], [], merge=lambda old, new: sorted({*old, *new})
)
CELLS = tuple(f"{name}:{level}" for name in CHALLENGES for level in DIFFICULTIES)

#: Where a tick comes from, each with its sign. A later source covers an earlier one.
_SOURCES = {
    "suna-valo": (N_("won in the practice edition"), "play"),
    "hand": (N_("ticked by hand"), "tick"),
    "botbot": (N_("won with the companion"), "tick"),
}


def ticks(notes: Notes) -> dict[str, str]:
    """Each cell that is ticked, with its source. Deleting or undoing a game unticks its cells."""
    found = {}
    for source in _SOURCES:
        if source == "hand":
            cells = notes.get(TICKED_BY_HAND)
        else:
            cells = [
                f"{name}:{play.result['difficulty']}"
                for play in counted_plays(notes.store, source, notes.owner)
                if play.seats == [HUMAN]
                for name in play.result["challenges"].split()
            ]
        found.update(dict.fromkeys(cells, source))
    return found


class Checklist(Panel):
    """Call `refresh` when a game has ended, or has been taken back from its end."""

    def __init__(self, notes: Notes, *, is_open: bool = False) -> None:
        super().__init__(tick=self._toggle)
        self._notes, self._is_open = notes, is_open
        self.refresh()

    def refresh(self) -> None:
        ticked = ticks(self._notes)
        levels = [html.tag("span", difficulty_name(level)) for level in DIFFICULTIES]
        rows = [
            [challenge_label(name), *(_cell(name, level, ticked) for level in DIFFICULTIES)]
            for name in CHALLENGES
        ]
        legend = [
            html.row(html.tag("span", html.icon(sign), data_by=source), html.muted(_(words)))
            for source, (words, sign) in reversed(_SOURCES.items())
        ]
        advice = _("Games that you win here are ticked for you. Tap a box to tick it yourself.")
        content = html.stack(html.muted(advice), html.table(["", *levels], rows), legend)
        title = _("Challenges: {done} of {all}").format(done=len(ticked), all=len(CELLS))
        content = html.tag("div", content, class_="sg-checklist")
        self.show(html.fold("challenges", title, content, is_open=self._is_open))

    def _toggle(self, event: Event) -> None:
        check_choice(_("challenge"), event.value, CELLS)
        by_hand = set(self._notes.get(TICKED_BY_HAND))
        self._notes.set(TICKED_BY_HAND, sorted(by_hand ^ {event.value}))
        self.refresh()


def _cell(name: str, level: str, ticked: dict[str, str]) -> Markup:
    cell = f"{name}:{level}"
    source = ticked.get(cell)
    words, sign = _SOURCES[source] if source else ("", None)
    return html.button(
        "",
        "tick",
        cell,
        symbol=sign,
        role="checkbox",
        aria_checked="true" if source else "false",
        aria_label=f"{challenge_label(name)}, {difficulty_name(level)}",
        title=_(words) or None,
        data_by=source,
        disabled=source == "botbot",
    )
