"""Watching the processes that a test has started."""

import subprocess
import sys
import time
from pathlib import Path

import pytest

LONGEST_WAIT = 60  # seconds; only a test that fails waits so long

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses shell scripts and signals")


def wait_until(condition):
    deadline = time.monotonic() + LONGEST_WAIT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_ended(pid):
    """A process that nobody has reaped yet has ended too."""
    if sys.platform != "linux":
        status = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
        return status.strip()[:1] in ("", "Z")
    try:
        return "\nState:\tZ" in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return True
