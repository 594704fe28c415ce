"""PyInstaller's recipe. `python -m tools.bundle` gives it the icon, and PyInstaller its capitalised names."""

import re
import sys
import tomllib
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

(icon,) = sys.argv[1:]
checkout = Path(SPECPATH).parents[1]
project = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]
fonts = ["fontpkg_source_sans_3", "fontpkg_cinzel", "fonticon_mdi7"]
libraries = [re.match(r"[\w.-]+", line)[0] for line in project["dependencies"] if ";" not in line]
# Commands and rulesets are imported by name, where PyInstaller cannot see it.
modules = [
    ".".join(file.relative_to(checkout).with_suffix("").parts).removesuffix(".__init__")
    for file in (checkout / "game").rglob("*.py")
]

data = [(checkout / folder, folder) for folder in ("assets", "maps")]
data += [file for package in fonts for file in collect_data_files(package)]
data += [folder for library in libraries for folder in copy_metadata(library, recursive=True)]  # Licences.

found = Analysis(
    [checkout / "tools" / "bundle" / "start.py"],
    pathex=[checkout],
    datas=data,
    hiddenimports=[*modules, *fonts],
    # Our libraries name these in code that we never run.
    excludes=["tkinter", "pytest", "hypothesis", "mypy", "setuptools", "pkg_resources", "IPython"],
)
shared = PYZ(found.pure), found.scripts
programs = [EXE(*shared, exclude_binaries=True, name="Escarmouche", console=False, icon=icon, upx=False)]
if sys.platform == "win32":  # There, a program either always has a console or never has one.
    programs.append(EXE(*shared, exclude_binaries=True, name="escarmouche-cli", icon=icon, upx=False))
folder = COLLECT(*programs, found.binaries, found.datas, name="Escarmouche", upx=False)

if sys.platform == "darwin":
    any_file = {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate", "LSItemContentTypes": ["public.data"]}
    BUNDLE(
        folder,
        name="Escarmouche.app",
        icon=icon,
        version=project["version"],
        info_plist={"NSHighResolutionCapable": True, "CFBundleDocumentTypes": [any_file]},
    )
