"""Temporary files for the caller's rows and models."""

import fcntl
import mmap
import os
import shutil
import tempfile
import threading
import time
import weakref
from contextlib import suppress
from pathlib import Path

_PREFIX = "attune-python-"
_MODEL = "model.safetensors"


def _lock(folder: Path) -> int:
    """Raises OSError if a living process holds the folder."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor


def _remove(folder: Path, lock: int, owner: int) -> None:
    if os.getpid() == owner:  # and not a fork of it
        shutil.rmtree(folder, ignore_errors=True)
    os.close(lock)


def _remove_abandoned() -> None:
    """Those of processes that were killed. A new folder may not have its lock yet."""
    for folder in Path(tempfile.gettempdir()).glob(_PREFIX + "*"):
        with suppress(OSError):
            status = folder.lstat()
            if status.st_uid == os.getuid() and time.time() - status.st_mtime > 60:
                _remove(folder, _lock(folder), os.getpid())


class PrivateFolder:
    """Lasts until `remove` is called, or as long as this object."""

    def __init__(self) -> None:
        os.makedirs(tempfile.gettempdir(), mode=0o700, exist_ok=True)
        _remove_abandoned()
        self.path = Path(tempfile.mkdtemp(prefix=_PREFIX))
        self.remove = weakref.finalize(self, _remove, self.path, _lock(self.path), os.getpid())


class ModelFile:
    """It pickles as its bytes, and comes back if somebody cleans the temporary folder."""

    def __init__(self, contents: bytes = b"") -> None:
        self._folder = PrivateFolder()
        self._restoring = threading.Lock()
        self._held: mmap.mmap | None = None
        if contents:
            self.path.write_bytes(contents)
            self.hold()

    def hold(self) -> None:
        """Once the file is written. A mapping keeps its bytes on the disk when its name is gone."""
        with self.path.open("rb") as file:
            self._held = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    @property
    def path(self) -> Path:
        with self._restoring:
            if self._held and not (self._folder.path / _MODEL).exists():
                folder = PrivateFolder()
                (folder.path / _MODEL).write_bytes(self._held)
                self._folder = folder
            return self._folder.path / _MODEL

    def __reduce__(self) -> tuple[type["ModelFile"], tuple[bytes]]:
        return ModelFile, (self.path.read_bytes(),)
