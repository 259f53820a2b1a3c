from playwright.sync_api import expect

from tests.adapters import Adapters


def test_one_tap_changes_the_address_and_the_qr_on_every_screen_for_good(
    open_as_teacher, lesson, monkeypatch, settings
):
    Adapters(monkeypatch, settings).plug_in(("wlan0", "192.168.1.20"), ("eth0", "10.0.0.7"))
    board, second = (open_as_teacher(lesson.get_absolute_url()) for _ in range(2))
    expect(board.locator("#address")).to_contain_text("192.168.1.20")
    first_qr = board.locator(".qr path").get_attribute("d")
    board.get_by_role("button", name="Try address 10.0.0.7").click()
    for screen in (board, second):
        expect(screen.locator("#address")).to_contain_text("10.0.0.7")
        expect(screen.get_by_role("button", name="Try address 192.168.1.20")).to_be_visible()
    board.reload()
    expect(board.locator("#address")).to_contain_text("10.0.0.7")
    assert board.locator(".qr path").get_attribute("d") != first_qr
