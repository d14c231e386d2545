class UserError(Exception):
    """A fault that the user can mend. Its text is shown as it is, with no traceback."""
