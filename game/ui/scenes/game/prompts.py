"""The sentences that tell the player what happens next, and who has taken over a seat."""

from game.ai.regulars.listing import regular_in
from game.engine.setup import Setup
from game.engine.tiles import Tile
from game.engine.view import View
from game.judging.tutor import Objection
from game.play.hot_seat import HotSeat, Waiting
from game.text.moves import move
from game.text.translator import Translator


def prompt(
    words: Translator, hot_seat: HotSeat, selected: Tile | None, *, marked: bool, practised: bool
) -> str:
    """Say what a hand in play is waiting for.

    `marked` is whether playable tiles are shown bright. Someone `practised` isn't told how to play.
    """
    view, seat = hot_seat.view, hot_seat.to_act
    assert seat is not None, "the hand is over"
    match hot_seat.waiting_for:
        case Waiting.UNCOVER if hot_seat.covered_for == seat:
            return words("prompt.uncover", seat=seat)
        case Waiting.UNCOVER:
            return words("prompt.look", seat=hot_seat.covered_for)
        case Waiting.ONLY_PLAY:
            return words("prompt.only_play", seat=seat)
        case Waiting.PASS if view.rules.zone_of(seat) is not None:
            return words("prompt.cannot_reach", seat=seat)
        case Waiting.PASS:
            return words("prompt.cannot_play", seat=seat, numbers=view.position.board.numbers)
        case Waiting.CHOICE_OF_OPENER:
            return words("prompt.choose", seat=seat)
        case Waiting.END_OF_LOOK:
            return words("look.waiting", seat=seat)
        case Waiting.TILE if practised and (
            not selected or any(p.tile == selected for p in view.plays)
        ):
            return _your_turn(words, view, seat)
        case Waiting.TILE:
            return words(
                _how_to_play(view, seat, selected, marked=marked), seat=seat, tile=selected
            )
    if view.position.choosers:
        return words("prompt.choosing", seats=view.position.choosers)
    return words("prompt.waiting", seat=seat)


def objection_text(words: Translator, setup: Setup, objection: Objection) -> str:
    """Say what the tutor has against a move. It names no tile if others may be watching."""
    key = "tutor.objection_alone" if len(setup.humans) == 1 else "tutor.objection"
    played = move(words, objection.position, objection.play)
    return words(key, move=played, count=round(objection.cost))


def takeovers(words: Translator, before: Setup, after: Setup) -> str:
    """Who now plays each seat that has changed hands. Empty if none has."""
    sentences = []
    for number in before.players_changed_in(after):
        seat = after.seats[number]
        key = "players.person" if seat.is_human else "players.computer"
        if regular_in(seat):
            key = "regulars.sits_down"
        sentences.append(words(key, seat=number, level=words(f"player.{seat.player}")))
    return " ".join(sentences)


def _your_turn(words: Translator, view: View, seat: int) -> str:
    return words("prompt.turn" if view.position.turns else "prompt.opens", seat=seat)


def _how_to_play(view: View, seat: int, selected: Tile | None, *, marked: bool) -> str:
    if any(play.tile == selected for play in view.plays):
        return "prompt.place"
    if selected:
        return "prompt.not_that" if marked else "prompt.not_that_unmarked"
    if not view.position.turns:
        return "prompt.lead" if marked else "prompt.lead_unmarked"
    if view.rules.zone_of(seat) is not None:
        return "prompt.play_in_zone"
    return "prompt.play" if marked else "prompt.play_unmarked"
