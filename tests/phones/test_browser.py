"""The real program, played from real pages by touch."""

import sys
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from tests.support.browser import (
    SIDEWAYS,
    SMALLEST,
    SMALLEST_SIDEWAYS,
    UPRIGHT,
    Phone,
    Program,
)
from tests.support.games import find, saved, setup_of
from tests.support.phones import answer_claim, four_people, person_in, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses XDG_DATA_HOME")
SIZES = (UPRIGHT, SIDEWAYS, SMALLEST, SMALLEST_SIDEWAYS)


@pytest.fixture
def start(browser, tmp_path, closing):
    """People knock for themselves, so that nothing moves unless a phone is touched."""
    return lambda game: closing(Program(tmp_path, game, passing="by_hand", motion="reduced"))


def reload(phone, program):
    phone.page.reload()


def go_offline_for_a_while(phone, program):
    phone.context.set_offline(True)
    expect(phone["#table.lost"]).to_be_visible()
    phone.context.set_offline(False)


def crash_and_restart(phone, program):
    program.kill()
    expect(phone["#table.lost"]).to_be_visible()
    program.start("--phones", program.address)


def test_four_phones_play_a_hand_through_a_reload_a_lost_signal_and_a_crash(
    browser, start, closing
):
    rules = Longana(target=200)
    dealt = saved(find(rules, lambda match: match.turn is not None), humans=range(4))
    program = start(dealt)
    locales = ("en-US", "es-US") * 2
    phones = [
        closing(Phone(browser, program.links[seat], SIZES[seat], locales[seat]))
        for seat in range(4)
    ]
    mishaps = [reload, go_offline_for_a_while, crash_and_restart]
    phones[dealt.match.turn].wait_for_turn()
    phones[dealt.match.turn].take_turn()
    while not (match := program.match).last_result:
        phone, turn = phones[match.turn], len(match.view(None).position.turns)
        if mishaps and turn % 3 == 0:
            mishaps.pop(0)(phone, program)
        phone.wait_for_turn()
        assert sorted(phone.rack) == sorted(map(str, match.view(match.turn).rack))
        assert phone.faults() == []
        phone.take_turn(by_dragging=turn % 5 == 0)
        assert len(program.match.view(None).position.turns) == turn + 1

    assert mishaps == []
    for phone in phones:
        expect(phone["#count"]).to_contain_text(str(match.last_result.points))
    phones[1].tap(phones[1]["#buttons button"])
    for phone in phones:
        if phone is not phones[1]:  # the count stays until each has read it
            expect(phone["#table.behind #count"]).to_contain_text(str(match.last_result.points))
            phone.tap(phone["#buttons button"])
        expect(phone[".tile"]).to_have_count(rules.rack_size)
        assert all(
            url.startswith((f"http://{program.address}/", "data:", "blob:"))
            for url in phone.fetched
        )
    assert len(program.match.hands) == 2


def test_one_phone_arranges_chooses_talks_and_keeps_names_as_text(browser, start, closing):
    rules = Cuban(next_opener="winning-team")
    history = find(rules, lambda match: 0 in match.view(None).position.choosers)
    names = ("Ana", "<b>Toño</b>", "<img src=x>", "&amp;")
    program = start(replace(saved(history), setup=setup_of(rules, range(4), names)))
    phone = closing(Phone(browser, program.links[0]))
    phone.press("To the table")  # from the last hand's count
    expect(phone["#seats .name"]).to_have_text(names[1:])
    assert phone['img[src="x"]'].count() == 0
    assert "#" not in phone.page.url

    first, second, *rest = phone.rack
    phone.drag(phone.tile(first), phone.tile(second))
    expect(phone[".tile"].first).to_have_attribute("data-tile", second)
    assert phone.rack == [second, first, *rest]
    phone.drag(phone.tile(second), phone.tile(rest[0]), aside=35)  # into the gap after it
    assert phone.rack[:4] == [first, rest[0], second, rest[1]]
    phone.drag(phone.tile(second), phone.tile(first))
    phone.tap(phone.tile(second))
    phone.tap(phone["#flip"])
    expect(phone[".tile"].first).to_have_attribute("aria-label", second[::-1])
    phone.tap(phone["#sort"])
    expect(phone[".tile"].first).to_have_attribute("data-tile", max(first, second, *rest))

    phone.tap(phone["#say"])
    phone.tap(phone.page.get_by_text("¡La fresca!"))
    expect(phone["#toast"]).to_contain_text("Ana: ¡La fresca!A fresh number")
    phone.press("<img src=x> opens")
    expect(phone["#status"]).to_have_text("<img src=x>'s turn")
    phone.tap(phone[".end"])
    expect(phone["#toast"]).to_have_text("It is <img src=x>'s turn")

    phone.tap(phone["#options"])
    phone.tap(phone.page.get_by_text("Numerals"))
    expect(phone[".tile text"]).to_have_count(20)
    phone.tap(phone["#options"])
    phone.tap(phone.page.get_by_text("Español"))
    expect(phone["#sort"]).to_have_text("Ordenar")

    phone.page.goto(program.links[0])  # scanning a used square again does no harm
    phone.wait_for_table()
    latecomer = closing(Phone(browser, program.links[0]))
    expect(latecomer["#welcome-text"]).to_contain_text("has been used")
    assert latecomer.rack == []


def test_a_code_is_typed_and_a_phone_that_is_shut_out_forgets_its_tiles(
    browser, open_laptop, closing
):
    laptop = open_laptop(four_people())
    laptop.phones.show_code()
    wait_until(laptop, lambda: laptop.phones.link)
    phone = closing(Phone(browser, f"http://{laptop.phones.hosting.shown}/", laptop=laptop))

    def type_code(code):
        phone["#code"].fill(code)
        phone.tap(phone["#code-form button"])

    def wait_to_read(text):
        wait_until(laptop, phone.page.get_by_text(text).is_visible)

    code = laptop.phones.door.code.digits
    type_code(code[1:])
    wait_to_read("The code has six digits.")
    type_code(f"{(int(code) + 1) % 10**6:06}")
    wait_to_read("That isn't the code.")
    type_code(f"{code[:3]} {code[3:]}")
    phone.press("Caridad")
    answer_claim(laptop)
    wait_to_read("Ana's turn")
    assert sorted(phone.rack) == sorted(map(str, laptop.session.view(2).rack))
    laptop.phones.take_back(person_in(laptop, 2))
    wait_to_read("has no seat now")
    assert phone.rack == []
