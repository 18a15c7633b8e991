import pytest

from sitecls.render import launch_options

needs_chromium = pytest.mark.skipif(not launch_options()["executable_path"], reason="Chromium is not on the PATH")
