"""Screenshots of the phone's page: python -m tests.support.phone_pictures FOLDER [WORD…]

Only the pictures whose names have every word are taken.
"""

import sys
import tempfile
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import product
from pathlib import Path

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from tests.support import browser as web
from tests.support.games import find, saved, setup_of, who
from tests.support.phones import Laptop, wait_until

NAMES = ("Luis", "María del Carmen Pérez", "Abuelo Evaristo", "María del Carmen López")
SIZES = {
    "320": web.SMALLEST,
    "390": web.UPRIGHT,
    "568": web.SMALLEST_SIDEWAYS,
    "844": web.SIDEWAYS,
    "tablet": web.TABLET,
    "computer": web.COMPUTER,
}
LOOKS = {"en": ("en-US", "normal"), "es": ("es-US", "normal"), "es-large": ("es-US", "large")}


def _to_play_after(turns):
    return lambda match: len(match.view(0).position.turns) >= turns and match.view(0).plays


POSITIONS = {
    "cuban": (Cuban(), _to_play_after(13)),
    "longana": (Longana(), _to_play_after(9)),
    "count": (Cuban(), lambda match: match.last_result and match.last_result.weighed),
}


def position(name):
    rules, wanted = POSITIONS[name]
    return replace(saved(find(rules, wanted)), setup=setup_of(rules, range(4), NAMES))


def take_pictures(folder, words):
    folder.mkdir(parents=True, exist_ok=True)
    for game in POSITIONS:
        names = {f"{game}-{size}-{looks}": (size, looks) for size, looks in product(SIZES, LOOKS)}
        wanted = {name: how for name, how in names.items() if all(w in name for w in words)}
        if not wanted:
            continue
        with ExitStack() as stack:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            program = stack.enter_context(closing(web.Program(scratch, position(game))))
            browser = stack.enter_context(web.chromium())
            phone = stack.enter_context(closing(web.Phone(browser, program.links[0])))
            phone[".face img"].first.wait_for()
            for name, (size, looks) in wanted.items():
                locale, text = LOOKS[looks]
                phone.prefer(language=locale[:2], text=text, size=SIZES[size])
                if phone[".tile"].count():
                    phone[".tile:not(.dim)"].first.click()
                phone.page.screenshot(path=folder / f"{name}.png", full_page=True)
                print(name, f"scrolls {phone.overflow} px", *phone.faults(), sep="; ")


def take_pictures_of_sitting_down(folder):
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        laptop = stack.enter_context(closing(Laptop(scratch, None)))
        laptop.tonight.set_people([who(name) for name in NAMES])
        laptop.phones.show_code()
        wait_until(laptop, lambda: laptop.phones.link)
        browser = stack.enter_context(web.chromium())
        phone = web.Phone(browser, laptop.phones.link, web.SMALLEST, laptop=laptop)

        def take(name, selector):
            phone.wait_for(selector)
            phone.page.screenshot(path=folder / f"sitting-{name}.png")
            print(name, *phone.faults(), sep="; ")

        take("names", "#names button")
        phone.press(NAMES[0])
        take("lobby", "#here li")
        laptop.deal_tonight()
        take("dealt", ".tile")
        phone.press("Say")
        take("sayings", "#sheet")
        phone.press("¡Estás agachao!")
        take("said", "#toast")
        phone.press("Options")
        take("options", "#sheet")


if __name__ == "__main__":
    take_pictures(Path(sys.argv[1]), sys.argv[2:])
    if set(sys.argv[2:]) <= {"sitting"}:
        take_pictures_of_sitting_down(Path(sys.argv[1]))
