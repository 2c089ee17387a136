"""The editor's forms, and what their fields mean for a draft."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from markupsafe import Markup
from msgspec.structs import replace

from spacegames.app import html
from spacegames.core.i18n import _
from spacegames.drawing.presenter import presenter_of
from spacegames.teaching.courses.outline import Course
from spacegames.teaching.courses.steps import MAX_CHOICES, MAX_TEXT, MAX_TITLE
from spacegames.teaching.draft import OWN_QUESTION, WORDS, Draft

NoteKind: TypeAlias = Literal["info", "good", "problem"]


def text_area(label: str, name: str, text: str, placeholder: str = "") -> Markup:
    control = html.tag(
        "textarea", text, name=name, rows=2, maxlength=MAX_TEXT, placeholder=placeholder
    )
    return html.tag("label", label, control, class_="sg-field")


def task(draft: Draft, courses: Sequence[Course], target: str) -> Markup:
    words = dict.fromkeys(WORDS, "") | draft.words
    goals = [(label, name) for name, label in draft.goals().items()]
    more = html.fold(
        "words",
        _("Title, hint and praise"),
        html.field(_("Title"), "title", words["title"], maxlength=MAX_TITLE),
        text_area(_("To read first"), "intro", words["intro"]),
        text_area(_("Hint"), "hint", words["hint"]),
        text_area(_("After a right answer"), "success", words["success"]),
    )
    names = [(course.title, course.name) for course in courses]
    has_choice = len(names) > 1 and not draft.name
    fixed = _("This position stays as it was played. Go back to the replay to choose another.")
    return html.form(
        draft.editor is None and html.muted(fixed),
        html.select(_("Goal"), "goal", goals, draft.goal),
        text_area(_("What the pupil reads"), "text", words["text"], draft.usual_text()),
        draft.goal == OWN_QUESTION and _answers(draft),
        more,
        has_choice and html.select(_("For the course"), "course", names, target),
        on_change="write",
        on_submit="write",
        is_live=True,
    )


def _answers(draft: Draft) -> list[Markup]:
    """There is always room for one more wrong answer."""
    fields = [html.field(_("The right answer"), "answer", draft.answer, maxlength=MAX_TITLE)]
    for index, (answer, why) in enumerate([*draft.wrong, ("", "")][: MAX_CHOICES - 1]):
        fields.append(
            html.row(
                html.field(_("A wrong answer"), f"wrong {index}", answer, maxlength=MAX_TITLE),
                html.field(_("Why it is wrong"), f"why {index}", why, maxlength=MAX_TEXT),
            )
        )
    return fields


def written(draft: Draft, values: Mapping[str, str]) -> Draft:
    draft = replace(
        draft,
        words=draft.words | {word: values[word] for word in WORDS if word in values},
        course=values.get("course", draft.course),
    )
    if "answer" in values:
        wrong = [
            (values.get(f"wrong {index}", "").strip(), values.get(f"why {index}", "").strip())
            for index in range(MAX_CHOICES - 1)
        ]
        while wrong and not any(wrong[-1]):
            wrong.pop()
        draft = replace(draft, answer=values["answer"].strip(), wrong=tuple(wrong))
    goal = values.get("goal", "")
    return draft.with_goal(goal) if goal in draft.goals() else draft


def position(draft: Draft, *, can_undo: bool) -> Markup | None:
    if draft.editor is None or draft.setup is None:
        return None
    game = draft.game.load()
    stand_ins = presenter_of(game).stand_ins(game)
    fields = [
        html.select(f.label, f.name, f.choices, f.chosen, data_wide=f.is_wide)
        for f in draft.editor.fields(game, draft.setup)
    ]
    return html.stack(
        html.form(html.tag("div", fields, class_="sg-editor-fields"), on_change="choose"),
        html.row(
            html.button(_("Undo"), "undo", symbol="undo", disabled=not can_undo),
            html.button(_("Start afresh"), "reset", symbol="replay"),
        ),
        stand_ins and html.muted(stand_ins),
    )


def buttons(*, is_new: bool, is_busy: bool, in_bar: bool) -> list[Markup]:
    add = _("Add to course") if is_new and not in_bar else _("Add") if is_new else _("Save")
    return [
        html.button(_("Try it"), "trial", symbol="play"),
        html.button(add, "add", symbol="tick", style="primary", disabled=is_busy),
    ]
