"""The sounds, and when they are heard."""

from array import array

import pygame
import pytest

from game.engine.actions import Pass
from game.engine.events import HandEnded
from game.engine.outcome import End
from game.engine.variants.cuban import Cuban
from game.ui.sound.speaker import Speaker
from game.ui.sound.synth import RATE, TAKES, Sound, samples
from game.ui.table.count_layout import counted_tiles
from game.ui.table.moments import Moment
from game.ui.table.sound_cues import SoundCues
from game.ui.table.table import Table
from game.ui.table.timeline import Tempo, Timeline
from tests.support.games import find, random_game
from tests.support.tables import state_of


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
        assert max(map(abs, take[-20:])) < 100, "or it would end in a click"


def test_the_deal_is_washed_and_a_skipped_deal_is_not_dealt_aloud(launch_app, heard):
    driver = launch_app()
    driver.click("deal longana")
    driver.wait(2, step=0.1)
    assert heard == [Sound.WASH, Sound.PATTER]
    driver.click("table.menu", "pause.main_menu", "deal longana")
    driver.key(pygame.K_RETURN)
    assert heard[2:] == [Sound.WASH]


def test_a_tile_clacks_as_it_lands_a_pass_knocks_and_going_out_slams():
    history = find(Cuban(), lambda m: m.last_result and m.last_result.end is End.DOMINO)
    start = next(n for n, match in enumerate(history) if len(match.hands) == len(history[-1].hands))
    turns = history[-1].view(0).position.turns
    now, heard = 0, []
    table = Table(state_of(history[start].view(0)), clock=lambda: now)
    for number, (seat, move) in enumerate(turns):
        match, events = history[start + number].act(seat, move)
        table.set(state_of(match.view(0)), events)
        if move != Pass():
            assert table.sounds_due() == []
        now += 0.5
        heard += table.sounds_due()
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


def test_with_no_audio_device_the_game_is_just_silent(launch_app, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver = launch_app()
    driver.click("deal longana")
    driver.play_hand()
    assert (driver.hand_is_over, pygame.mixer.get_init()) == (True, None)


@pytest.mark.parametrize(
    ("moment", "flourishes"),
    [
        (Moment.NONE, []),
        (Moment.CAPICUA, [Sound.CLAVE]),
        (Moment.BY_A_PIP, [Sound.BONGO]),
        (Moment.LAST_HAND, [Sound.CLAVE]),
        (Moment.LAST_HAND | Moment.POLLONA, [Sound.CLAVE_AND_BONGO]),
    ],
)
def test_each_tile_of_a_count_ticks_and_each_moment_has_its_flourish(moment, flourishes):
    ends = (
        event for seed in range(9) for _, events in random_game(Cuban(), seed) for event in events
    )
    ended = next(
        end
        for end in ends
        if isinstance(end, HandEnded) and end.result.weighed and end.result.points
    )
    cues = SoundCues(Timeline(Tempo(), (ended,), 0, count=moment))
    sounds = [sound for step in range(1000) for sound in cues.due(step / 100)]
    assert sounds.count(Sound.TICK) == len(counted_tiles(ended.result))
    assert [
        each for each in sounds if each not in (Sound.PATTER, Sound.TICK, Sound.PENCIL)
    ] == flourishes
