"""Panels under a fast typist. A stand-in for the kernel decides when each answer arrives."""

from importlib.resources import files
from urllib.parse import parse_qs, urlsplit

from spacegames.app import assets, html
from spacegames.store.database import default_store
from spacegames.store.tables import Table

_MOUNT = """async (script) => {
    const { default: panel } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    const state = { html: "", heard: 0 };
    let update;
    window.sent = [];
    window.answer = (html, heard) => { Object.assign(state, { html, heard }); update(); };
    const model = { get: (key) => state[key], on: (_, call) => (update = call), send: (message) => sent.push(message) };
    const el = document.body.appendChild(document.createElement("div"));
    panel.render({ model, el, host: {} });
}"""  # noqa: E501


def test_no_answer_disturbs_typing_or_a_press(new_tab):
    page = new_tab().page
    page.evaluate(_MOUNT, files(assets).joinpath("panel.js").read_text("utf-8"))

    def answer(heard, first="", second="", rows=0, note=""):
        form = html.form(
            [html.row(html.field("More", f"more-{row}")) for row in range(rows)],
            html.row(html.field("First", "first", first)),
            html.row(html.field("Second", "second", second)),
            html.switch("Quick", "quick", False),
            html.button("Go", "go", symbol="play"),
            html.muted(note),
            on_change="change",
        )
        page.evaluate("([html, heard]) => answer(html, heard)", [str(form), heard])

    def actions():
        return page.evaluate("sent.map((message) => message.action)")

    answer(0)
    first, second, quick = (page.get_by_label(label) for label in ("First", "Second", "Quick"))
    first.press_sequentially("Mia")
    second.press_sequentially("Pa Thomas")
    for _letter in " Thomas":
        page.keyboard.press("ArrowLeft")
    second.evaluate("field => field.onblur = () => window.blurred = true")
    answer(1, "Mia", rows=2)
    page.keyboard.type("pa")
    assert (second.input_value(), page.evaluate("window.blurred")) == ("Papa Thomas", None)

    quick.check()
    answer(1, "Mia", note="late")
    assert (second.input_value(), quick.is_checked()) == ("Papa Thomas", True)
    answer(3, "Mia", "Papa")  # the kernel has heard everything, and so has the last word
    assert (second.input_value(), quick.is_checked()) == ("Papa", False)

    go = page.get_by_role("button")
    go.hover()
    page.mouse.down()
    answer(3, "Mia", "Papa", note="redrawn")
    page.mouse.up()
    assert actions() == ["change"] * 3 + ["go"]

    page.evaluate("document.documentElement.dataset.offline = ''")
    go.evaluate("button => { button.click(); window.flashes = button.getAnimations().length; }")
    first.fill("Lena")
    quick.click()
    assert (len(actions()), quick.is_checked(), page.evaluate("flashes")) == (4, False, 1)
    page.evaluate("delete document.documentElement.dataset.offline")
    assert page.evaluate("sent.slice(4).map((message) => message.values.first)") == ["Lena"]


def test_names_typed_without_a_pause_are_stored_as_typed(visit, dealt):
    former = dealt("sos")
    tab = visit("sos", phone=True, table=former)
    form = tab.sheet("setup")
    names = ["👩\u200d🚀 Mia", "Papa Thomas"]
    for seat, name in enumerate(names):
        form.locator(f'[name="name-{seat}"]').tap()
        tab.page.keyboard.type(name, delay=20)
    tab.press("Start this game")
    tab.page.wait_for_function("former => !location.search.includes(former)", arg=former)
    [token] = parse_qs(urlsplit(tab.page.evaluate("location.href")).query)["table"]
    assert list(Table(default_store(), token).match.names) == names
