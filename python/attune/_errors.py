class AttuneError(RuntimeError):
    """The work failed, as when the disk is full or a loss is not finite."""


class InputError(AttuneError, ValueError):
    """A text, a label, a setting or a file cannot be used. The message says how to mend it."""


class Timeout(AttuneError, TimeoutError):
    """A call did not end within its `timeout`. The model can be asked again."""


class AttuneWarning(UserWarning):
    """Something about the data that may matter, such as repeated texts or a tiny class."""
