"""A rule with its picture as HTML, the same in the app, in a dialog and in a saved notebook."""

from functools import cache
from pathlib import Path

from markupsafe import Markup

from spacegames.core.i18n import _
from spacegames.core.rules import Rule
from spacegames.drawing.svg import to_svg
from spacegames.teaching.reference.pictures import picture_of


@cache
def stylesheet(name: str = "cards") -> Markup:
    text = (Path(__file__).parent / f"{name}.css").read_text(encoding="utf-8")
    return Markup("<style>{}</style>").format(Markup(text))


def figure(rule: Rule) -> Markup:
    """Empty for a rule that has nothing to show."""
    picture = picture_of(rule.id)
    if picture is None:
        return Markup()
    svg = to_svg(picture.scene, _("An example of rule {rule}").format(rule=rule.id))
    caption = Markup("<p>{}</p>").format(picture.caption) if picture.caption else Markup()
    if picture.refusal:
        caption += Markup('<p class="sg-refused">{}</p>').format(picture.refusal.explanation)
    return Markup('<figure class="sg-example">{}{}</figure>').format(
        Markup(svg), caption and Markup("<figcaption>{}</figcaption>").format(caption)
    )


def rule_card(rule: Rule, topic: str, *, address: str = "", is_current: bool = False) -> Markup:
    name = Markup('<a href="{}">{}</a>').format(address, rule.id) if address else rule.id
    meaning = Markup('<p class="sg-aside">{}</p>').format(rule.source.meaning)
    return Markup(
        '<article class="sg-entry" data-rule="{rule.id}"{current}><div><header><b>{name}</b>'
        '<span class="sg-tag" data-source="{source.value}" title="{source.meaning}">'
        '{source.label}</span><span class="sg-aside">{topic}</span></header>'
        "<p>{rule.text}</p>{meaning}</div>{figure}</article>"
    ).format(
        rule=rule,
        source=rule.source,
        name=name,
        topic=topic,
        current=Markup(' aria-current="true"') if is_current else "",
        meaning=meaning if is_current else "",
        figure=figure(rule),
    )
