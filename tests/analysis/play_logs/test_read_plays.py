import contextlib
import datetime
import io
import json
import random
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacegames as sg
from spacegames.games.botbot.analysis.play_logs import PlayLogError, PlayLogWarning
from spacegames.games.botbot.analysis.play_logs.problems import (
    MAX_FILLED_BYTES,
    MAX_LOG_BYTES,
    MAX_ROWS,
)
from spacegames.games.botbot.analysis.play_logs.reading import read_log

SAMPLES = Path(__file__).parent / "samples"
HEADER = "date,difficulty,score,botbot_score\n"
PLAYS = [
    ("2026-01-03", "normal", 64, 71, False),
    ("2026-01-17", "normal", 78, 69, True),
    ("2026-02-01", "challenging", 80, 80, False),
    ("2026-03-14", "hard", 91, 84, True),
    ("2026-03-22", "very-hard", 88, 97, False),
    ("2026-04-05", "challenging", 102, 77, True),
]
ONE = [("2026-03-14", "hard", 91, 84, True)]


def read(source, **options):
    data = source.encode() if isinstance(source, str) else source
    return [(str(play.date), *play[1:5]) for play in read_log(data, **options).plays]


def refusal(source, **options):
    with pytest.raises(PlayLogError) as caught:
        read(source, **options)
    return str(caught.value)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_the_table_has_typed_columns_from_a_path_bytes_or_an_open_file():
    path = SAMPLES / "plays.csv"
    table = sg.read_plays(path)
    assert list(table)[:5] == ["date", "difficulty", "score", "botbot_score", "won"]
    assert list(table.iloc[3, :5]) == [pd.Timestamp("2026-03-14"), "hard", 91, 84, True]
    assert table["won"].mean() == 0.5
    assert table["notes"][1] == "ships, ships, ships"
    for source in (str(path), path.read_bytes(), io.StringIO(path.read_text("utf-8"))):
        pd.testing.assert_frame_equal(sg.read_plays(source), table)
    assert sg.read_plays(HEADER.encode()).dtypes.equals(table.dtypes)


GERMAN = {"normal": "Normal", "challenging": "Herausfordernd", "hard": "Schwer"}
GERMAN["very-hard"] = "Sehr schwer"


@given(
    header=st.sampled_from(
        [
            ("Date", "Difficulty", "Score", "Botbot score"),
            ("Datum", "Schwierigkeitsgrad", "Meine Punkte", "Punkte Botbot"),
            ("Played on", "Level", "Me", "Botbot"),
            ("Spieldatum", "Botbot-Stufe", "Punkte (ich)", "Punkte (Botbot)"),
            ("playDate", "Botbot", "Final score (VP)", "Botbot's points"),
        ]
    ),
    pattern=st.sampled_from(
        ["%Y-%m-%d", "%d.%m.%Y", "%d.%m.%y", "%d/%m/%Y", "%m/%d/%Y", "%B %d, %Y", "%d-%b-%y"]
    ),
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman"]),
    newline=st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    case=st.sampled_from([str, str.upper, str.lower]),
    order=st.permutations(range(4)),
    title=st.sampled_from(["", "Übersicht: Suna Valo, solo; 2026\n\n", "sep=;\n"]),
    is_german=st.booleans(),
)
def test_every_way_of_saving_reads_the_same(
    header, pattern, separator, encoding, newline, case, order, title, is_german
):
    rows = [header]
    for day, level, score, botbot, _won in PLAYS:
        date = datetime.date.fromisoformat(day).strftime(pattern)
        rows.append((date, GERMAN[level] if is_german else level, str(score), str(botbot)))
    lines = [
        separator.join(f'"{row[i]}"' if separator in row[i] else row[i] for i in order)
        for row in rows
    ]
    assert read(case(title + newline.join(lines)).encode(encoding)) == PLAYS


@pytest.mark.parametrize(
    "text",
    [
        "| Date | Level | Score | Botbot |\n|---|---|--:|:-:|\n| 2026-03-14 | hard | 91 | 84 |",
        "Date        Level   My score  Botbot score\n2026-03-14  hard    91        84",
        "date level score botbot\n2026-03-14 hard 91 84",
        '"date;level;score;botbot"\n"2026-03-14;hard;91;84"',
        "Datum;Stufe;Ergebnis\n14.03.2026;Schwer (35);91:84",
        "Datum;Stufe;Punkte;Botbot;Ergebnis\n14.03.2026;schwer;91,0;84 Punkte;Sieg",
        "Date,Level,Player,Botbot,Winner\n2026-03-14,hard,50+41,8.4E+01,Anna",
        "Spiel,Datum,Stufe,Punkte,Botbot\nSuna Valo,14.3.26,schwer,91,84\nAzul,1.1.26,,55,",
        "Player: Anna,Level,Score\n\n" + HEADER + "March\n2026-03-14,hard,91,84,what a game\n",
        HEADER + "2026-03-14,hard,91,84\n" + HEADER + "2026-03-15,,,\nTotal,,91,84\nØ,,91,84",
        HEADER + "# 2026-03-13,hard,1,2\n2026-03-14,hard,91,84\n,,,\n",
        "Date,Level,Opponent,Score,Bot score\n2026-03-14,hard,Botbot,91,84",
        "Date,Level,Score,\n,,Me,Botbot\n2026-03-14,hard,91,84",
        "Date,Level,Player,Score\n2026-03-14,hard,Botbot,84\n,,Max,91",
        "No.,Date,Level,Score,Bot,Won\n#1,2026-03-14,hard,91,84,\n#2,,,,,no",
    ],
)
def test_layouts_that_people_make(text):
    assert read(text) == ONE


@pytest.mark.parametrize(
    "spelling",
    [
        "2026/3/14",
        "20260314",
        "14. März 2026",
        "Sa., 14.03.2026",
        "Saturday, March 14th, 2026",
        "14 Mrz. 26",
        "the 14th of March 2026",
        "2026-03-14T23:30:00-05:00",
        "3/14/2026 8:15 PM",
        "14.03.2026, 20.15 Uhr",
        "46095",
        "46095.85",
        "1773489600",
        "14Mar2026",
        "2026-Mar-14",
        "14. 3. 2026",
        "14-03-26",
        "20:15 14.03.2026",
        "8pm March 14 2026",
        "Sat Mar 14 2026 20:15:00 GMT+0100",
    ],
)
def test_spellings_of_a_date(spelling):
    assert read(f'{HEADER}"{spelling}",hard,91,84') == ONE


def test_an_ambiguous_date_is_asked_about_and_never_guessed():
    text = f"My log\n\n{HEADER}2026-01-01,hard,1,2\n03/04/2026,hard,91,84\n"
    message = refusal(text)
    for part in ("Row 5", "03/04/2026", "2026-03-04", "2026-04-03", "dayfirst=True"):
        assert part in message
    assert read(text, dayfirst=True)[1][0] == "2026-04-03"
    assert read(text, dayfirst=False)[1][0] == "2026-03-04"
    assert read(text.replace("date", "Date (MM/DD/YYYY)"))[1][0] == "2026-03-04"
    assert read(text + "13/04/2026,hard,1,2")[1][0] == "2026-04-03"
    assert "Row 5" in refusal(text + "13/04/2026,hard,1,2\n04/14/2026,hard,1,2")
    assert "2025-03-26" in refusal(HEADER + "25-03-26,hard,1,2")


def test_a_date_that_contradicts_the_stated_order_is_refused():
    assert "Row 2" in refusal(HEADER + "03/14/2026,hard,91,84", dayfirst=True)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2026-03-14,brutal,91,84", "“brutal” is not one of Botbot’s levels. Write one of: Normal"),
        ("2026-03-14,hard+,91,84", "“hard+” is not one"),
        ("2026-03-14,3,91,84", "“3” is not one"),
        ("2026-02-30,hard,91,84", "“2026-02-30” is not a date"),
        ("1.-2.3.26,hard,91,84", "“1.-2.3.26” is not a date"),
        ("March 14,hard,91,84", "“March 14” is not a date"),
        ("2026-03-14,hard,91.5,84", "“91.5” is not a score"),
        ("2026-03-14,hard,9 1,84", "“9 1” is not a score"),
        ("2026-03-14,hard,91,-1084", "“-1084” is not a score"),
        ("2026-03-14,hard,91-70,84", "“91-70” looks like two scores"),
        ("2026-03-14,hard,,84", "Your score is missing"),
        ("2026-03-14;hard;91;84", "This row has another separator"),
        ("2026-03-14\thard\t91\t84", "This row has another separator"),
        ("2026-03-14,,91,84", "No level is named"),
        ("2026-03-14,hard,91,0,84", "This row has more cells"),
        ('2026-03-14,hard,91,84,"fun\n2026-03-15,hard,70,84', "A quotation mark is not closed"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(row, cause):
    assert refusal(f"{HEADER}2026-01-01,hard,1,2\n\n{row}").startswith(f"Row 4: {cause}")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"level,player,score\nhard,A,1\nhard,B,2\nhard,Botbot,3", "Row 2: Where Botbot has rows"),
        (b"level,score,winner\nhard,91,Botty", "does not say who won"),
        (b"Dear diary", "No header row"),
        (b"2026-03-14,hard,91,84\nday,level,score", "above the header"),
        (b"date,level,Anna,Botbot\n2026-03-14,hard,91,84", "No column holds your score"),
        (b"level,score,points\nhard,91,84", "“score” and “points” mean the same"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "Save it again as .xlsx"),
        (b"PK\x03\x04 cut off", "damaged"),
        (b'{"games": [', "line 1, column 12"),
        (b'{"format": "spacegames-record"}', "not an export of BG Stats"),
        (b'{"games": [], "plays": []}', "no solo play"),
    ],
)
@pytest.mark.smoke
def test_a_file_that_is_no_log_is_refused(data, cause):
    assert cause in refusal(data)


def test_all_bad_rows_are_counted_and_messages_speak_german():
    text = HEADER + "2026-03-14,leicht,91,84\n" * 8
    assert refusal(text).splitlines()[-1] == "There are 3 more such places."
    sg.set_language("de")
    assert refusal(text).startswith("Zeile 2: „leicht“ ist keine von Botbots Stufen")


def test_won_is_derived_only_where_it_is_missing():
    text = b"level,score,botbot,won\nhard,80,80,\nhard,81,80,\nhard,81,,\nhard,,,ja\nhard,70,80,yes"
    with pytest.warns(PlayLogWarning, match="Row 6: .* 70 to 80"):
        table = sg.read_plays(text)
    assert table["won"].tolist() == [False, True, pd.NA, True, True]


def test_a_level_for_plays_that_name_none():
    assert read("date,score,botbot\n2026-03-14,91,84", difficulty="Schwer") == ONE
    assert read(HEADER + "2026-03-14,hard,91,84", difficulty="normal") == ONE
    for options in ({"difficulty": "easy"}, {"dayfirst": "yes"}):
        with pytest.raises(sg.SpacegamesError, match="not on offer"):
            read(HEADER, **options)


def test_what_is_left_out_is_told():
    table = sg.read_plays(b"level,score,Mood\nhard,91,good\nTotal,91,")
    assert table.attrs["remarks"] == [
        "Columns not used: “Mood”.",
        "Row 3: This is not a play, and was left out.",
    ]


def test_a_score_that_botbot_cannot_have_is_pointed_out():
    [remark] = sg.read_plays(b"level,score,botbot\nhard,70,80\nhard,70,8").attrs["remarks"]
    assert remark.startswith("Row 3: Botbot cannot end with only 8 points")


def test_a_workbook_is_read_from_every_visible_sheet_that_has_a_header():
    header = [None, "Datum", "Stufe", "Punkte", "Botbot"]
    rows = [[None, datetime.datetime.fromisoformat(p[0]), p[1], float(p[2]), p[3]] for p in PLAYS]
    sheets = {"notes": [["Hello"]], "winter": [["Log"], [], header, *rows[:3]]}
    sheets |= {"hidden": [header, *rows], "spring": [header, *rows[3:]]}
    assert read(workbook(**sheets)) == PLAYS
    rows[4][2] = "leicht"
    assert refusal(workbook(**sheets)).startswith("Sheet “spring”, row 3: “leicht”")


def test_a_bg_stats_export_gives_its_solo_plays():
    data = (SAMPLES / "bg_stats.json").read_bytes()
    assert read(data) == PLAYS
    table = sg.read_plays(data)
    assert set(table["player"]) == {"Anna"}
    assert len(table.attrs["remarks"]) == 2


def export_with(**fields):
    export = json.loads((SAMPLES / "bg_stats.json").read_text("utf-8"))
    export["plays"] = [{**export["plays"][5], "comments": "", **fields}]
    return json.dumps(export)


@pytest.mark.parametrize("comment", ["Hard", "#hard", "Won on hard at last", "Stufe: Schwer. Puh"])
def test_bg_stats_comments_can_name_the_level(comment):
    assert read(export_with(comments=comment)) == ONE


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"comments": "That was hard!"}, "No level is named"),
        ({"comments": "Hard-fought game"}, "No level is named"),
        ({"comments": "Fun, hard with two kids around"}, "No level is named"),
        ({"board": "Brutal"}, "“Brutal” is not one of Botbot’s levels"),
        ({"board": "Normal／Hard"}, "It names several levels"),
    ],
)
def test_bg_stats_levels_are_not_guessed(fields, cause):
    assert refusal(export_with(**fields)).startswith(f"Play 1 (2026-03-14): {cause}")


def test_limits():
    assert "larger than" in refusal(b"x" * (MAX_LOG_BYTES + 1))
    assert str(MAX_ROWS) in refusal(HEADER + "2026-03-14,hard,91,84\n" * (MAX_ROWS + 1))
    assert "nested" in refusal('{"plays":' + "[" * 100_000)
    file = io.BytesIO(workbook(log=[["level", "score"]]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding.xml", bytes(MAX_FILLED_BYTES))
    assert "Unpacked" in refusal(file.getvalue())


@pytest.mark.parametrize("sample", ["plays.csv", "bg_stats.json", "bgg.xml", "xlsx"])
def test_damaged_files_are_read_or_refused_but_never_crash(sample):
    whole = (
        workbook(log=[HEADER.split(","), *PLAYS])
        if sample == "xlsx"
        else (SAMPLES / sample).read_bytes()
    )
    rng = random.Random(1)
    splinters = [
        b'"',
        b",",
        b"\n",
        b"\xff",
        b"9" * 30,
        b"null",
        b"\\ud800",
        "²٣".encode(),
        b"",
        b"-",
    ]
    refused = 0
    for _ in range(150):
        data = bytearray(whole)
        for _ in range(rng.randint(1, 3)):
            place = rng.randrange(len(data))
            data[place : place + rng.randint(0, 4)] = rng.choice(splinters)
        try:
            read(bytes(data))
        except PlayLogError:
            refused += 1
    assert refused > 30


@given(st.lists(st.text("0123456789./-:+*() eamrzT²", max_size=12), min_size=3, max_size=3))
def test_odd_cells_are_read_or_refused_but_never_crash(odd):
    with contextlib.suppress(PlayLogError):
        for _date, _level, score, *_rest in read(f"{HEADER}{odd[0]},hard,{odd[1]},{odd[2]}"):
            assert -999 <= score <= 999
