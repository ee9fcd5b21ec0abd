"""Getting a seat, keeping it, and losing it."""

import logging
from dataclasses import replace

import pytest

from game.engine.setup import Level, Seat
from game.phones import limits
from game.phones.phones import RackPlace
from tests.support.games import who
from tests.support.phones import answer_claim, four_people, person_in, wait_until


def dismissed(why):
    return {"type": "dismissed", "why": why}


def tiles_in(view):
    return {tile["id"] for tile in view["rack"]}


def rack_of(laptop, seat):
    return set(map(str, laptop.session.view(seat).rack))


def place(laptop, seat):
    return laptop.phones.place_of(person_in(laptop, seat))


def test_nothing_listens_until_the_code_is_shown_or_after_the_last_phone_has_gone(
    open_laptop, seat_phone
):
    laptop = open_laptop(four_people())
    assert not laptop.phones.hosting.is_on
    seat_phone(laptop, 2)
    assert (laptop.phones.hosting.is_on, laptop.phones.seats) == (True, {2})
    laptop.phones.take_back(person_in(laptop, 2))
    assert (laptop.phones.hosting.is_on, laptop.phones.seats) == (False, set())


@pytest.mark.parametrize("form", ["token", "digits"])
def test_the_code_serves_everyone_but_only_while_it_is_shown(
    form, open_laptop, seat_phone, connect
):
    laptop = open_laptop(four_people())
    seat_phone(laptop, 0)
    laptop.phones.show_code()
    assert len(laptop.phones.door.code.token) >= 22
    secret = getattr(laptop.phones.door.code, form)
    guests = [connect(laptop), connect(laptop)]
    assert [guest.join(secret)["type"] for guest in guests] == ["who", "who"]
    laptop.phones.door.hide()
    assert connect(laptop).join(secret) == dismissed("not_shown")
    laptop.phones.put_code_away()
    assert guests[0].receive() == dismissed("not_shown")
    laptop.phones.show_code()
    assert connect(laptop).join(secret)["type"] == "dismissed"


def test_a_seat_with_tiles_takes_a_press_at_the_laptop(open_laptop, scan):
    laptop = open_laptop(four_people())
    guest = scan(laptop)
    assert [each["name"] for each in guest.view["people"]] == list(laptop.session.setup.names)
    assert "Ana" in guest.ask("sit", person=person_in(laptop, 0))["asked"]
    assert guest.ask("not_me")["asked"] is None
    assert "Toño" in guest.ask("sit", person=person_in(laptop, 1))["asked"]
    answer_claim(laptop, agreed=False)
    assert (guest.receive()["asked"], laptop.phones.seats) == (None, set())
    assert not any("rack" in message for message in guest.received)
    guest.ask("sit", person=person_in(laptop, 2))
    answer_claim(laptop)
    assert tiles_in(guest.receive()) == rack_of(laptop, 2)
    assert laptop.news[-1] == ("phones.joined", person_in(laptop, 2), None)


def test_a_press_answers_only_the_claim_that_was_read(open_laptop, scan):
    laptop = open_laptop(four_people())
    guest = scan(laptop)
    guest.ask("sit", person=person_in(laptop, 1))
    (waiting,) = laptop.phones.door.claims
    read = waiting.claim
    guest.ask("sit", person=person_in(laptop, 2))
    laptop.phones.reception.answer(waiting, read, agreed=True)
    assert laptop.phones.seats == set()


def test_a_game_outside_a_night_takes_no_new_name(open_laptop, scan):
    guest = scan(open_laptop(four_people()))
    assert not guest.view["may_add"]
    assert guest.ask("sit", name="Yuya")["text"] == "Choose one of the names on the list."


def test_a_link_seats_its_person_once_and_can_be_asked_again_by_the_same_phone(
    open_laptop, connect
):
    laptop = open_laptop(four_people())
    link, first = laptop.phones.invite_everyone()[2].split("#")[1], connect(laptop)
    view = first.join(link)
    assert tiles_in(view) == rack_of(laptop, 2)
    assert connect(laptop).join(link) == dismissed("used")
    assert connect(laptop).join(link, first.key) == view
    assert first.receive() == dismissed("elsewhere")


def test_wrong_codes_lock_the_digits_but_not_the_square(open_laptop, connect):
    laptop = open_laptop(four_people())
    laptop.phones.show_code()
    token, digits = laptop.phones.door.code
    wrong = [f"{(int(digits) + n + 1) % 10**6:06}" for n in range(limits.WRONG_CODES)]
    answers = [connect(laptop).join(code)["why"] for code in (wrong[0], *wrong)]
    assert answers == ["wrong_code"] * 5 + ["locked"]  # a repeat is no new guess
    assert connect(laptop).join(digits) == dismissed("locked")
    assert connect(laptop).join(token)["type"] == "who"


def test_a_page_that_is_turned_away_is_left_to_close_and_is_not_heard(open_laptop, connect):
    laptop = open_laptop(four_people())
    laptop.phones.show_code()
    phone = connect(laptop)
    assert phone.join("an old code") == dismissed("not_shown")
    assert phone.join(laptop.phones.door.code.token) is None
    assert laptop.phones.door.guests == []


@pytest.mark.parametrize("said", ["replaced", "taken_back"])
def test_the_old_phone_is_shut_out_and_the_table_says_so(said, open_laptop, seat_phone, connect):
    laptop = open_laptop(four_people())
    old, _ = seat_phone(laptop, 0), seat_phone(laptop, 1)
    if said == "replaced":
        assert tiles_in(seat_phone(laptop, 0).view) == rack_of(laptop, 0)
    else:
        laptop.phones.take_back(person_in(laptop, 0))
    assert old.receive() == dismissed("shut_out")
    assert connect(laptop).join(key=old.key) == dismissed("shut_out")
    assert laptop.news[-1] == (f"phones.{said}", person_in(laptop, 0), None)


def test_neither_a_stranger_nor_a_guest_can_move(open_laptop, connect, scan):
    laptop = open_laptop(four_people())
    move = str(laptop.session.view(0).plays[0])
    for client in (scan(laptop), connect(laptop)):
        assert client.ask("move", view=1, move=move) is None
    assert len(laptop.session.view(None).position.turns) == 4


def test_a_phone_that_was_away_comes_back_to_the_present(open_laptop, seat_phone, connect):
    laptop = open_laptop(four_people())
    ana, tono = seat_phone(laptop, 0), seat_phone(laptop, 1)
    tono.close()
    assert [plate["away"] for plate in ana.receive()["seats"]] == ["", "away", "", ""]
    laptop.session.act(0, laptop.session.view(0).legal[0])
    assert connect(laptop).join(key=tono.key)["your_turn"]
    assert place(laptop, 1) is RackPlace.PHONE


def test_a_silent_phone_is_away(open_laptop, seat_phone, monkeypatch):
    laptop = open_laptop(four_people())
    monkeypatch.setattr(limits, "SECONDS_OF_SILENCE", 2)
    seat_phone(laptop, 1)
    wait_until(laptop, lambda: place(laptop, 1) is RackPlace.AWAY)
    assert laptop.phones.seats == {1}


def test_the_same_phones_rejoin_a_continued_game_and_no_other(open_laptop, seat_phone, connect):
    game = four_people()
    before = open_laptop(game)
    phone, address = seat_phone(before, 3), before.phones.hosting.shown
    before.close()
    assert phone.receive() == dismissed("closed")
    assert not open_laptop(replace(game, seed="another"), address=None).phones.hosting.is_on

    after = open_laptop(game, address=None)
    assert place(after, 3) is RackPlace.AWAY
    assert tiles_in(connect(after).join(key=phone.key)) == rack_of(after, 3)
    assert after.phones.hosting.shown == address


@pytest.mark.parametrize("contents", ["", "[]", '{"format": "doble-nueve-phones", "version": 1}'])
def test_a_damaged_file_only_means_inviting_again(contents, tmp_path, open_laptop, seat_phone):
    (tmp_path / "pairings.json").write_text(contents)
    assert seat_phone(open_laptop(four_people()), 0).view["type"] == "view"


def test_no_secret_is_written_or_logged(tmp_path, open_laptop, scan, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    laptop = open_laptop(four_people(seed="the-seed"))
    phone = scan(laptop)
    token = laptop.phones.door.code.token
    phone.send("sit", person=person_in(laptop, 0))
    answer_claim(laptop)
    written = (tmp_path / "pairings.json").read_text() + caplog.text + "".join(capfd.readouterr())
    assert who("Ana").id in written
    assert not any(secret in written for secret in (token, phone.key, "the-seed"))


def test_a_phone_follows_its_owner_to_the_next_game(open_laptop, seat_phone):
    game = four_people()
    laptop = open_laptop(game)
    ana, ramon = seat_phone(laptop, 0), seat_phone(laptop, 3)
    a, b, c, _ = game.setup.seats
    seats = (b, a, c, Seat("Yuya", "human"))
    laptop.open(replace(game, setup=replace(game.setup, seats=seats), seed="next"), rematch=True)
    view = ana.receive()
    assert tiles_in(view) == rack_of(laptop, 1)
    assert view["number"] != ana.view["number"]
    assert ramon.receive()["rack"] == []
    assert laptop.phones.seats == {1}


def test_a_phone_sees_no_second_rack_of_one_hand(open_laptop, seat_phone):
    laptop = open_laptop(four_people())
    ana, caridad = seat_phone(laptop, 0), seat_phone(laptop, 2)
    a, b, c, d = laptop.session.setup.seats
    laptop.session.reseat((b, a, Seat(c.name, Level.NOVATO), d))
    assert ana.receive() == dismissed("shut_out")
    assert caridad.catch_up()["rack"] == []
    laptop.session.reseat((b, a, d, c))
    assert caridad.receive() == dismissed("shut_out")
