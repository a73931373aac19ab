"""Makes an installed tree stand alone: bundle.py TOOLCHAIN TREE.

It copies in every library that the programs load, except glibc, with the licences of the packages
that they come from, and points the programs at the copies.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_GLIBC = (2, 28)
GLIBC = re.compile(r"(lib(c|m|mvec|dl|pthread|rt|resolv|util)|ld-linux-x86-64)\.so\.\d+")
BINUTILS = "x86_64-conda-linux-gnu-"

# What the window opens by name: where it is in the toolchain, and where it goes.
WINDOW_FILES = {
    **{
        f"lib/qt6/plugins/{plugin}.so": f"lib/plugins/{plugin}.so"
        for plugin in (
            "platforms/libqxcb",
            "platforms/libqminimal",
            "platforms/libqoffscreen",
            "iconengines/libqsvgicon",
            "imageformats/libqsvg",
            "platforminputcontexts/libcomposeplatforminputcontextplugin",
            "platforminputcontexts/libibusplatforminputcontextplugin",
        )
    },
    **{
        f"fonts/DejaVu{face}.ttf": f"share/fonts/DejaVu{face}.ttf"
        for face in ("Sans", "Sans-Bold", "SansMono", "Serif", "Serif-Bold")
    },
    "share/qt6/translations/qtbase_zh_CN.qm": "share/translations/qtbase_zh_CN.qm",
}
# No file of these is copied. Their headers or data are compiled in, or they hold another's licence.
ALSO_LICENSED = {
    "cli11",
    "freetype",
    "jieba",
    "libboost-headers",
    "nlohmann_json",
    "tomlplusplus",
    "xxhash",
}


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def is_program(file: Path) -> bool:
    with file.open("rb") as start:
        return start.read(4) == b"\x7fELF"


class Bundle:
    def __init__(self, toolchain: Path, tree: Path) -> None:
        self.toolchain = toolchain
        self.tree = tree
        self.taken: dict[Path, Path] = {}  # each file of the toolchain, and its copy

    def take(self, original: Path, place: str) -> None:
        copy = self.taken[original] = self.tree / place
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(original, copy)
        if is_program(copy):
            self.relink(copy)

    def relink(self, file: Path) -> None:
        """A wheel holds no links, so a library of several names gets one."""
        run(BINUTILS + "strip", "--strip-unneeded", file)
        for needed in run("patchelf", "--print-needed", file).split():
            if GLIBC.fullmatch(needed):
                continue
            original = (self.toolchain / "lib" / needed).resolve(strict=True)
            if original not in self.taken:
                self.take(
                    original,
                    "lib/" + (run("patchelf", "--print-soname", original).strip() or needed),
                )
            if (name := self.taken[original].name) != needed:
                run("patchelf", "--replace-needed", needed, name, file)
        # RPATH, unlike RUNPATH, comes before a cluster's LD_LIBRARY_PATH.
        libraries = os.path.relpath(self.tree / "lib", file.parent)
        run("patchelf", "--force-rpath", "--set-rpath", f"$ORIGIN/{libraries}", file)
        versions = re.findall(r"GLIBC_(\d+)\.(\d+)", run(BINUTILS + "objdump", "-p", file))
        if any((int(major), int(minor)) > OLDEST_GLIBC for major, minor in versions):
            sys.exit(f"{file} needs a later glibc than the packages promise.")

    def add_licences(self) -> None:
        taken = {str(file.relative_to(self.toolchain)) for file in self.taken}
        folder = self.tree / "licenses"
        lines = ["package\tversion\tbuild\tlicence"]
        for record in sorted(self.toolchain.glob("conda-meta/*.json")):
            package = json.loads(record.read_text())
            if package["name"] not in ALSO_LICENSED and taken.isdisjoint(package["files"]):
                continue
            lines.append("\t".join(package[key] for key in ("name", "version", "build", "license")))
            texts = Path(package["extracted_package_dir"]) / "info/licenses"
            if texts.is_dir():
                shutil.copytree(texts, folder / package["name"], dirs_exist_ok=True)
        # GCC's runtime libraries are under the GPL, as Attune is, with this exception.
        shutil.copytree(self.toolchain / "share/licenses/gcc", folder / "gcc")
        shutil.copy(Path(__file__).parents[2] / "LICENSE", folder / "GPL-3.0")
        (folder / "conda-forge-packages.tsv").write_text("\n".join(lines) + "\n")


def main(toolchain: Path, tree: Path) -> None:
    bundle = Bundle(toolchain, tree)
    for program in filter(is_program, (tree / "bin").iterdir()):
        bundle.relink(program)
    if (tree / "bin/attune").exists():
        for original, place in WINDOW_FILES.items():
            bundle.take(toolchain / original, place)
    bundle.add_licences()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
