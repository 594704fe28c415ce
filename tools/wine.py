"""Runs this checkout as a Windows program, from Linux: its tests, the app, or the bundle's build.

    python -m tools.wine test [PYTEST ARGUMENTS]
    python -m tools.wine python main.py check maps/*.yaml
    python -m tools.wine python -m tools.bundle
    python -m tools.wine exe dist/Escarmouche/Escarmouche.exe

It needs Wine, GNU ld and micromamba. The first run makes a Wine prefix with a Windows Python in it, in the
user's cache folder or in $ESCARMOUCHE_WINE. Deleting that folder undoes everything.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import platformdirs

CHECKOUT = Path(__file__).parents[1]
PREFIX = Path(
    os.environ.get("ESCARMOUCHE_WINE") or platformdirs.user_cache_path("escarmouche-wine")
).resolve()
PYTHON_VERSION = "3.12"
PYTHON_FOLDER = PREFIX / "drive_c" / "python"
PYTHON = r"C:\python\python.exe"
PYTHON_PATH = r"C:\python;C:\python\Library\bin"
# pip reads environment markers for the system that runs it, so it would leave these out.
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
DLL_OVERRIDES = (
    "mscoree,mshtml=",  # Do not offer to install .NET and a browser.
    "winemenubuilder.exe=d",  # Leave the Linux desktop's menus alone.
    "winedbg.exe=d",  # A debugger's window would hold a crashed test for ever.
    "ucrtbase=n,b",  # numpy calls complex functions that only the C runtime shipped with Python has.
)
ENVIRONMENT = os.environ | {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": ";".join(DLL_OVERRIDES),
    "LC_ALL": "C.UTF-8",
    "PYTHONPATH": "",
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONPYCACHEPREFIX": r"C:\pycache",
}


def wine(*command: str, path: str = PYTHON_PATH) -> int:
    """Under Wine 8, Python does not start with a file for a standard stream, so each is a pipe."""
    with subprocess.Popen(
        ["wine", *command],
        env=ENVIRONMENT | {"WINEPATH": path},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        process.stdin.close()
        while output := process.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.buffer.flush()
    return process.returncode


def start_services() -> None:
    """If a command started them, they would inherit its pipes and keep them open after it."""
    PREFIX.mkdir(parents=True, exist_ok=True)
    apart = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL) | {"start_new_session": True}
    # The server stays for a minute after the last command, and a second one refuses to start.
    if subprocess.run(["wineserver", "-p60"], env=ENVIRONMENT, **apart).returncode == 0:
        subprocess.run(["wineboot"], env=ENVIRONMENT, check=True, **apart)


def install_python() -> None:
    shutil.rmtree(PYTHON_FOLDER, ignore_errors=True)
    wine("winecfg", "-v", "win10")
    create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64", "--prefix", PYTHON_FOLDER]
    packages = ["--override-channels", "--channel", "conda-forge", f"python={PYTHON_VERSION}"]
    subprocess.run([*create, *packages], env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True)
    for linux_layout in ("bin", "lib"):  # Wine ignores case, and could take `lib` for Python's `Lib`.
        shutil.rmtree(PYTHON_FOLDER / linux_layout, ignore_errors=True)
    _avoid_what_wine_lacks()


def _avoid_what_wine_lacks() -> None:
    """`platform` can do without WMI, and `shutil` without CopyFile2. pydantic needs a ProcessPrng."""
    (PYTHON_FOLDER / "DLLs" / "_wmi.pyd").unlink()
    (PYTHON_FOLDER / "Lib" / "sitecustomize.py").write_text(
        "import _winapi\n\ndel _winapi.CopyFile2\n", "ascii"
    )
    exports = PREFIX / "bcryptprimitives.def"
    exports.write_text("EXPORTS\n  ProcessPrng=advapi32.SystemFunction036\n", "ascii")
    library = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    subprocess.run(["ld", "-mi386pep", "--shared", "--entry=0", exports, "--output", library], check=True)


def requirements() -> list[str]:
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    return [*project["dependencies"], *extras["test"], *extras["bundle"], *WINDOWS_ONLY]


def install_if_needed() -> None:
    record, wanted = PREFIX / "installed.txt", requirements()
    if record.exists() and record.read_text("utf-8").splitlines() == wanted:
        return
    if not record.exists():
        install_python()
    windows = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    target = ["--target", PYTHON_FOLDER / "Lib" / "site-packages", "--upgrade", "--no-compile"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "--quiet", *windows, *target, *wanted], check=True
    )
    record.write_text("\n".join(wanted), "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program", choices=("test", "python", "exe"))
    program, arguments = parser.parse_args(sys.argv[1:2]).program, sys.argv[2:]
    if missing := [name for name in ("wine", "wineserver", "ld", "micromamba") if not shutil.which(name)]:
        parser.error(f"install these first: {', '.join(missing)}")
    start_services()
    install_if_needed()
    if program == "exe":
        return wine(*arguments, path="")  # A bundle must need no Python.
    tests = ("-u", "-m", "pytest", "-p", "no:cacheprovider") if program == "test" else ()
    return wine(PYTHON, *tests, *arguments)


if __name__ == "__main__":
    raise SystemExit(main())
