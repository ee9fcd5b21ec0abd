"""Getting a seat, keeping it, and losing it."""

import logging
from dataclasses import replace

import pytest

from game.engine.setup import Level, Seat
from game.phones import limits
from game.phones.phones import RackPlace
from tests.support.games import who
from tests.support.phones import four_people, wait_until


def dismissed(why):
    return {"type": "dismissed", "why": why}


def tiles_in(view):
    return {tile["id"] for tile in view["rack"]}


def rack_of(laptop, seat):
    return set(map(str, laptop.session.view(seat).rack))


def test_nothing_listens_until_someone_is_invited_or_after_the_last_is_back(open_laptop):
    laptop = open_laptop(four_people())
    assert not laptop.phones.hosting.is_on
    laptop.phones.invite(2)
    assert (laptop.phones.hosting.is_on, laptop.phones.seats) == (True, {2})
    laptop.phones.take_back(2)
    assert (laptop.phones.hosting.is_on, laptop.phones.seats) == (False, set())


@pytest.mark.parametrize("form", ["token", "code"])
def test_an_invitation_works_once_in_either_form(form, open_laptop, connect):
    laptop = open_laptop(four_people())
    laptop.phones.invite(2)
    invitation = laptop.phones.invitation_for(2)
    assert len(invitation.token) >= 22
    assert tiles_in(connect(laptop).join(getattr(invitation, form))) == rack_of(laptop, 2)
    assert connect(laptop).join(invitation.token) == dismissed("used")
    assert connect(laptop).join(invitation.code) == dismissed("wrong_code")
    assert laptop.phones.place_of(2) is RackPlace.PHONE


def test_a_phone_that_missed_the_answer_can_ask_again(open_laptop, connect):
    laptop = open_laptop(four_people())
    laptop.phones.invite(0)
    token, first = laptop.phones.invitation_for(0).token, connect(laptop)
    view = first.join(token)
    assert connect(laptop).join(token, first.key) == view
    assert first.receive() == dismissed("elsewhere")


def test_wrong_codes_lock_the_codes_but_not_the_square(open_laptop, connect):
    laptop = open_laptop(four_people())
    laptop.phones.invite(0)
    token, code = laptop.phones.invitation_for(0)
    wrong = f"{(int(code) + 1) % 10**6:06}"
    answers = [connect(laptop).join(wrong)["why"] for _ in range(limits.WRONG_CODES)]
    assert answers == ["wrong_code"] * 4 + ["locked"]
    assert connect(laptop).join(code) == dismissed("locked")
    assert connect(laptop).join(token)["type"] == "view"
    laptop.phones.invite(0)
    assert connect(laptop).join(laptop.phones.invitation_for(0).code)["type"] == "view"


@pytest.mark.parametrize(("how", "said"), [("invite", "shut_out"), ("take_back", "taken_back")])
def test_the_old_phone_is_shut_out_and_the_table_says_so(
    how, said, open_laptop, seat_phone, connect
):
    laptop = open_laptop(four_people())
    old, _ = seat_phone(laptop, 0), seat_phone(laptop, 1)
    getattr(laptop.phones, how)(0)
    assert (old.receive(), old.receive()) == (dismissed("shut_out"), None)
    assert connect(laptop).join(key=old.key) == dismissed("shut_out")
    assert laptop.news[-1] == (f"phones.{said}", 0, None)


def test_a_connection_without_a_key_is_told_nothing(open_laptop, connect):
    laptop = open_laptop(four_people())
    laptop.phones.invite(0)
    move = str(laptop.session.view(0).plays[0])
    assert connect(laptop).ask("move", view=1, move=move) is None
    assert len(laptop.session.view(None).position.turns) == 4


def test_a_phone_that_was_away_comes_back_to_the_present(open_laptop, seat_phone, connect):
    laptop = open_laptop(four_people())
    tono = seat_phone(laptop, 1)
    tono.close()
    wait_until(laptop, lambda: laptop.phones.place_of(1) is RackPlace.AWAY)
    laptop.session.act(0, laptop.session.view(0).legal[0])
    assert connect(laptop).join(key=tono.key)["your_turn"]
    assert laptop.phones.place_of(1) is RackPlace.PHONE


def test_a_silent_phone_is_away(open_laptop, seat_phone, monkeypatch):
    laptop = open_laptop(four_people())
    monkeypatch.setattr(limits, "SECONDS_OF_SILENCE", 2)
    seat_phone(laptop, 1)
    wait_until(laptop, lambda: laptop.phones.place_of(1) is RackPlace.AWAY)
    assert laptop.phones.seats == {1}


def test_the_same_phones_rejoin_a_continued_game_and_no_other(open_laptop, seat_phone, connect):
    game = four_people()
    before = open_laptop(game)
    phone, address = seat_phone(before, 3), before.phones.hosting.listening.address
    before.close()
    assert phone.receive() == dismissed("closed")
    assert not open_laptop(replace(game, seed="another"), address=None).phones.hosting.is_on

    after = open_laptop(game, address=None)
    assert after.phones.place_of(3) is RackPlace.AWAY
    assert tiles_in(connect(after).join(key=phone.key)) == rack_of(after, 3)
    assert after.phones.hosting.listening.address == address


@pytest.mark.parametrize("contents", ["", "[]", '{"format": "doble-nueve-phones", "version": 1}'])
def test_a_damaged_file_only_means_inviting_again(contents, tmp_path, open_laptop, seat_phone):
    (tmp_path / "pairings.json").write_text(contents)
    assert seat_phone(open_laptop(four_people()), 0).view["type"] == "view"


def test_no_secret_is_written_or_logged(tmp_path, open_laptop, connect, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    laptop = open_laptop(four_people(seed="the-seed"))
    laptop.phones.invite(0)
    token, phone = laptop.phones.invitation_for(0).token, connect(laptop)
    phone.join(token)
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
    assert ramon.receive()["type"] == "no_seat"
    assert laptop.phones.seats == {1}


def test_a_phone_sees_no_second_rack_of_one_game(open_laptop, seat_phone):
    laptop = open_laptop(four_people())
    ana, caridad = seat_phone(laptop, 0), seat_phone(laptop, 2)
    a, b, c, d = laptop.session.setup.seats
    laptop.session.reseat((b, a, Seat(c.name, Level.NOVATO), d))
    assert ana.receive() == dismissed("shut_out")
    assert caridad.receive()["type"] == "no_seat"
    laptop.session.reseat((b, a, d, c))
    assert caridad.receive() == dismissed("shut_out")
