"""Turn every way that a command can end into the exit status that scripts rely on."""

import functools
import os
import sys
import traceback
from collections.abc import Callable
from typing import NoReturn, ParamSpec, TypeVar

from tilecheck.cli.streams import tell
from tilecheck.errors import InternalFault, OutOfTime, Unreadable, printable

REFUSED = 1
BAD_INPUT = 2
UNDECIDED = 3
OUR_FAULT = 70
INTERRUPTED = 130
PIPE_CLOSED = 141

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def guarded(command: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Without this, Python and typer would exit 1 on a crash, as if a proof had been refused."""

    @functools.wraps(command)
    def wrapper(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            return command(*args, **kwargs)
        except Unreadable as error:
            _leave(BAD_INPUT, str(error))
        except OutOfTime as error:
            _leave(UNDECIDED, f"undecided: {error}\n  mend: give a longer --timeout")
        except MemoryError:
            _leave(
                BAD_INPUT, "the memory ran out\n  mend: use a smaller board, or free some memory"
            )
        except KeyboardInterrupt:
            _leave(INTERRUPTED, "interrupted")
        except BrokenPipeError:
            sys.exit(PIPE_CLOSED)
        except Exception as error:
            if os.environ.get("TILECHECK_DEBUG"):
                traceback.print_exc()
            what = str(error) if isinstance(error, InternalFault) else repr(error)
            _leave(
                OUR_FAULT,
                f"a fault in tilecheck, not in your input: {printable(what)}\n"
                "  mend: please report it with the board; TILECHECK_DEBUG=1 shows where it arose",
            )

    return wrapper


def _leave(status: int, message: str) -> NoReturn:
    tell(message)
    sys.exit(status)
