# PyInstaller recipe for a folder that runs without Python. Build it with: python3 run.py app
from pathlib import Path

root = Path(SPECPATH)

analysis = Analysis(
    [str(root / "game" / "__main__.py")],
    pathex=[str(root)],
    datas=[(str(root / folder), f"game/{folder}") for folder in ("assets", "saves")],
    hiddenimports=["pygame_gui.data"],
    excludes=["tkinter", "setuptools", "ssl"],
)
# These of pygame_gui's fonts weigh 30 MB, and the game never loads them.
unused = ("NotoSansSC-Bold", "NotoSansJP", "NotoSansKR")
datas = [entry for entry in analysis.datas if not Path(entry[0]).name.startswith(unused)]

program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="doble-nueve")
COLLECT(program, analysis.binaries, datas, name="doble-nueve")
