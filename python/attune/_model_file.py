import os
import shutil
import tempfile
import weakref
from pathlib import Path


def _remove(folder: Path, owner: int) -> None:
    if os.getpid() == owner:  # and not a fork of it
        shutil.rmtree(folder, ignore_errors=True)


class ModelFile:
    """A private file that lasts as long as this object. It pickles as its bytes."""

    def __init__(self, contents: bytes = b"") -> None:
        folder = Path(tempfile.mkdtemp(prefix="attune-"))
        weakref.finalize(self, _remove, folder, os.getpid())
        self.path = folder / "model.safetensors"
        if contents:
            self.path.write_bytes(contents)

    def __reduce__(self) -> tuple[type["ModelFile"], tuple[bytes]]:
        return ModelFile, (self.path.read_bytes(),)
