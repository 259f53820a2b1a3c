"""Read-aloud, with a made-up speech engine that behaves as iOS does."""

import pytest
from playwright.sync_api import expect

from classroom.lessons import lifecycle, pacing
from classroom.questions import asking
from tests import cast
from tests.browser.fingers import log, press, wake
from tests.browser.sizes import BOARD, PHONE
from tests.browser.test_accessibility import check, check_fits, tab_to
from tests.browser.test_seeing import SPILLING

FAKE_VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  voices: [{ lang: "en-GB", localService: false }, { lang: "fr-FR", localService: true }],
  getVoices() { return this.voices; },
  speak(line) {
    // As on iOS, a page is dumb until it speaks during a tap.
    this.isAllowed ||= window.event?.type === "click";
    if (!this.isAllowed) return;
    if (line.text.trim()) said.push(line.voice.name === "Here" ? line.text : "WRONG VOICE");
    line.onstart();
    if (!this.isSlow) setTimeout(line.onend);
  },
  cancel() { this.wasStopped = true; },
} });"""
A_VOICE_ARRIVES = """() => {
  speechSynthesis.voices.push({ lang: "en_US", localService: true, name: "Here" });
  speechSynthesis.onvoiceschanged();
}"""


def test_a_tablet_reads_each_thing_once_in_its_own_voice(open_tablet, lesson, pupils, owner):
    tablet = open_tablet(lesson, pupils[:2], None)
    tablet.add_init_script(FAKE_VOICES)
    tablet.goto("/tablet/")

    def hears(*lines):
        wake(tablet)
        tablet.wait_for_function("last => said.some(one => one.includes(last))", arg=lines[-1])
        said = " | ".join(tablet.evaluate("said.splice(0)"))
        assert [said.count(line) for line in lines] == [1] * len(lines), said
        assert "WRONG VOICE" not in said
        return said

    tablet.locator(".device-menu summary").click()
    expect(tablet.locator("#read-aloud")).to_be_hidden()
    tablet.evaluate(A_VOICE_ARRIVES)
    press(tablet, "Read aloud")
    hears("Look at the board.")
    tablet.reload()
    tablet.evaluate(A_VOICE_ARRIVES)
    tablet.locator("h1").click()
    pacing.pace(lesson, {"stage": "demo"})
    hears("Roll two dice and add them.", "Total: 6–8", "Reach square 42")
    pacing.pace(lesson, {"stage": "race"})
    assert "Roll two dice" not in hears("Amara, how many turns", "still a turn")
    log(tablet, "Amara", 21)
    hears("Saved! Amara took 21 turns.")
    pacing.pace(lesson, {"stage": "look", "uncovered": 1})
    hears("The stars are this table’s dots.")
    written = {"kind": "choice", "words": "Which?", "choices": ["This", "That"]}
    asking.send(lesson, owner.questions.create(written=written))
    hears("Which?", "A: This", "B: That")

    tablet.locator("#live").evaluate("live => live.dataset.old = true")
    pacing.pace(lesson, {"as_table": True})
    wake(tablet)
    expect(tablet.locator("#live[data-old]")).to_have_count(0)
    tablet.locator("[data-answerer]", has_text="Ben").first.click()
    assert "stars" not in hears("Ben, your turn.", "Which?", "B: That")
    tablet.evaluate("speechSynthesis.isSlow = true; speechSynthesis.wasStopped = false")
    press(tablet, "Read it again")
    press(tablet, "Stop reading")
    assert tablet.evaluate("[said.length, speechSynthesis.wasStopped]") == [1, True]


def test_eight_racers_fit_beside_the_course_and_are_read_out(open_page, transactional_db):
    page = open_page(None, BOARD, {"read-aloud": "on", "large-text": "on"}, reduced_motion="reduce")
    page.add_init_script(FAKE_VOICES)
    page.goto("/play/?game=swimming")
    page.locator("[name=names]").fill("\n".join(cast.NAMES[:8]))
    page.locator("main .btn-primary").last.click()
    page.wait_for_url("**/races/*/")
    page.evaluate(A_VOICE_ARRIVES)
    while not page.locator(".rolled").count():
        with page.expect_response("**/move/"):
            page.locator("#go").click()
    page.wait_for_function("() => said.some(one => one.includes(' rolls '))")
    assert page.evaluate(SPILLING) == []
    sizes = page.locator(".standings .who b").evaluate_all(
        "names => names.map(name => parseFloat(getComputedStyle(name).fontSize))"
    )
    assert len(sizes) >= 8
    assert min(sizes) >= 18


def listen_for(page, *lines):
    """On a page that has just opened."""
    page.wait_for_load_state()
    page.evaluate(A_VOICE_ARRIVES)
    page.locator("#read-again").press("Enter")
    for line in lines:
        page.wait_for_function("line => said.some(one => one.includes(line))", arg=line)


def test_the_rules_page_is_read_out(open_page, transactional_db):
    page = open_page(None, PHONE, {"read-aloud": "on", "large-text": "on"})
    page.add_init_script(FAKE_VOICES)
    page.goto("/rules/marathon/")
    listen_for(page, "Run 42 km", "Total: 6–8", "Tired legs!")
    assert page.locator(".pace-chart").evaluate("t => t.offsetWidth < t.parentNode.clientWidth")


@pytest.mark.sweep
def test_a_course_is_designed_by_keyboard_and_ear(open_tablet, school_class, pupils, site_url):
    lesson = lifecycle.start(school_class, cast.rules(), lifecycle.LessonSetup("design"))
    pacing.pace(lesson, {"stage": "build"})
    tablet = open_tablet(lesson, pupils[:2], None, PHONE, reduced_motion="reduce")
    tablet.context.add_cookies(
        [{"name": name, "value": "on", "url": site_url} for name in ("read-aloud", "large-text")]
    )
    tablet.add_init_script(FAKE_VOICES)

    def go_by(selector, *lines):
        tab_to(tablet, tablet.locator(selector))
        expect(tablet.locator(selector)).to_be_enabled()
        with tablet.expect_navigation():
            tablet.keyboard.press("Enter")
        listen_for(tablet, *lines)
        check(tablet)
        check_fits(tablet, PHONE)

    tablet.goto("/tablet/")
    listen_for(tablet, "An average of 15 turns", "Use 10 to 60 squares.")
    go_by("#start-design", "Tap")
    go_by("a[href$='/tests/']", "6 tests left")
    go_by("[name=test]", "10 races, with an average of")
    go_by("a[href$='/hand-in/']", "What is your race called?")
    for field, words in {"name": "Zoom", "prediction": "21", "reason": "We tested it."}.items():
        tab_to(tablet, tablet.locator(f"#hand-in [name={field}]"))
        tablet.keyboard.type(words)
    go_by("#hand-in .btn-primary", "Prediction 21")
