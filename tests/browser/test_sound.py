from playwright.sync_api import expect

_COUNT_TONES = """
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };
"""


def test_a_roll_is_heard_until_the_sound_is_muted_for_good(app, dealt, new_tab):
    tab = new_tab(phone=True)
    tab.page.add_init_script(_COUNT_TONES)
    tab.go(app.address("sos", table=dealt("sos"), quick=1)).wait_for_paint().tap("die")
    assert tab.page.evaluate("tones") > 0
    tab.sheet("menu").get_by_label("Sound").uncheck()
    tab.go(app.address("sos", table=dealt("sos"), quick=1)).wait_for_paint().tap("die")
    assert tab.page.evaluate("tones") == 0
    expect(tab.sheet("menu").get_by_label("Sound")).not_to_be_checked()
