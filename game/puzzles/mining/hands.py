"""The hands that puzzles are mined from, and their turns with a real choice."""

from dataclasses import replace
from random import Random

from game.ai.veterano import veterano
from game.coach.advice import choices
from game.engine.actions import Move, Play
from game.engine.dealer import deal_next
from game.engine.hand import Hand
from game.engine.match import Match
from game.engine.variants import GAMES
from game.engine.view import View
from game.puzzles.shipped import HandSoFar

# Before this, the table has shown too little to reason from.
FIRST_TURN = 4
# For a game that takes several numbers of players: a full table half of the time.
_SEATS = (4, 3, 4, 2)


def turns_of_hand(game: str, seed: int, number: int) -> list[tuple[Hand, View]]:
    """Have `veterano` play a hand in every seat, and return its real choices in a random order."""
    rng, seats = Random(f"puzzles {game} {seed} {number}"), _SEATS[number % len(_SEATS)]
    rules = GAMES[game](seats=seats) if seats in GAMES[game].seat_counts else GAMES[game]()
    match, _ = deal_next(Match.new(rules), rng)
    found = []
    while (seat := match.turn) is not None:
        view = match.view(seat)
        is_a_choice = len(view.rack) > 1 and len(choices(view)) > 1
        if len(view.position.turns) >= FIRST_TURN and is_a_choice:
            found.append((match.hands[-1], view))
        match, _ = match.act(seat, veterano(view))
    rng.shuffle(found)
    return found


def seen_from_the_mover(hand: Hand) -> HandSoFar:
    """Return the same hand with the seats renumbered, so that seat 0 is on turn."""
    position, rules = hand.position, hand.position.rules
    assert position.turn is not None
    assert position.opener is not None
    order = rules.seats_from(position.turn)

    def renumbered(move: Move) -> Move:
        if isinstance(move, Play) and move.arm is not None and rules.owner_of(move.arm) is not None:
            return replace(move, arm=order.index(move.arm))
        return move

    deal = tuple(tuple(sorted(hand.deal[seat], reverse=True)) for seat in order)
    moves = tuple(renumbered(move) for _, move in position.turns)
    return HandSoFar(rules, deal, order.index(position.opener), moves)
