"""`python -m demo` serves the demo site. `python -m demo COMMAND...` serves it while COMMAND runs on `{url}`."""

import subprocess
import sys
from contextlib import suppress
from threading import Event

from demo import DemoSite

with DemoSite() as site, suppress(KeyboardInterrupt):
    print(f"Serving the demo site, {len(site.pages)} pages, at {site.url}", flush=True)
    if not sys.argv[1:]:
        Event().wait()
    with subprocess.Popen([word.replace("{url}", site.url) for word in sys.argv[1:]]) as command:
        while command.returncode is None:
            with suppress(KeyboardInterrupt):  # the command gets Ctrl-C too, and may have work to save
                command.wait()
    sys.exit(command.returncode)
