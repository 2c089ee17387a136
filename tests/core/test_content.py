import tracemalloc
from typing import Annotated, Literal

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacegames as sg
from spacegames.core.content import MAX_CONTENT_BYTES, Content, bad_field, read_content
from spacegames.games.botbot.rules.content import table_model
from spacegames.games.space_puzzle.rules.content import find_scenario


class Card(Content, frozen=True):
    points: Annotated[int, msgspec.Meta(ge=0, le=9)]
    suit: Literal["sun", "moon"] = "sun"


class Deck(Content, frozen=True):
    title: str
    cards: tuple[Card, ...]

    def __post_init__(self):
        if not self.cards:
            raise bad_field("cards", "A deck needs cards.")


CLEAN = 'title = "Größe"\n[[cards]]\npoints = 1\n[[cards]]\npoints = 2\n'


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace('"Größe"', "„Größe“").encode(),
        CLEAN.replace(" ", "\u00a0").encode(),
    ],
    ids=["bom", "utf-16", "windows", "crlf", "cr", "curly quotes", "hard spaces"],
)
def test_files_as_people_save_them_read_the_same(data):
    assert read_content(data, Deck) == Deck(title="Größe", cards=(Card(1), Card(2)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("= 2", "= 10"), r"deck.toml: Field cards\[2\].points: It must be 9 or less"),
        (CLEAN.replace("= 2", '= "2"'), r"cards\[2\].points: It must be a whole number"),
        (CLEAN + 'suit = "star"', r"cards\[2\].suit: 'star' is not an allowed value"),
        (CLEAN + "pionts = 1", "pionts is not a known field"),
        ('title = "x"', "cards is missing"),
        ('title = "x"\ncards = []', "Field cards: A deck needs cards"),
        ("title = ", "not valid TOML"),
        ("a = " + "[" * 5000, "nested more than 20"),
        ("a." * 30 + "a = 1", "nested more than 20"),
        ("a." * 50_000 + "a = 1", "Line 1 has more than 100 dots"),
        ('"#".' * 20_000 + "a = 1", "Line 1 has more than 100 dots"),
        ("[" + "'='." * 20_000 + "a]", "Line 1 has more than 100 dots"),
        ("a = {" + "b." * 50_000 + "c = 1}", "Line 1 has more than 100 dots"),
        ("#" * (MAX_CONTENT_BYTES + 1), "larger than the limit of 256 KB"),
    ],
    ids=range(14),
)
def test_a_broken_file_is_refused_with_field_and_reason(tmp_path, text, cause):
    (tmp_path / "deck.toml").write_text(text, encoding="utf-8")
    with pytest.raises(sg.SpacegamesError, match=cause):
        read_content(tmp_path / "deck.toml", Deck)


@pytest.mark.parametrize(
    ("read", "line", "choices"),
    [
        (table_model, 'open_orders = "CURRENT"', "all, current"),
        (table_model, "Turns = [9, 9, 9]", "version, .* turns, "),
        (find_scenario, 'burnout = "Round"', "game, never, round"),
        (find_scenario, "[refit]\nLose = []", "round, lose, gain"),
        (lambda data: read_content(data, Deck), CLEAN + 'suit = "SUN"', "moon, sun"),
    ],
)
def test_a_refused_keyword_or_field_comes_with_the_choices(read, line, choices):
    with pytest.raises(sg.SpacegamesError, match=f"Choose from: {choices}"):
        read(line.encode())


def test_many_long_keys_are_refused_in_little_memory():
    data = "".join(f"b{line}." + '"#".' * 900 + "a = 1\n" for line in range(60)).encode()
    tracemalloc.start()
    try:
        with pytest.raises(sg.SpacegamesError, match="Line 1 has more than 100 dots"):
            read_content(data, Deck)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


def test_a_row_of_dots_is_no_nesting():
    assert read_content(f"# {'.' * 300}\n{CLEAN}".encode(), Deck).title == "Größe"


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(sg.SpacegamesError, match="There is no file"):
        read_content(tmp_path / "gone.toml", Deck)
    with pytest.raises(sg.SpacegamesError, match="cannot be read"):
        read_content(tmp_path, Deck)


@given(at=st.integers(0, len(CLEAN)), noise=st.binary(max_size=6), cut=st.integers(0, 4))
def test_damage_is_read_or_refused_clearly(at, noise, cut):
    data = CLEAN.encode()
    try:
        outcome = read_content(data[:at] + noise + data[at + cut :], Deck).cards
    except sg.SpacegamesError as refusal:
        outcome = str(refusal)
    assert outcome
