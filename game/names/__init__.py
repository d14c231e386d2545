"""Horses' names from lists and spreadsheets, and results for a spreadsheet."""

from game.names.reading import parse_names, read_names
from game.names.results import Result, results_csv

__all__ = ["Result", "parse_names", "read_names", "results_csv"]
