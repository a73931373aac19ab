"""The processes that compute. app/cli/worker.h describes what they are told."""

import atexit
import json
import os
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ._errors import AttuneError, InputError, Timeout

News = dict[str, Any]


def program() -> str:
    """The wheel's own attune-cli, unless ATTUNE_CLI names another of the same version."""
    return os.environ.get("ATTUNE_CLI") or str(Path(__file__).parent / "core/bin/attune-cli")


class Worker:
    def __init__(self) -> None:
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
        while (line := self.process.stdout.readline()).endswith(b"\n"):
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


@contextmanager
def fresh_worker() -> Iterator[Worker]:
    """Has the present environment and folder, and gives all of its memory back at the end."""
    worker = Worker()
    try:
        yield worker
    finally:
        worker.close()


class _SharedWorker:
    """All threads take turns at one process, which keeps the last few models in memory."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._turn = threading.Lock()
        self._worker: Worker | None = None

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.process.kill()  # it has nothing to save
            worker.process.wait()

    def ask(
        self,
        request: News,
        on_news: Callable[[News], None] = lambda news: None,
        timeout: float | None = None,
    ) -> Any:
        """The timeout covers the wait for a turn too."""
        if timeout is not None and not 0 < timeout < threading.TIMEOUT_MAX:
            raise InputError(f"The timeout must be a number of seconds above 0, not {timeout!r}.")
        late = Timeout(f"There was no answer within {timeout} s. Send fewer texts, or allow more.")
        start = time.monotonic()
        if not self._turn.acquire(timeout=timeout or -1):
            raise late
        try:
            if not self._worker or self._worker.process.poll() is not None:
                self.close()
                self._worker = Worker()
            left = timeout and timeout - (time.monotonic() - start)
            with _killed_after(self._worker, left, late):
                return self._worker.ask(request, on_news)
        except InputError:
            raise  # the worker has answered, or was never asked
        except BaseException:
            self.close()
            raise
        finally:
            self._turn.release()


@contextmanager
def _killed_after(worker: Worker, seconds: float | None, late: Timeout) -> Iterator[None]:
    if seconds is None:
        yield
        return
    fired = threading.Event()

    def kill() -> None:
        fired.set()
        worker.process.kill()

    timer = threading.Timer(seconds, kill)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        if fired.is_set():
            raise late from None


_shared = _SharedWorker()
ask = _shared.ask
os.register_at_fork(after_in_child=_shared.forget)
atexit.register(_shared.close)
