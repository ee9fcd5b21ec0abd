"""Choosing the regulars, and what they say at the table."""

from contextlib import closing
from dataclasses import replace

import pygame
import pytest

from game.engine.setup import Regular, Seat
from game.engine.tiles import doubles
from game.engine.variants.cuban import Cuban
from game.text.catalog import LANGUAGES, phrases
from game.text.table_talk import OWN_WORDS
from game.ui.paint import portraits
from game.ui.paint.colours import BRASS
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.layers.speech_bubbles import speech_of
from tests.support.driver import Driver
from tests.support.friends import give_chair
from tests.support.games import find, saved, who

WINNERS_CHOOSE = Cuban(next_opener="winning-team")


def seated(setup):
    return [(seat.name, seat.player) for seat in setup.seats[1:]]


def with_nena(history):
    game = saved(history)
    return replace(game, setup=game.setup.with_seat(2, Seat("Nena", Regular.NENA)))


def test_a_newcomer_meets_beginners_and_keeps_that_table(tmp_path):
    first = [("Yuni", "yuni"), ("Nena", "nena"), ("Cuca", "cuca")]
    with closing(Driver(tmp_path, new=True)) as driver:
        driver.click("deal cuban", "offer.skip")
        assert seated(driver.hot_seat.setup) == first
    with closing(Driver(tmp_path, new=True)) as driver:
        driver.click("deal cuban")
        assert seated(driver.hot_seat.setup) == first


def test_a_regular_is_chosen_in_set_up_and_plays_a_hand(tmp_path):
    with closing(Driver(tmp_path)) as driver:
        driver.click("set-up cuban")
        driver.click_text("Nena")
        driver.move(driver.buttons_with("Chucho")[0].rect.center)
        about = " ".join(driver.phrase(f"player.chucho_{line}") for line in ("note", "about"))
        assert about in driver.texts()
        driver.click_text("Chucho")
        driver.click("setup.deal")
        table = [("Yuni", "yuni"), ("Chucho", "chucho"), ("Cuca", "cuca")]
        assert seated(driver.hot_seat.setup) == table
        driver.play_hand()
        assert seated(driver.saved.setup) == table


def test_a_regular_is_chosen_by_keyboard(tmp_path):
    with closing(Driver(tmp_path, new=True)) as driver:
        driver.click("set-up cuban")
        driver.click_text("Nena")
        for key in (pygame.K_TAB, pygame.K_DOWN, pygame.K_RETURN):
            driver.key(key)
        assert driver.scene == "PlayScene"
        assert driver.profile.tables.setup_for("cuban").seats[2].player == Regular.MIRTA


def test_in_a_game_a_regular_brings_their_name_but_keeps_a_person_s(tmp_path):
    game = saved(find(Cuban(), lambda m: m.turn == 0), names=("Luis", "Toño", "Caridad", "Ramón"))
    with closing(Driver(tmp_path, game)) as driver:
        driver.click("table.menu", "pause.players")
        give_chair(driver, "Luis", "Mirta")
        give_chair(driver, "Toño", "Odalys")
        driver.click("setup.done")
        assert driver.hot_seat.setup.seats[:2] == (
            Seat("Luis", "mirta", who("Luis").id),
            Seat("Odalys", "odalys"),
        )
        said = "Mirta now plays for Luis. Odalys sits down to play."
        assert driver.snapshot.state.caption.text == said


def test_a_regular_leaves_their_name_to_a_person_who_has_it(tmp_path):
    with closing(Driver(tmp_path, new=True)) as driver:
        setup = driver.profile.tables.setup_for("cuban").with_seat(0, Seat("Cuca", "human"))
        assert driver.profile.people.named(setup).names == ("Cuca", "Yuni", "Nena", "Cuca 2")


@pytest.mark.parametrize(("wants", "said"), [(True, "salgo"), (False, "sales")])
def test_a_partner_says_whether_they_want_the_salida(tmp_path, wants, said):
    def choosing(match):
        view = match.view(2)
        return 0 in view.position.choosers and (len(doubles(view.rack)) >= 2) == wants

    with closing(Driver(tmp_path, with_nena(find(WINNERS_CHOOSE, choosing)))) as driver:
        driver.wait(1)
        assert driver.phrase(f"talk.nena.{said}") in driver.texts()
        driver.click("table.i_open")
        assert speech_of(driver.snapshot, 2) is None


def test_a_partner_has_a_word_only_once_the_racks_are_turned_up(tmp_path):
    def left_with_the_nine(match):
        result = match.last_result
        went_out = result and not result.left[0]
        return (
            len(match.hands) == 1 and went_out and any(tile.pips == 18 for tile in result.left[1])
        )

    history = find(Cuban(), left_with_the_nine)
    with closing(Driver(tmp_path, with_nena(history[:-1]))) as driver:
        driver.drag_play(history[-1].view(0).position.turns[-1].move)
        assert speech_of(driver.snapshot, 2) is None
        driver.until_needed()
        assert speech_of(driver.snapshot, 2).text == "They kept the 9-9!"
        driver.app.prefer("talk", "off")
        driver.wait(0)
        assert speech_of(driver.snapshot, 2) is None


def test_every_regular_has_a_face_of_their_own():
    faces = [portraits.portrait(regular, 48, BRASS, BRASS) for regular in Regular]
    assert len({pygame.image.tobytes(face, "RGB") for face in faces}) == len(Regular)


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_their_talk_is_their_own_and_fits_two_lines_of_a_bubble(tmp_path, language):
    every = phrases(language)
    keys = [f"talk.{who}.{word}" for who in Regular for word in (*OWN_WORDS, "won", "lost")]
    assert len({every[key] for key in keys}) == len(keys)
    keys += [key for key in every if key.startswith("after_hand.")]
    with closing(Driver(tmp_path, saved(find(Cuban(), lambda m: m.turn == 0)))) as driver:
        driver.app.prefer("text", "large")
        driver.wait(0)
        canvas, style = driver.app.canvas, TextStyle(14, BRASS, "BoldItalic")
        room = pygame.FRect(0, 0, driver.snapshot.regions.bubble_width - 10, 999)
        lines = [every[key].format(tile="9-9", count=100) for key in keys]
        tallest = 2.5 * canvas.line_height(style)
        assert [
            each for each in lines if canvas.paragraph_height(each, style, room) > tallest
        ] == []
