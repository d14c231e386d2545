"""People's names from lists and spreadsheets, and results for a spreadsheet."""
