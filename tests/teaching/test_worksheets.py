import base64
import io
import re

import pytest
from markupsafe import escape
from PIL import Image, ImageStat

import spacegames as sg
from spacegames import teaching
from spacegames.core.registry import games_with
from spacegames.drawing.png import to_png
from spacegames.teaching import on_paper
from spacegames.widgets.stills import still


def brightness(png):
    return ImageStat.Stat(Image.open(io.BytesIO(png)).convert("L")).mean[0] / 255


@pytest.mark.parametrize(
    ("name", "language"), list(zip(games_with("COURSE"), ["de", "en", "de"], strict=True))
)
def test_a_course_prints_light_with_an_answer_for_every_step(name, language):
    sg.set_language(language)
    course = teaching.course(name)
    steps, key = teaching.worksheet(name).html.split("<aside>")
    answers = re.findall("<li>(.*?) <i>", key)
    assert len(answers) == len(course)
    assert not {"", "No solution was found.", "Es wurde keine Lösung gefunden."} & set(answers)
    assert all(escape(task.text) in steps for task in course)
    pictures = re.findall("(?s)<svg.*?</svg>", steps)
    assert len(pictures) == len(course)
    assert min(brightness(to_png(svg)) for svg in pictures[::4]) > 0.7


def test_paper_tells_what_chance_brings_and_asks_why_a_move_is_forbidden():
    steps = [teaching.step("sos", "two-missions"), teaching.step("sos", "comet")]
    steps += [teaching.step("space-puzzle", "write"), teaching.step("suna-valo", "companion")]
    sheet, key = teaching.worksheet(teaching.Course("Mixed", steps)).html.split("<aside>")
    assert "Chance brings this: Player 1 draws Blubb and Dongo." in sheet
    assert sheet.count("why do the rules forbid this?") == 1
    assert re.findall("<li>(.*?) <i>", key) == [
        "Move Astra to b2. Move Blubb to c3.",
        "A comet is in the way. Astra cannot cross it.",
        "Lay “Red” in the middle. Lay “antenna” next to “Red”. Lay “battery” next to “antenna”. "
        "Send the message.",
        "Put your barrel on the left public order of era I, for 4 points.",
    ]


def test_a_teachers_words_stay_text_and_the_key_can_be_left_out():
    position = sg.load("sos").position({"A": "a3", "C": "b3"}, cards="AC BD", roll="comet1")
    course = teaching.Course("<6b>", [teaching.Exercise(position, "mission", "<b>Meet</b>")])
    page = teaching.worksheet(course, answers=False).html
    assert ("&lt;6b&gt;" in page, "<b>Meet" in page, "<aside>" in page) == (True, False, False)


def test_a_still_is_a_small_picture_with_the_position_in_words():
    output = still(on_paper.picture(teaching.step("sos", "meet")))
    png = base64.b64decode(output["image/png"])
    assert len(png) < 45_000
    assert len(Image.open(io.BytesIO(png)).getcolors()) > 20
    picture = Image.open(io.BytesIO(png))
    assert picture.height / picture.info["dpi"][1] < 5, "words and picture must fit a page"
    assert "Astra" in output["text/plain"]
