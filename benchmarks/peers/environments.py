"""A virtual environment for each peer."""

from __future__ import annotations

import subprocess
import sys
import venv
from pathlib import Path

REQUIREMENTS = {
    "openfisca": ("openfisca-core==46.1.1", "pandas==3.1.2"),
    "xclingo": ("xclingo==2.0b24",),
}
_VERSIONS = (
    "import sys; from importlib.metadata import version; "
    "print(', '.join(f'{name} {version(name)}' for name in sys.argv[1:]))"
)


def prepare(folder: Path, peer: str) -> Path:
    """The peer's Python. An environment that is already complete is used again."""
    home = folder / peer
    python, receipt = home / "bin/python", home / "installed.txt"
    wanted = "\n".join((sys.version, *REQUIREMENTS[peer]))
    if not receipt.exists() or receipt.read_text(encoding="utf-8") != wanted:
        print(f"Installing {peer} in {home}", flush=True)
        venv.create(home, with_pip=True, symlinks=True)
        install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([python, *install, *REQUIREMENTS[peer]], check=True)
        receipt.write_text(wanted, encoding="utf-8")
    return python


def versions(python: Path, *packages: str) -> str:
    return subprocess.check_output([python, "-c", _VERSIONS, *packages], text=True).strip()
