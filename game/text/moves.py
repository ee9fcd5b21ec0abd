"""Moves, and what the rules say of them, in words."""

from game.engine.actions import Action, Play
from game.engine.position import Position
from game.engine.refusals import Reason
from game.engine.tiles import Tile
from game.text.translator import Translator


def move(words: Translator, position: Position, play: Play) -> str:
    """Put a play of the seat on turn into words: "the 9-3 on the 9"."""
    if play.arm is None:
        return words("move.lead", tile=play.tile)
    owner = position.rules.owner_of(play.arm)
    if owner is None:
        return words("move.on_end", tile=play.tile, number=position.board.ends[play.arm])
    return words("move.in_zone", tile=play.tile, seat=owner)


def to_type(words: Translator, position: Position, action: Action) -> str:
    """Spell an action as any save may have it: "9-3 on 9". What @0 means depends on the file."""
    if not isinstance(action, Play) or action.arm is None:
        return str(action)
    if position.rules.owner_of(action.arm) is not None:
        return str(action)
    return words("move.typed", tile=action.tile, number=position.board.ends[action.arm])


def action_phrase(words: Translator, position: Position, action: Action) -> str:
    """Put an action of the seat on turn into words, with its verb: "play the 9-3 on the 9"."""
    if not isinstance(action, Play):
        return words("hint.pass")
    return words(
        "hint.lead" if action.arm is None else "hint.play", move=move(words, position, action)
    )


def zone_guide(
    words: Translator, position: Position, seat: int, tile: Tile, zone: int
) -> tuple[bool, str]:
    """Return whether that seat could lay the tile in that zone, and why."""
    board = position.board
    if Play(tile, zone) in position.plays(seat, (tile,)):
        if zone == seat:
            return True, words("guide.own")
        if zone in board.open_zones:
            return True, words("guide.open")
        return True, words("guide.double")
    barred = position.rules.barred(board, seat, tile, zone)
    if barred:
        if barred.reason is Reason.PASSED_LATER:
            return False, words("guide.later", seat=barred.args["first"])
        return False, words("guide.closed")
    return False, words("guide.no_match", number=board.ends[zone])
