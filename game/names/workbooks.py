"""Reads .xlsx, .xls and .ods, in a process that is stopped if it takes too much.

A workbook of 2 KB can make calamine ask for gigabytes, and abort if it does not get them.
"""

import io
import multiprocessing
import os
from contextlib import suppress
from multiprocessing.connection import Connection
from time import monotonic

import psutil

from game import limits
from game.names.sheets import NamesError, Row, Sheet, check_size, tidied
from game.wording import megabytes


def read_workbook(data: bytes) -> list[Sheet]:
    context = multiprocessing.get_context("spawn")  # A fork would copy the window's threads.
    answers, sender = context.Pipe(duplex=False)
    process = context.Process(target=_answer, args=(data, sender), daemon=True)
    process.start()
    sender.close()
    answer: list[Sheet] | NamesError = NamesError(
        f"opening it is over the limit of {limits.WORKBOOK_SECONDS} seconds or "
        f"{megabytes(limits.WORKBOOK_MEMORY)} of memory; copy the names to a new file"
    )
    try:
        with suppress(EOFError, OSError, psutil.Error):  # It has aborted.
            child, deadline = psutil.Process(process.pid), monotonic() + limits.WORKBOOK_SECONDS
            while monotonic() < deadline and child.memory_info().rss < limits.WORKBOOK_MEMORY:
                if answers.poll(0.02):
                    answer = answers.recv()
                    break
    finally:
        process.kill()
    if isinstance(answer, NamesError):
        raise answer
    return answer


def _answer(data: bytes, sender: Connection) -> None:
    from python_calamine import load_workbook

    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # Rust writes there when it panics or aborts.
    try:
        book, sheets = load_workbook(io.BytesIO(data)), []
        for name in book.sheet_names:
            sheet, rows = book.get_sheet_by_name(name), list[Row]()
            check_size(*(last + 1 for last in sheet.end or (0, 0)))
            for line, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
                if any(cells := list(map(_shown, values))):
                    rows.append(Row(line, cells, bool(rows) and rows[-1].line < line - 1))
            sheets.append(Sheet(rows, name))
        sender.send(sheets)
    except BaseException as error:  # A panic in Rust is not an Exception.
        sender.send(NamesError(f"it cannot be read as a workbook ({error}); save it as CSV"))


def _shown(value: object) -> str:
    return tidied(str(int(value) if isinstance(value, float) and value.is_integer() else value))
