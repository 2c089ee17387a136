import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import spacegames as sg
from spacegames import teaching
from spacegames.core.errors import OptionError
from spacegames.core.i18n import LANGUAGES, speaking
from spacegames.core.registry import game_class, game_names
from spacegames.core.rules import Source
from spacegames.drawing.svg import to_svg
from spacegames.teaching.reference.pictures import picture_of

RULES = {rule.id: rule for name in game_names() for rule in game_class(name).rules.values()}
#: About notation, options, numbers or what happens between games.
NOTHING_TO_SHOW = {"ASP-24", "ASP-25", "BOT-24", "BOT-25", "BOT-27", "BOT-28", "BOT-29"} | {
    rule_id for rule_id in RULES if rule_id.startswith("GEN")
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_with_something_to_show_has_a_picture(language):
    with speaking(language):
        pictures = {rule_id: picture_of(rule_id) for rule_id in RULES}
    assert {rule_id for rule_id, picture in pictures.items() if not picture} == NOTHING_TO_SHOW
    for rule_id in RULES.keys() - NOTHING_TO_SHOW:
        picture = pictures[rule_id]
        svg = to_svg(picture.scene)
        assert len(list(ElementTree.fromstring(svg).iter())) > 8, rule_id
        assert len(svg) < 100_000, rule_id
        assert picture.refusal is None or picture.refusal.rule == rule_id


@pytest.mark.parametrize("name", game_names())
def test_the_reference_holds_every_rule_and_finds_it_by_id(name):
    rules = sg.load(name).rules
    assert dict(teaching.rule_reference(name)) == dict(rules)
    for rule_id in rules:
        assert list(teaching.rule_reference(name, rule_id)) == [rule_id]


@pytest.mark.parametrize("typed", ["sos-04", "SOS 4", "sos4", " Sos–04 "])
def test_an_id_may_be_typed_loosely(typed):
    assert list(teaching.rule_reference("sos", typed)) == ["SOS-04"]


def test_every_word_must_match_and_a_number_finds_its_rule_first():
    assert "SOS-14" in teaching.rule_reference("sos", "COMETS crosses")
    assert "SOS-13" not in teaching.rule_reference("sos", "COMETS crosses")
    assert next(iter(teaching.rule_reference("sos", "21"))) == "SOS-21"


def test_german_is_found_with_or_without_umlauts():
    with speaking("de"):
        found = [
            list(teaching.rule_reference("sos", word))
            for word in ("Würfel", "WÜRFEL", "wurfel", "wuerfel", "Wu\u0308rfel")
        ]
    assert "SOS-04" in found[0]
    assert "SOS-14" not in found[0]
    assert all(other == found[0] for other in found)


@pytest.mark.parametrize("typed", ["zzz", "(*[", "<script>", "SOS-99", "x" * 10**6])
def test_nonsense_finds_nothing(typed):
    found = teaching.rule_reference("sos", typed)
    assert not found
    assert "No rule matches" in found._repr_html_()


def test_sources_filter_the_rules():
    assert list(teaching.rule_reference("sos", source="ours")) == ["SOS-02", "SOS-05"]
    with pytest.raises(OptionError, match="printed, reported, ruling, ours"):
        teaching.rule_reference("sos", source="mine")


@pytest.mark.parametrize("name", game_names())
def test_an_aid_is_one_file_with_marked_rules_and_credit(name, tmp_path):
    game, aid = sg.load(name), teaching.player_aid(name)
    aid.save(tmp_path / "aid.html")
    page = (tmp_path / "aid.html").read_text(encoding="utf-8")
    assert game.presenter.credit() in page
    assert not re.search(r"src=|href=|url\((?!data:|#)", page)
    shown = re.findall(r'data-rule="(.+?)"><p><b data-source="(\w+)">(.+?)</b>', page)
    assert len(shown) > 20
    for rule_id, source, label in shown:
        assert source == game.rules[rule_id].source
        assert source == "printed" or Source(source).label in label


def test_every_printed_rule_is_on_an_aid():
    pages = "".join(teaching.player_aid(name).html for name in game_names())
    printed = {rule.id for rule in RULES.values() if rule.source == Source.PRINTED}
    assert printed <= set(re.findall(r'data-rule="(.+?)"', pages))


def test_an_aid_that_cannot_be_written_says_so(tmp_path):
    with pytest.raises(sg.SpacegamesError, match="cannot be written"):
        teaching.player_aid("sos").save(tmp_path / "missing" / "aid.html")


def test_the_docs_give_every_rule_its_source():
    page = (Path(__file__).parents[2] / "docs" / "sources.md").read_text(encoding="utf-8")
    listed = [
        (f"{prefix}-{number:02}", source)
        for source, cell in re.findall(r"^\| (\w+) \| ([A-Z]{3}-[^|]+) \|", page, re.MULTILINE)
        for prefix, first, last in re.findall(r"([A-Z]{3})-(\d\d)(?: to (\d\d))?", cell)
        for number in range(int(first), int(last or first) + 1)
    ]
    assert sorted(listed) == sorted((rule.id, rule.source) for rule in RULES.values())
