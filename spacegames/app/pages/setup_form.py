"""The form beside a board that chooses the next game's options and players."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.app.session import Session
from spacegames.core.content import MAX_CONTENT_BYTES, without_files
from spacegames.core.errors import SpacegamesError
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.match import HUMAN, MAX_NAME_LENGTH, Match
from spacegames.core.registry import load
from spacegames.drawing.presenter import Setting, presenter_of

#: Stands in a list of choices for what the game has now, when that is none of them.
_AS_IT_IS = "as-it-is"


class SetupForm(Panel):
    """Holds a game, seats and names, starting from those of the match on the board."""

    def __init__(
        self,
        session: Session,
        match: Match,
        on_start: Callable[[], object],
    ) -> None:
        super().__init__(change=self._change, start=self._start, upload=self._upload)
        self._session, self._on_start = session, on_start
        self.follow(match)

    def follow(self, match: Match) -> None:
        self.game: Game = match.game
        self.seats = [
            match.seats[s] if not match.is_human(s) else HUMAN for s in range(match.game.seats)
        ]
        self.names = list(match.names)
        self._render()

    def _load(self, **changes: Any) -> None:
        game = self.game
        kept = {**game.options, **game.content}
        with without_files():
            self.game = load(game.name, **{**kept, **changes})
        presenter = presenter_of(self.game)
        newcomer = presenter.default_seats[-1]
        self.seats = (self.seats + [newcomer] * self.game.seats)[: self.game.seats]
        self.names = (self.names + [""] * self.game.seats)[: self.game.seats]

    def _change(self, event: Event) -> None:
        values = event.values
        self.seats = [values.get(f"seat-{seat}", was) for seat, was in enumerate(self.seats)]
        self.names = [values.get(f"name-{seat}", was) for seat, was in enumerate(self.names)]
        try:
            self._load(**self._changed_options(values))
        finally:
            self._render()

    def _changed_options(self, values: Mapping[str, str]) -> dict[str, Any]:
        changes: dict[str, Any] = {}
        for setting in presenter_of(self.game).settings(self.game):
            text = values.get(f"option-{setting.option}", _AS_IT_IS)
            if setting.kind == "switch" and text != _AS_IT_IS:
                changes[setting.option] = bool(text)
            elif setting.kind == "choice" and text not in (_AS_IT_IS, self._chosen(setting)):
                changes[setting.option] = json.loads(text)
        return changes

    def _chosen(self, setting: Setting) -> str:
        """Which choice the game has now. Content is stored whole, so compare the games."""
        game = self.game
        for _label, value in setting.choices:
            if setting.option not in game.content:
                if game.options.get(setting.option) == value:
                    return json.dumps(value)
                continue
            try:
                other = load(game.name, **{**game.options, **game.content, setting.option: value})
            except SpacegamesError:
                continue
            if other.content == game.content:
                return json.dumps(value)
        return _AS_IT_IS

    def _upload(self, event: Event) -> None:
        self._load(**{event.value: event.data})
        self._render()
        message = _("{filename} is in order. It applies from the next game.")
        self._session.tell(message.format(filename=event.filename), "news")

    def _start(self, event: Event) -> None:
        self._change(event)
        self._on_start()

    def _render(self) -> None:
        settings = presenter_of(self.game).settings(self.game)
        fields = [self._setting(setting) for setting in settings if setting.kind != "file"]
        seats = [self._seat(seat) for seat in range(self.game.seats)]
        uploads = [self._setting(setting) for setting in settings if setting.kind == "file"]
        form = html.form(
            fields,
            seats,
            html.submit(_("Start this game")),
            uploads,
            on_submit="start",
            on_change="change",
        )
        stand_ins = presenter_of(self.game).stand_ins(self.game)
        self.show(html.stack(form, stand_ins and html.note(stand_ins)))

    def _setting(self, setting: Setting) -> Markup:
        name = f"option-{setting.option}"
        if setting.kind == "switch":
            return html.switch(setting.label, name, bool(self.game.options.get(setting.option)))
        if setting.kind == "file":
            return html.upload(setting.label, "upload", MAX_CONTENT_BYTES, setting.option)
        choices = [(label, json.dumps(value)) for label, value in setting.choices]
        chosen = self._chosen(setting)
        if chosen == _AS_IT_IS:
            choices.append((_("Your own"), _AS_IT_IS))
        return html.select(setting.label, name, choices, chosen)

    def _seat(self, seat: int) -> Markup:
        game, player = self.game, self.seats[seat]
        choices: Sequence[tuple[str, str]] = [(_("A person"), HUMAN)]
        if game.bot_names:
            choices = [*choices, *presenter_of(game).bot_choices(game, seat)]
        if player not in [name for _label, name in choices]:
            choices = [*choices, (player, player)]
        return html.row(
            len(choices) > 1 and html.select(game.seat_name(seat), f"seat-{seat}", choices, player),
            player == HUMAN
            and html.field(_("Name"), f"name-{seat}", self.names[seat], maxlength=MAX_NAME_LENGTH),
        )
