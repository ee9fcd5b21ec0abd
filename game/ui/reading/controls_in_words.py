"""Reading a drawn screen back: its controls as choices, and the rest of its text as lines."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.text.translator import Translator
from game.ui.inputs import Command
from game.ui.paint.canvas import Written
from game.ui.reading.telling import Choice
from game.ui.widgets.button import Button, ButtonStyle
from game.ui.widgets.controls import Control, Controls
from game.ui.widgets.drop_down import DropDown
from game.ui.widgets.scrolling import ScrollBar, ScrollList
from game.ui.widgets.text_field import TextField


def loose_text(controls: Controls, written: Sequence[Written]) -> list[Written]:
    """Return the text that is neither on a control nor the name of one."""
    places = [item.rect for item in controls.items]
    if isinstance(controls.opened, DropDown):
        places += controls.opened.rows
    names = {text for each in controls.names for text in (each.name, each.note)}
    return [
        each
        for each in written
        if each.text not in names and not any(p.collidepoint(each.rect.center) for p in places)
    ]


def choices_of(controls: Controls, written: Sequence[Written], words: Translator) -> list[Choice]:
    """Return the choices in the order of Tab. An open drop-down's are the only ones."""
    items = [controls.opened] if controls.opened else controls.items
    active = controls.typing or controls.opened or controls.focused
    choices = []
    for item in items:
        name = next((n for n in controls.names if n.rect.collidepoint(item.rect.center)), None)
        for choice in _choices_on(item, written, words):
            explained = name and (choice.is_chosen or not isinstance(item, Button))
            choices.append(
                choice._replace(
                    group=name.name if name else "",
                    note=name.note if name and explained and not controls.opened else choice.note,
                    has_focus=choice.has_focus and item is active,
                    control_height=round(item.rect.height),
                )
            )
    return choices


def _choices_on(item: Control, written: Sequence[Written], words: Translator) -> Iterator[Choice]:
    """Yield one control's choices. The one that has the focus if the control does is marked."""
    at = item.rect.center
    if isinstance(item, Button):
        drawn = _text_in(item.rect, written) if item.look is ButtonStyle.UNSEEN else []
        note = item.note or ", ".join(text for text in drawn if text != item.label)
        is_chosen, is_main = item.look is ButtonStyle.CHOSEN, item.look.is_main
        yield Choice(item.label, at if item.press else None, note, "", is_chosen, is_main, True)
    elif isinstance(item, TextField):
        typed = item.entry.get_text()
        yield Choice(typed or words("reading.type_here"), at, has_focus=True)
    elif isinstance(item, DropDown) and not item.is_open:
        label = words("reading.list", chosen=item.options[item.chosen].label)
        yield Choice(label, at, has_focus=True)
    elif isinstance(item, DropDown):
        for index, (option, row) in enumerate(zip(item.options, item.rows, strict=True)):
            has_focus = index == item.marked
            yield Choice(option.label, row.center, is_chosen=option.chosen, has_focus=has_focus)
    elif isinstance(item, ScrollBar):
        yield from _rows_of(item, written, words)


def _rows_of(bar: ScrollBar, written: Sequence[Written], words: Translator) -> Iterator[Choice]:
    position, is_list = bar.position, isinstance(bar, ScrollList)
    has_more = position.first + position.shown < bar.length
    if position.first:
        yield Choice(words("reading.earlier"), Command.EARLIER, has_focus=not (is_list or has_more))
    if isinstance(bar, ScrollList):
        for index, place in bar.places.items():
            label, *rest = _text_in(place, written) or ["…"]
            selected = index == position.selected
            yield Choice(label, place.center, ", ".join(rest), "", selected, has_focus=selected)
    if has_more:
        yield Choice(words("reading.more"), Command.LATER, has_focus=not is_list)


def _text_in(rect: FRect, written: Sequence[Written]) -> list[str]:
    return [each.text for each in written if rect.collidepoint(each.rect.center)]
