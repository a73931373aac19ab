"""Temporary files for the caller's rows and models."""

import fcntl
import os
import shutil
import tempfile
import time
import weakref
from contextlib import suppress
from pathlib import Path

_PREFIX = "attune-python-"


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
        _remove_abandoned()
        self.path = Path(tempfile.mkdtemp(prefix=_PREFIX))
        self.remove = weakref.finalize(self, _remove, self.path, _lock(self.path), os.getpid())


class ModelFile:
    """It pickles as its bytes."""

    def __init__(self, contents: bytes = b"") -> None:
        self._folder = PrivateFolder()
        self.path = self._folder.path / "model.safetensors"
        if contents:
            self.path.write_bytes(contents)

    def __reduce__(self) -> tuple[type["ModelFile"], tuple[bytes]]:
        return ModelFile, (self.path.read_bytes(),)
