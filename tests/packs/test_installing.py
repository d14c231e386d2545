"""A pack comes from a stranger: it is installed whole, or refused by name."""

import itertools
import os
import stat
import struct
import unicodedata
import zipfile
from pathlib import Path

import pytest

from game import LevelError, limits, load_level
from game.errors import UserError
from game.games import GAMES, load_pack
from game.levels.catalog import installed_folder, installed_packs
from game.packs.checking import export_pack
from game.packs.installing import find_installed, install, remove
from tests.support.packs import level, picture, winter, write_folder, write_zip

SAMPLE = Path(__file__).parents[1] / "samples/packs/v1/winter.tricade"
# Scores are filed under these.
CONTENTS = ["f4535fe7f0e53f997fc219ba99fe0cea", "a610d7d89170101f8feba3d937295d3f"]


def files_in(folder):
    return {each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_file()}


def entry(name, **facts):
    made = zipfile.ZipInfo(name)
    for key, value in facts.items():
        setattr(made, key, value)
    return made


def refusal(file):
    with pytest.raises(LevelError) as caught:
        install(GAMES, file)
    assert list(installed_folder().iterdir()) == []
    assert files_in(file.parent) == {file.name}
    return str(caught.value)


def patched(file, offset, layout, value):
    """Change a field of the last entry in the zip's index."""
    data = bytearray(file.read_bytes())
    struct.pack_into(layout, data, data.rindex(b"PK\x01\x02") + offset, value)
    file.write_bytes(data)
    return file


def test_a_version_1_pack_installs_whole():
    pack = install(GAMES, SAMPLE).pack
    assert (pack.name, pack.author, pack.ending) == ("Winter", "Tricade", "Spring at last.")
    assert files_in(pack.folder) == set(winter())
    assert [load_level(each).content for each in pack.levels] == CONTENTS


def test_an_export_holds_the_packs_data_and_nothing_else(tmp_path):
    extra = {"README.txt": b"Hi", "run.exe": b"MZ", ".git/config": b"", "old.tricade": b"PK"}
    folder = write_folder(tmp_path / "winter", winter() | extra)
    assert export_pack(GAMES, folder, tmp_path / "a.tricade").left_out == ["run.exe"]
    with zipfile.ZipFile(tmp_path / "a.tricade") as archive:
        assert set(archive.namelist()) == {*winter(), "README.txt"}


@pytest.mark.parametrize(
    ("renamed", "extra"),
    [
        (lambda name: f"Winter/{name}", {"Winter/": b"", "Winter/Thumbs.db": b"x"}),
        (lambda name: f"W/{name}", {"__MACOSX/W/._pack.json": b"x", "W/.DS_Store": b"x"}),
        (lambda name: f"Winter/{name}".replace("/", "\\"), {}),
        (lambda name: f"./{name}", {"./": b"", "./setup.exe": b"MZ", "./Icon\r": b""}),
    ],
    ids=["Explorer", "Finder", "PowerShell", "tar"],
)
def test_a_zip_as_a_desktop_makes_it_installs(tmp_path, renamed, extra):
    files = {renamed(name): content for name, content in winter().items()} | extra
    assert files_in(install(GAMES, write_zip(tmp_path / "a.zip", files)).pack.folder) == {*winter()}


def test_an_accent_as_a_mac_zips_it_is_found(tmp_path):
    stored = unicodedata.normalize("NFD", "névé.png").encode()
    stand_in = "x" * len(stored)
    file = write_zip(tmp_path / "a.tricade", winter(cover="névé.png") | {stand_in: picture()})
    file.write_bytes(file.read_bytes().replace(stand_in.encode(), stored))
    assert install(GAMES, file).pack.cover.read_bytes() == picture()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("../evil.txt", "`..`"),
        ("art/../../evil.txt", "`..`"),
        ("..\\evil.txt", "`..`"),
        ("__MACOSX/../../evil.txt", "`..`"),
        ("/evil.txt", "absolute"),
        ("\\\\server\\share\\evil.txt", "absolute"),
        ("C:\\evil.txt", "absolute"),
        ("c:evil.txt", "absolute"),
        ("Snow.PNG", "clashes with `snow.png`"),
        ("Art/other.png", "clashes with `art`"),
        ("cafe\u0301.txt", "clashes with `café.txt`"),
        ("snow.png/inner.png", "used twice"),
        ("./snow.png", "used twice"),
        ("aux.png", "reserved on Windows"),
        ("art/COM1/a.png", "reserved on Windows"),
        ("PLOUGH~1.JSO", "reserved on Windows"),
        ("notes.", "end in a dot"),
        ("art /a.png", "a dot or a space"),
        ("snow.png:stream", "`:`"),
        ("more/pack.json", "another pack"),
        ("a" * 151, "limit of 150 characters"),
    ],
)
def test_a_bad_name_is_refused_by_name(tmp_path, name, words):
    message = refusal(write_zip(tmp_path / "a.tricade", winter() | {"café.txt": b"", name: b"x"}))
    assert name.replace("\\", "/").removeprefix("./") in message
    assert words in message


@pytest.mark.parametrize(
    ("odd", "words"),
    [
        (entry("odd", external_attr=(stat.S_IFLNK | 0o777) << 16), "it is a link"),
        (entry("odd", external_attr=stat.S_IFIFO << 16), "a pipe or a device"),
        (entry("odd", compress_type=zipfile.ZIP_BZIP2), "an unusual way"),
    ],
)
def test_what_is_no_plain_file_is_refused(tmp_path, odd, words):
    message = refusal(write_zip(tmp_path / "a.tricade", winter() | {odd: b"/etc"}))
    assert "`odd` is refused" in message
    assert words in message


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ((8, "<H", 1), "`big.txt` is refused: it is encrypted"),
        ((24, "<I", 10), "`big.txt` is refused: it is damaged, or not the size that it claims"),
        ((24, "<I", limits.PACK_BYTES), "limit of 200 MB; `big.txt` is the largest"),
        ((20, "<I", 2**30), "damaged"),
    ],
)
def test_a_zip_is_not_taken_at_its_word(tmp_path, field, words):
    file = write_zip(tmp_path / "a.tricade", winter() | {"big.txt": bytes(1_000_000)})
    assert words in refusal(patched(file, *field))


def test_too_many_files_are_refused(tmp_path):
    crowd = {entry(f"{number}.txt"): b"" for number in range(limits.PACK_FILES)}
    assert "limit of 2,000 files" in refusal(write_zip(tmp_path / "a.tricade", winter() | crowd))


def test_an_index_that_is_too_long_is_not_read(tmp_path):
    crowd = {entry(f"{number}.txt", comment=bytes(60_000)): b"" for number in range(80)}
    assert "limit of 2,000 files" in refusal(write_zip(tmp_path / "a.tricade", winter() | crowd))


def test_a_zip_that_is_cut_short_or_is_no_pack_is_refused(tmp_path):
    file = write_zip(tmp_path / "a.tricade", {"a.txt": b""})
    assert "holds no pack.json" in refusal(file)
    file.write_bytes(SAMPLE.read_bytes()[:-30])
    assert "not a pack, or it is damaged" in refusal(file)


def test_a_levels_error_is_placed_inside_the_zip(tmp_path):
    files = winter() | {"ploughs.json": level("Ploughs", {"type": "road", "spawn": "nonesuch"})}
    message = refusal(write_zip(tmp_path / "a.tricade", files))
    assert message.startswith(f"{tmp_path / 'a.tricade' / 'ploughs.json'}:13:13: error:")


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_a_link_in_a_folder_is_refused(tmp_path):
    folder = write_folder(tmp_path / "winter", winter())
    (folder / "secret.txt").symlink_to(SAMPLE)
    with pytest.raises(LevelError, match=r"`secret\.txt` is refused: it is a link"):
        export_pack(GAMES, folder, tmp_path / "a.tricade")


def test_a_newer_version_takes_the_old_ones_place_unless_it_is_broken(tmp_path):
    first = install(GAMES, write_zip(tmp_path / "1.tricade", winter() | {"old.txt": b""}))
    second = install(GAMES, write_folder(tmp_path / "2", winter(ending="Summer.")))
    with pytest.raises(LevelError):
        install(GAMES, write_zip(tmp_path / "3.tricade", winter(cover="gone.png")))
    assert (first.is_update, second.is_update) == (False, True)
    assert list(installed_folder().iterdir()) == [first.pack.folder]
    assert files_in(first.pack.folder) == set(winter())
    assert load_pack(first.pack.folder).ending == "Summer."


def test_two_authors_packs_of_one_name_stand_side_by_side(tmp_path):
    ours = install(GAMES, SAMPLE).pack.folder
    theirs = install(GAMES, write_zip(tmp_path / "a.tricade", winter(author="Other"))).pack.folder
    with pytest.raises(UserError, match="several installed packs"):
        find_installed(GAMES, "winter")
    remove(find_installed(GAMES, theirs.name))
    assert list(installed_folder().iterdir()) == [ours] == [find_installed(GAMES, "WINTER")]


def test_an_update_that_is_killed_at_any_step_leaves_one_whole_version(tmp_path, monkeypatch):
    newer = write_zip(tmp_path / "a.tricade", winter(ending="Summer."))
    endings = []

    def look_first(real):
        def step(*arguments, **options):
            (folder,) = installed_packs()
            assert files_in(folder) == set(winter())
            endings.append(load_pack(folder).ending)
            return real(*arguments, **options)

        return step

    install(GAMES, SAMPLE)
    with monkeypatch.context() as patch:
        for name in ("rename", "unlink", "mkdir"):
            patch.setattr(os, name, look_first(getattr(os, name)))
        install(GAMES, newer)
    assert [ending for ending, _ in itertools.groupby(endings)] == ["Spring at last.", "Summer."]


def test_the_next_change_clears_up_after_a_kill():
    folder = install(GAMES, SAMPLE).pack.folder
    write_folder(installed_folder() / ".1234.tmp", winter())
    remove(folder.rename(folder.with_name(f".{folder.name}.old")))
    assert list(installed_folder().iterdir()) == []
