"""Logs that could be misread: each is read right, or asked about."""

import io
import json
import warnings
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacegames as sg
from spacegames.games.botbot.analysis.play_logs import PlayLogError, sheets
from spacegames.games.botbot.analysis.play_logs.cells import score_in, tidy
from spacegames.games.botbot.analysis.play_logs.outcomes import outcome_in
from spacegames.games.botbot.analysis.play_logs.reading import read_log
from tests.analysis.play_logs.test_read_plays import SAMPLES, refusal, workbook

BGG = (SAMPLES / "bgg.xml").read_text("utf-8")


def plays(text, **answers):
    return [play[1:5] for play in read_log(text.encode(), **answers).plays]


def question(text, **answers):
    with pytest.raises(PlayLogError) as caught:
        plays(text, **answers)
    return caught.value.question, list(caught.value.answers.values())


def export(*scores, **fields):
    seats = [{"playerRefId": i, "score": s, "winner": i == 0} for i, s in enumerate(scores)]
    players = [{"id": 0, "name": "Kim"}, {"id": 1, "name": "Botbot"}]
    play = {"gameRefId": 1, "playerScores": seats, **fields}
    games = [{"id": 1, "name": "Suna Valo"}]
    return json.dumps({"games": games, "players": players, "plays": [play]})


@pytest.mark.parametrize(
    ("text", "score"),
    [
        *{"40+31+12-4": 79, "-3": -3, "−3": -3, "=3*(20+5)-4": 71, "4x5 + 2×3": 26}.items(),
        *{"141/2+0,5": 71, "05+30": 35, "10+-4": 6, "1/3*3": 1}.items(),
        *((text, None) for text in ("7/2", "1/0", "9**9**9", "9//2", "(3)", "70 (5)", "...", "()")),
        *((text, None) for text in ("2026-03-14", "70+", "1+" * 100 + "1", "abs(3)", "1e999")),
    ],
)
def test_scores_are_arithmetic(text, score):
    assert score_in(text) == score


@given(st.lists(st.integers(-99, 99), min_size=1, max_size=9))
def test_any_sum_in_an_export_is_one_players_score(terms):
    text = "".join(f"{term:+}" for term in terms).removeprefix("+")
    assert plays(export(text, board="Hard")) == [("hard", sum(terms), None, True)]


def test_a_dash_in_a_table_parts_two_scores_if_botbot_can_have_the_second():
    assert plays("level,score,botbot\nhard,72-65,\nhard,74-3,\nhard,=90-30,50\nhard,-2,30") == [
        ("hard", 72, 65, True),
        ("hard", 71, None, None),
        ("hard", 60, 50, True),
        ("hard", -2, 30, False),
    ]
    assert "two scores" in refusal("Level,Player,Score\nHard,Kim,91-30\nHard,Botbot,50")
    assert plays("Level,Me,Botbot\nHard,0,40") == [("hard", 0, 40, False)]


@pytest.mark.parametrize("board", ["Promo Cards", "Hard Times", "Scenario 2／Promo"])
def test_a_board_that_is_no_level_is_asked_about(board):
    assert question(export("68", board=board))[0] == "difficulty"
    assert plays(export("68", board=board), difficulty="normal") == [("normal", 68, None, True)]


@pytest.mark.parametrize(
    "board",
    ["Hard／Promo", "Promo - Hard", "Solo (hard)", "Suna Valo Hard", "Schw.", "Hard with promos"],
)
def test_a_level_beside_an_expansion_counts(board):
    assert plays(export("68", board=board), difficulty="normal")[0][0] == "hard"


def test_other_marks_of_an_abandoned_game():
    assert plays(export("20", board="Hard／Abandoned")) == []
    log = "Level,Score,Completed,Incomplete\nhard,20,no,\nhard,30,,x\nhard,70,yes,no"
    assert plays(log) == [("hard", 70, None, None)]


def test_a_cell_loses_stray_invisible_characters_but_not_the_joiners_of_emoji():
    astronaut = "👩\u200d🚀"
    assert tidy(f"\ufeff4\u200d2\u200b {astronaut}\u200d") == f"42 {astronaut}"


def test_board_game_geek():
    assert plays(BGG) == [("hard", 91, 84, True), ("normal", 60, 70, False)]
    table = sg.read_plays(BGG.encode("utf-16"))
    assert table["notes"][0].endswith("Knapp & schön")
    assert table.attrs["remarks"] == [
        "Play 2 (2026-03-15): This game was abandoned, and was left out."
    ]


def test_xml_is_read_without_entities_and_within_limits():
    declared = BGG.replace("<plays ", '<!DOCTYPE plays [<!ENTITY a "Anna">]><plays ')
    assert "not a list of plays" in refusal(declared.replace('"Anna" c', '"&a;" c'))
    assert "not a list of plays" in refusal('<?xml version="1.0"?><items/>')
    assert "cut off or damaged at line 3" in refusal(BGG[:130])
    assert "nested" in refusal("<plays>" + "<a>" * 1000)
    assert "parts" in refusal("<plays>" + "<a/>" * 2_000_000)
    assert "parts" in refusal('{"plays":[' + "[]," * 2_000_000)


@pytest.mark.parametrize(
    ("won", "texts"),
    [
        (True, ["Won by 3", "knapp gewonnen!", "Sieg gegen Botbot", "Botbot lost", "ich", "✔️"]),
        (
            False,
            ["Lost by 7", "knapp verloren", "Botbot wins", "Sieg für Botbot", "lost to Botbot"],
        ),
        (False, ["niemand", "Spiel", "the game", "Botbot (knapp)", "Tie at 70", "der Bot"]),
        (None, ["almost won", "didn't win", "won?", "beat Botbot", "Won, Botbot had 60", "Anna"]),
    ],
)
def test_outcomes_in_words(won, texts):
    assert {text: outcome_in(text) for text in texts} == dict.fromkeys(texts, won)


def winners(*words):
    return "Stufe;Punkte;Sieger\n" + "".join(f"Normal;60;{word}\n" for word in words)


def test_only_a_likely_name_is_taken_for_the_players_and_that_is_told():
    reading = read_log(winners("Kim", "Botbot", "KIM", "niemand", "abgebrochen").encode())
    assert [play.won for play in reading.plays] == [True, False, True, False]
    assert reading.remarks[-1] == "Taken for your name, and so as a win: “Kim”."
    for words in (
        ["Kim", "Kiste"],
        ["ich", "Kiste"],
        ["vertagt", "Botbot"],
        ["Automat"],
        ["Not me"],
        ["Gegenspieler"],
        ["Zu spät"],
    ):
        assert question(winners(*words))[0] == "outcomes"
    answers = {"Kiste": False, "vertagt": None}
    settled = plays(winners("Kim", "kiste", "vertagt"), outcomes=answers)
    assert [play[3] for play in settled] == [True, False]
    assert question("level,score,botbot,winner\nhard,60,70,Kiste")[0] == "outcomes"
    several = "level,player,score,winner\nhard,Kim Lee,60,Kim\nhard,Ben,60,Ben"
    assert [play[3] for play in plays(several)] == [True, True]
    assert "disagree" in refusal("level,score,won,winner\nhard,60,yes,Botbot")


@pytest.mark.parametrize(
    "row",
    [
        "Hard,,DNF,,",
        "Hard,dnf,,,",
        "Hard,9,,,stopped in era 2",
        "Hard,20,no,Abandoned,",
        'Hard,20,,,"Too late, gave up"',
    ],
)
def test_an_abandoned_game_is_left_out_with_a_remark(row):
    log = f"Level,Score,Result,Status,Notes\n{row}\nHerausf.,74,Win,done,abandoned my ship plan"
    reading = read_log(log.encode())
    assert [play[1:5] for play in reading.plays] == [("challenging", 74, None, True)]
    assert "Row 2: This game was abandoned, and was left out." in reading.remarks


@pytest.mark.parametrize(
    ("header", "cell"), [("Diff", "-7"), ("Bots", "8"), ("Mode", "Solo"), ("Result", "-7")]
)
def test_a_header_that_its_cells_belie_is_not_used(header, cell):
    table = sg.read_plays(f"{header},Level,Total,Won\n{cell},Normal,61,L".encode())
    assert table.attrs["columns"] == {"Level": "difficulty", "Total": "score", "Won": "won"}
    assert table.attrs["remarks"] == [f"Columns not used: “{header}”."]


def test_doubtful_columns_are_asked_about():
    low = "Level,Score,Bot points\nhard,61,8\nhard,74,10"
    assert question(low) == ("columns", [{"Bot points": "botbot_score"}, {"Bot points": None}])
    assert plays(low, columns={"Bot points": None})[0] == ("hard", 61, None, None)
    assert plays(low, columns={"Bot points": "botbot_score"})[0] == ("hard", 61, 8, True)
    two = "Diff,Points,Total\nhard,30,74"
    assert question(two) == ("columns", [{"Points": "score"}, {"Total": "score"}])
    assert plays(two, columns={"Total": "score"}) == [("hard", 74, None, None)]
    assert "No column is called “Sum”" in refusal(two, columns={"Total": "score", "Sum": None})
    for answers in ({"columns": ["Total"]}, {"columns": {"Total": "sum"}}, {"trust": "me"}):
        with pytest.raises(sg.SpacegamesError, match=r"dictionary|not on offer"):
            plays(two, **answers)


def test_a_contradiction_is_settled_either_way_without_a_warning():
    log = b"level,score,botbot,won\nhard,70,80,yes"
    with warnings.catch_warnings(action="error"):
        assert sg.read_plays(log, trust="outcome")["won"].tolist() == [True]
        assert sg.read_plays(log, trust="scores")["won"].tolist() == [False]


def test_unreadable_rows_are_left_out_only_on_request():
    log = "level,score,botbot\nhard,lots,70\nhard,91,0,84\nhard,81,70"
    assert question(log) == ("skip_unreadable", [True])
    table = sg.read_plays(log.encode(), skip_unreadable=True)
    assert table["score"].tolist() == [81]
    assert [line[:15] for line in table.attrs["remarks"]] == ["Left out: Row 2", "Left out: Row 3"]
    assert question("level,score\nhard,lots", skip_unreadable=True) == (None, [])


def test_empty_rows_of_a_workbook_count_for_nothing(monkeypatch):
    monkeypatch.setattr(sheets, "MAX_FILLED_BYTES", 50_000)
    kinds = ('<c r="A{0}" s="0"/>', '<c r="A{0}" t="str"><f>IF(1,"","")</f><v></v></c>', "")
    rows = "".join(f'<row r="{n}">{kinds[n % 3].format(n)}</row>' for n in range(3, 30_000))
    rows += '<row r="30000" s="0"/><row r="30001"><c r="B30001"><v>1000</v></c></row>'
    source = zipfile.ZipFile(io.BytesIO(workbook(log=[["level", "score"], ["hard", 91]])))
    with zipfile.ZipFile(file := io.BytesIO(), "w") as target:
        for name in source.namelist():
            part = source.read(name).replace(b"</sheetData>", f"{rows}</sheetData>".encode())
            target.writestr(name, part)
    assert refusal(file.getvalue()).startswith("Row 30001: “1000” is not a score")
