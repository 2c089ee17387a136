"""A party's one invitation: as its members show it, and as a newcomer opens it."""

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.faces import person_face, robot_face
from spacegames.app.page import Page
from spacegames.app.pages.known_players import NAME_NOTE
from spacegames.app.panel import Event, Panel
from spacegames.app.routes import address_of
from spacegames.app.share import share_card
from spacegames.app.timers import Watch
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.core.match import MAX_NAME_LENGTH, clean_name
from spacegames.drawing.narration import display_names
from spacegames.drawing.presenter import presenter_of
from spacegames.drawing.svg import to_svg
from spacegames.store.codes import code_for
from spacegames.store.parties import Invitation, Party, join, read_invitation
from spacegames.store.topics import Topic


def join_address(party: Party) -> str:
    return address_of("index", join=party.invitation())


def invitation_card(page: Page, party: Party) -> Markup:
    target = join_address(party)
    return share_card(page.visitor.address, target, code_for(page.store, target))


class JoinForm(Panel):
    """Opening an invitation changes nothing: only a tap takes a seat."""

    def __init__(self, page: Page, invitation: str) -> None:
        super().__init__(join=self._join)
        self._page, self._invitation = page, invitation
        self._name = page.notes.get(NAME_NOTE)
        self._render()
        Watch(page.session, self, self._render).start(Topic("invitation", invitation))

    def _read(self) -> Invitation:
        return read_invitation(self._page.store, self._invitation, self._page.visitor.id)

    def _render(self) -> None:
        found = self._read()
        game = found.match.game
        presenter = presenter_of(game)
        cover = html.tag(
            "div", Markup(to_svg(presenter.cover())), class_="sg-cover", aria_hidden="true"
        )
        back = found.token and html.link_button(
            _("Back to the table"), address_of(game.name, table=found.token), style="primary"
        )
        self.show(
            html.tag(
                "section",
                cover,
                html.stack(
                    html.tag("h2", presenter.title()),
                    found.is_host
                    and html.note(_("This is your invitation, as your guests see it.")),
                    (found.is_host or found.is_seated) and back,
                    not found.is_seated and self._form(found),
                ),
                class_="sg-card sg-join",
            )
        )

    def _form(self, found: Invitation) -> Markup:
        match = found.match
        names = display_names(match.game, match.seats, match.names)
        # Enter takes the only free seat.
        only = str(min(found.free)) if len(found.free) == 1 else "?"
        seats = [
            html.tag(
                "div",
                person_face(seat) if match.is_human(seat) else robot_face(match.seats[seat]),
                html.tag("b", name),
                seat in found.free
                and html.button(
                    _("Take this seat"),
                    "join",
                    seat,
                    style="primary",
                    aria_label=_("Take this seat: {player}").format(player=name),
                ),
                class_="sg-place",
            )
            for seat, name in enumerate(names)
        ]
        return html.form(
            html.field(_("Your name"), "name", self._name, maxlength=MAX_NAME_LENGTH),
            html.tag("input", type="hidden", name="only", value=only),
            seats,
            not found.free and html.muted(_("No seat is free just now.")),
            html.button(
                _("Just watch"), "join", "watch", style="plain" if found.free else "primary"
            ),
            on_submit="join",
        )

    def _join(self, event: Event) -> None:
        page, choice = self._page, event.value or event.values.get("only", "?")
        if choice == "?":
            return
        seat, match = None if choice == "watch" else int(choice), self._read().match
        name = clean_name(event.values.get("name", ""))
        if seat is not None and not (name or any(match.names[seat : seat + 1])):
            raise SpacegamesError(_("Type your name first, so that the others know who you are."))
        token = join(page.store, self._invitation, page.visitor.id, name, seat)
        if name:
            page.notes.set(NAME_NOTE, name)
        page.session.go(address_of(match.game.name, table=token), push=False)
