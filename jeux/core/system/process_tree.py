"""Ending a process together with every program that it has started."""

import ctypes
import os
import signal
import sys
from contextlib import suppress

# From winnt.h.
EXTENDED_LIMIT_INFORMATION = 9
KILL_ON_JOB_CLOSE = 0x2000


class _JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

    _fields_ = (
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("most_processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("priorities", ctypes.c_uint32 * 2),
        ("io_counters", ctypes.c_uint64 * 6),
        ("memory_limits", ctypes.c_size_t * 4),
    )


def become_root() -> None:
    """A process group, or on Windows a job object, which kills its members when its last handle closes."""
    if sys.platform == "win32":
        from ctypes.wintypes import HANDLE

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))  # left open until this process ends
        limits = _JobLimits(flags=KILL_ON_JOB_CLOSE)
        kernel.SetInformationJobObject(
            job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        kernel.AssignProcessToJobObject(job, HANDLE(kernel.GetCurrentProcess()))
    else:
        os.setpgrp()


def kill(root: int) -> None:
    """`root` is the id of a process that has called `become_root`."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(root, signal.SIGTERM)  # which there is TerminateProcess
        else:
            os.killpg(root, signal.SIGKILL)
