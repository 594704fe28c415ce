"""Reads the command line and runs one command. Each command is a module with `add_arguments` and `run`."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.catalogue import LANGUAGES, Catalogue
from game.cli.common import UsageError, report
from game.cli.start_up import loading_modules
from game.content.problems import FileRefusedError
from game.settings import Settings
from game.text import say

COMMANDS = (
    "play",
    "new",
    "check",
    "render",
    "inspect",
    "odds",
    "simulate",
    "puzzle",
    "log",
    "import",
    "schema",
)


def main(arguments: Sequence[str] | None = None) -> int:
    """0 when done, 1 when a file was refused, 2 for bad usage."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a pipe or a file in its old code page, which lacks the log's signs.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    early = argparse.ArgumentParser(prog="escarmouche", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", choices=LANGUAGES)
    chosen, rest = early.parse_known_args(arguments)
    translate = Catalogue(chosen.lang or Settings.load().language)
    with loading_modules():
        parser = _parser(translate, rest or ["play"])
    args = parser.parse_args(rest or ["play"])
    try:
        status: int = args.run(args, translate)
        sys.stdout.flush()
    except FileRefusedError as refusal:
        report(refusal.problems, translate, sys.stderr)
        return 1
    except UsageError as error:
        print(translate(say("cli.error", cause=error.cause)), file=sys.stderr)
        return 2
    except OSError as error:
        if _is_closed_pipe(error):
            sys.stdout = io.StringIO()  # Whoever was reading has had enough, as `head` does.
            return 0
        cause = say("cli.os_error", file=str(error.filename or ""), cause=error.strerror or str(error))
        print(translate(say("cli.error", cause=cause)), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _parser(translate: Catalogue, words: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="escarmouche", description=translate(say("cli.about")))
    parser.add_argument("--lang", choices=LANGUAGES, help=translate(say("cli.lang")))
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    # Only the command that is wanted is imported, which keeps each quick to start.
    for name in [words[0]] if words[0] in COMMANDS else COMMANDS:
        module = import_module("game.cli.import_file" if name == "import" else f"game.cli.{name}")
        about = translate(say(f"cli.{name}"))
        command = commands.add_parser(name, help=about, description=about)
        module.add_arguments(command, translate)
        command.set_defaults(run=module.run)
    if words[0] not in COMMANDS:
        import_module("game.cli.calculators").add_commands(commands.add_parser, translate)
    return parser
