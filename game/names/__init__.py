"""Horses' names from lists and spreadsheets, and results for a spreadsheet."""

from game.names.reading import parse_names, read_names
from game.names.results import Result, results_csv
from game.names.rows import NamesError

__all__ = ["NamesError", "Result", "parse_names", "read_names", "results_csv"]
