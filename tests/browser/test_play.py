"""Races played in Chromium with scripted dice."""

from urllib.parse import urlsplit

import pytest
from django.test import Client
from playwright.sync_api import expect

from races.models.races import Race
from races.play import writes
from tests import cast
from tests.browser.racing import RESTED, misfits, podium, press, ready, rested, says
from tests.browser.sizes import BIG_BOARD, BOARD, PHONE, TABLET
from tests.dice import Remote

# Two turns of 9 or more finish the run. One of 10 or more finishes the swim.
SPRINT = "length=5&wall=none"
SPLASH = "game=swimming&pool=3&lengths=1"
LONG_NAMES = [f"{name} Wolfeschlegel-Steinhausen Bergerdorff"[:60] for name in cast.NAMES]

WATCH_GLIDES = """() => {
  window.glides = [];
  document.addEventListener("race:shown", () => {
    const moving = document.getAnimations().map((each) => each.effect.target.dataset.counter);
    glides.push(...moving.filter(Boolean));
  });
}"""


@pytest.fixture
def set_up(open_page, dice):
    def set_up(query, names, format="One race", motion="reduce"):
        page = open_page(f"/play/?{query}", reduced_motion=motion)
        page.get_by_label("Who is racing?").fill("\n".join(names))
        page.locator("label", has_text=format).click()
        page.get_by_role("button", name="Start the race").click()
        page.wait_for_url("**/races/*/")
        return page

    return set_up


def test_a_marathon_runs_through_a_tied_photo_finish_to_the_podium(set_up, dice):
    page = set_up(SPRINT, ["Amara", "Ben", "Chloé"], motion="no-preference")
    press(page, "Take your marks")
    page.evaluate(WATCH_GLIDES)
    expect(page.locator(".chance")).to_have_text(["to win 33%"] * 3)
    dice.will_roll(12, 9, 3, 7, 7, 3, 8, 8, 5, 10, 9)
    press(page, "Roll for Amara")
    says(page, "Amara rolls 12: surge, 4 squares.")
    assert page.evaluate("glides") == ["0"]
    expect(page.locator(".is-lit")).to_contain_text("Surge")
    expect(page.locator(".standings li").first).to_contain_text("4 km · 1 turn")
    press(page, "Whole round")
    press(page, "Whole round")
    expect(page.get_by_role("heading", name="Photo finish for gold!")).to_be_visible()
    press(page, "Whole round")
    says(page, "Still level!")
    press(page, "Roll for Amara")
    press(page, "Roll for Ben")
    says(page, "Ben wins! Silver for Amara. Race on")
    press(page, "Roll for Chloé")
    assert podium(page) == [["Ben"], ["Amara"], ["Chloé"]]

    page.get_by_role("link", name="How it went").click()
    expect(page.get_by_role("img", name="turns against the exact chances")).to_be_visible()
    page.get_by_role("link", name="Win chances").click()
    expect(page.get_by_role("img", name="chance of winning")).to_be_visible()
    page.get_by_role("button", name="Race again").click()
    says(page, "Out of the hat!")


def test_a_swim_with_real_dice_ends_in_a_dead_heat_and_can_be_undone(set_up, open_page):
    def tap(*faces):
        rested(page)
        for die, face in zip(("First die", "Second die"), faces, strict=False):
            page.get_by_role("group", name=die).get_by_role("button", name=f"{face} pip").click()

    page = set_up(f"{SPLASH}&fast-start=1", ["Sam", "Sam"])
    page.get_by_role("group", name="Stroke for Sam (2)").get_by_text("Butterfly").click()
    expect(page.locator("#stroke-1-butterfly")).to_have_attribute("aria-pressed", "true")
    press(page, "Take your marks")
    page.get_by_role("button", name="Real dice").click()
    for faces, words in [
        ((6,), "Sam (1) rolls 6. Fast start!"),
        ((2,), "Sam (2) rolls 2. A clean start."),
        ((6, 5), "Finish the round first."),
        ((5, 6), "Dead heat! Sam (1) and Sam (2) share the gold."),
    ]:
        tap(*faces)
        says(page, words)
    assert podium(page) == [["Sam (1)", "Sam (2)"], [], []]

    second_screen = open_page(page.url)
    press(page, "Undo")
    expect(second_screen.get_by_role("button", name="Roll for Sam (2)")).to_be_visible()
    page.reload()
    tap(6, 6)
    assert podium(second_screen) == [["Sam (2)"], ["Sam (1)"], []]
    page.get_by_role("button", name="Race again").click()
    for screen in (page, second_screen):
        says(screen, "Out of the hat!")
        screen.wait_for_load_state()


def test_real_dice_tapped_ahead_of_slow_and_lost_replies_are_stored_as_rolled(set_up):
    def tap(*rolls):
        for roll in rolls:
            for die, face in enumerate(roll):
                page.locator(f'[data-die="{die}"] [value="{face}"]').click()

    page, held = set_up("", ["Amara", "Ben"]), []
    press(page, "Take your marks")
    page.get_by_role("button", name="Real dice").click()
    page.route("**/move/*", lambda route: held.append(route))
    tap("12", "34", "56", "2")
    expect(page.locator("#race-notice")).to_have_text("Sending 1 + 2, 3 + 4, 5 + 6…")
    held[0].fetch()
    held[0].abort()
    page.unroute("**/move/*")
    says(page, "Amara rolls 11")
    page.locator('[data-die="1"] [value="1"]').dblclick()
    says(page, "Ben rolls 3")
    expect(page.locator(".dice-pad [aria-pressed=true]")).to_have_count(0)
    assert Race.objects.get().steps == "> r12 r34 r56 r21"

    tap("4")
    Remote(Client(), urlsplit(page.url).path).real(12)
    page.locator('[data-die="1"] [value="5"]').click()
    expect(page.locator("#race-notice")).to_contain_text("Not used: 4 + 5.")
    assert Race.objects.get().steps == "> r12 r34 r56 r21 r66"


def test_a_screen_that_is_leaving_polls_no_more(set_up):
    page = set_up(SPLASH, ["Amara"])
    # A 204 keeps the old page up, as a slow load of the next one would.
    page.route("**/next/", lambda route: route.fulfill(status=204))
    with page.expect_request("**/next/"):
        page.route("**/live/*", lambda route: route.fulfill(headers={"HX-Redirect": "/next/"}))
    sent = """() => {
      let sent = 0;
      document.addEventListener("htmx:beforeSend", () => sent++);
      DiceRaces.refresh();
      return sent;
    }"""
    assert page.evaluate(sent) == 0


def test_full_screen_and_sound_carry_over_to_the_next_race(set_up, dice):
    page = set_up(SPLASH, ["Amara"])
    page.get_by_text("More").click()
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    page.get_by_role("button", name="Sound").click()
    page.get_by_role("button", name="Full screen").click()
    expect(page.locator("html:fullscreen")).to_be_attached()
    dice.will_roll(12)
    press(page, "Take your marks")
    press(page, "Roll for Amara")
    page.get_by_role("button", name="Race again").click()
    says(page, "Out of the hat!")
    page.wait_for_load_state()
    press(page, "Take your marks")
    expect(page.locator("html:fullscreen")).to_be_attached()
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")


def test_a_race_is_played_with_no_scripts(open_page, dice):
    page = open_page(f"/play/?{SPLASH}&names=Amara,Ben", java_script_enabled=False)
    dice.will_roll(10)
    for name in ("Start the race", "Take your marks", "Roll for Amara"):
        page.get_by_role("button", name=name).click()
    says(page, "Amara rolls 10")
    expect(page.locator("#auto")).to_be_hidden()
    page.locator("summary").click()
    for die in ("first", "second"):
        page.locator(f"select[name={die}]").select_option("6")
    page.locator(".plain-dice button").click()
    assert podium(page) == [["Ben"], ["Amara"], []]


def test_a_relay_shows_whose_leg_it_is_and_plays_itself(set_up, dice):
    page = set_up("length=9&wall=none", cast.NAMES[:6], "Relay")
    press(page, "Take your marks")
    dice.will_roll(9, 3, 9, 9, 9, 9, 7)
    press(page, "Roll for Amara")
    says(page, "Ben takes over!")
    expect(page.locator(".standings li").first).to_contain_text("Team 1, leg 2 of 3")
    page.get_by_text("More").click()
    page.get_by_role("button", name="Win chances").click()
    expect(page.locator(".chance").first).to_be_hidden()
    page.get_by_label("Auto-play speed").select_option(label="Lightning")
    page.get_by_role("button", name="Auto").click()
    assert podium(page) == [["Team 1"], ["Team 2"], []]
    expect(page.locator(".is-place-1")).to_contain_text("Amara, Ben, Chloé")
    expect(page.locator("#auto")).to_have_attribute("aria-pressed", "false")


def test_heats_lead_through_a_tie_to_a_final(set_up, dice):
    page = set_up(SPLASH, cast.NAMES[:9], "Heats and a final")
    dice.will_roll(12, 12, 11, 11, 10, 12, 11, 11, 10, 4, 9, 12, 11, *[10] * 6)
    for heat in (1, 2):
        for button in (f"Start heat {heat}", "Take your marks", "Whole round", "Back to the heats"):
            press(page, button)
    says(page, "A tie for a place in the final!")
    expect(page.locator(".is-level bdi")).to_have_text(["Elif", "Isla"])
    press(page, "Whole round")
    expect(page.locator(".is-through bdi")).to_have_text([*cast.NAMES[:4], *cast.NAMES[5:9]])
    for button in ("Start the final", "Take your marks", "Whole round"):
        press(page, button)
    assert podium(page)[:2] == [["Amara"], ["Ben"]]


def test_keys_roll_focus_stays_and_a_double_tap_rolls_once(set_up, dice):
    page = set_up("", ["Amara", "Ben"])
    dice.will_roll(7, 8, 9, 10, 11)
    page.evaluate(WATCH_GLIDES)
    page.locator("#go").focus()
    for key, words in [
        ("Enter", "Take your marks!"),
        ("Space", "Amara rolls 7: steady, 2 squares. Next: Ben."),
        ("PageDown", "Ben rolls 8"),
        ("PageUp", "Amara rolls 7"),
    ]:
        ready(page)
        page.keyboard.press(key)
        expect(page.locator("#announcer")).to_contain_text(words)
        expect(page.locator("#go")).to_be_focused()
    ready(page)
    page.locator("#go").dblclick()
    says(page, "Ben rolls 9")
    ready(page)
    assert dice.waiting == [5, 5, 5, 6]
    assert page.evaluate("glides") == []


@pytest.mark.parametrize(
    ("rules", "racers", "format", "moments"),
    [
        (
            cast.rules(pace="0,1,2,3,4,5,6,7,8,9,10"),
            18,
            "relay",
            ("", "> s66 s33", "> " + "s66 " * 24),
        ),
        (cast.rules("swimming", lengths=1), 8, "single", ("", "> s66", "> " + "s66 " * 16)),
        (cast.rules(), 35, "heats", ("",)),
    ],
    ids=["relay", "pool", "heats"],
)
@pytest.mark.parametrize("large", ["off", "on"])
@pytest.mark.sweep
def test_the_fullest_races_fit_every_screen(open_page, rules, racers, format, moments, large):
    race = Race(rules=rules, format=format, pacemaker=format == "relay", is_public=True)
    writes.start(race, LONG_NAMES[:racers])
    page = open_page(cookies={"large-text": large}, reduced_motion="reduce")
    for steps in moments:
        Race.objects.update(steps=steps)
        page.goto(f"/races/{race.pk}/")
        assert misfits(page, BOARD, BIG_BOARD, TABLET, PHONE) == []


def test_the_podium_waits_for_a_short_cut_to_the_finish(set_up, dice):
    page = set_up("length=20&jumps=2:20", ["Amara"], motion="no-preference")
    page.locator("#go").click()
    expect(page.locator(".arena")).to_be_visible()
    page.evaluate(RESTED)
    page.evaluate("""() => document.addEventListener("race:shown", () => {
      const [glide, podium] = ["[data-jumps]", ".podium"]
        .map((part) => document.querySelector(part).getAnimations()[0]);
      window.spare = podium.effect.getTiming().delay - podium.currentTime
        - glide.effect.getTiming().duration;
    }, { once: true })""")
    dice.will_roll(7)
    page.locator("#go").click()
    expect(page.locator(".podium")).to_contain_text("1 turn")
    assert page.evaluate("spare") > 0
