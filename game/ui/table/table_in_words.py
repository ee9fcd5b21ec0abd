"""A snapshot of the table as words and numerals, for speech and for the largest text."""

from collections.abc import Iterator, Sequence

from game.engine.actions import Play
from game.text import narration, spoken
from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas, Written, lines_of
from game.ui.reading.telling import Choice, OpenEnd, RackTile, TableFacts, Telling
from game.ui.table.panels.counting import CountingBoard
from game.ui.table.panels.planner import Planner
from game.ui.table.panels.prompt_card import PromptCard
from game.ui.table.snapshot import Snapshot
from game.ui.table.state import Tone

_PUBLIC_QUESTIONS = {
    Command.SAY_ENDS: spoken.ends,
    Command.SAY_LAST_TURNS: spoken.since_my_turn,
    Command.SAY_PASSES: spoken.passes,
    Command.SAY_SCORE: spoken.score,
}
QUESTIONS = (*_PUBLIC_QUESTIONS, Command.SAY_TILES, Command.SAY_WHAT_FITS)


def answer(snapshot: Snapshot, question: Command, *, overheard: bool) -> str:
    words, view = snapshot.words, snapshot.view
    if question in _PUBLIC_QUESTIONS:
        return _PUBLIC_QUESTIONS[question](words, view)
    if overheard:
        return words("spoken.overheard")
    if question is Command.SAY_TILES:
        return spoken.tiles(words, list(snapshot.rack_homes))
    return spoken.what_fits(words, view)


def tell(
    canvas: Canvas, snapshot: Snapshot, loose: Sequence[Written], prompt: str, *, overheard: bool
) -> Telling:
    """Tell what the panel and the card say, with a `prompt` in place of any that needs sight.

    If it is `overheard`, nothing is said aloud that could come from a rack.
    """
    state, regions, words, view = snapshot.state, snapshot.regions, snapshot.words, snapshot.view
    lines = [state.caption.text] if state.caption else []
    if isinstance(state.side_panel, CountingBoard | Planner):
        lines += state.side_panel.in_words(snapshot)
    elif state.side_panel:
        on_it = [each for each in loose if regions.panel.collidepoint(each.rect.center)]
        # A line with no letters is the scale of a chart.
        lines += [line for line in lines_of(on_it) if any(map(str.isalpha, line))]
    if state.card and not state.caption and not isinstance(state.card, PromptCard):
        mark = canvas.mark  # it may reach over the felt, so it is known by drawing it once more
        state.card.draw(canvas, snapshot)
        lines += lines_of(canvas.written(mark))
        canvas.take_back(mark)
    if state.counts_out and snapshot.decided:
        lines += filter(None, spoken.result(words, view))
    selection, in_hand = snapshot.selection, ""
    if selection and not overheard:
        in_hand = spoken.in_hand(words, view, selection.tile, selection.target)
    # A forced move is called as it is made, and needn't be foretold.
    foretold = state.caption.text if state.caption and state.caption.tone is Tone.URGENT else None
    aloud = [] if overheard else [line for line in lines if line != foretold]
    if selection and (stuck := spoken.no_fit(words, view, selection.tile)):
        lines.insert(0, stuck)
    return Telling(tuple(lines), (*aloud, prompt), in_hand, _facts(snapshot))


def _facts(snapshot: Snapshot) -> TableFacts:
    words, view, asked = snapshot.words, snapshot.view, snapshot.state.covered_for
    uncover = None
    if asked is not None:
        # It lies where the last player's tiles were, so it takes a second press, as the tray does.
        uncover = Choice(words("spoken.uncover", seat=asked), snapshot.regions.rack_tray.center)
    return TableFacts(
        "" if snapshot.turn is None else words("prompt.turn", seat=snapshot.turn),
        tuple(_ends(snapshot)),
        tuple(_last_turns(snapshot)),
        spoken.score(words, view),
        tuple(_rack(snapshot)) if snapshot.dealt else (),
        uncover,
    )


def _ends(snapshot: Snapshot) -> Iterator[OpenEnd]:
    words, view, selection = snapshot.words, snapshot.view, snapshot.selection
    board = view.position.board
    arms: list[tuple[int | None, int | None]] = [*enumerate(board.ends)] or [(None, None)]
    for arm, number in arms:
        play = Play(selection.tile, arm) if selection else None
        fits = play in view.legal
        if arm is not None and (owner := view.rules.owner_of(arm)) is not None:
            caption = f"{words.names[owner]}\n{_zone_in_brief(snapshot, owner)}"
        else:
            caption = (
                words("spoken.lay_here") if fits else words("spoken.no_lead") if arm is None else ""
            )
        spot = snapshot.layout.spot_for(play) if play else None
        at = snapshot.camera.pixel(spot.centre) if spot else snapshot.regions.title.center
        yield OpenEnd(number, caption, at, fits, bool(selection and play == selection.target))


def _zone_in_brief(snapshot: Snapshot, zone: int) -> str:
    words, board = snapshot.words, snapshot.view.position.board
    if zone not in board.open_zones:
        return words("spoken.yours" if zone == snapshot.view.seat else "spoken.closed")
    ahead = len(board.ahead_of(zone))
    return (
        words("spoken.open_later", place=words(f"zone.place_{ahead + 1}"))
        if ahead
        else words("spoken.open")
    )


def _last_turns(snapshot: Snapshot) -> Iterator[str]:
    words, position = snapshot.words, snapshot.view.position
    for turn in snapshot.last_round:
        seat = position.turns[turn].seat
        deed = narration.in_brief(words, position, turn, passes=snapshot.preferences.memory == "on")
        yield words(
            "spoken.last_turn", name=words.names[seat], deed=deed, count=position.counts[seat]
        )


def _rack(snapshot: Snapshot) -> Iterator[RackTile]:
    view, selection = snapshot.view, snapshot.selection
    is_marked = snapshot.preferences.marking == "marked" and snapshot.turn == view.seat
    for tile, pose in snapshot.rack_homes.items():
        is_dim = is_marked and tile not in snapshot.playable_tiles
        is_picked = bool(selection and selection.tile == tile)
        yield RackTile((tile.high, tile.low), (pose.x, pose.y), is_dim, is_picked)
