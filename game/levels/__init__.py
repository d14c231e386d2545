"""Reading, checking and listing level files."""
