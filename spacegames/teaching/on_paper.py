"""An exercise without a live board: its words as Markdown, and its position as SVG."""

import re

from spacegames.core.i18n import _
from spacegames.core.rules import Rule, Source
from spacegames.drawing.layouts import LayoutName, is_narrow
from spacegames.drawing.presenter import UiState, presenter_of
from spacegames.drawing.scene import Scene
from spacegames.drawing.svg import to_svg
from spacegames.teaching.question import Question
from spacegames.teaching.task import Task


def words(task: Task) -> str:
    cited = ", ".join(_citation(task.game.rules[rule_id]) for rule_id in task.rules)
    choices = task.labels.values() if isinstance(task, Question) else ()
    parts = (
        task.title and f"### {plain(task.title)}",
        plain(task.intro),
        cited and "*" + _("Rules: {rules}").format(rules=cited) + "*",
        task.text.strip() and f"**{plain(task.text)}**",
        "\n".join(f"- {plain(label)}" for label in choices),
    )
    return "\n\n".join(filter(None, parts))


def scene(task: Task, layout: LayoutName) -> tuple[Scene, str]:
    """The board, and the position in words."""
    if isinstance(task, Question) and task.pictures:
        return task.pictures[0], task.text
    presenter, view = presenter_of(task.game), task.position.view(task.learner)
    ui = UiState(layout=layout, narrow=is_narrow(layout))
    return presenter.scene(view, ui), presenter.describe(view, ui)


def picture(task: Task) -> str:
    """The small phone's board, which is the lightest to store."""
    return to_svg(*scene(task, "short"))


def plain(text: str) -> str:
    """A teacher's text stays text."""
    return re.sub(r"([\\`*_\[\]<>#|$&~])", r"\\\1", " ".join(text.split()))


def _citation(rule: Rule) -> str:
    return rule.id if rule.source == Source.PRINTED else f"{rule.id} ({rule.source.label})"
