"""Write the course notebooks from the lessons in the package.

    python tools/course_notebooks.py

Run it after changing a lesson, or a position that a lesson shows.
"""

from pathlib import Path
from typing import Any

import nbformat
from nbformat import v4

import spacegames as sg
from spacegames import teaching
from spacegames.core.i18n import LANGUAGES, N_, _, current_language, speaking
from spacegames.core.registry import games_with
from spacegames.drawing.presenter import presenter_of
from spacegames.drawing.svg import to_svg
from spacegames.teaching import on_paper
from spacegames.teaching.courses.outline import Course, RealGame
from spacegames.teaching.task import Task
from spacegames.widgets.stills import MARK, still

FOLDER = Path(__file__).parent.parent / "notebooks"
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_SET_UP = """\
import spacegames as sg
from spacegames import teaching

sg.set_language("{language}")"""
_HOW_TO = N_(
    "Choose *Run › Run All Cells* to get live boards with hints. "
    "Any cell can be run again, in any order."
)
_OWN_EXERCISE = """\
game = sg.load("sos")
position = game.position({"A": "a3", "C": "b3"}, cards="AC BD", roll="comet1")
teaching.Exercise(position, lambda state: state.scores[0] == 1, "{task}")"""
_OWN_PARTS = {
    "sos": N_("The board’s layout and the die’s sixth face are our stand-ins."),
    "space-puzzle": N_("The scenarios, special rules, tiles and solutions are our stand-ins."),
    "suna-valo": N_(
        "Botbot follows its printed rules. The farm, the cards and the values on the orders are "
        "our stand-ins."
    ),
}


def file_name(course_name: str) -> str:
    return f"learn_{course_name.replace('-', '_')}.ipynb"


def notebooks() -> dict[str, Any]:
    """Each notebook by its path in `FOLDER`, with the outputs that a run would leave."""
    cells = {}
    for language in LANGUAGES:
        folder, top = ("", "") if language == "en" else (f"{language}/", "../")
        with speaking(language):
            courses = [teaching.course(name) for name in games_with("COURSE")]
            cells |= {folder + file_name(course.name): _course_cells(course) for course in courses}
            cells[f"{folder}start_here.ipynb"] = _start_cells(courses, top)
            cells[f"{folder}teach_a_class.ipynb"] = _class_cells(top)
    return {name: _notebook(listed) for name, listed in cells.items()}


def _course_cells(course: Course) -> list[Any]:
    game = sg.load(course.name)
    citing = _(
        "Each step cites its rules by id. Those without a remark are printed in the rulebook."
    )
    sources = f"{citing} {_(_OWN_PARTS[course.name])} {presenter_of(game).credit()}"
    length = _("The course takes about fifteen minutes, and ends in a real game.")
    title = "# " + _("Learn {game}").format(game=course.title)
    cells = [_text(title, f"{course.summary} {length}", _(_HOW_TO), sources), _set_up()]
    for number, lesson in enumerate(course.lessons, start=1):
        cells.append(_text(f"## {number}. {lesson.title}"))
        cells += [
            _code(f'teaching.step("{course.name}", "{step}")', *_shown(course.step(step)))
            for step in lesson.steps
        ]
    cells.append(_text("## " + _("A real game")))
    for real in course.games:
        cells += [_text(_(real.text)), _real_game(real)]
    return cells


def _start_cells(courses: list[Course], top: str) -> list[Any]:
    """`top` leads from this notebook to `FOLDER`."""
    rows = [f"| [{c.title}]({file_name(c.name)}) | {c.summary} |" for c in courses]
    own_exercise = _OWN_EXERCISE.replace("{task}", _("Make Astra and Cosmo meet."))
    *preparation, last_line = own_exercise.splitlines()
    names: dict[str, Any] = {"sg": sg, "teaching": teaching}
    # Our own lines from above, so that the stored picture is the one that the cell makes.
    exec("\n".join((*preparation, f"exercise = {last_line}")), names)
    other = "[English](../start_here.ipynb)" if top else "[Deutsch](de/start_here.ipynb)"
    questions = {
        _("How hard is Botbot?"): "botbot_difficulty",
        _("What is blocking worth?"): "botbot_blocking",
        _("Does the first move matter?"): "first_move_advantage",
        _("Can you write a better bot?"): "write_a_bot",
    }
    return [
        _text(
            "# " + _("Start here"),
            _("Three board games to learn, play and analyse.") + f" {other}",
            _(_HOW_TO),
        ),
        _set_up(),
        _text(
            "## " + _("Try a move"),
            _("The game's real rules judge what you do, and explain a mistake."),
        ),
        _code('teaching.step("sos", "meet")', *_shown(teaching.step("sos", "meet"))),
        _text(
            "## " + _("Learn a game"),
            _(
                "Each course takes about fifteen minutes. The app's *Learn* page has the same "
                "lessons without code."
            ),
            "\n".join(("| " + _("Course") + " | |", "| --- | --- |", *rows)),
        ),
        _text(
            "## " + _("Play one"),
            _(
                'Try `"space-puzzle"` and `"suna-valo"` too, or `"botbot"` beside the real '
                "Suna Valo."
            ),
        ),
        _real_game(courses[0].games[0]),
        _text(
            "## " + _("Teach one"),
            _(
                "An exercise is a position, a goal and a text. Every way to the goal counts, and "
                "the hints are worked out for you."
            ),
            "[" + _("Teach a class") + "](teach_a_class.ipynb)",
        ),
        _code(own_exercise, *_shown(names["exercise"])),
        _text(
            "## " + _("Ask questions"),
            " ".join(f"[{question}]({top}{name}.ipynb)" for question, name in questions.items()),
        ),
    ]


def _class_cells(top: str) -> list[Any]:
    """No outputs are stored: the class's link is a secret of whoever runs it."""
    exercise = _OWN_EXERCISE.replace("lambda state: state.scores[0] == 1", '"mission"')
    exercise = exercise.replace("teaching.", "exercise = teaching.")
    parts = (
        (
            _("Write an exercise"),
            _("A position, a named goal and a text. Try it as a pupil would."),
            exercise.replace("{task}", _("Make Astra and Cosmo meet.")) + "\nexercise",
        ),
        (
            _("Or drag the pieces"),
            _(
                "*Task* has the goal and the words. After a change, run the cells below again. "
                "The app's *Learn* page has the same editor."
            ),
            "editor = sg.edit(exercise)\neditor",
        ),
        (
            _("Make a course"),
            _("Mix it with ready-made steps. Saving checks that each can be solved."),
            'ours = teaching.step("sos", "move-a-comet")\n'
            'course = teaching.Course("S.O.S. 1", [editor.exercise, ours])\n'
            'course.save("course.json")\n'
            'teaching.worksheet(course).save("worksheet.html")',
        ),
        (
            _("Open a class"),
            _(
                "For pupils to join, run `spacegames serve --host 0.0.0.0` in a terminal on this "
                "computer. Then follow the link below, and put *Invite* on the projector. *Grid* "
                "shows who is stuck, and *Tournament* pairs the class."
            ),
            'room = teaching.open_class(course, "6b")\nroom',
        ),
        (
            _("Bring everyone to one step"),
            _("Their screens stay there until you let them go."),
            "room.gather(1)",
            "room.let_go()",
        ),
        (
            _("See the results"),
            _(
                "Answers from the pupils' devices come in by themselves. These three pupils are "
                "made up, and entered as you would enter answers given on paper."
            ),
            'room.enter("Demo A", 2, course[1].solve())\nroom.enter("Demo B", 2, ["step A b3"])\n'
            'room.enter("Demo C", 2, ["step A b3"])\nroom.enter("Demo C", 2, course[1].solve());',
            "results = teaching.class_results(room.teacher_link)\n"
            'results[["pupil", "number", "solved", "rule", "answer", "hints"]]',
            "teaching.plot_class_progress(results)\nteaching.plot_broken_rules(results);",
            'teaching.save_class_results(room.teacher_link, "6b.csv")',
        ),
        (
            _("Let pupils' bots compete"),
            _(
                "[Write a bot]({notebook}) shows how to make one; add it to this list. One that "
                "fails or hangs loses only that game, and the column `forfeit_reason` says why."
            ).format(notebook=f"{top}write_a_bot.ipynb"),
            'from spacegames import analysis\n\nbots = ["random", "skill:0.3", "greedy"]\n'
            'games = analysis.round_robin("sos", bots, 6, on_error="forfeit", time_limit=1.0)',
            "analysis.ratings(games)",
        ),
        (
            _("Tidy up"),
            _("This removes the made-up pupils. `room.delete()` deletes the whole class."),
            'for name in ("Demo A", "Demo B", "Demo C"):\n    room.remove(name)',
        ),
    )
    about = _("From an exercise of your own to a table of who broke which rule.")
    cells = [_text("# " + _("Teach a class"), about), _set_up()]
    for title, words, *sources in parts:
        cells += [_text(f"## {title}", words), *map(_code, sources)]
    return cells


def _set_up() -> Any:
    return _code(_SET_UP.format(language=current_language()))


def _shown(task: Task) -> list[dict[str, str]]:
    return [MARK, {"text/markdown": on_paper.words(task)}, still(on_paper.picture(task))]


def _real_game(real: RealGame) -> Any:
    presenter = presenter_of(sg.load(real.game))
    cover = to_svg(presenter.cover(), presenter.title())
    return _code(f'sg.play("{real.game}")', MARK, still(cover))


def _text(*paragraphs: str) -> Any:
    return v4.new_markdown_cell("\n\n".join(paragraphs))  # type: ignore[no-untyped-call]


def _code(source: str, *outputs: dict[str, str]) -> Any:
    shown = [{"output_type": "display_data", "data": data, "metadata": {}} for data in outputs]
    return v4.new_code_cell(source, outputs=shown)  # type: ignore[no-untyped-call]


def _notebook(cells: list[Any]) -> Any:
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    title = cells[0].source.splitlines()[0].removeprefix("# ")
    notebook = {"cells": cells, "metadata": {"kernelspec": _KERNEL, "title": title}}
    return nbformat.from_dict({**notebook, "nbformat": 4, "nbformat_minor": 5})  # type: ignore[no-untyped-call]


def main() -> None:
    for name, notebook in notebooks().items():
        (FOLDER / name).parent.mkdir(exist_ok=True)
        nbformat.write(notebook, FOLDER / name)  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    main()
