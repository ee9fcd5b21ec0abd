"""`doble-nueve arena`."""

import json
import os
import signal
import subprocess
import time
from dataclasses import replace
from random import Random

import pytest

from game.ai.levels import decide
from game.arena.contest import Contest, play_deal
from game.arena.record import ArenaRecord
from game.arena.summary import rate
from game.cli import main
from game.engine.setup import Level
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.storage.errors import FileError
from tests.support.paths import DATA, PROGRAM, ROOT
from tests.support.released import with_later_rules

BOTAGORDA, NOVATO = Level.BOTAGORDA, Level.NOVATO
PAIRS = Contest(Cuban(), (BOTAGORDA, NOVATO) * 2)
RELEASED_RECORD = DATA / "da2c4cb" / "arena.jsonl"
QUICK = ("botagorda", "novato", "--jobs", "1")


@pytest.fixture
def arena(capsys):
    def run(*args):
        status = main(["arena", *map(str, args), "--json"])
        found = json.loads(capsys.readouterr().out)
        found.pop("thinking", None)  # the only part that differs from run to run
        return status, found

    return run


def first_racks(contest, deal=0):
    """For each seating, who was handed which rack."""
    seatings = []

    def watch(level, view, seed):
        if not view.position.turns:
            seatings.append({})
        seatings[-1].setdefault(view.seat, (level, view.rack))
        return decide(level, view, seed)

    play_deal(contest, deal, watch)
    return [[seating[seat] for seat in sorted(seating)] for seating in seatings]


@pytest.mark.parametrize(
    ("contest", "places"),
    [
        (PAIRS, [[0, 2], [1, 3]]),
        (replace(PAIRS, lineup=(BOTAGORDA, NOVATO, NOVATO, NOVATO)), [[0], [1], [2], [3]]),
        (Contest(Longana(seats=3), (BOTAGORDA, NOVATO, NOVATO)), [[0], [1], [2]]),
    ],
)
def test_the_challenger_plays_the_same_tiles_from_every_place(contest, places):
    seatings = first_racks(contest)
    assert len({tuple(rack for _, rack in seating) for seating in seatings}) == 1
    assert places == [
        [seat for seat, (level, _) in enumerate(seating) if level is BOTAGORDA]
        for seating in seatings
    ]
    assert first_racks(contest, deal=1) != seatings != first_racks(replace(contest, seed=1))


@pytest.mark.parametrize("rules", [Cuban(next_opener="winning-team"), Longana()])
def test_a_level_against_itself_comes_out_exactly_even(rules):
    contest = Contest(rules, (BOTAGORDA,) * 4, whole_games=True)
    result = play_deal(contest, 0)
    assert (result.games, result.games_won) == (len(rules.sides), 1)
    assert result.points == pytest.approx(0)
    assert result.hands > result.games


def test_the_interval_covers_the_truth_nineteen_times_in_twenty():
    rng = Random(0)
    estimates = [rate([rng.gauss(6, 50) for _ in range(8)], [2] * 8) for _ in range(2000)]
    covered = sum(abs(each.value - 3) < each.margin for each in estimates) / len(estimates)
    assert covered == pytest.approx(0.95, abs=0.015)
    assert rate([1, 2], [1, 1]).margin is None


def test_figures_are_the_sum_of_the_deals_on_any_number_of_cores(arena):
    status, found = arena("botagorda", "novato", "--deals", 12, "--jobs", 2)
    results = [play_deal(PAIRS, deal) for deal in range(12)]
    assert (status, found["deals"], found["hands"], found["complete"]) == (0, 12, 24, True)
    assert found["points"]["value"] == sum(result.points for result in results) / 24
    assert found["hands_won"]["value"] == sum(result.hands_won for result in results) / 24
    assert arena(*QUICK, "--deals", 12) == (status, found)


def test_any_game_and_house_rules_can_be_asked_for_in_words(capsys):
    options = "--game Longana --seats 2 --rule Target=50 --rule blocked=void --games --deals 5"
    assert main(["arena", *QUICK, *options.split()]) == 0
    shown = capsys.readouterr()
    assert shown.out.startswith("Longana, target=50, blocked=void: botagorda against novato\n")
    assert "Games won by botagorda: " in shown.out
    assert "5/5" in shown.err


@pytest.mark.parametrize(
    ("levels", "verdict"),
    [
        ("veterano novato", "veterano + veterano is ahead."),
        ("novato veterano", "novato + novato is behind."),
        ("novato novato", "too close to call"),
    ],
)
def test_it_says_who_is_ahead(levels, verdict, capsys):
    main(["arena", *levels.split(), "--deals", "30", "--jobs", "1"])
    assert verdict in capsys.readouterr().out.splitlines()[-1]


def test_a_record_cut_short_is_resumed_where_it_stopped(arena, tmp_path):
    record = tmp_path / "record.jsonl"
    arena(*QUICK, "--deals", 6, "--record", record)
    record.write_bytes(kept := record.read_bytes()[:-30])
    assert arena(*QUICK, "--deals", 9, "--record", record) == arena(*QUICK, "--deals", 9)
    assert record.read_bytes().startswith(kept)
    assert len(record.read_bytes().splitlines()) == 1 + 9 + 1  # only the cut deal was played again
    assert arena(*QUICK, "--deals", 3, "--record", record)[1]["deals"] == 3


def test_the_first_releases_record_is_read_whole_and_written_the_same(tmp_path):
    (old := tmp_path / "old.jsonl").write_bytes(RELEASED_RECORD.read_bytes())
    results = list(ArenaRecord(old, PAIRS).results.values())
    assert [(each.deal, each.hands, each.hands_won, each.points) for each in results] == [
        (0, 2, 0, -22),
        (1, 2, 0, -40),
        (2, 2, 1, 15),
    ]
    assert results[0].thinking[NOVATO][:3] == [0.07, 0.04, 0.02]

    rewritten = ArenaRecord(new := tmp_path / "new.jsonl", PAIRS)
    for result in results:
        rewritten.add(result)
    released = with_later_rules(RELEASED_RECORD.read_bytes())
    assert new.read_bytes().splitlines() == released.splitlines()  # Windows ends lines otherwise


def test_a_record_older_than_a_rule_is_not_resumed_under_that_rule(tmp_path):
    (old := tmp_path / "old.jsonl").write_bytes(RELEASED_RECORD.read_bytes())
    with pytest.raises(FileError, match="other_contest"):
        ArenaRecord(old, replace(PAIRS, rules=Cuban(salida_bonus=20)))


def test_a_contest_resumes_from_the_first_releases_record(arena, tmp_path):
    (record := tmp_path / "record.jsonl").write_bytes(released := RELEASED_RECORD.read_bytes())
    assert arena(*QUICK, "--deals", 5, "--record", record) == arena(*QUICK, "--deals", 5)
    assert record.read_bytes().startswith(released)
    added = record.read_bytes().removeprefix(released).splitlines()
    assert sorted(json.loads(line)["deal"] for line in added) == [3, 4]


@pytest.mark.skipif(os.name == "nt", reason="Windows can't send Ctrl-C to one program alone")
def test_ctrl_c_gives_the_figures_so_far(tmp_path):
    record = tmp_path / "record.jsonl"
    command = [*PROGRAM, "arena", *QUICK, "--deals", "1000000", "--record", record, "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    heed = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731 - a runner may ignore it
    with subprocess.Popen(command, cwd=ROOT, text=True, preexec_fn=heed, **pipes) as program:
        while not record.exists() or record.read_bytes().count(b"\n") < 3:
            assert program.poll() is None
            time.sleep(0.05)
        program.send_signal(signal.SIGINT)
        out, err = program.communicate(timeout=60)
    assert (program.returncode, json.loads(out)["complete"]) == (130, False)
    assert "takes it up again" in err
    assert "Traceback" not in err


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ('{"format": "doble-nueve-arena", "version": 1, "game": "longana"}\n', "different --game;"),
        ('{"format": "doble-nueve-arena", "version": 2}\n', "update Doble Nueve"),
        ('{\n"format": "doble-nueve"}', 'should be "doble-nueve-arena"'),
    ],
)
def test_another_file_is_refused_as_a_record_and_left_alone(arena, tmp_path, contents, cause):
    (record := tmp_path / "record").write_text(contents)
    status, found = arena(*QUICK, "--record", record)
    assert (status, record.read_text()) == (1, contents)
    assert cause in found["error"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rule capicua=triple", 'not "triple"'),
        ("--rule tagret=5", '"tagret"'),
        ("--seats 3", "not 3"),
        ("--game longana --partner novato", "needs a game with partners"),
        ("--record /", "can't be read"),
    ],
)
def test_a_contest_that_cannot_be_held_says_why(arena, options, cause):
    status, found = arena(*QUICK, *options.split())
    assert status
    assert cause in found["error"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("human novato", "choose novato, botagorda, veterano, maestro, yuni, cuca,"),
        ("novato novato --games 5", "arena: error: unrecognized arguments: 5"),
        ("novato novato --deals 0", "isn't a whole number from 1"),
        ("novato novato --rule target", "write one as target=150"),
    ],
)
def test_a_mistyped_option_says_what_would_do(options, cause, capsys):
    with pytest.raises(SystemExit):
        main(["arena", *options.split()])
    assert cause in capsys.readouterr().err
