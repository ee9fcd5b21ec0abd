"""The table in words for the ear: the calls, and the answer to each key. All come from a view."""

from collections.abc import Iterator, Sequence

from game.engine import events
from game.engine.actions import Pass, Play
from game.engine.tiles import Tile, weight
from game.engine.view import View
from game.text import narration
from game.text.moves import move
from game.text.translator import Translator


def calls(words: Translator, view: View, happened: events.Events) -> Iterator[str]:
    """Call what has just happened, which anybody may hear. `view` is the table after it."""
    for event in happened:
        if isinstance(event, events.Played | events.Passed):
            yield from _turns(words, view, 1)
            if isinstance(event, events.Played) and view.position.counts[event.seat] == 1:
                yield words("spoken.one_left", seat=event.seat)
        elif isinstance(event, events.HandEnded):
            yield from result(words, view)
        elif not isinstance(event, events.GameWon | events.DrewForOpening):  # others tell of these
            yield narration.tell(words, view.rules, event)


def result(words: Translator, view: View) -> Iterator[str]:
    if ended := view.result:
        yield narration.headline(words, ended)
        yield narration.verdict(words, ended)
        yield narration.award(words, view.rules, ended)
        yield narration.the_count(words, ended)
        yield narration.bonus(words, view.rules, ended)
        yield score(words, view)
        if view.game_result:
            yield narration.game_won(words, view.rules, view.game_result)


def tiles(words: Translator, rack: Sequence[Tile]) -> str:
    return words(
        "spoken.tiles" if rack else "spoken.no_tiles", count=len(rack), tiles=_listed(words, rack)
    )


def what_fits(words: Translator, view: View) -> str:
    position = view.position
    if view.seat is None or position.turn != view.seat:
        return words("spoken.not_your_turn")
    plays = dict.fromkeys(position.canonical(play) for play in view.plays)
    if not plays:
        return words("spoken.nothing_fits")
    if not position.turns and len(plays) == len(view.rack):
        return words("spoken.any_lead")
    return words("spoken.fits", moves="; ".join(move(words, position, play) for play in plays))


def in_hand(words: Translator, view: View, tile: Tile, target: Play | None) -> str:
    """Name the tile that is picked, and where Enter would lay it."""
    if target is None:  # as when it has been clicked, whether it fits or not
        return no_fit(words, view, tile) or words("spoken.tile", tile=tile)
    places = {view.position.canonical(play) for play in view.plays if play.tile == tile}
    said = words.sentence(move(words, view.position, target))
    return words("spoken.or_elsewhere", move=said) if len(places) > 1 else said


def no_fit(words: Translator, view: View, tile: Tile) -> str:
    """Say that a tile has nowhere to go, if that is so and it is the viewer's turn."""
    is_to_play = view.position.turn == view.seat and not view.position.choosers
    is_stuck = is_to_play and all(play.tile != tile for play in view.plays)
    return words("spoken.no_fit", tile=tile) if is_stuck else ""


def ends(words: Translator, view: View) -> str:
    board, rules = view.position.board, view.rules
    if board.salida is None:
        return words("spoken.no_lead")
    if rules.owner_of(0) is None:
        return words("spoken.ends", numbers=board.ends)
    return " ".join(
        words(
            "spoken.zone", seat=zone, number=number, state=narration.zone_state(words, board, zone)
        )
        for zone, number in enumerate(board.ends)
    )


def since_my_turn(words: Translator, view: View) -> str:
    seats = [turn.seat for turn in view.position.turns]
    mine = seats[::-1].index(view.seat) if view.seat in seats else len(seats)
    count = min(mine or 1, view.rules.seats)
    return " ".join(_turns(words, view, count)) if seats else words("spoken.no_lead")


def passes(words: Translator, view: View) -> str:
    """Say how many tiles each player has and what they passed on, or afterwards what they held."""
    if view.result:
        return " ".join(
            words(
                "spoken.left",
                name=words.names[seat],
                tiles=_listed(words, rack),
                count=weight(rack),
            )
            for seat, rack in enumerate(view.result.left)
            if rack
        )
    position, said = view.position, []
    for seat, count in enumerate(position.counts):
        numbers = {
            number
            for board, turn in zip(position.boards, position.turns, strict=False)
            if turn.seat == seat and isinstance(turn.move, Pass)
            for number in narration.numbers_passed_on(view.rules, board, seat)
        }
        said.append(words("spoken.holds", seat=seat, count=count))
        said += [narration.passes_of(words, seat, sorted(numbers))] if numbers else []
    return " ".join(said)


def score(words: Translator, view: View) -> str:
    sides = zip(narration.side_names(words, view.rules), view.scores, strict=True)
    listed = ", ".join(f"{name} {points}" for name, points in sides)
    return words("spoken.score", scores=listed, target=view.rules.target)


def _turns(words: Translator, view: View, count: int) -> Iterator[str]:
    lines = narration.hand_so_far(words, view.position, count, passes=True, ends=True)
    return (line for _, line in lines)


def _listed(words: Translator, rack: Sequence[Tile]) -> str:
    return ", ".join(words("spoken.tile", tile=tile) for tile in rack)
