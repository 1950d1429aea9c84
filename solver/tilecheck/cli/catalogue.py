"""The commands by name. Each is imported only when it is asked for, to keep the start quick."""

from importlib import import_module
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from tilecheck.cli import streams
from tilecheck.cli.exits import guarded

MAIN_JOB = "main_job"
# Each is the function of that name in this module of `cli`.
COMMANDS = {
    "assignment": "assignment",
    "autograder": "autograder",
    "completion": "completion",
    "count": "counting",
    "domineering": "domineering",
    "explain": "commands",
    "export": "commands",
    "gallery": "counting",
    "generate": "lemma",
    "grade": "grade",
    "holes": "follow_ups",
    "kingdomino": "kingdomino",
    "pack": "follow_ups",
    "rank": "lemma",
    "recurrence": "counting",
    "run": "running",
    "sample": "sampling",
    "serve": "serve",
    "verify": "commands",
}
# These have no function of their own, but a summary and a function for each subcommand.
GROUPS = {
    "assignment": ("Check an assignment, or print its sheets.", ("check", "sheet")),
    "domineering": ("Solve, value and play Domineering.", ("solve", "value", "play")),
    "kingdomino": (
        "Score, check and study Kingdomino kingdoms.",
        ("score", "check", "place", "best", "sizes", "practice"),
    ),
}
# The others print their help when they are given no arguments.
_NO_ARGUMENTS = ("best", "play", "practice", "serve", "sizes")
_HELP = {"help_option_names": ["-h", "--help"]}


def _shown_as_a_result(help_option: Any) -> Any:
    """typer's own printing would crash on a full disk, and exit 1 on a closed pipe."""

    def show(ctx: Any, _: object, asked: bool) -> None:
        if asked:
            guarded(streams.show)(ctx.get_help())
            ctx.exit()

    help_option.callback = show
    return help_option


class _Group(TyperGroup):
    def get_help_option(self, ctx: Any) -> Any:
        return _shown_as_a_result(super().get_help_option(ctx))


class _Command(TyperCommand):
    """Its help names arguments as the manual does, with no braces and no Python types."""

    def get_help_option(self, ctx: Any) -> Any:
        return _shown_as_a_result(super().get_help_option(ctx))

    def _arguments(self) -> list[tuple[str, str]]:
        found: list[Any] = [each for each in self.params if each.param_type_name == "argument"]
        return [(each.metavar, each.help) for each in found]

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(name for name, _ in self._arguments())]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        flags = [each for each in self.get_params(ctx) if each.param_type_name == "option"]
        options = [each.get_help_record(ctx) for each in flags]
        for title, rows in (("Arguments", self._arguments()), ("Options", options)):
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)


def application(word: str) -> typer.Typer:
    """For one of `COMMANDS`, or for `MAIN_JOB`."""
    summary, names = GROUPS.get(word, (None, (word,)))
    app = typer.Typer(
        cls=_Group,
        help=summary,
        no_args_is_help=True,
        context_settings=_HELP,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    module = import_module(f"tilecheck.cli.{COMMANDS.get(word, MAIN_JOB)}")
    for name in names:
        needs = name not in _NO_ARGUMENTS
        register = app.command(cls=_Command, no_args_is_help=needs, context_settings=_HELP)
        register(guarded(getattr(module, name)))
    return app


def commands() -> dict[str, Any]:
    """Every command as typer has built it, by its words. The main job has none."""
    found: dict[str, Any] = {}
    for word in (MAIN_JOB, *COMMANDS):
        built: Any = typer.main.get_command(application(word))
        if word in GROUPS:
            found |= {f"{word} {name}": command for name, command in built.commands.items()}
        else:
            found["" if word == MAIN_JOB else word] = built
    return found
