"""The line that says what happens next."""

from game.play.session import Session
from game.ui.table.table import Table


def prompt(session: Session, table: Table) -> str:
    view, words, seat = table.view, table.words, session.to_act
    position, has_own_zone = view.position, view.rules.zone_of(seat or 0) is not None
    if view.result or not table.snapshot().dealt:
        return words("prompt.skip")
    if session.first_look_for is not None:
        return words("prompt.look", seat=session.first_look_for)
    if session.must_pass:
        key = "prompt.cannot_reach" if has_own_zone else "prompt.cannot_play"
        return words(key, seat=seat, numbers=position.board.numbers)
    if session.covered_for is not None:
        return words("prompt.uncover", seat=seat)
    if position.choosers:
        key = "prompt.choose" if view.legal else "prompt.choosing"
        return words(key, seat=seat, seats=position.choosers)
    if not view.legal:
        return words("prompt.waiting", seat=seat)
    marked = table.preferences.marking == "marked"
    if table.selection:
        fits = table.selection.tile in table.snapshot().playable
        not_that = "prompt.not_that" if marked else "prompt.not_that_unmarked"
        return words("prompt.place" if fits else not_that, tile=table.selection.tile)
    if not position.turns:
        return words("prompt.lead" if marked else "prompt.lead_unmarked", seat=seat)
    if has_own_zone:
        return words("prompt.play_in_zone", seat=seat)
    return words("prompt.play" if marked else "prompt.play_unmarked", seat=seat)
