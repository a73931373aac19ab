"""The processes that compute. app/cli/worker.h describes what they are told."""

import atexit
import json
import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ._errors import AttuneError, InputError

News = dict[str, Any]


def program() -> str:
    """The wheel's own attune-cli, unless ATTUNE_CLI names another of the same version."""
    return os.environ.get("ATTUNE_CLI") or str(Path(__file__).parent / "core/bin/attune-cli")


class Worker:
    def __init__(self) -> None:
        self.owner = os.getpid()
        try:
            # In a session of its own, Ctrl+C reaches only Python, which then decides.
            self.process = subprocess.Popen(
                [program(), "worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as problem:
            raise AttuneError(
                f"Cannot start {program()}: {problem.strerror}. Install Attune's wheel again."
            ) from None

    def send(self, line: News) -> None:
        assert self.process.stdin
        try:
            encoded = json.dumps(line, ensure_ascii=False).encode()
        except UnicodeEncodeError as problem:
            raise InputError(f"A text or a path is not valid Unicode: {problem}") from None
        with suppress(BrokenPipeError):  # the missing answer then tells why
            self.process.stdin.write(encoded + b"\n")
            self.process.stdin.flush()

    def ask(self, request: News, on_news: Callable[[News], None] = lambda news: None) -> Any:
        """Waits for the result, without the GIL."""
        assert self.process.stdout
        self.send(request)
        while line := self.process.stdout.readline():
            news = json.loads(line)
            if "error" in news:
                raise (InputError if news["input"] else AttuneError)(news["error"])
            if "result" in news:
                return news["result"]
            on_news(news)
        raise AttuneError(
            f"Attune's process ended with status {self.process.wait()}, perhaps for lack of memory."
        )

    def close(self) -> None:
        """A run writes its checkpoint first. A second Ctrl+C does not wait for that."""
        try:
            self.process.terminate()
            self.process.communicate()
        finally:
            self.process.kill()


_MOST_IDLE = 2
_idle: list[Worker] = []  # they keep the last few models in memory


@contextmanager
def fresh_worker() -> Iterator[Worker]:
    """Has the present environment and folder, and gives all of its memory back at the end."""
    worker = Worker()
    try:
        yield worker
    finally:
        worker.close()


def _take_idle() -> Worker | None:
    with suppress(IndexError):
        while True:
            worker = _idle.pop()
            if worker.owner == os.getpid() and worker.process.poll() is None:
                return worker
    return None


def ask(request: News, on_news: Callable[[News], None] = lambda news: None) -> Any:
    """Each thread that asks at the same time gets a worker of its own."""
    worker = _take_idle() or Worker()
    try:
        result = worker.ask(request, on_news)
    except BaseException:
        worker.close()
        raise
    if len(_idle) < _MOST_IDLE:
        _idle.append(worker)
    else:
        worker.close()
    return result


@atexit.register
def _close_idle() -> None:
    while worker := _take_idle():
        worker.close()
