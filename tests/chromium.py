import os

import pytest

from sitecls.errors import InputError
from sitecls.render import launch_options


def _is_missing():
    try:
        launch_options()
    except InputError:
        return True
    return False


needs_chromium = pytest.mark.skipif(_is_missing() and not os.environ.get("CI"), reason="Chromium is not on the PATH")
