"""The ways in: a teacher opens a class, and a pupil joins one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.app.routes import address_of
from spacegames.core.errors import check_choice
from spacegames.core.i18n import _, ngettext
from spacegames.core.match import MAX_NAME_LENGTH
from spacegames.drawing.lineup import games_in_order
from spacegames.store import classes
from spacegames.store.codes import look_up
from spacegames.teaching.classes.room import course_as_text
from spacegames.teaching.courses import course, library

if TYPE_CHECKING:
    from spacegames.app.pages.classes.page import ClassPage


def name_field(label: str, value: str = "") -> Markup:
    return html.field(label, "name", value, maxlength=MAX_NAME_LENGTH, required=True)


def carry_on(pupil: classes.Pupil, title: str = "") -> Markup:
    label = _("Carry on as {name}").format(name=pupil.name)
    return html.link_button(" · ".join(filter(None, (label, title))), pupil.address, symbol="play")


class ClassList(Panel):
    def __init__(self, page: ClassPage) -> None:
        super().__init__(open=self._open)
        self._page, store = page, page.store
        added = (*library.hosted_courses(), *library.own_courses(page.notes))
        offered = (*filter(None, added), *map(course, games_in_order("COURSE")))
        self._courses = {taught.name: taught for taught in offered}
        choices = [(taught.title, name) for name, taught in self._courses.items()]
        form = html.form(
            name_field(_("Name of the class")),
            html.select(_("Course"), "course", choices, page.query.get("course")),
            html.submit(_("Open the class")),
            on_submit="open",
        )
        about = _("Pupils join with a first name. They need no account and no mail address.")
        own = [self._entry(taught) for taught in classes.classes_of(store, page.visitor.id)]
        joined = [
            carry_on(pupil, classes.class_of(store, pupil).title)
            for pupil in classes.pupils_at(store, page.visitor.id)
        ]
        cards = (
            bool(joined) and html.card(_("Classes that you have joined"), joined),
            bool(own) and html.card(_("Your classes"), own),
            html.card(_("Open a class"), html.muted(about), form),
        )
        self.show(html.tag("div", cards, class_="sg-stack sg-class-door"))

    def _entry(self, taught: classes.SchoolClass) -> Markup:
        count = len(classes.pupils_in(self._page.store, taught.id))
        size = ngettext("{count} pupil", "{count} pupils", count).format(count=count)
        address = address_of("class", id=str(taught.id))
        return html.link_button(f"{taught.title} · {size}", address, symbol="people")

    def _open(self, event: Event) -> None:
        page, name = self._page, event.values.get("course", "")
        check_choice(_("Course"), name, self._courses)
        text, title = course_as_text(self._courses[name]), event.values.get("name", "")
        opened = classes.create_class(page.store, page.visitor.id, title, text)
        page.go(id=str(opened.id), tab="invite")


class JoinClass(Panel):
    def __init__(self, page: ClassPage, joined: classes.SchoolClass) -> None:
        super().__init__(join=self._ask, another=self._join, code=self._enter_code)
        self._page, self._class, self._name = page, joined, ""
        page.heading = joined.title
        self._show()

    def _show(self, twin: str = "") -> None:
        known = classes.pupils_at(self._page.store, self._page.visitor.id)
        here = [carry_on(pupil) for pupil in known if pupil.class_id == self._class.id]
        name = name_field(_("Your first name"), self._name)
        question = _("{name} is in this class already. If that is you, type your personal code.")
        code = html.form(
            html.field(_("Your personal code"), "code", required=True, autocapitalize="characters"),
            html.submit(_("Let's go"), style="plain"),
            on_submit="code",
        )
        card = html.card(
            None,
            html.tag("h1", self._class.title),
            here,
            html.form(name, not twin and html.submit(_("Join the class")), on_submit="join"),
            [
                html.note(question.format(name=twin), kind="problem"),
                html.button(_("I am another {name}").format(name=twin), "another", style="primary"),
                code,
            ]
            if twin
            else html.fold("code", _("Been here before?"), code),
            html.muted(_("Your teacher sees your name and your answers.")),
        )
        self.show(html.tag("div", card, class_="sg-class-door"))

    def _ask(self, event: Event) -> None:
        self._name = event.values.get("name", "")
        if twin := classes.namesake(self._page.store, self._class.id, self._name):
            self._show(twin.name)
        else:
            self._join(event)

    def _join(self, _event: Event) -> None:
        page = self._page
        pupil = classes.join_class(page.store, self._class.invitation, self._name, page.visitor.id)
        page.go(pupil=pupil.token, new="1")

    def _enter_code(self, event: Event) -> None:
        page = self._page
        page.session.go(look_up(page.store, event.values.get("code", ""), page.visitor.id))
