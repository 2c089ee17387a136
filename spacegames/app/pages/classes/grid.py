"""The grid of pupils and steps, and the rules that were broken most often."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from markupsafe import Markup

from spacegames.app import html
from spacegames.core.i18n import _, ngettext
from spacegames.store.answers import Work
from spacegames.store.classes import Pupil
from spacegames.teaching.task import Task

#: A long class with a short course stands in two blocks, which a projector shows larger.
_ONE_BLOCK_PUPILS, _TWO_BLOCK_STEPS = 13, 7
_RULES_SHOWN = 5


def grid(
    pupils: Sequence[Pupil],
    steps: Mapping[str, str],
    work: Mapping[tuple[int, str], Work],
    *,
    gathered: str,
    is_nameless: bool,
) -> Markup:
    """`steps` has each one's title. Its panel handles "pupil", "step" and "cell"."""
    if is_nameless:
        # The alphabet would give the names away.
        pupils = sorted(pupils, key=lambda pupil: pupil.token)
    is_split = len(pupils) > _ONE_BLOCK_PUPILS and len(steps) <= _TWO_BLOCK_STEPS
    size = (len(pupils) + 1) // 2 if is_split else len(pupils)
    heads = [_step_head(n, step, steps[step], gathered) for n, step in enumerate(steps, start=1)]
    head = html.tag("thead", html.tag("tr", html.tag("td"), heads))
    rows = [_row(pupil, steps, work, is_nameless) for pupil in pupils]
    blocks = [
        html.tag("table", head, html.tag("tbody", rows[start : start + size]))
        for start in range(0, len(rows), size)
    ]
    style = f"--sg-rows:{size + 1};--sg-steps:{len(steps)}"
    return html.tag("div", blocks, class_="sg-class-grid", style=style)


def _button(action: str, value: object, *content: object, **attributes: object) -> Markup:
    return html.tag(
        "button", *content, type="button", data_action=action, data_value=value, **attributes
    )


def _step_head(number: int, step: str, title: str, gathered: str) -> Markup:
    label = _("Step {number}").format(number=number)
    current = step == gathered and "step"
    button = _button("step", step, number, aria_label=label, aria_current=current)
    return html.tag("th", button, scope="col", title=title)


def _row(
    pupil: Pupil, steps: Iterable[str], work: Mapping[tuple[int, str], Work], is_nameless: bool
) -> Markup:
    name = "· · ·" if is_nameless else _button("pupil", pupil.id, pupil.name)
    cells = [
        html.tag("td", _cell(pupil, step, work.get((pupil.id, step))), data_here=step == pupil.step)
        for step in steps
    ]
    return html.tag("tr", html.tag("th", name, scope="row"), cells, data_id=pupil.id)


def _states() -> dict[str, tuple[str, str]]:
    """A sign beside each colour, for those who cannot tell the colours apart."""
    return {"solved": ("✓", _("solved")), "tried": ("?", _("trying")), "stuck": ("!", _("stuck"))}


def _cell(pupil: Pupil, step: str, work: Work | None) -> Markup | None:
    if work is None:
        return None
    state = "solved" if work.is_solved else "stuck" if work.is_stuck else "tried"
    sign, word = _states()[state]
    wrong = ngettext("{count} wrong answer", "{count} wrong answers", work.wrong)
    hints = ngettext("{count} hint", "{count} hints", work.hints)
    facts = (
        word,
        work.wrong and wrong.format(count=work.wrong),
        work.rule,
        work.hints and hints.format(count=work.hints),
    )
    label = ", ".join(str(fact) for fact in facts if fact)
    content = (
        html.tag("b", sign),
        work.rule and html.tag("small", work.rule),
        bool(work.hints) and html.tag("i", work.hints),
    )
    about = {"data_state": state, "data_erred": bool(work.wrong), "aria_label": label}
    return _button("cell", f"{pupil.id} {step}", content, title=label, **about)


def legend() -> Markup:
    entries = [(html.tag("b", sign, data_state=s), word) for s, (sign, word) in _states().items()]
    entries += [
        (html.tag("b", "✓", data_state="solved", data_erred=True), _("after a mistake")),
        (html.tag("i", 2), _("hints")),
        (html.tag("b", data_here=True), _("is here")),
    ]
    return html.tag("p", [html.tag("span", entry) for entry in entries], class_="sg-class-legend")


def rules_card(
    broken: Sequence[tuple[str, str, int, int]], task_at: Callable[[str], Task]
) -> Markup:
    """Its panel handles "rule"."""
    lines = []
    for rule_id, step, times, pupils in broken[:_RULES_SHOWN]:
        rule = task_at(step).game.rules.get(rule_id)
        who = ngettext("{count} pupil", "{count} pupils", pupils).format(count=pupils)
        head = html.tag("span", html.tag("b", rule_id), f"{times}× · {who}")
        share = f"--sg-share:{100 * times // broken[0][2]}%"
        text = rule and html.tag("small", rule.text)
        lines.append(_button("rule", rule_id, head, text, style=share))
    return html.card(
        _("Rules broken most often"),
        html.tag("div", lines, class_="sg-class-rules") if lines else html.muted(_("None so far.")),
    )
