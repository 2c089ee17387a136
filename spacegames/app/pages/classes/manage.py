"""What a teacher does now and then: looking after a pupil, the link, and the class as a whole."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING
from urllib.parse import urljoin

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.menu import can_chart
from spacegames.app.nodes import Node
from spacegames.app.pages.classes.entrance import name_field
from spacegames.app.pages.classes.hand_in import HandIn
from spacegames.app.panel import Event, Panel
from spacegames.app.share import copy_button, shareable
from spacegames.core.i18n import _
from spacegames.store import classes

if TYPE_CHECKING:
    from spacegames.app.pages.classes.teacher import TeacherView


def _asking(label: str, action: str, question: str, symbol: str | None = None) -> Markup:
    return html.button(label, action, symbol=symbol, data_confirm=question)


def pupil_card(view: TeacherView, pupil: classes.Pupil) -> Node:
    page, store = view.page, view.page.store

    def rename(event: Event) -> None:
        classes.rename_pupil(store, pupil, event.values.get("name", ""))
        view.go()

    def take_part(event: Event) -> None:
        classes.set_sitting_out(store, pupil, sits_out=not event.value)

    def remove(_event: Event) -> None:
        classes.remove_pupil(store, pupil)
        view.go()

    code = html.tag("b", classes.personal_code(store, pupil), class_="sg-class-code")
    about = html.stack(
        html.tag("h2", pupil.name),
        html.form(
            name_field(_("Name"), pupil.name),
            html.submit(_("Rename"), style="plain"),
            on_submit="rename",
        ),
        html.switch(_("Plays in the tournament"), "plays", not pupil.sits_out, data_action="plays"),
        html.fold("code", _("Personal code"), code),
    )
    question = _("Remove {name}, with all their answers and games?").format(name=pupil.name)
    return Node(
        "sg-card sg-class-door",
        Panel(about, rename=view.checked(rename), plays=view.checked(take_part)),
        HandIn(page, pupil, lambda: None),
        Panel(_asking(_("Remove"), "remove", question, "delete"), remove=view.checked(remove)),
    )


def class_cards(view: TeacherView) -> Panel:
    page, store, taught = view.page, view.page.store, view.taught

    def download(_event: Event) -> None:
        from spacegames.teaching.classes.results import as_csv, results_of

        table = as_csv(results_of(store, taught.id), page.visitor.zone)
        page.bridge.download(f"{taught.title} {date.today()}.csv", table)

    def add(event: Event) -> None:
        added = classes.add_pupil(store, taught.id, event.values.get("name", ""))
        view.go(who=str(added.id))

    def renew(_event: Event) -> None:
        classes.renew_teacher_link(store, taught.id, page.visitor.id)
        page.rebuild()

    def forget(_event: Event) -> None:
        classes.forget_teacher(store, taught.id, page.visitor.id)
        page.go()

    def delete(_event: Event) -> None:
        classes.delete_class(store, taught.id)
        page.go()

    results = html.card(
        _("Results"),
        html.muted(_("Every attempt, with its verdict, the broken rule, hints and time.")),
        can_chart() and html.button(_("Download CSV"), "csv", symbol="download"),
    )
    adding = html.card(
        _("Pupils"),
        html.muted(_("For someone who hands in a backup and has not joined.")),
        html.form(
            name_field(_("Name")), html.submit(_("Add a pupil"), style="plain"), on_submit="add"
        ),
    )
    question = _("Delete {title} for good, with all pupils, answers and games?")
    deleting = html.card(
        _("When the class is over"),
        html.muted(_("Deleting leaves nothing of it on this server.")),
        _asking(_("Delete the class"), "delete", question.format(title=taught.title), "delete"),
    )
    link = urljoin(shareable(page.visitor.address), taught.teacher_address)
    handlers: dict[str, Callable[[Event], object]] = {"csv": download, "add": add, "renew": renew}
    handlers |= {"forget": forget, "delete": delete}
    cards = html.grid(_link_card(link), results, adding, deleting, cell=420)
    return Panel(cards, **{name: view.checked(handler) for name, handler in handlers.items()})


def _link_card(link: str) -> Markup:
    about = _(
        "Keep it safe: only this link opens the results, in another browser or in a notebook."
    )
    renewing = _("The old link stops working, in every other browser too. Go on?")
    forgetting = _("You will need the teacher's link to come back. Sign out?")
    return html.card(
        _("Teacher's link"),
        html.muted(about),
        html.row(
            copy_button(link),
            _asking(_("New link"), "renew", renewing),
            _asking(_("Sign out"), "forget", forgetting),
        ),
        html.fold("link", _("Show the link"), html.tag("code", link, class_="sg-class-link")),
    )
