"""Sound, table talk and portraits."""

from array import array

import pygame
import pytest

from game.engine.actions import Pass
from game.engine.outcome import End
from game.engine.variants.cuban import Cuban
from game.text.catalog import phrases
from game.text.table_talk import WORDS, TableTalk
from game.ui.paint.portraits import cast
from game.ui.sound.speaker import Speaker
from game.ui.sound.synth import RATE, TAKES, Sound, samples
from tests.support.games import TABLE_IDS, TABLES, deal_with, find, played, random_hand, saved, seen


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(Speaker, "play", lambda _, sound, volume: sounds.append(sound))
    return sounds


@pytest.mark.parametrize("sound", Sound)
def test_each_take_differs_is_audible_and_dies_away(sound):
    takes = [array("h", samples(sound, take)) for take in range(TAKES)]
    assert len({take.tobytes() for take in takes}) == TAKES
    for take in takes:
        assert len(take) < 1.5 * RATE
        assert max(map(abs, take)) > 10_000
        assert max(map(abs, take[-20:])) < 1_000


def test_the_deal_is_washed_and_a_skipped_deal_is_not_dealt_aloud(open_rig, heard):
    rig = open_rig()
    rig.click("Play Longana")
    rig.wait(2, step=0.1)
    assert heard == [Sound.WASH, Sound.PATTER]
    rig.choose("table.menu", "pause.main_menu", "menu.longana")
    rig.key(pygame.K_RETURN)
    assert heard[2:] == [Sound.WASH]


def test_a_tile_clacks_as_it_lands_a_pass_knocks_and_going_out_slams(open_rig, heard):
    history = find(Cuban(), lambda m: m.last_result and m.last_result.end is End.DOMINO)
    start = next(n for n, match in enumerate(history) if len(match.hands) == len(history[-1].hands))
    turns = history[-1].view(0).position.turns
    rig = open_rig(save=saved(history[: start + 1], humans=(0, 1, 2, 3)))
    for number, (seat, move) in enumerate(turns):
        rig.table.show(
            *(lambda m, events: (m.view(0), events))(*history[start + number].act(seat, move))
        )
        if move != Pass():
            assert rig.table.sound_cues.due(rig.now) == []
        heard += rig.table.sound_cues.due(rig.now + 0.5)
    wanted = [Sound.KNOCK if move == Pass() else Sound.CLACK for _, move in turns[:-1]]
    assert heard == [*wanted, Sound.SLAM]
    assert Sound.KNOCK in heard


def test_the_volume_is_as_set_and_off_never_opens_the_device():
    pygame.mixer.quit()
    speaker = Speaker()
    speaker.play(Sound.CLACK, "off")
    assert pygame.mixer.get_init() is None
    levels = []
    for volume in ("soft", "normal", "loud"):
        speaker.play(Sound.WASH, volume)
        levels.append(pygame.mixer.Channel(0).get_sound().get_volume())
        pygame.mixer.stop()
    assert 0 < levels[0] < levels[1] < levels[2] == 1


def test_with_no_audio_device_the_game_is_just_silent(open_rig, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    rig = open_rig()
    rig.click("Play Longana")
    rig.play_hand()
    assert (rig.scene, pygame.mixer.get_init()) == ("HandEndScene", None)


def last_remark(moves, talkers=(0, 1, 2, 3)):
    laid = sum(move != "pass" for move in moves.split()[len(moves.split()) % 4 :: 4])
    position = seen("0-0 " * (10 - laid), 0, moves).position
    remarks = TableTalk().remarks(position, talkers)
    return [said[1:] for said in remarks if said.turn == len(position.turns) - 1]


@pytest.mark.parametrize(
    ("moves", "wanted"),
    [
        ("9-5 9-9@0", [(1, "gorda")]),
        ("6-6", [(0, "caja")]),
        ("9-5 9-4@0", []),
        ("9-5 9-4@0 5-4@1", [(2, "number_4")]),
        ("2-1 3-2@0 4-3@0 5-1@1 5-5@1 4-4@0 6-4@0 5-2@1 8-6@0", [(0, "fresca")]),
        ("2-1 3-2@0 4-3@0 5-1@1 5-5@1 4-4@0 6-4@0 5-2@1 6-1@0", []),
        ("7-1 3-1@1 7-2@0 4-2@0 4-4@0 5-4@0 7-5@0 8-7@0", [(3, "matar")]),
    ],
)
def test_the_right_word_at_the_right_moment(moves, wanted):
    assert last_remark(moves) == wanted
    assert last_remark(moves, talkers=()) == []


def test_an_opponent_calls_out_a_number_that_was_held_back():
    moves = "7-1 pass 2-1@1 pass 3-2@1 pass 3-3@1 pass 3-1@1 pass 1-1@1 pass 4-1@1 pass 7-2@0"
    assert last_remark(moves, talkers=(1, 2)) == [(1, "agachao")]
    assert last_remark(moves, talkers=(0, 2)) == []


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_talk_is_the_same_after_moves_undos_new_hands_and_changes_of_player(rules):
    talk, said = TableTalk(), set()
    for seed in range(4):
        positions = [hand.view(0).position for hand in random_hand(rules, seed)]
        for position in (*positions[::2], positions[-1], *positions[5::7]):
            talkers = (1,) if len(position.turns) % 10 == 0 else range(rules.seats)
            said.update(remarks := talk.remarks(position, talkers))
            assert remarks == TableTalk().remarks(position, talkers)
    assert said


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_talk_is_sparing_and_every_word_is_explained(rules):
    hands = [list(random_hand(rules, seed))[-1].view(0).position for seed in range(40)]
    said = [remark for hand in hands for remark in TableTalk().remarks(hand, range(1, rules.seats))]
    assert 0.02 < len(said) / sum(len(hand.turns) for hand in hands) < 0.125
    needed = {f"word.{word}.said" for _, _, word in said}
    for word in (*WORDS, *(word for _, _, word in said)):
        needed |= {f"word.{word}.term", f"word.{word}.meaning"}
    assert needed <= set(phrases("en"))


def test_pointing_at_a_phrase_explains_it_and_talk_can_be_turned_off(open_rig):
    deal = deal_with(Cuban(), "9-5 8-5", "9-9", "9-8", "8-7")
    rig = open_rig(save=saved(played(Cuban(), deal, 0, "9-5 9-9@0 9-8@0 8-7@0")))
    meaning = "The fat one, the 9-9. Boté: I dumped it."
    assert "¡Boté la gorda!" in rig.texts()
    assert meaning not in rig.texts()
    rig.move(next(tip.rect.center for tip in rig.app.canvas.tooltips if tip.term == "La gorda"))
    assert rig.wait(0) == 1
    assert meaning in rig.texts()
    rig.key(pygame.K_RIGHT)
    assert meaning not in rig.texts()
    rig.app.prefer("talk", "off")
    assert "¡Boté la gorda!" not in rig.texts()


def test_pointing_at_a_portrait_gives_the_level(open_rig):
    rig = open_rig(save=saved(find(Cuban(), lambda match: match.turn == 0)))
    rig.move(next(tip.rect.center for tip in rig.app.canvas.tooltips if "Ramón" in tip.term))
    assert {"Ramón  ·  Botagorda", "Easy. Always drops its heaviest tile."} <= set(rig.texts())


def test_a_face_goes_with_its_name_and_no_two_share_one():
    assert cast(["You", "Ramón", "Cuca", "Ana"]) == (2, 3, 1, 0)
    assert cast(["Cuca", "Ana", "You", "Ramón"]) == (1, 0, 2, 3)
