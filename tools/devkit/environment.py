"""The virtual environment, filled with pinned packages as commands come to need them."""

import hashlib
import os
import subprocess
import sys
import sysconfig
import tomllib
import venv
from collections.abc import Sequence
from pathlib import Path

from tools.devkit import SetupError, tell


class Environment:
    def __init__(self, checkout: Path) -> None:
        self._checkout = checkout
        self._folder = checkout / ".venv"
        self._pins = checkout / "tools" / "constraints.txt"
        # Its first line says what the environment was made from; the rest, what is installed.
        self._stamp = self._folder / "tricade.stamp"

    def program(self, name: str) -> Path:
        return self._path("scripts") / (f"{name}.exe" if os.name == "nt" else name)

    def prepare(self, extras: Sequence[str]) -> None:
        origin = self._origin()
        stamp = self._stamp.read_text("utf-8").splitlines() if self._stamp.exists() else []
        if stamp[:1] != [origin] or not self.program("python").exists():
            # A folder with no stamp may be the developer's own, so it is not cleared.
            self._create(clear=bool(stamp))
            stamp = [origin]
            self._stamp.write_text(origin, "utf-8")
        if missing := [each for each in self._requirements(extras) if each not in stamp]:
            self._install(missing)
            self._stamp.write_text("\n".join([*stamp, *missing]), "utf-8")

    def _origin(self) -> str:
        # Installed scripts hold their Python's full path, so a moved checkout needs a new one.
        python = Path(sys.base_prefix).resolve()
        facts = (sys.version, python, self._checkout, self._pins.read_bytes())
        return hashlib.sha256(ascii(facts).encode()).hexdigest()

    def _requirements(self, extras: Sequence[str]) -> list[str]:
        project = tomllib.loads((self._checkout / "pyproject.toml").read_text("utf-8"))["project"]
        optional = [each for extra in extras for each in project["optional-dependencies"][extra]]
        return list(dict.fromkeys([*project["dependencies"], *optional]))

    def _create(self, clear: bool) -> None:
        tell(f"Making a virtual environment in {self._folder}")
        try:
            venv.create(self._folder, clear=clear, symlinks=os.name != "nt", with_pip=True)
            # This makes the checkout importable. A relative path avoids non-ASCII folder names.
            packages = self._path("purelib")
            (packages / "tricade.pth").write_text(os.path.relpath(self._checkout, packages))
        except (OSError, subprocess.CalledProcessError) as error:
            raise SetupError(
                f"{self._folder} could not be made ({error}).\n"
                "Delete it, check that the folder above it can be written to, and try again."
            ) from None

    def _install(self, requirements: Sequence[str]) -> None:
        tell(f"Installing Python packages: {' '.join(requirements)}")
        pip: list[str | Path] = [self.program("python"), "-P", "-m", "pip", "install", "--quiet"]
        options = ["--disable-pip-version-check", "--constraint", str(self._pins)]
        if subprocess.run([*pip, *options, *requirements], stdout=sys.stderr).returncode:
            raise SetupError("pip could not install them. Check your connection, and try again.")

    def _path(self, name: str) -> Path:
        return Path(sysconfig.get_path(name, "venv", {"base": str(self._folder)}))
