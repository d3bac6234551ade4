"""The two builds that are compared."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[2]
RELEASE = "a36aff2"


class Failed(Exception):
    """A command ended with an error."""


def run(*command: object, folder: Path = CHECKOUT) -> str:
    """Returns what the command says, on both streams."""
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if done.returncode != 0:
        raise Failed(f"{' '.join(words)}\n{done.stdout[-2000:]}")
    return done.stdout


@dataclass(frozen=True)
class Build:
    sources: Path
    scratch: Path  # its commands run here

    @property
    def furnish(self) -> Path:
        return self.sources / "build/bin/furnish"

    @property
    def probe(self) -> Path:
        return self.scratch / "probe"

    @property
    def stock(self) -> Path:
        return self.sources / "databases/stock.json"

    def prepare(self) -> None:
        self.scratch.mkdir()
        libraries = self.sources / "build/lib"
        run("c++", "-std=c++20", "-O2", HERE / "probe.cpp", f"-I{self.sources}/decorator/include", f"-L{libraries}",
            f"-Wl,-rpath,{libraries}", "-lfurnish", "-o", self.probe)


def release_sources() -> Path | None:
    """Builds the release from git's history, by its own preset. None where there is no such history."""
    sources = CHECKOUT / f"build-{RELEASE}"
    if not sources.is_dir():
        unpacked, archive = sources.with_suffix(".part"), sources.with_suffix(".part") / "sources.tar"
        unpacked.mkdir(exist_ok=True)
        try:
            run("git", "archive", "-o", archive, RELEASE)
        except (Failed, FileNotFoundError):
            shutil.rmtree(unpacked)
            return None
        run("tar", "-xf", archive, "--no-same-owner", folder=unpacked)
        archive.unlink()
        unpacked.rename(sources)
    print(f"Building {RELEASE} in {sources.name}/", flush=True)
    launcher = "ccache" if shutil.which("ccache") else ""
    run("cmake", "--preset", "release", "-DFURNISH_TESTS=OFF", "-DFURNISH_EDITOR=OFF",
        f"-DCMAKE_CXX_COMPILER_LAUNCHER={launcher}", folder=sources)
    run("cmake", "--build", "build", "-j", os.cpu_count() or 1, "--target", "furnish", "furnish_shared", folder=sources)
    return sources
