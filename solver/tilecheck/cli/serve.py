"""`tilecheck serve`."""

import gc
import threading
import webbrowser
from typing import Annotated

import typer

import tilecheck
from tilecheck.api.workbench.requests import SECONDS
from tilecheck.cli import options, streams

PORT = 1229  # after EWD1229. It is fixed, since a browser keeps drafts for each port apart.
MAX_SECONDS = 86_400


def serve(
    assignment: Annotated[
        str | None,
        typer.Argument(metavar="[ASSIGNMENT]", help="A TOML file to open in the Prove view."),
    ] = None,
    port: Annotated[
        int, typer.Option("--port", metavar="N", help="Listen here. 0 takes any free port.")
    ] = PORT,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    timeout: Annotated[
        float,
        typer.Option("--timeout", metavar="S", help="Seconds for each verdict, and each count."),
    ] = SECONDS,
) -> None:
    """Open the workbench in a browser. It runs on this computer alone, until Ctrl-C.

    \b
    Examples:
      tilecheck serve
      tilecheck serve homework.toml --port 8000
    """
    from tilecheck.web import server
    from tilecheck.web.settings import Settings

    if not 0 <= port < 2**16:
        raise tilecheck.Unreadable("--port", f"{port} is not a port", "give one from 1024 to 65535")
    if not 0 < timeout <= MAX_SECONDS:
        mend = f"give more than 0 seconds and at most {MAX_SECONDS:,}"
        raise tilecheck.Unreadable("--timeout", f"{timeout:g} is not a time to wait", mend)
    given = None if assignment is None else options.load_assignment(assignment)

    def ready(address: str) -> None:
        address += "#v=1&view=prove&assignment=given" * (given is not None)
        streams.show(address)
        streams.tell("The workbench is at that address. Press Ctrl-C to stop it.")
        if not no_browser:  # a browser in the terminal would keep this call waiting
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    gc.set_threshold(20_000)  # the command line all but turns the collector off
    server.serve(port, Settings(timeout, given), ready)
