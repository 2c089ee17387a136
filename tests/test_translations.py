import string
from collections import defaultdict

import pytest

from tools.translations import german_entries, messages, untranslated


@pytest.fixture(scope="module")
def entries():
    return german_entries()


def placeholders(text):
    return {name for _text, name, _spec, _conversion in string.Formatter().parse(text) if name}


def test_every_message_has_a_german_translation():
    assert list(untranslated()) == []


def test_no_catalogue_keeps_a_message_that_is_gone(entries):
    used = messages()
    assert [entry.msgid for entry in entries if (entry.msgctxt, entry.msgid) not in used] == []


def test_catalogues_agree_with_each_other(entries):
    versions = defaultdict(set)
    for entry in entries:
        versions[entry.msgctxt, entry.msgid].add((entry.msgstr, *entry.msgstr_plural.values()))
    assert {key: texts for key, texts in versions.items() if len(texts) > 1} == {}


def test_translations_keep_their_placeholders(entries):
    for entry in entries:
        if entry.msgid_plural:
            offered = placeholders(entry.msgid) | placeholders(entry.msgid_plural)
            assert placeholders(entry.msgstr_plural[0]) <= offered, entry.msgid
            assert placeholders(entry.msgstr_plural[1]) == placeholders(entry.msgid_plural)
        else:
            assert placeholders(entry.msgstr) == placeholders(entry.msgid), entry.msgid
