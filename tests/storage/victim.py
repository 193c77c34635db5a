"""`gamemaster simulate` in a process that is cheap to start, and so can be killed hundreds of times."""

import multiprocessing
import os
import sys

import gamemaster.cli.simulate  # noqa: F401  (loaded once, before the forks)
from gamemaster.cli.main import main

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([__name__, "tests.storage.warm_up"])


def _run(arguments, typed, printed):
    sys.stdin, sys.stdout = os.fdopen(typed.fileno()), os.fdopen(printed.fileno(), "w")
    main(arguments)


def kill_while_playing(arguments, lines, when):
    """Type the lines, and kill the game once `when(output)` returns. Gives the output that it left unread."""
    (typed, keyboard), (output, printed) = _forks.Pipe(False), _forks.Pipe(False)
    process = _forks.Process(target=_run, args=(arguments, typed, printed))
    with typed, printed:
        process.start()
    with keyboard, output, os.fdopen(output.fileno(), closefd=False) as reader:
        os.write(keyboard.fileno(), "".join(f"{line}\n" for line in lines).encode())
        when(reader)
        process.kill()
        process.join()
        assert process.exitcode == -9
        return reader.readlines()
