"""Hands as people write them."""

import copy
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli.replay import score_sheet
from game.engine.actions import Pass
from game.engine.notation import parse_halves
from game.engine.outcome import End
from game.engine.setup import HUMAN, Seat
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.storage.errors import FileError
from game.storage.formats.save import read_save, write_save
from game.text.catalog import LANGUAGES
from game.text.translator import Translator
from tests.support.games import (
    NAMES,
    deal_with,
    find,
    house_rules,
    played,
    random_game,
    random_hand,
    saved,
    seeds,
)

# After the 9-8, Toño must pass.
LINE = (Cuban(), "9-8 9-9 0-0 1-1 2-2", "3-3 4-4 5-5", "9-7 8-7 9-6")
# After the 1-0, end 0 shows a 1 and end 1 shows a 0.
BLANKS = (Cuban(), "1-0 9-9", "5-0 5-1", "6-5 6-1 6-0")
ZONES = (Longana(seats=3), "9-9 9-1", "8-8", "9-2 9-3")


def typed(table, moves, names=NAMES, **keys):
    """A save of one hand at that table, with no opener unless one is given."""
    rules, *racks = table
    deal = [[str(tile) for tile in rack] for rack in deal_with(rules, *racks)]
    hand = {"deal": deal, "moves": moves.split() if isinstance(moves, str) else moves} | keys
    seats = list(names[: rules.seats])
    return {
        "format": "doble-nueve",
        "version": 1,
        "game": rules.game,
        "seats": seats,
        "hands": [hand],
    }


def as_written_by_the_game(save):
    return " ".join(write_save(read_save(save))["hands"][-1]["moves"])


def complaint(save, language="en"):
    with pytest.raises(FileError) as refused:
        read_save(save)
    return Translator(language).file_error(refused.value)


@pytest.mark.parametrize(
    "text", ["9|3", " [ 9 : 3 ] ", "(9, 3)", "9/3", "9–3", "93", "[93]", "9 3"]
)
def test_spellings_of_a_tile(text):
    assert parse_halves(text) == (9, 3)


@pytest.mark.parametrize("text", ["", "9", "933", "10-2", "[9-3)", "[9-3", "9--3", "9.3", "[[93]]"])
def test_what_is_no_tile(text):
    with pytest.raises(ValueError, match="not a tile"):
        parse_halves(text)


@pytest.mark.parametrize(
    ("table", "moves", "meant"),
    [
        (LINE, "98 97", "9-8 pass 9-7@0"),
        (LINE, [98, "PASO", [9, 7]], "9-8 pass 9-7@0"),
        (LINE, "9-8", "9-8"),
        (LINE, "9-8@anywhere P", "9-8 pass"),
        (LINE, "9-8 9-7@LEFT", "9-8 pass 9-7@0"),
        (LINE, "8-9 9-7@der", "9-8 pass 9-7@0"),
        (LINE, "8-9 8-7@l", "9-8 pass 8-7@1"),
        (LINE, "9-9 9-7", "9-9 pass 9-7@0"),
        (LINE, "9-9 9-7@r", "9-9 pass 9-7@1"),
        (LINE, ["9-8", "8-7 on 8"], "9-8 pass 8-7@1"),
        (LINE, ["8-9", " [7|9]  AL 9 "], "9-8 pass 9-7@0"),
        (LINE, ["9-8", "87 Por  El 8"], "9-8 pass 8-7@1"),
        (LINE, ["9-9", "97on9"], "9-9 pass 9-7@0"),
        (LINE, ["9-8 on 3"], "9-8"),
        (LINE, "9-8 8-7@8", "9-8 pass 8-7@1"),
        (LINE, "9-9 9-7@9", "9-9 pass 9-7@0"),
        (LINE, "9-8@9 9-7@0", "9-8 pass 9-7@0"),
        (BLANKS, "1-0 5-0@1 6-1@0", "1-0 5-0@1 6-1@0"),
        (BLANKS, "1-0 5-0@0 6-5@5", "1-0 5-0@1 6-5@1"),
        (BLANKS, "1-0 5-1@left 6-5@5", "1-0 5-1@0 6-5@0"),
        (BLANKS, ["1-0", "5-0@1", "6-5 on 5"], "1-0 5-0@1 6-5@1"),
        (ZONES, "9-9 9-2@TOÑO", "9-9 pass 9-2@1"),
        (ZONES, "9-9 9-2@Ton\u0303o", "9-9 pass 9-2@1"),
    ],
)
def test_what_is_left_out_or_spelt_otherwise(table, moves, meant):
    assert as_written_by_the_game(typed(table, moves)) == meant


def test_a_number_after_the_at_sign_is_a_seat_whatever_the_players_are_called():
    save = typed(ZONES, "9-9 9-2@2", names=("1", "2", "3"))
    assert as_written_by_the_game(save) == "9-9 pass 9-2@2"


def test_a_name_may_look_like_an_end():
    save = typed(ZONES, ["9-9", "9-2@Ramon 2"], names=("Ramon", "Ramon 2", "Cuca"))
    assert as_written_by_the_game(save) == "9-9 pass 9-2@1"


def test_of_two_namesakes_the_one_that_is_legal_is_meant():
    save = typed(ZONES, "9-9 9-2@ana", names=("Ana", "Ana", "Cuca"), opener="Ana")
    assert as_written_by_the_game(save) == "9-9 pass 9-2@1"


@pytest.mark.parametrize("number", [6, 6.0, "6", " 6.0 "])
def test_a_whole_number_may_be_quoted_or_have_a_point(number):
    save = typed(LINE, "") | {"version": "1", "rules": {"target": number, "highest": number}}
    assert read_save(save | {"hands": []}).setup.rules == Cuban(target=6, highest=6)


def test_a_seat_without_a_player_is_a_person():
    seats = read_save(typed(ZONES, "", names=("Ana", {"name": "Cuca"}, "maestro"))).setup.seats
    assert seats == (Seat("Ana", HUMAN), Seat("Cuca", HUMAN), Seat("maestro", HUMAN))


@pytest.mark.parametrize(
    ("save", "message"),
    [
        (typed(ZONES, "9-9 9-2"), "move 2: say where the 9-2 goes: 9-2@1 or 9-2@2"),
        (typed(ZONES, "9-9 p 9-2@7"), "move 3: there is no @7: write 9-2@1 or 9-2@2"),
        (typed(ZONES, "9-9 9-2@left"), '"left" isn\'t a place at this table: write 9-2@1 or 9-2@2'),
        (typed(ZONES, "9-9 9-2@B", names="ABB"), "say where the 9-2 goes: 9-2@1 or 9-2@2"),
        (typed(ZONES, "9-9 8-8"), "move 2: the 8-8 fits no zone that Toño may play in"),
        (typed(LINE, "9-8 8-7@Ana"), 'move 2: "Ana" isn\'t a place at this table: write 8-7@1'),
        (typed(ZONES, ["9-9", "9-2 on 9"]), '"on 9" isn\'t a place at this table: write 9-2@1 or'),
        (typed(LINE, ["9-8", "3-3 on 3"]), "the 3-3 doesn't fit: it would need the number 8 or 9"),
        (typed(LINE, "9-8 9-9@9"), "move 2: Caridad doesn't hold the 9-9"),
        (typed(LINE, "9-8 3-3"), "move 2: the 3-3 doesn't fit: it would need the number 8 or 9"),
        (typed(LINE, "9-8 9-9"), "move 2: Caridad doesn't hold the 9-9"),
        (typed(LINE, "9-8 p p"), "move 3: Caridad may not pass: the 9-7 fits"),
        (typed(LINE, "9-8 knock"), 'move 2: "knock" isn\'t a move: for Toño, write pass'),
        (typed(LINE, "knock"), 'move 1: "knock" isn\'t a move: it is neither a tile nor a pass'),
        (typed(LINE, "8-8"), "move 1: nobody was dealt the 8-8"),
        (typed(LINE, ""), '"opener" must be 0 (Ana), 1 (Toño), 2 (Caridad) or 3 (Ramón)'),
        (typed(LINE, "9-7", opener="Cuca"), '"opener" must be 2 (Caridad), not "Cuca"'),
        (typed(LINE, "", names="AABC", opener="a"), '"a" could be more than one player'),
        (typed(LINE, "", names="1234", opener="2"), '"2" could be more than one player'),
        (typed(ZONES, "8-8"), "hand 1: Ana must open, not Toño"),
        (typed(LINE, "", opener=0.5), "not 0.5"),
        (typed(LINE, "") | {"rules": {"teams": 1.0}}, "must be true or false, not 1.0"),
        (typed(LINE, "") | {"rules": {"target": "99.5"}}, 'from 1 to 1000, not "99.5"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_counts_moves_as_written_and_gives_the_legal_choices(save, message):
    assert message in complaint(save)


BY_NUMBER = "(every @N in this file names the number covered, because of the @5 in hand 1, move 3)"


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        ("1-0 5-0 6-5@up", "write 6-5@1 (@0 shows 1 and @1 shows 5)"),
        ("1-0 ?", "write 7-0@1, 5-1@0 or 5-0@1 (@0 shows 1 and @1 shows 0)"),
        ("1-0 5-0@12", "there is no @12: write 5-0@1 (@0 shows 1 and @1 shows 0)"),
        ("1-0 5-0@0", "that end needs the number 1 (@0 shows 1 and @1 shows 0)"),
        (["1-0", "5-0 on 5"], "the 5-0 can't cover the number 5: the ends show 1 and 0"),
        (["1-0", "5-0 on 1"], "the 5-0 can't cover the number 1: the ends show 1 and 0"),
        ("1-0 5-0@1 6-5@5", f"can't cover the number 1: the ends show 1 and 0 {BY_NUMBER}"),
        ("1-0 ? 6-5@5", f"write 7-0@0, 5-1@1 or 5-0@0 {BY_NUMBER}"),
        ("1-0 5-0@12 6-5@5", f"there is no @12: write 5-0@0 {BY_NUMBER}"),
        ("1-0 9-9 6-5@5", "move 2: Toño doesn't hold the 9-9"),
    ],
)
def test_a_refusal_says_which_end_is_which(moves, ending):
    assert complaint(typed(BLANKS, moves)).endswith(ending)


def test_one_end_named_by_number_decides_for_every_hand_of_the_file():
    history = find(Cuban(target=1000), lambda match: len(match.results) == 2)
    save, hands = write_save(saved(history)), history[-1].hands
    save["hands"][1]["moves"] = numbered(hands[1])
    assert re.match(r"hand 1, .*because of the @\d in hand 2", complaint(save))


@pytest.mark.parametrize("rack", [None, [], "?", ["?"] * 10, ["5-4", None], ["x-x"], ["[?|?]"]])
def test_an_unknown_rack_is_refused_by_name(rack):
    save = typed(LINE, "9-8")
    save["hands"][0]["deal"][1] = rack
    assert complaint(save).startswith("hand 1: Toño's rack is unknown")


def test_a_pass_after_a_domino_is_refused():
    history = find(Cuban(), lambda match: match.last_result and match.last_result.end is End.DOMINO)
    save = write_save(saved(history))
    save["hands"][-1]["moves"].append("pass")
    assert "the hand is already over" in complaint(save)


def test_passes_after_a_salida_that_blocks_earn_no_bonus():
    rules = Cuban(salida_bonus=20)
    history = played(rules, deal_with(rules, "9-9 0-0 1-1 2-2 3-3"), 0, "9-9")
    save = write_save(saved(history))
    save["hands"][0]["moves"] += ["pass"] * 4
    assert read_save(save).history == history


def retyped(hand, rng):
    """The hand's moves, each in a random one of the ways that mean the same."""
    rules, moves, left = hand.position.rules, [], 0
    for before, (seat, move), _ in hand.position.steps():
        if isinstance(move, Pass):
            moves += rng.choice([[], ["Paso"], ["p"]])
            continue
        halves = rng.sample(move.tile, 2)
        tile = rng.choice(["{}{}", "[{}|{}]", " ({}, {})", "{}/{}"]).format(*halves)
        if move.arm is None:
            left, places = move.tile.index(halves[0]), ["", "@1", "@der"]
        elif rules.zone_of(seat) is None:
            places = [f"@{move.arm}", "@izq" if move.arm == left else " @ Right"]
            if before.canonical(move) == move:
                word = rng.choice(["on", "AL", "por el"])
                places.append(f" {word} {before.board.ends[move.arm]}")
        else:
            places = [f"@{move.arm}", f"@{NAMES[move.arm].upper()}"]
        if {before.canonical(play) for play in before.plays(seat, (move.tile,))} == {move}:
            places.append("")
        moves.append(tile + rng.choice(places))
    return moves + ["pase"] * rng.randrange(5) if hand.result.end is End.TRANCA else moves


@settings(max_examples=60, deadline=None)
@given(house_rules(), seeds)
def test_a_game_typed_in_any_mixture_of_ways_is_the_same_game(rules, seed):
    *_, (match, _) = random_game(rules, seed)
    save, rng = write_save(saved([match])), Random(seed)
    for written, hand in zip(save["hands"], match.hands, strict=True):
        opener = written.pop("opener")
        written |= rng.choice([{}, {"opener": NAMES[opener]}, {"opener": str(opener)}])
        written["moves"] = retyped(hand, rng)
    assert read_save(save).match == match


def numbered(hand):
    """The hand's moves, with each @N the number covered."""
    return [
        f"{move.tile}@{before.board.ends[move.arm]}" if "@" in str(move) else str(move)
        for before, (_, move), _ in hand.position.steps()
    ]


def lines_of(match):
    """What stays the same whichever of two equal ends was played on."""
    return match.scores, [numbered(hand) for hand in match.hands]


@settings(max_examples=30, deadline=None)
@given(seeds)
def test_a_game_with_every_end_named_by_its_number_is_the_same_game(seed):
    *_, (match, _) = random_game(Cuban(), seed)
    save = write_save(saved([match]))
    for written, hand in zip(save["hands"], match.hands, strict=True):
        written["moves"] = numbered(hand)
    assert lines_of(read_save(save).match) == lines_of(match)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("moves", ["1-0 5-0@1 6-5@1", "1-0 5-0@0 6-5@5"])
def test_the_score_sheet_offers_moves_that_its_file_can_take(moves, language):
    table = (*BLANKS, "7-6 7-1")
    *_, turn = score_sheet(read_save(typed(table, moves)), language)
    offered = turn.split(": ")[1].split(", ")
    taken = {as_written_by_the_game(typed(table, [*moves.split(), move])) for move in offered}
    assert taken >= {"1-0 5-0@1 6-5@1 7-6@1", "1-0 5-0@1 6-5@1 7-1@0"}


def suggestions(message):
    """The moves that a message gives as something to write."""
    offered = re.search(r"(?:write|escribe|goes:|va el \d-\d:) (.*)", message)
    return re.findall(r"pass|\d-\d(?:@\d)?", offered[1]) if offered else []


@settings(max_examples=150, deadline=None)
@given(
    house_rules(),
    seeds,
    st.sampled_from(LANGUAGES),
    st.sampled_from([NAMES, "AABA"]),
    st.booleans(),
)
def test_a_suggested_move_is_never_refused_in_turn(rules, seed, language, names, by_number):
    rng = Random(seed)
    match = rng.choice(list(random_hand(rules, seed)))
    save = write_save(saved([match], names=names))
    moves = save["hands"][0]["moves"]
    if by_number and rules.game == "cuban":
        spelt = numbered(match.hands[0])
        if re.search("@[2-9]", " ".join(spelt)):
            moves[:] = spelt
    # Otherwise an attempt such as @3 would change what the moves before it mean.
    settled = rules.game != "cuban" or re.search("@[2-9]", " ".join(moves))
    moves[:] = [move for move in moves if move != "pass" or rng.random() < 0.5]
    tiles = [*match.hands[0].racks[match.turn or 0], rng.choice(rules.tiles)]
    places = ["", "@0", "@3", "@9", "@12", " on 4", "@left", "@Ana", "@a", "@nowhere"]
    moves.append("")
    for attempt in ("?", "pass", *(f"{tile}{rng.choice(places)}" for tile in tiles * 2)):
        moves[-1] = attempt
        try:
            read_save(save)
        except FileError as error:
            message, at = Translator(language).file_error(error), error.move
        else:
            continue
        assert at == len(moves) or (not settled and re.search("@[39]", attempt))
        assert bool(suggestions(message)) or not re.search(r"\d@\d|write|escribe", message)
        if rules.game == "cuban" and "@" in "".join(suggestions(message)):
            assert re.search(r"\(.*@N" if settled else r"\(.*@0.*@1", message)
        for moves[-1] in suggestions(message):
            read_save(save)


@settings(max_examples=100, deadline=None)
@given(house_rules(), seeds, st.sampled_from([NAMES, "AABA", "1234"]), st.integers(0, 2))
def test_a_suggested_opener_is_never_refused_in_turn(rules, seed, names, moves_kept):
    *_, (match, _) = random_game(rules, seed)
    whole = write_save(saved([match], names=names))
    del whole["hands"][-1]["moves"][moves_kept:]
    for attempt in (None, 0, 1, 9, "2", "a", "Ana", "Cuca"):
        save = copy.deepcopy(whole)
        save["hands"][-1]["opener"] = attempt
        try:
            read_save(save)
        except FileError as error:
            message = Translator("en").file_error(error)
        else:
            continue
        named = re.search(r": (.*) must open", message)
        offered = named[1].split(" or ") if named else map(int, re.findall(r"(\d) \(", message))
        for save["hands"][-1]["opener"] in offered:
            read_save(save)
