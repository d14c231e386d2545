"""From a file or pasted text to its sheets."""

from pathlib import Path

from game import limits
from game.files import decode, read_bytes
from game.names.sheets import NamesError, Sheet
from game.names.text import split_text

TABLES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")
_CODE_PAGES = ("cp1252", "cp1251", "gb18030", "cp932", "cp949")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_sheets(
    path: Path, encoding: str | None = None, *, as_table: bool = False
) -> tuple[list[Sheet], str]:
    """The sheets, and the code page if one had to be assumed."""
    data = read_bytes(path, limits.NAMES_BYTES)
    if data.startswith(_WORKBOOK_STARTS):
        from game.names.workbooks import read_workbook

        return read_workbook(data), ""
    text = decode(data, _CODE_PAGES, encoding)
    if text is None:
        raise NamesError(f"this is not {encoding or 'plain'} text; save it as CSV in UTF-8")
    sheet = split_text(text.content, typed=path.suffix.lower() not in TABLES, as_table=as_table)
    return [sheet], "" if encoding or text.is_unicode else text.encoding
