# PyInstaller recipe for a program that runs without Python: a folder on Linux and Windows, and
# Doble Nueve.app on macOS. Each must be built on its own system, with: python3 run.py app
import io
import shutil
import struct
import subprocess
import sys
from pathlib import Path

root = Path(SPECPATH)
sys.path.insert(0, str(root))

import pygame
from PyInstaller.utils.hooks import collect_dynamic_libs

from game import __version__
from game.ui.paint.text_sprites import DISPLAY_FACE, font_file
from game.ui.window import icon


def png(side):
    file = io.BytesIO()
    pygame.image.save(icon(side), file, "icon.png")
    return file.getvalue()


def ico(sides=(16, 32, 48, 256)):
    """A directory of PNG pictures. A side of 256 is written as 0."""
    pictures = [png(side) for side in sides]
    entries, offset = b"", 6 + 16 * len(sides)
    for side, picture in zip(sides, pictures):
        entries += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return struct.pack("<3H", 0, 1, len(sides)) + entries + b"".join(pictures)


def icns():
    def chunk(kind, data):
        return kind + struct.pack(">I", 8 + len(data)) + data

    kinds = {b"ic07": 128, b"ic08": 256, b"ic09": 512}
    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in kinds.items()))


def system_licences(binaries):
    """The licence files of the system's own libraries that are copied in, where dpkg can tell."""
    copied = [Path(path).name for _, path, _ in binaries if path.startswith(("/lib", "/usr/lib"))]
    if not copied or not shutil.which("dpkg-query"):
        return []
    search = ["dpkg-query", "--search", *(f"*/{name}" for name in copied)]
    owners = subprocess.run(search, capture_output=True, text=True).stdout.splitlines()
    packages = {line.partition(":")[0] for line in owners}
    files = {package: Path("/usr/share/doc", package, "copyright") for package in packages}
    return [
        (f"game/assets/licences/{package}.txt", str(file), "DATA")
        for package, file in files.items()
        if file.exists()
    ]


icons = {kind: Path(workpath, f"doble-nueve.{kind}") for kind in ("png", "ico", "icns")}
for kind, data in (("png", png(256)), ("ico", ico()), ("icns", icns())):
    icons[kind].write_bytes(data)

analysis = Analysis(
    [str(root / "game" / "__main__.py")],
    pathex=[str(root)],
    datas=[
        (str(root / "assets"), "game/assets"),
        (str(root / "saves"), "game/examples"),
        (font_file(DISPLAY_FACE), "fontpkg_oleo_script/files"),
        (str(icons["png"]), "."),
    ],
    # The library for speech finds its compiled parts by itself, where PyInstaller can't follow.
    binaries=collect_dynamic_libs("prism", search_patterns=["*.so", "*.pyd", "*.dll", "*.dylib"]),
    hiddenimports=["pygame_gui.data", "fontpkg_oleo_script", "_cffi_backend"],
    excludes=["tkinter", "setuptools", "ssl", "_ssl", "_hashlib", "unittest", "pydoc", "readline"],
)
# The game never loads these fonts: 30 MB of pygame_gui's, and pygame's default.
unused = ("NotoSansSC-Bold", "NotoSansJP", "NotoSansKR", "freesansbold")
datas = [entry for entry in analysis.datas if not Path(entry[0]).name.startswith(unused)]
datas += system_licences(analysis.binaries)

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="doble-nueve",
    console=sys.platform == "linux",  # elsewhere a double click would open a terminal too
    icon=str(icons["ico"]) if sys.platform == "win32" else None,
)
folder = COLLECT(program, analysis.binaries, datas, name="doble-nueve")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Doble Nueve.app",
        icon=str(icons["icns"]),
        bundle_identifier="games.doble-nueve",
        version=__version__,
        info_plist={"NSHighResolutionCapable": True},
    )
