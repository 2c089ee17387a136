import html
import re
from datetime import datetime

import pytest

import spacegames as sg
from spacegames import analysis
from spacegames.games.botbot.panels import memory
from spacegames.games.botbot.panels.difficulty.section import Section
from spacegames.games.botbot.panels.own_plays import own_plays
from spacegames.store.logged_plays import logged_plays
from tests.app import driving
from tests.finished_games import finished, keep

#: Botbot ends about 20 points below the model, and the player averages 81.
NINE = b"date,level,score,botbot\n" + b"".join(
    b"2026-03-0%d,hard,%d,%d\n" % (day, 81 + luck, 65 - luck)
    for day, luck in enumerate((-7, 7, 0, -5, 4, 9, -9, 2, -1), start=1)
)


class Lab:
    """The difficulty page, used by its buttons' words."""

    def __init__(self, page, clock):
        self.page, self.clock = page, clock
        clock.run()

    def panels(self):
        return [node for node in self.page.walk() if "html" in node.properties]

    @property
    def text(self):
        markup = " ".join(panel.html for panel in self.panels())
        return " ".join(html.unescape(re.sub("<[^>]+>", " ", markup)).replace("\u2060", "").split())

    @property
    def logged(self):
        return logged_plays(self.page.store, self.page.visitor.id)

    def send(self, panel, action, value="", data=None, **values):
        message = {"action": action, "value": value, "values": values, "filename": "log.csv"}
        driving.send(panel, message, [data] if data else [])
        self.clock.run()
        return self.text

    def find(self, label):
        icon = "(?:<svg[^>]*><path[^>]*></path></svg>)?"
        button = f'data-action="([^"]*)" data-value="([^"]*)"[^>]*>{icon}{label}<'
        found = ((panel, re.search(button, panel.html)) for panel in self.panels())
        return next((panel, hit[1], html.unescape(hit[2])) for panel, hit in found if hit)

    def press(self, label):
        return self.send(*self.find(label))

    def submit(self, action, value="", **values):
        panel = next(panel for panel in self.panels() if f'="{action}"' in panel.html)
        return self.send(panel, action, value, **values)

    def upload(self, data):
        return self.send(self.page.next_step, "upload", data=data)


@pytest.fixture
def lab(open_page, clock, monkeypatch):
    monkeypatch.setattr(Section, "figure", lambda *_arguments, **_keywords: "")
    return Lab(open_page("difficulty"), clock)


def test_a_doubtful_log_is_settled_step_by_step_and_accounted_for(lab):
    log = b"Level,<Kim>,Botbot,Winner\nhard,60,70,Kiste\nhard,lots,70,\nhard,80,70,Botbot\n"
    assert "<Kim>" in lab.upload(log + b"hard,90,70,Kim")
    assert "Row 3: “lots” is not a score" in lab.press("&lt;Kim&gt;")
    go_on = lab.find("Go on without this row")
    assert "“Kiste” does not say who won" in lab.send(*go_on)
    assert "“Kiste” does not say who won" in lab.send(*go_on)
    assert "Row 4: Who won does not fit" in lab.press("I did not win")
    assert lab.logged == []
    text = lab.press("Go by the scores")
    assert [play["won"] for play in lab.logged] == [False, True, True]
    for told in ("“<Kim>” for your score", "Left out: Row 3", "as a win: “Kim”"):
        assert told in text


def test_questions_about_a_log_are_answered_with_buttons(lab):
    assert "Row 2: The date" in lab.upload(b"date,score\n03/04/2026,80")
    assert "Python" not in lab.text
    assert "No level is named" in lab.press("Day first: 31/12")
    assert lab.logged == []
    assert "Your level" in lab.press("Hard")
    assert [(play["date"], play["difficulty"]) for play in lab.logged] == [("2026-04-03", "hard")]
    lab.press("Your plays: 1")
    assert "Your level" not in lab.press("Remove imported plays")


def test_a_log_of_several_people_is_judged_for_each(lab):
    assert "<b>" in lab.upload(b"player,level,score\n<b>,hard,20\nBen,hard,200")
    assert "Your level Normal" in lab.submit("player", "<b>")
    assert "Your level Very hard" in lab.submit("player", "Ben")


def test_companion_games_count_once_and_practice_games_not_at_all(lab):
    store, owner = lab.page.store, lab.page.visitor.id
    match = keep(finished("botbot"), owner, datetime(2026, 3, 14, 12))
    keep(finished("botbot", seed=1), "someone else")
    keep(finished("suna-valo"), owner)
    [play] = own_plays(store, owner)
    assert play["score"] == match.state.scores[0]
    log = "date,level,score,botbot\n{date},{difficulty},{score},{botbot_score}".format(**play)
    assert "New: 1" in lab.upload(log.encode())
    assert len(own_plays(store, owner)) == 1


def test_the_export_can_be_imported_again_and_adds_nothing(lab, monkeypatch):
    files = []
    monkeypatch.setattr(lab.page.bridge, "download", lambda _name, data: files.append(data))
    lab.upload(b"date,level,won,notes\n14.3.26,hard,yes,=1+1\n,normal,no,")
    lab.press("Your plays: 2")
    assert "Next: your last game" in lab.press("Table as CSV")
    assert b"'=1+1" in files[0]
    assert "Plays in log.csv: 2. New: 0." in lab.upload(files[0])


def test_headline_table_library_and_companion_give_one_answer(lab, open_page):
    lab.upload(NINE)
    text = lab.press("Every level")
    level, needed, chance = re.search(
        r"Your level (\D+) Play You need about (\d+) .* You score about 81 You win (\d+%)", text
    ).groups()
    assert re.search(rf"{level} {needed} \S+ \d+ {chance}", text)
    assert re.search("scores about (1[789]|2[012]) points less than our model", text)
    name = lab.page.answer.level
    curve = sg.difficulty_curve(plays=sg.read_plays(NINE))
    assert analysis.scores_needed(curve)["50%"][name] == pytest.approx(int(needed), abs=1)
    lab.press("Play")
    forecast = lab.page.session.page.match.state.forecast()
    assert forecast.median + 1 == pytest.approx(int(needed), abs=1)
    assert open_page("botbot").match.game.table.correction == lab.page.answer.correction


def test_wins_that_the_model_cannot_explain_are_pointed_out(lab):
    text = lab.upload(b"level,score,won\n" + b"hard,60,yes\n" * 6)
    assert "You won 6 of 6 where our model expects 0" in text


@pytest.mark.parametrize(("score", "has_own_deck"), [(120, False), (60, False), (40, True)])
def test_a_level_is_made_to_measure_and_played(lab, score, has_own_deck):
    lab.upload(b"level,score\n" + b"hard,%d\n" % score * 8)
    assert "(house rule)" in lab.press("Make me a level that I win 50% of the time")
    [level] = lab.page.levels
    assert lab.page.answer.advice["chance"][level.name] == pytest.approx(0.5, abs=0.03)
    assert (len(level.deck) > 7) == has_own_deck
    lab.press("Play")
    assert lab.page.session.page.match.state.botbot.level == level


def test_a_level_is_built_by_hand_and_removed(lab):
    lab.press("Your own levels")
    typed = dict.fromkeys("1234567", "1") | {"name": "=<i>", "base": "45", "bonus": "on"}
    lab.submit("build", **typed | {"5": "0"})
    assert "needs a barrel card" in lab.clock.told[-1]
    assert "Its solo cards: 1 2 3 4 5 5 6 7." in lab.submit("build", **typed | {"5": "2"})
    assert "=<i> (house rule)" in lab.press("Every level")
    assert "house rule)" not in lab.submit("remove", "=<i>")


def test_a_corrected_file_replaces_the_wrong_play_after_asking(lab):
    lab.upload(NINE.replace(b"hard,88", b"hard,18"))
    assert "2026-03-02 · Hard · 18 : 58 · lost → 2026-03-02 · Hard · 88 : 58" in lab.upload(NINE)
    assert lab.logged[1]["score"] == 18
    yes = lab.find("Yes, replace")
    assert "New: 0. Replaced: 1." in lab.send(*yes)
    lab.send(*yes)
    assert (len(lab.logged), lab.logged[1]["score"]) == (9, 88)
    lab.upload(b"date,level,score,botbot\n2026-03-02,hard,70,71")
    assert "New: 1." in lab.press("No, keep both")


def test_a_play_is_typed_corrected_and_removed(lab):
    assert "Your level" in lab.submit("add", difficulty="hard", score=" 19", botbot_score="84")
    lab.press("Your plays: 1")
    lab.press("Edit")
    typed = {"difficulty": "normal", "botbot_score": "84", "date": "2026-03-14", "won": "False"}
    lab.submit("save", score="lots", **typed)
    assert "not a score" in lab.clock.told[-1]
    assert "91 : 84 · won 2026-03-14 · Normal" in lab.submit("save", score="91", **typed)
    lab.press("Edit")
    assert "Your plays: 0" in lab.press("Remove")


def test_progress_is_told_in_a_sentence(lab):
    lab.upload(b"level,score\n" + b"".join(b"hard,%d\n" % score for score in range(65, 101)))
    assert "Yes. You began with about 70 points, and now score about 100" in lab.press(
        r"Am I improving\?"
    )
    assert "Your level Very hard" in lab.text


def test_orders_are_entered_slot_by_slot_and_the_stand_ins_left_are_named(lab):
    lab.upload(NINE)
    lab.press("Ship orders, era III")
    for key in ("9", "6", "3", "Correct that", "8", "No second slot", "20", "0"):
        lab.press(key)
    assert memory.saved_model(lab.page.notes).pool("ship", 3) == ((9, 6), (8,), (20, 0))
    drop = lab.find("8")
    lab.send(*drop)
    lab.send(*drop)
    assert lab.page.model.pool("ship", 3) == ((9, 6), (20, 0))
    assert "Next: the cards in your box Public orders, era III" in lab.press("Done")
    box = lab.press("Your box: 15 stand-ins left")
    assert "Ship orders, era III 9 / 6, 20 / 0" in box
    markup = "".join(panel.html for panel in lab.panels())
    dials = re.search(r"still our stand-ins too.*?</ul>", markup)[0].count("<li>")
    assert box.count(" stand-in ") + markup.count('placeholder="stand-in') + dials == 15
