"""The regulars' faces, each drawn on a square of 100 by 100."""

from collections.abc import Callable

from game.engine.setup import Regular
from game.ui.paint.colours import CREAM, GOLD, WHITE, Colour
from game.ui.paint.faces import DARK, Pen

_SILVER, _GREY, _BROWN = (236, 234, 232), (150, 146, 144), (104, 62, 36)
_RED, _NAVY, _PLUM = (176, 44, 56), (40, 62, 112), (122, 52, 96)


def _glasses(pen: Pen, frame: Colour, height: float = 15) -> None:
    pen.pair(frame, 10, 49.5, 17, height, line=1.9)
    pen.oval(frame, 50, 48, 5, 2)


def _collar(pen: Pen, colour: Colour) -> None:
    for way in (-1, 1):
        pen.shape(colour, (50 + 10 * way, 78), (50 + 19 * way, 84), (50 + 10 * way, 96), (50, 92))


def _yuni(pen: Pen) -> None:
    pen.surface.fill((250, 190, 110))
    pen.oval(DARK, 50, 38, 47, 38)
    pen.head((206, 150, 106), (36, 150, 160), DARK)
    pen.oval(DARK, 50, 27, 38, 16)
    for x, y in ((38, 21), (47, 17), (57, 18), (64, 23)):
        pen.oval(DARK, x, y, 13, 13)
    pen.pair(WHITE, 15, 83, 12, 15)  # headphones, round his neck
    pen.pair(_NAVY, 15, 83, 7, 10)


def _cuca(pen: Pen) -> None:
    pen.surface.fill((244, 178, 186))
    for x, y in ((8, 20), (20, 26), (26, 38), (25, 50)):
        pen.pair((186, 104, 60), x, y, 20, 20)
    pen.head((238, 196, 164), (250, 214, 96), _BROWN, _RED)
    for x, y in ((0, 25), (12, 27), (19, 33)):
        pen.pair((186, 104, 60), x, y, 15, 14)
    pen.oval(WHITE, 77, 79, 9, 9, line=2)  # a little cup of coffee
    pen.shape(WHITE, (60, 74), (76, 74), (73, 87), (63, 87))
    pen.oval(_BROWN, 68, 74.5, 15, 4)


def _pepin(pen: Pen) -> None:
    pen.surface.fill((246, 218, 120))
    pen.pair(_GREY, 19, 42, 12, 20)
    pen.head((216, 162, 120), (150, 190, 226), _GREY)
    _collar(pen, WHITE)
    pen.pair(_GREY, 5, 61, 12, 4)
    pen.oval(_NAVY, 50, 22, 58, 22)
    pen.oval(DARK, 50, 33, 48, 11)
    pen.oval(GOLD, 50, 22, 8, 8)


def _mirta(pen: Pen) -> None:
    pen.surface.fill((190, 170, 226))
    pen.oval((226, 186, 104), 50, 40, 66, 60)
    pen.pair((226, 186, 104), 27, 64, 20, 16)
    pen.head((232, 186, 150), _PLUM, _BROWN, _RED)
    pen.oval((226, 186, 104), 57, 27, 38, 20)
    pen.oval((226, 186, 104), 35, 31, 16, 18)
    for x, y in ((0, 90), (5, 88), (9, 84), (11, 79)):
        pen.pair(WHITE, x, y, 5, 5)


def _lazaro(pen: Pen) -> None:
    pen.surface.fill((170, 214, 140))
    pen.head((120, 78, 54), (206, 110, 60), DARK)
    pen.oval(_SILVER, 50, 75, 20, 10)
    pen.pair(_SILVER, 6, 61, 14, 4.5)
    pen.oval((70, 104, 62), 50, 24, 44, 26)
    pen.shape((92, 130, 78), (28, 26), (72, 26), (82, 39), (18, 39))


def _yami(pen: Pen) -> None:
    pen.surface.fill((252, 206, 170))
    pen.oval(DARK, 74, 46, 18, 46)
    pen.oval(DARK, 50, 38, 52, 44)
    pen.head((176, 118, 80), (70, 176, 176), DARK, _RED)
    pen.pair(DARK, 11, 29, 25, 16)
    pen.oval((70, 176, 176), 69, 23, 9, 9)
    pen.pair(WHITE, 23, 60, 4, 4)
    pen.shape(WHITE, (64, 87), (74, 87), (74, 94), (64, 94))  # her badge


def _chucho(pen: Pen) -> None:
    pen.surface.fill((150, 196, 220))
    pen.head((198, 140, 98), (84, 88, 98), DARK)
    pen.oval((214, 162, 120), 43, 30, 12, 6)
    pen.pair(DARK, 7, 61, 17, 6.5)
    pen.pair(DARK, 13, 66, 5, 11)
    pen.oval(GOLD, 50, 84, 9, 9, line=2.4)  # a key on a string
    pen.shape(GOLD, (48.8, 88), (51.2, 88), (51.2, 93), (55, 93), (55, 97), (48.8, 97))


def _nena(pen: Pen) -> None:
    pen.surface.fill((250, 214, 130))
    pen.oval(_SILVER, 50, 14, 24, 19)
    pen.oval(_SILVER, 50, 38, 53, 44)
    pen.head((150, 98, 66), (226, 110, 130), _SILVER, _RED)
    pen.pair(_SILVER, 11, 29, 25, 16)
    pen.pair(GOLD, 23, 62, 5, 5)
    _collar(pen, CREAM)


def _wilfredo(pen: Pen) -> None:
    pen.surface.fill((126, 204, 210))
    pen.pair(_GREY, 19, 42, 12, 22)
    pen.head((190, 126, 84), CREAM, _GREY)
    pen.oval(_GREY, 50, 76, 30, 15)
    pen.pair(_GREY, 15, 68, 10, 17)
    pen.pair(_GREY, 6, 61, 15, 5)
    pen.oval(_RED, 50, 26, 47, 25)
    pen.oval((132, 32, 44), 44, 35, 56, 9)


def _odalys(pen: Pen) -> None:
    pen.surface.fill((160, 208, 186))
    pen.oval(DARK, 50, 44, 60, 58)
    pen.head((222, 172, 132), _NAVY, DARK, _RED)
    pen.oval(DARK, 46, 28, 42, 20)
    pen.oval(_SILVER, 37, 27, 5, 15)
    _glasses(pen, _RED, height=13)
    _collar(pen, WHITE)


def _eusebio(pen: Pen) -> None:
    pen.surface.fill((226, 180, 130))
    pen.oval(_SILVER, 50, 36, 48, 34)
    pen.head((104, 66, 46), (196, 220, 236), _SILVER)
    pen.oval(_SILVER, 50, 26, 36, 12)
    _glasses(pen, GOLD)
    _collar(pen, WHITE)
    pen.shape(_RED, (68, 47), (81, 30), (84, 32), (71, 49))  # a pencil behind his ear


def _ofelia(pen: Pen) -> None:
    pen.surface.fill((64, 124, 104))
    for x, y in ((7, 22), (18, 27), (23, 39)):
        pen.pair(_SILVER, x, y, 20, 22)
    pen.head((214, 166, 128), DARK, _GREY, _PLUM)
    pen.oval(_SILVER, 54, 27, 38, 17)
    pen.pair(WHITE, 23, 62, 6, 6)
    pen.shape(GOLD, (70, 97), (56, 78), (65, 72), (76, 71), (86, 76))  # her fan
    pen.shape(_RED, (70, 97), (62, 84), (68, 80), (75, 80), (80, 84))


FACES: dict[Regular, Callable[[Pen], None]] = {
    Regular.YUNI: _yuni,
    Regular.CUCA: _cuca,
    Regular.PEPIN: _pepin,
    Regular.MIRTA: _mirta,
    Regular.LAZARO: _lazaro,
    Regular.YAMI: _yami,
    Regular.CHUCHO: _chucho,
    Regular.NENA: _nena,
    Regular.WILFREDO: _wilfredo,
    Regular.ODALYS: _odalys,
    Regular.EUSEBIO: _eusebio,
    Regular.OFELIA: _ofelia,
}
