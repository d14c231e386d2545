import json
import re
import sys
from importlib.metadata import distribution
from pathlib import Path

from tools.package import contents, licences, start


def entry(package, name):
    return (name, str(distribution(package).locate_file(name)), "DATA")


def test_the_licences_are_those_of_what_is_bundled(tmp_path, monkeypatch):
    # PyInstaller is installed only for a build.
    monkeypatch.setattr(licences, "distribution", lambda name: distribution("pytest"))
    font = "arcade/resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
    licences.write([entry("arcade", font), entry("typer", "typer/main.py")], tmp_path / "all.txt")
    text = (tmp_path / "all.txt").read_text("utf-8")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert "The Arcade library is licensed under" in text
    assert "Sebastián Ramírez" in text
    assert "SIL Open Font License" in text
    assert "esper" not in text


def test_only_our_own_modules_keep_their_docstrings():
    pure = [(name, "", "PYMODULE") for name in ("game", "game.cli", "gamepad", "rich")]
    assert [kind for _, _, kind in contents.modules(pure)] == 2 * ["PYMODULE"] + 2 * ["PYMODULE-2"]


def test_arcade_finds_its_version_file():
    ((name, _, _),) = contents.data([("arcade/VERSION/VERSION", "source", "DATA")])
    assert Path(name) == Path("arcade/VERSION")


def test_libraries_that_the_graphics_driver_needs_are_left_to_the_host():
    names = ["libstdc++.so.6", "libgcc_s.so.1", "libsqlite3.so.0", "pymunk/_chipmunk.abi3.so"]
    kept = contents.binaries((name, name, "BINARY") for name in names)
    assert [name for name, _, _ in kept] == names[2:]


def test_windows_own_c_runtime_is_left_to_it():
    names = ["ucrtbase.dll", "api-ms-win-crt-math-l1-1-0.dll", "VCRUNTIME140.dll"]
    kept = contents.binaries((name, name, "BINARY") for name in names)
    assert [name for name, _, _ in kept] == ["VCRUNTIME140.dll"]


def test_conda_gives_the_licences_of_the_libraries_that_are_bundled(tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "distribution", lambda name: distribution("pytest"))
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(licences.sysconfig, "get_path", lambda name: str(tmp_path / name))
    (tmp_path / "LICENSE_PYTHON.txt").write_text("Python's terms")
    (tmp_path / "conda-meta").mkdir()
    for name in ("ffi", "tk"):
        (tmp_path / name / "info/licenses").mkdir(parents=True)
        (tmp_path / name / "info/licenses/LICENSE").write_text(f"{name}'s terms")
        record = {"name": name, "version": "1", "license": "MIT", "files": [f"bin/{name}.dll"]}
        record["extracted_package_dir"] = str(tmp_path / name)
        (tmp_path / "conda-meta" / f"{name}.json").write_text(json.dumps(record))
    licences.write([("ffi.dll", str(tmp_path / "bin/ffi.dll"), "BINARY")], tmp_path / "all.txt")
    text = (tmp_path / "all.txt").read_text("utf-8")
    assert re.findall(r"(\w+)'s terms", text)[-2:] == ["Python", "ffi"]


def test_our_modules_and_the_compiled_ones_are_tried():
    pure = [(name, "", "PYMODULE") for name in ("game.cli", "gamepad", "rich")]
    compiled = ["python3.11/lib-dynload/_sqlite3.cpython-311.so", "PIL/_webp.cp311-win_amd64.pyd"]
    binaries = [("ffi-8.dll", "", "BINARY"), *((name, "", "EXTENSION") for name in compiled)]
    assert start.modules_to_try(pure, binaries) == ["PIL._webp", "_sqlite3", "game.cli"]


def build_that(code):
    """Stands for an executable: `code` runs, and then the hook that the real one has."""
    return [
        sys.executable,
        "-c",
        f"import runpy, sys; {code}; runpy.run_path({str(start.SELF_CHECK)!r})",
    ]


def test_a_build_that_lacks_a_library_is_refused():
    (fault,) = start.faults(build_that("sys.modules['_sqlite3'] = None"), ["json", "sqlite3"])
    assert fault.startswith("sqlite3 ModuleNotFoundError")


def test_a_build_that_dies_is_refused():
    (fault,) = start.faults(build_that("sys.exit('no ffi-8.dll')"), ["json"])
    assert "no ffi-8.dll" in fault


def test_a_build_need_not_import_what_the_source_cannot():
    assert start.faults(build_that("pass"), ["json", "another_systems_module"]) == []
