"""Hands that click, drag and press keys at random, in the middle of whatever is happening."""

from random import Random

import pygame
import pytest

from game.engine.cuban import Cuban
from game.engine.longana import Longana
from game.engine.match import Match
from game.storage.files import read_json
from game.storage.savefile import read_save
from game.ui.buttons import Look
from game.ui.inputs import KEYS
from tests.support.games import saved

GAMES = {
    "solo": (Cuban(next_opener="winning-team", first_opener="gorda-redeal", target=1000), (0,)),
    "three people": (Longana(seats=3, target=1000), (0, 1, 2)),
    "two pairs": (Cuban(highest=6, next_opener="winning-team", target=1000), (1, 2)),
}


def fidget(rig, rng):
    spots = [(rng.uniform(0, 1280), rng.uniform(0, 720))]
    spots += [button.rect.center for button in rig.buttons.values() if button.look is Look.MAIN]
    spots += [rig.at_tile(tile) for tile in rig.table.rack.tiles[:3]]
    at = rng.choice(spots)
    keys = sorted(set(KEYS) - {pygame.K_F11})
    rng.choice(
        [
            lambda: rig.press(at, rng.choice((1, 1, 1, 3))),
            lambda: rig.release(at),
            lambda: rig.move(at),
            lambda: rig.move(spots[0]),
            lambda: rig.click(at),
            lambda: rig.key(rng.choice(keys)),
            lambda: rig.send(pygame.WINDOWFOCUSLOST) if rng.random() < 0.2 else None,
            lambda: rig.wait(rng.choice((0.02, 0.3, 2.5))),
            lambda: rig.wait(2.5),
            lambda: rig.uncover() if len(rig.session.setup.humans) > 1 else None,
            lambda: rig.plays and rig.drag_play(rng.choice(rig.plays)),
        ]
    )()


@pytest.mark.parametrize("seed", [0])
@pytest.mark.parametrize("table", GAMES)
def test_the_table_stays_true_to_the_saved_game(open_rig, table, seed):
    rules, humans = GAMES[table]
    rig, rng = (
        open_rig(save=saved([Match.new(rules)], humans), size=(1024, 640), seed=seed),
        Random(seed),
    )
    for _ in range(900):
        fidget(rig, rng)
        if rig.app.scene.overlay:
            rig.key(pygame.K_ESCAPE)
        assert sorted(rig.table.rack.tiles) == sorted(rig.view.rack)
        assert rig.table.hold is None or rig.table.hold.tile in rig.view.rack
    [file] = (rig.folder / "saves").iterdir()
    assert read_save(read_json(file)).match.view(rig.view.seat) == rig.view
    assert rig.view.results, "at least one hand was finished"
