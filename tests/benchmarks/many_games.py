"""Years of play: python -m tests.benchmarks.many_games [GAMES] [FOLDER]

It fills a data folder as the first release would have, and times the first indexing behind the
menu. Then it compares each screen with an empty folder's, in new processes and by turns. A FOLDER
is kept, so that a second run can skip the indexing.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from tests.support.paths import ROOT

RUNS, DIFFERENT_GAMES, FRAME = 9, 40, 1 / 60
TIMES, MILLISECONDS_MORE = 1.2, 50  # a screen may take either


def fill(folder, count):
    """Finished Cuban games for eight people, each with its record and its spare copies."""
    from game.engine.variants.cuban import Cuban
    from game.storage.formats.old_record import GameRecord, GameStatistic, HandStatistic
    from game.storage.formats.save import write_save
    from game.storage.json_files import as_json
    from tests.support.games import random_game, saved
    from tests.support.released import write_record

    kinds = []
    for seed in range(DIFFERENT_GAMES):
        history = [match for match, _ in random_game(Cuban(), seed)]
        game = saved(history, names=(f"Player {seed % 8}", "B", "C", "D"))
        name, hands = game.setup.names[0], range(1, len(game.match.hands) + 1)
        lines = tuple(HandStatistic(name, hand, hand % 2 == 0, False) for hand in hands)
        result = (GameStatistic(name, seed % 2 == 0, False, ("botagorda",)),)
        record = write_record(GameRecord("cuban", False, lines, result))
        kinds.append({"saves": write_save(game), "statistics": record})
    for number in range(count):
        for name, document in kinds[number % DIFFERENT_GAMES].items():
            for parent in (folder / name, folder / "spare" / name):
                parent.mkdir(parents=True, exist_ok=True)
                (parent / f"{number:06}.json").write_bytes(as_json(document))


def open_menu(folder):
    from game.profile.profile import Profile
    from game.ui.main_loop import open_app
    from game.ui.window import Window

    profile = Profile(folder, None, in_background=True)
    app = open_app(Window("benchmark", (1280, 720)), profile, None, time.monotonic)
    show(app)
    return app


def show(app):
    """Run frames until nothing that the screen needs is awaited from the disk."""
    app.frame()
    while app.disk_wait.is_on:
        app.profile.disk.wait(FRAME)
        app.frame()


def timed(app, action=lambda: None):
    """Milliseconds for the action and the frames that show it."""
    started = time.perf_counter()
    action()
    show(app)
    return 1000 * (time.perf_counter() - started)


def run_until_indexed(app):
    """The time of each frame."""
    frames = []
    while app.profile.indexer.busy:
        time.sleep(FRAME)
        frames.append(timed(app))
    return frames


def first_indexing(folder):
    started, app = time.perf_counter(), open_menu(folder)
    menu = time.perf_counter() - started
    frames = [0, 0, *run_until_indexed(app)]
    whole, slow = time.perf_counter() - started, quantiles(frames, n=100, method="inclusive")[-1]
    print(f"First indexing: the menu after {menu:.2f} s, and done after {whole:.0f} s")
    print(f"Frames meanwhile: 99th percentile {slow:.1f} ms, longest {max(frames):.0f} ms")
    app.profile.close()


def screens(folder):
    """Each screen's milliseconds. Saved games is timed with the scan that it starts running."""
    started, app = time.perf_counter(), open_menu(folder)
    times = {"Launch": 1000 * (time.perf_counter() - started)}

    from game.ui.scenes.home.warm_up import warm_up_menus
    from game.ui.scenes.record.record import RecordScene, Topic

    def turn_to(topic):
        app.scene._turn_to(topic)
        app.rebuild()

    list(warm_up_menus(app))
    run_until_indexed(app)
    times["Your record"] = timed(app, lambda: app.push(RecordScene(app)))
    times["Figures"] = timed(app, lambda: turn_to(Topic.FIGURES))
    times["Saved games"] = timed(app, lambda: turn_to(Topic.GAMES))
    tab = app.scene._saved_games
    for name, share in (("its middle", 0.5), ("its end", 1)):
        tab._position.first = int(share * tab._listed().length)
        times[f"Saved games, {name}"] = timed(app, app.rebuild)
    times["Back to Home"] = timed(app, app.pop)
    app.profile.close()
    return times


def in_a_new_process(folder):
    command = [sys.executable, "-m", "tests.benchmarks.many_games", "screens", folder]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def compare(scratch, count):
    empty, full = scratch / "empty", scratch / str(count)
    if not full.exists():
        fill(full, count)
        first_indexing(full)
    in_a_new_process(empty)
    runs = [(in_a_new_process(empty), in_a_new_process(full)) for _ in range(RUNS)]
    print(f"{'Median ms of ' + str(RUNS):26}{'none':>8}{count:>8}")
    for screen in runs[0][0]:
        none, many = (median(times[screen] for times in each) for each in zip(*runs, strict=True))
        met = many <= max(TIMES * none, none + MILLISECONDS_MORE)
        print(f"{screen:26}{none:8.1f}{many:8.1f}  {'met' if met else 'NOT MET'}")


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    match sys.argv[1:]:
        case ["screens", data]:
            print(json.dumps(screens(Path(data))))
        case [games, kept]:
            compare(Path(kept).absolute(), int(games))
        case arguments:
            with tempfile.TemporaryDirectory() as temporary:
                compare(Path(temporary), int((*arguments, 20_000)[0]))
