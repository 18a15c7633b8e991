"""Runs a command, and prints its seconds, CPU seconds and peak megabytes.

It is a process of its own because a child's peak memory starts at its parent's.
"""

import resource
import subprocess
import sys
from time import monotonic

if __name__ == "__main__":
    start = monotonic()
    code = subprocess.call(sys.argv[1:], stdout=sys.stderr)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(monotonic() - start, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024 ** (1 + (sys.platform == "darwin")))
    sys.exit(code)
