"""Lightness: python -m tests.benchmarks.window [launch|pages|frames|idle|memory|loading]...

It runs on an X server of its own at 1920×1080, and reads /proc, so it needs Linux and Xvfb.
"""

import math
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median, quantiles
from unittest.mock import patch

import pygame

from game.engine.dealer import deal_next
from game.engine.match import Match
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.play.worker import CoachWorker, Worker
from game.storage.formats.save import read_save, write_save
from game.storage.json_files import as_json, parse_json
from game.ui.main_loop import FRAME, THREAD_TURN, load_and_warm_up, rest, run_frame
from game.ui.paint import tile_sprites
from game.ui.paint.art import studio
from tests.benchmarks.releases import tree_of
from tests.support.driver import Driver
from tests.support.games import advance, saved, setup_of
from tests.support.paths import ROOT
from tests.support.real_window import Player, new_screen

SIZE = (1920, 1080)
MOST_AT_99, MOST_EVER = 5, 10  # plain redraws that a frame may take
PLAY = [sys.executable, "-m", "game", "play", "--size", "1920x1080"]
RELEASE = "07d9512"
PAGES = {
    "Home": (700, 400),
    "Play": (200, 200),
    "The club": (200, 295),
    "With friends": (200, 390),
    "Learn": (200, 485),
    "Your record": (120, 680),
    "Settings": (245, 680),
}
UNTIL_THE_MENU = """
import game.cli, game.ui.window, pygame
done = pygame.Event(pygame.QUIT)
def show(_):
    game.ui.window.Window.show = lambda _: None
    print(flush=True)
    pygame.event.post(done)
game.ui.window.Window.show = show
game.cli.main(["play", "--size", "1920x1080"])
"""


def launch(folder):
    """By turns with the last release, each with a data folder of its own."""

    def once(name, tree):
        env = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "XDG_DATA_HOME": str(folder / name)}
        command, started = [sys.executable, "-c", UNTIL_THE_MENU], time.monotonic()
        with subprocess.Popen(command, cwd=tree, env=env, stdout=subprocess.PIPE) as game:
            game.stdout.readline()
            return time.monotonic() - started

    rounds = [(once("now", ROOT), once("then", tree_of(RELEASE))) for _ in range(12)][1:]
    now, then = map(median, zip(*rounds, strict=True))
    print(f"launch to the first picture: {now:.2f} s, {now / then:.2f} times {RELEASE}'s")


def pages(_):
    """Each page behind Home, once its pictures have come and the computer players have loaded."""
    with subprocess.Popen([*PLAY[:-1], "1280x720"], stdout=subprocess.DEVNULL) as game:
        player = Player(game, os.environ)
        time.sleep(10)
        for name, at in PAGES.items():
            player.click(at)
            time.sleep(4)
            before = cpu_seconds(game.pid)
            time.sleep(5)
            print(f"{name}: {(cpu_seconds(game.pid) - before) / 5:.1%} of a core")
            player.xdotool("windowfocus", player.window, "key", "Escape")
        game.terminate()


class RealTime(Driver):
    now = property(lambda _: time.monotonic(), lambda *_: None)


def frames(folder):
    """Whole games against maestro, with a tile carried over the table whenever there is one."""
    sys.setswitchinterval(THREAD_TURN)
    for rules in (Cuban(), Longana()):
        with Worker() as worker, CoachWorker() as judge:
            driver = RealTime(folder, size=SIZE, worker=worker, threads=True, judge=judge)
            studio.in_background = True
            driver.app.prefer("pace", "brisk")
            _warm_up(driver)
            work, processor = _whole_game(driver, rules)
            plain = _plain_redraw(driver)
            print(f"{rules.game}: a plain redraw {plain:.1f} ms")
            for kind, times in work.items():
                usual, slow = median(times), quantiles(times, n=100, method="inclusive")[-1]
                print(f"  {kind}: median {usual:.1f} ms, 99% in {slow:.1f} ms ({len(times)})")
            for clock, times in (("the clock", work["any frame"]), ("processor time", processor)):
                slow, longest = quantiles(times, n=100)[-1] / plain, max(times) / plain
                print(
                    f"  in plain redraws, by {clock}: 99th percentile {slow:.2f} (at most"
                    f" {MOST_AT_99}), longest {longest:.2f} (at most {MOST_EVER})"
                )
            driver.close()


def _warm_up(driver):
    """As two seconds at the menu would."""
    for _ in load_and_warm_up(driver.app):
        driver.profile.disk.poll()


def _whole_game(driver, rules):
    """Each frame's milliseconds by kind, and its thread's processor time, both without the flip.

    A frame that has input or a move to deal with counts even if it draws nothing.
    """
    work, processor, app, show = defaultdict(list), [], driver.app, driver.window.show
    driver.window.show = lambda: None
    app.navigator.open_game(driver.profile.start(setup_of(rules, level="maestro")))
    while driver.scene != "GameScene":
        app.frame()
    while not (driver.hand_is_over and driver.view.game_result):
        pygame.event.clear()
        before, tasks = driver.view, driver.profile.disk.tasks_given
        started, events = time.monotonic(), _next_events(driver)
        clock, used = time.perf_counter(), time.thread_time()
        drew = run_frame(app, events)
        spent, used = 1000 * (time.perf_counter() - clock), 1000 * (time.thread_time() - used)
        moved = driver.view is not before or driver.profile.disk.tasks_given != tasks
        if drew or moved:
            work["any frame"].append(spent)
            processor.append(used)
            if moved:
                work["making or showing a move"].append(spent)
            elif not driver.snapshot.dealt:
                work["dealing"].append(spent)
            elif driver.snapshot.dragged_tile and len(before.position.laid) >= 20:
                work["dragging over 20 tiles or more"].append(spent)
        if drew:
            show()
        rest(app, until=started + FRAME)
    return work, processor


def _next_events(driver):
    """Chosen before the frame is timed, since choosing them is the benchmark's own work."""
    events = []
    with patch.object(driver.app, "handle", events.append):
        _move_the_pointer(driver)
    return events


def _move_the_pointer(driver):
    table, now = driver.table, driver.now
    if driver.hot_seat._session.is_saving:
        pass
    elif driver.hand_is_over:
        driver.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="")
    elif driver.view.result or table.dealing:
        pass
    elif driver.plays and now > table.busy_until + 0.3:
        driver.send(pygame.WINDOWFOCUSLOST)
        driver.lift(
            driver.at_tile(driver.plays[0].tile), target := driver.at_target(driver.plays[0])
        )
        driver.release(target)
    elif driver.snapshot.dragged_tile:
        driver.move((640 + 420 * math.cos(now * 2), 320 + 200 * math.sin(now * 3)))
    elif not table.busy:
        driver.lift(driver.at_tile(driver.rack[0]), (640, 400))


def _plain_redraw(driver):
    surface, sprite = (
        driver.window.surface,
        tile_sprites.sprite((9, 5), 63, False, False, "coloured"),
    )
    ground, times = surface.copy(), []
    for _ in range(200):
        time.sleep(FRAME)  # as between frames, which lets the processor's caches go cold
        started = time.perf_counter()
        surface.blit(ground)
        surface.fblits((sprite, (130 * (n % 12), 120 * (n // 12))) for n in range(60))
        times.append(1000 * (time.perf_counter() - started))
    return median(times)


def _family(pid):
    if Path(f"/proc/{pid}/comm").read_text().strip() == "Xvfb":
        return
    yield pid
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in children.read_text().split():
            yield from _family(int(child))


def cpu_seconds(pid):
    threads = (
        stat for each in _family(pid) for stat in Path(f"/proc/{each}/task").glob("*/schedstat")
    )
    return sum(int(stat.read_text().split()[0]) for stat in threads) / 1e9


def _megabytes(pid):
    pages = sum(int(Path(f"/proc/{each}/statm").read_text().split()[1]) for each in _family(pid))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def idle(_):
    """After a tile has been heard, so that the audio device is open."""
    with subprocess.Popen([*PLAY, "saves/cuban.json"], stdout=subprocess.DEVNULL) as game:
        player = Player(game, os.environ)
        time.sleep(2)
        player.xdotool("windowfocus", player.window, "key", "Right", "Return")
        time.sleep(40)  # until the coach's worker has ended, which would take its time with it
        assert player.match(), "no tile was played"
        for state in ("waiting for a person", "hidden just after a move"):
            before = cpu_seconds(game.pid)
            time.sleep(20)
            print(f"{state}: {(cpu_seconds(game.pid) - before) / 20:.1%} of a core")
            player.xdotool("key", "Right", "Return", "sleep", 0.2, "windowunmap", player.window)
        game.terminate()


def memory(folder):
    """Four resizes in each game. Two in ten are animated, and the rest have a frame to a move."""
    rng, sizes = Random(0), []
    with Worker() as worker:
        driver = Driver(folder, size=SIZE, worker=worker)
        _warm_up(driver)
        for game in range(50):
            rules, level = (Cuban(), Longana())[game % 2], "maestro" if game < 2 else "veterano"
            driver.app.navigator.open_game(driver.profile.start(setup_of(rules, level=level)))
            hot_seat = driver.hot_seat
            while not hot_seat.view.game_result:
                hot_seat.update(driver.profile.preferences, still_for=0)
                worker.submit(int).result()  # by then it has answered for the seat on turn
                advance(hot_seat)
                driver.app.redraw()
                driver.wait(0.2)
                while game % 10 in (0, 1) and driver.table.busy:
                    driver.wait(FRAME)
                driver.table.skip()
            for size in (
                *((rng.randint(1024, 1920), rng.randint(640, 1080)) for _ in range(3)),
                SIZE,
            ):
                driver.resize(size)
                pygame.event.pump()
            sizes.append(_megabytes(os.getpid()))
    tenths = ", ".join(f"{size:.0f}" for size in sizes[9::10])
    print(
        f"resident in all processes after each ten games: {tenths} MB; at most {max(sizes):.0f} MB"
    )


def loading(_):
    rng, history, files = Random(0), [Match.new(Cuban(target=1000))], {}
    while len(history[-1].hands) < 200:
        states = [deal_next(history[-1], rng)[0]]
        while (seat := states[-1].turn) is not None:
            states.append(states[-1].act(seat, rng.choice(states[-1].view(seat).legal))[0])
        if max(states[-1].scores) < 4.9 * len(states[-1].hands) + 20:  # or the game would be won
            history += states
            files[len(states[-1].hands)] = as_json(write_save(saved(history)))
    del history, states  # or the collector's work on them would be timed too
    for hands in (50, 100, 200):
        times = []
        for _ in range(5):
            started = time.perf_counter()
            read_save(parse_json(files[hands]))
            times.append(time.perf_counter() - started)
        print(f"loading {hands} hands: {median(times):.2f} s")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("launch", "pages", "frames", "idle", "memory", "loading"):
        with tempfile.TemporaryDirectory() as scratch, new_screen(scratch) as screen:
            os.environ.update(screen)
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game has its bytecode
            globals()[part](Path(scratch))
            pygame.display.quit()
