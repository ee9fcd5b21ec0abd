"""One phone's page: double taps, a slow line, its sizes, a screen reader, and staying awake."""

import re

import pytest
from playwright.sync_api import expect

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from tests.support.browser import COMPUTER, SIDEWAYS, SMALLEST, SMALLEST_SIDEWAYS, TABLET, Phone
from tests.support.games import find, saved
from tests.support.phone_pictures import position
from tests.support.phones import four_people, wait_until

DELAY = 0.15  # seconds each way


@pytest.fixture
def sit(browser, open_laptop, closing):
    """Opens a game, and gives its laptop and the phone of one seat."""

    def opener(game, seat=0, **options):
        laptop = open_laptop(game)
        link = laptop.phones.invite_everyone()[seat]
        phone = closing(Phone(browser, link, laptop=laptop, **options))
        phone.wait_for_table()
        return laptop, phone

    return opener


def turns(laptop):
    return laptop.session.view(None).position.turns


def hear_all(laptop, phone):
    """Wait until the laptop has heard whatever the phone has sent."""
    heard = len(laptop.news)
    phone.tap(phone["#say"])
    phone.press("¡Pollona!")
    wait_until(laptop, lambda: "pollona" in [news.word for news in laptop.news[heard:]])


def test_a_double_tap_on_a_saying_plays_no_tile(sit):
    laptop, phone = sit(four_people())
    phone.tap(phone[".tile:not(.dim)"].first)
    end = phone[".end.yes"].first.bounding_box()
    at = end["x"] + end["width"] / 2, end["y"] + end["height"] / 2
    phone.tap(phone["#say"])
    above = [each for each in phone["#choices button"].all() if _covers(each.bounding_box(), at)]
    assert len(above) == 1
    for _ in range(2):
        phone.page.touchscreen.tap(*at)
    hear_all(laptop, phone)
    assert len(turns(laptop)) == 4


def _covers(box, at):
    return 0 <= at[0] - box["x"] <= box["width"] and 0 <= at[1] - box["y"] <= box["height"]


def test_a_double_tap_on_next_hand_chooses_no_opener(sit):
    rules = Cuban(target=1000, next_opener="winning-team")
    history = find(rules, lambda match: match.last_result and match.last_result.winner == 0)
    laptop, phone = sit(saved(history, humans=range(4)))
    # Time stands still, and the buttons stay put, so that the second tap is quick and lands on one.
    phone.page.evaluate("""() => {
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => 1 });
      const { style } = document.getElementById("buttons");
      style.cssText = "position: fixed; inset: 0 0 auto; z-index: 9";
    }""")
    at = 40, 20
    phone.page.touchscreen.tap(*at)
    assert _covers(phone.wait_for("#table:not(.counting) #buttons button").bounding_box(), at)
    phone.page.touchscreen.tap(*at)
    hear_all(laptop, phone)
    assert laptop.session.view(None).position.choosers


def test_over_a_slow_line_a_move_counts_once_and_no_tile_snaps_back(sit):
    laptop, phone = sit(four_people())
    phone.slow_the_line(DELAY)
    phone.wait_for_turn()
    first, second, *rest = phone.rack
    phone.drag(phone.tile(first), phone.tile(second))
    assert phone.rack == [second, first, *rest]  # the laptop has yet to hear of it
    phone.tap(phone[".tile:not(.dim)"].first)
    phone.double_tap(phone[".end.yes"].first)
    expect(phone[".tile.sent"]).to_have_count(1)
    phone.wait_for("#table:not(.your-turn)")
    hear_all(laptop, phone)
    assert (len(turns(laptop)), phone["#toast.refusal"].count()) == (5, 0)


@pytest.mark.parametrize("game", ["cuban", "longana", "count"])
def test_nothing_is_cut_and_larger_text_makes_no_tile_smaller(sit, game):
    _, phone = sit(position(game), locale="es-US")
    for size in (SMALLEST, SMALLEST_SIDEWAYS, SIDEWAYS, TABLET, COMPUTER):
        widths = []
        for text in ("normal", "large", "largest"):
            phone.prefer(size, text=text)
            assert phone.faults() == [], (size, text)
            if game != "count":
                widths.append(phone[".tile"].first.bounding_box()["width"])
        assert widths == sorted(widths)
        assert min(widths, default=44) >= 44


def test_a_saying_covers_no_button(sit):
    laptop, phone = sit(position("longana"), size=SMALLEST)
    hear_all(laptop, phone)
    toast = phone.wait_for("#toast").bounding_box()
    tops = [each.bounding_box()["y"] for each in phone["button:visible"].all()]
    assert toast["y"] + toast["height"] <= min(tops)


@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=["cuban", "longana"])
def test_a_hand_is_played_by_what_a_screen_reader_is_given(sit, rules):
    laptop, phone = sit(saved(find(rules, lambda match: match.turn == 0), humans=range(4)))
    page, session = phone.page, laptop.session
    rack, places = (page.get_by_role("group", name=n) for n in ("Your tiles", "Where to play"))

    def activate(control):
        control.dispatch_event("click")  # as a double tap does, wherever the finger is

    def wait_to_hear(pattern):
        wait_until(laptop, lambda: re.search(pattern, page.get_by_role("log").inner_text()))

    while (seat := session.to_act) is not None:
        taken = len(turns(laptop))
        if seat == 0:
            phone.wait_for_turn()
            assert page.get_by_role("log").locator("p").last.inner_text().startswith("You")
            fitting = rack.get_by_role("button", name=re.compile(r"^\d-\d, (fits on|can be led)"))
            if fitting.count():
                activate(fitting.first)
                expect(places.locator(":focus")).to_have_accessible_name(re.compile("Yes"))
                activate(page.locator(":focus"))
            else:
                activate(page.get_by_role("button", name="Knock"))
            wait_until(laptop, lambda before=taken: len(turns(laptop)) > before)
        else:
            session.act(seat, session.view(seat).legal[0])
        name, move = session.setup.names[seat] if seat else "You", turns(laptop)[-1].move
        wait_to_hear(
            f"{name} (led|played) the {move.tile}" if hasattr(move, "tile") else f"{name} passed"
        )
        wait_until(laptop, lambda: phone.view_number == str(laptop.phones._company.game._number))
    wait_to_hear(f"{session.view(0).result.points} points? for")
    spoken = page.locator("#table").aria_snapshot()
    every_tile = [*session.view(0).position.laid, *sum(session.view(0).result.left, ())]
    assert [t for t in every_tile if str(t) not in spoken and str(t)[::-1] not in spoken] == []


def test_a_video_keeps_the_screen_on_only_while_there_is_a_seat(sit):
    laptop, phone = sit(four_people())
    video = phone["#awake"]
    wait_until(laptop, lambda: video.evaluate("video => video.currentTime > 0 && !video.paused"))
    assert phone["#too-old"].is_hidden()
    laptop.phones.close_game()
    wait_until(laptop, lambda: video.evaluate("video => video.paused"))


def test_no_socket_is_tried_while_the_laptop_does_not_answer(sit):
    laptop, phone = sit(four_people())
    sockets = []
    phone.page.on("websocket", lambda socket: sockets.append(socket))
    asked = len(phone.fetched)
    laptop.phones.close_game()
    wait_until(laptop, lambda: phone.page.wait_for_timeout(50) or len(phone.fetched) > asked + 1)
    assert sockets == []
