from importlib.metadata import distribution
from pathlib import Path

from tools.package import contents, licences


def entry(package, name):
    return (name, str(distribution(package).locate_file(name)), "DATA")


def test_the_licences_are_those_of_what_is_bundled(tmp_path, monkeypatch):
    # PyInstaller is installed only for a build.
    monkeypatch.setattr(licences, "distribution", lambda name: distribution("pytest"))
    font = "arcade/resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
    licences.write([entry("arcade", font), entry("lark", "lark/lark.py")], tmp_path / "all.txt")
    text = (tmp_path / "all.txt").read_text("utf-8")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert "The Arcade library is licensed under" in text
    assert "Erez Shinan" in text
    assert "SIL Open Font License" in text
    assert "esper" not in text


def test_arcade_finds_its_version_file():
    ((name, _, _),) = contents.data([("arcade/VERSION/VERSION", "source", "DATA")])
    assert Path(name) == Path("arcade/VERSION")


def test_libraries_that_the_graphics_driver_needs_are_left_to_the_host():
    names = ["libstdc++.so.6", "libgcc_s.so.1", "libsqlite3.so.0", "pymunk/_chipmunk.abi3.so"]
    kept = contents.binaries((name, name, "BINARY") for name in names)
    assert [name for name, _, _ in kept] == names[2:]
