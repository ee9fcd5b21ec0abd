"""The table for weak eyes."""

from functools import partial

import pytest

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from tests.support.games import find, saved
from tests.support.legibility import Proofreader

LONG_NAMES = (
    "María de los Ángeles",
    "Juan Carlos Hernández",
    "Caridad del Cobre",
    "Ramón Martínez Pérez",
)


def large_table(launch_app, rules, turn, **options):
    history = find(
        rules, lambda m: len(m.view(0).position.turns) > 4 and m.turn == turn and m.view(turn).plays
    )
    driver = launch_app(save=saved(history, **options))
    driver.app.prefer("text", "large")
    driver.wait(0)
    return driver


@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=["cuban", "longana"])
def test_a_whole_rack_is_seventy_pixels_a_tile_and_clear_of_the_pad_and_card(launch_app, rules):
    driver = launch_app(save=saved(find(rules, lambda match: match.turn is not None)))
    driver.app.prefer("text", "large")
    driver.wait(0)
    regions, poses = driver.snapshot.regions, driver.snapshot.rack_homes.values()
    assert len(poses) == rules.rack_size
    for pose in poses:
        assert pose.unit >= 70
        assert regions.window.contains(pose.rect)
        assert pose.rect.collidelist([regions.pad, regions.card, regions.felt]) < 0


@pytest.mark.parametrize(("turn", "said"), [(0, "Your turn"), (1, "Toño is thinking…")])
def test_whose_turn_it_is_is_said_large(launch_app, monkeypatch, turn, said):
    driver = large_table(launch_app, Cuban(), turn)
    for _ in range(3):
        driver.profile.count_a_play(driver.hot_seat.setup.seats[0].person, "cuban")
    canvas, sizes = driver.app.canvas, {}

    def noting(draw, text, style, *args, **options):
        sizes[text] = canvas.text_size(style)
        return draw(text, style, *args, **options)

    for name in ("text", "paragraph"):
        monkeypatch.setattr(canvas, name, partial(noting, getattr(canvas, name)))
    driver.pixels(afresh=True)
    assert sizes[said] >= 26


@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=["cuban", "longana"])
def test_long_names_are_whole_on_the_pad(launch_app, rules):
    with Proofreader().watching() as proofreader:
        driver = large_table(launch_app, rules, 0, humans=(0, 1), names=LONG_NAMES)
        pad, canvas = driver.snapshot.regions.pad, driver.app.canvas
        proofreader.faults(driver)
        on_the_pad = [
            each.lettering
            for each in proofreader._written(proofreader._blits)
            if canvas.pixels(pad).contains(each.box)
        ]
    assert not any(lettering.cut for lettering in on_the_pad)
    assert all(any(name in lettering.text for lettering in on_the_pad) for name in LONG_NAMES)
