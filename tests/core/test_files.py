import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacegames.core.files import decode

WESTERN = ["Anna", "Jörg", "Müller", "Änne", "José", "ÄÖÜ", "„Gruß“ – 5 €"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
FILES = [
    "Wer: {}",
    'title = "{}"\n',
    '{{"names":["{}"]}}',
    "Name;Punkte\n{};80\n",
    "# coding: cp1252\n# {}",
]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_short_files_read_the_same_in_every_encoding(encoding):
    names = WESTERN + ["Ben 🚀", "Łukasz", "Даша", "李明"] * (encoding in UNICODE)
    # Only an even number of bytes can pass for UTF-16.
    texts = [file.format(name) + end for file in FILES for name in names for end in ("", " ")]
    texts += ["Müller", "Änne"]
    assert [decode(text.encode(encoding)) for text in texts] == texts


def test_one_umlaut_at_the_end_of_a_long_file_is_read():
    text = "Anna;80\n" * 20_000 + "„Jörg“;81\n"
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text


@given(st.binary(max_size=40))
def test_any_bytes_become_text_with_unix_line_ends(data):
    assert "\r" not in decode(data)
