"""Puts the command line and its libraries into the wheel, and builds them if need be."""

import platform
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CoreHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if subprocess.run([root / "scripts/portable/stage", "cli"], check=False).returncode != 0:
            raise SystemExit("Attune's core could not be built. The lines above say why.")
        for part in ("bin", "lib", "licenses"):
            build_data["force_include"][str(root / "build-portable/cli" / part)] = (
                f"attune/core/{part}"
            )
        build_data["pure_python"] = False
        build_data["tag"] = f"py3-none-manylinux_2_28_{platform.machine()}"
