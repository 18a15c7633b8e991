class InputError(ValueError):
    """A user's mistake. The message names the cause in one line and is shown without a traceback."""
