"""The rule reference: search, sources, pictures, and the way to the printed aid."""

from collections.abc import Sequence

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages import rule_view
from spacegames.app.pages.learn.page import LearnPage
from spacegames.app.panel import Event, Panel
from spacegames.app.session import Session
from spacegames.core.errors import quoted
from spacegames.core.i18n import _, ngettext
from spacegames.core.registry import game_class, load
from spacegames.core.rules import Source
from spacegames.drawing.lineup import game_title, games_in_order
from spacegames.drawing.svg import to_svg
from spacegames.teaching.reference import cards
from spacegames.teaching.reference.lookup import picture_note
from spacegames.teaching.reference.pictures import aid_of, picture_of
from spacegames.teaching.reference.search import MAX_SEARCH, Entry, find

#: Pictures are heavy, so only so many rules are sent at a time.
PAGE_SIZE = 9


class Reference:
    """The form is written once, so that typing and tapping are never interrupted."""

    def __init__(self, page: Page, name: str) -> None:
        self._page, self._game = page, load(name)
        self._spotlight = Panel()
        self.results = Panel(turn=self._turn, game=self._other_game)
        form = Panel(cards.stylesheet(), self._form(), search=self._search)
        self.widgets = [self._spotlight, form, self.results]
        self._show()

    def _form(self) -> Markup:
        query = self._page.query
        words = html.field(
            _("Search for a word or a rule's id"),
            "search",
            query.get("search", ""),
            "search",
            maxlength=MAX_SEARCH,
        )
        kinds = [("", html.tag("b", _("All rules")), "")] + [
            (s.value, html.tag("span", s.label, class_="sg-tag", data_source=s.value), s.meaning)
            for s in Source
        ]
        sources = [
            html.tag(
                "label",
                html.tag(
                    "input", type="radio", name="source", value=key, checked=key == self._source
                ),
                html.tag("span", name, " ", meaning),
                class_="sg-switch",
            )
            for key, name, meaning in kinds
        ]
        form = html.form(
            html.tag("div", words, html.submit(_("Search")), class_="sg-row sg-search"),
            html.tag("fieldset", sources, class_="sg-sources", aria_label=_("source")),
            on_submit="search",
            on_change="search",
        )
        return html.card(None, form)

    @property
    def _source(self) -> str:
        asked = self._page.query.get("source", "")
        return asked if asked in tuple(Source) else ""

    def _search(self, event: Event) -> None:
        search = event.values.get("search", "")[:MAX_SEARCH]
        self._page.set_query(search=search, source=event.values.get("source"), rule=None, page=None)
        self._show()

    def _turn(self, event: Event) -> None:
        self._page.set_query(page=event.value, rule=None)
        self._show()
        self._page.bridge.scroll_to_top()

    def _other_game(self, event: Event) -> None:
        self._page.set_query(rules=event.value, page=None, push=True)
        self._page.rebuild()

    def _show(self) -> None:
        query, rules = self._page.query, self._game.rules
        asked = query.get("rule", "").upper()
        if asked in rules:
            self._spotlight.show(self._card(find(self._game, asked)[0], is_current=True))
        else:
            missing = _("This game has no rule {rule}.").format(rule=quoted(asked))
            self._spotlight.show(bool(asked) and html.note(missing, kind="problem"))
        found = find(self._game, query.get("search", ""), self._source or None)
        pages = max(1, -(-len(found) // PAGE_SIZE))
        typed = query.get("page", "")[:4]
        number = min(max(1, int(typed)), pages) if typed.isdecimal() else 1
        shown = found[(number - 1) * PAGE_SIZE :][:PAGE_SIZE]
        count = ngettext("{count} rule", "{count} rules", len(found)).format(count=len(found))
        self.results.show(
            html.stack(
                html.tag("p", count if found else _("No rule matches."), role="status"),
                not found and self._elsewhere(),
                html.tag("div", [self._card(entry) for entry in shown], class_="sg-entries"),
                pages > 1 and _pager(number, pages),
                html.muted(picture_note(self._game)),
            )
        )

    def _card(self, entry: Entry, *, is_current: bool = False) -> Markup:
        is_linked = not (self._page.embedded or is_current)
        address = rule_view.reference_address(self._game, entry.rule.id) if is_linked else ""
        return cards.rule_card(
            entry.rule, entry.topic.title, address=address, is_current=is_current
        )

    def _elsewhere(self) -> Markup:
        search = self._page.query.get("search", "")
        buttons = [
            html.button(_("Look in {game}").format(game=title), "game", name)
            for name, title in games().items()
            if search and find(game_class(name), search, self._source or None)
        ]
        return html.row(buttons)


def _pager(number: int, pages: int) -> Markup:
    buttons = [
        html.button(
            str(other),
            "turn",
            other,
            aria_pressed=str(other == number).lower(),
            aria_label=_("Page {number} of {pages}").format(number=other, pages=pages),
        )
        for other in range(1, pages + 1)
    ]
    return html.tag("nav", buttons, class_="sg-row sg-pager")


def games() -> dict[str, str]:
    """Titles by name, in the order of the front page."""
    return {name: game_title(name) for name in games_in_order()}


def heading(page: LearnPage, route: str, title: str, other: Markup) -> tuple[str, Panel]:
    """The game that the address asks for, and a title with a tab for each game."""
    titles = games()
    name = page.query[route] if page.query[route] in titles else next(iter(titles))
    page.heading = f"{title}: {titles[name]}"
    tabs = [
        html.button(label, "game", key, aria_pressed=str(key == name).lower())
        for key, label in titles.items()
    ]
    top = html.tag("div", html.tag("h1", title), other, class_="sg-row sg-apart")
    return name, Panel(
        html.stack(top, html.tag("div", tabs, class_="sg-tabs")),
        game=lambda event: page.go(**{route: event.value}),
        route=lambda event: page.go(**{event.value: name}),
    )


def build(page: LearnPage) -> Sequence[Node]:
    aid = html.button(_("One page to print"), "route", "aid", symbol="download")
    name, head = heading(page, "rules", _("Rule reference"), aid)
    spotlight, *rest = Reference(page, name).widgets
    # Whoever comes from a refusal sees that rule without scrolling, also on a phone.
    return [spotlight, head, *rest]


def tile(title: str, rule_id: str, text: str, label: str, query: str) -> Markup:
    """A card for the overview, with a rule's picture."""
    picture = picture_of(rule_id)
    cover = picture and html.tag(
        "div", Markup(to_svg(picture.scene)), aria_hidden="true", class_="sg-rule-cover"
    )
    button = html.button(label, "go", query)
    content = cover, html.tag("h2", title), html.muted(text), button
    return html.tag("section", content, class_="sg-card sg-course")


def tiles(_page: LearnPage) -> list[Markup]:
    rules = _("The rules with pictures and sources. Search by word or id.")
    aid = _("Each game's rules on one sheet, for the table or the classroom.")
    names = games_in_order()
    shown = filter(None, (aid_of(name).showcase for name in names))
    return [
        tile(_("Rule reference"), next(shown, ""), rules, _("Look up a rule"), f"rules={names[0]}"),
        tile(
            _("One page to print"), next(shown, ""), aid, _("Print or download"), f"aid={names[0]}"
        ),
    ]


class ReferencePage(Page):
    def __init__(self, session: Session, name: str) -> None:
        self._name = game_class(name).name
        super().__init__(session)

    def title(self) -> str:
        return _("Rule reference")

    def build(self) -> Sequence[Node]:
        return Reference(self, self.query.get("rules", self._name)).widgets
