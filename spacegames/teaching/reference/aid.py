"""One printed page for each game, made of the rules themselves."""

import os
from dataclasses import dataclass

from markupsafe import Markup

from spacegames.core.errors import OptionError
from spacegames.core.files import write_bytes
from spacegames.core.game import Game
from spacegames.core.i18n import _, current_language
from spacegames.core.registry import load, name_of
from spacegames.core.rules import Rule, Source
from spacegames.drawing.presenter import presenter_of
from spacegames.drawing.svg import to_svg
from spacegames.drawing.text import font_faces
from spacegames.teaching.reference.cards import stylesheet
from spacegames.teaching.reference.pictures import aid_of, picture_of
from spacegames.teaching.reference.topics import by_topic


@dataclass(frozen=True, repr=False)
class Printout:
    """A page to print. `html` is a whole file that needs nothing else."""

    title: str
    filename: str
    html: str

    def save(self, path: str | os.PathLike[str] | None = None) -> None:
        """Write the page, by default as `filename` in the working folder."""
        if str(path).lower().endswith(".pdf"):
            raise OptionError(_("This is a web page. Save it as .html, and print that to a PDF."))
        write_bytes(self.filename if path is None else path, self.html.encode(), OptionError)

    def preview(self) -> Markup:
        frame = Markup('<iframe class="sg-aid" title="{}" srcdoc="{}"></iframe>')
        return stylesheet() + frame.format(self.title, self.html)

    def print_button(self, **attributes: str) -> Markup:
        """Prints the `preview` that stands in the same `.sg-printable` element."""
        extra = Markup("").join(Markup(' {}="{}"').format(*item) for item in attributes.items())
        return Markup(
            '<button type="button"{} onclick="this.closest(\'.sg-printable\')'
            ".querySelector('iframe').contentWindow.print()\">{}</button>"
        ).format(extra, _("Print"))

    def _repr_html_(self) -> str:
        frame = Markup('<div class="sg-printable"><p>{}</p>{}</div>')
        return str(frame.format(self.print_button(), self.preview()))

    def __repr__(self) -> str:
        return f"<{self.title}>"


def player_aid(name: str | Game) -> Printout:
    """The one-page aid of the game called `name`, in the present language."""
    game, sheet = load(name), aid_of(name := name_of(name))
    presenter = presenter_of(game)
    title = _("{game}: the rules on one page").format(game=presenter.title())
    sections, sources = Markup(), set()
    for topic, listed in by_topic(game):
        rules = [r for r in listed if r.id not in sheet.left_out and not r.id.startswith("GEN")]
        if rules:
            entries = Markup("").join(_entry(rule, rule.id in sheet.pictured) for rule in rules)
            sections += Markup("<h2>{}</h2>{}").format(topic.title, entries)
            sources |= {rule.source for rule in rules}
    legend = Markup(" ").join(
        Markup("<span>{} {}</span>").format(_mark(source, source.label), source.meaning)
        for source in Source
        if source in sources
    )
    notes = [_("An unofficial aid in our own words. The pictures are ours, and are examples.")]
    if sheet.footnote:
        notes += [presenter.stand_ins(game), _(sheet.footnote)]
    page = Markup(
        '<!doctype html><html lang="{language}" style="--type:{points}"><head>'
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        "<title>{title}</title><style>{fonts}</style>{style}</head><body>"
        "<header>{cover}<div><h1>{game}</h1><p>{credit}</p></div></header>"
        "<main>{sections}</main><footer><p>{legend}</p><p>{notes}</p></footer></body></html>"
    ).format(
        language=current_language(),
        points=sheet.points,
        title=title,
        fonts=Markup(font_faces()),
        style=stylesheet("aid"),
        cover=Markup(to_svg(presenter.cover(), presenter.title())),
        game=presenter.title(),
        credit=presenter.credit(),
        sections=sections,
        legend=legend,
        notes=" ".join(notes),
    )
    return Printout(title, f"{name}-{current_language()}.html", str(page))


def _mark(source: Source, text: str) -> Markup:
    return Markup('<b data-source="{}">{}</b>').format(source.value, text)


def _entry(rule: Rule, is_pictured: bool) -> Markup:
    # In words as well as by colour, for a black-and-white printer.
    label = rule.id if rule.source == Source.PRINTED else f"{rule.id} · {rule.source.label}"
    picture = picture_of(rule.id) if is_pictured else None
    svg = picture and to_svg(picture.scene, _("An example of rule {rule}").format(rule=rule.id))
    return Markup('<div data-rule="{}"><p>{} {}</p>{}</div>').format(
        rule.id, _mark(rule.source, label), rule.text, Markup(svg or "")
    )
