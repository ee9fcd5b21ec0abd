"""Phones in a night with friends: before the deal, waiting, leaving and joining."""

import pytest

from game.phones import limits
from game.phones.phones import RackPlace
from tests.support.games import who
from tests.support.phones import answer_claim

FRIENDS = [who(name) for name in ("Luis", "Marta", "Yolanda", "Pepe", "Cuca")]


@pytest.fixture
def laptop(open_laptop):
    laptop = open_laptop(None)
    for person in FRIENDS:
        laptop.profile.people.put(person)
    return laptop


@pytest.fixture
def sit(laptop, scan):
    def sit_down(**as_whom):
        phone = scan(laptop)
        phone.ask("sit", **as_whom)
        phone.catch_up()
        return phone

    return sit_down


def here(laptop):
    return [person.name for person in laptop.tonight.here]


def test_a_name_is_tapped_or_typed_with_no_press_and_the_phone_gets_the_deal(laptop, sit):
    phones = [sit(person=FRIENDS[1].id), sit(name=" luis "), sit(name="Nena\u202e")]
    assert here(laptop) == phones[0].catch_up()["names"] == ["Marta", "Luis", "Nena"]
    assert len(laptop.profile.people.roster.named) == len(FRIENDS) + 1
    laptop.deal_tonight()
    assert laptop.phones.door.code is None
    for seat, phone in enumerate(phones):
        rack = {tile["id"] for tile in phone.catch_up()["rack"]}
        assert rack == set(map(str, laptop.session.view(seat).rack))


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "Tú", "x" * 25])
def test_what_is_no_name_is_refused_in_words(laptop, scan, name):
    assert scan(laptop).ask("sit", name=name)["text"] == "Type your name, in 24 letters at most."
    assert here(laptop) == []


def test_phones_can_add_only_so_many_names(laptop, sit, scan, monkeypatch):
    monkeypatch.setattr(limits, "NEW_NAMES", 1)
    sit(name="Nena")
    assert scan(laptop).ask("sit", name="Nene")["type"] == "refused"


def test_a_name_that_has_a_phone_takes_a_press(laptop, sit):
    first, second = sit(name="Luis"), sit(name="LUIS")
    assert (first.catch_up()["type"], second.view["type"]) == ("lobby", "who")
    answer_claim(laptop)
    assert (first.receive()["why"], second.receive()["type"]) == ("shut_out", "lobby")


def test_so_does_one_with_tiles_in_a_game_that_is_not_open(laptop, sit):
    laptop.tonight.set_people(FRIENDS)
    laptop.deal_tonight()
    laptop.profile.leave_game()
    laptop.phones.gather()
    assert (sit(name="Luis").view["type"], sit(name="Cuca").view["type"]) == ("who", "lobby")


def test_a_tap_on_the_wrong_name_is_taken_back(laptop, sit):
    assert sit(name="Luis").ask("not_me")["type"] == "who"
    assert laptop.phones.place_of(FRIENDS[0].id) is RackPlace.LAPTOP


def test_a_latecomer_watches_until_the_laptop_gives_them_the_computers_tiles(laptop, sit):
    laptop.tonight.set_people(FRIENDS[:3])
    laptop.deal_tonight()
    pepe = sit(name="Pepe")
    assert (pepe.view["rack"], len(pepe.view["seats"]), here(laptop)[-1]) == ([], 4, "Pepe")
    laptop.tonight.join(FRIENDS[3])
    assert len(pepe.catch_up()["rack"]) == 10


def test_someone_leaves_from_their_phone_and_joins_the_line_again(laptop, sit):
    luis = sit(name="Luis")
    laptop.tonight.set_people(FRIENDS)
    laptop.deal_tonight()
    luis.catch_up()
    luis.ask(luis.view["presence"]["request"]["type"])
    assert (luis.catch_up()["rack"], laptop.session.setup.humans) == ([], (1, 2, 3))
    assert (laptop.phones.news.key, "Luis" in here(laptop)) == ("phones.left", False)
    luis.ask(luis.view["buttons"][0]["request"]["type"])
    assert [person.name for person in laptop.tonight.waiting] == ["Cuca", "Luis"]
    assert luis.catch_up()["rack"] == []
