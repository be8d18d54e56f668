"""The file dialog of Windows, called through comdlg32."""

import ctypes
import sys
from contextlib import suppress
from ctypes import c_uint16, c_uint32, c_void_p, c_wchar_p

from jeux.app.platform.dialog_request import DialogRequest

LONGEST_PATH = 32_767
OVERWRITE_PROMPT, HIDE_READ_ONLY, PATH_MUST_EXIST, FILE_MUST_EXIST = 0x2, 0x4, 0x800, 0x1000
PER_MONITOR_DPI = -4


class OpenFileName(ctypes.Structure):
    """OPENFILENAMEW, with its fields' own names."""

    _fields_ = (
        ("lStructSize", c_uint32),
        ("hwndOwner", c_void_p),
        ("hInstance", c_void_p),
        ("lpstrFilter", c_wchar_p),
        ("lpstrCustomFilter", c_wchar_p),
        ("nMaxCustFilter", c_uint32),
        ("nFilterIndex", c_uint32),
        ("lpstrFile", c_void_p),
        ("nMaxFile", c_uint32),
        ("lpstrFileTitle", c_wchar_p),
        ("nMaxFileTitle", c_uint32),
        ("lpstrInitialDir", c_wchar_p),
        ("lpstrTitle", c_wchar_p),
        ("Flags", c_uint32),
        ("nFileOffset", c_uint16),
        ("nFileExtension", c_uint16),
        ("lpstrDefExt", c_wchar_p),
        ("lCustData", c_void_p),
        ("lpfnHook", c_void_p),
        ("lpTemplateName", c_wchar_p),
        ("pvReserved", c_void_p),
        ("dwReserved", c_uint32),
        ("FlagsEx", c_uint32),
    )


def show(request: DialogRequest) -> str:
    """The path chosen, which is empty if the player cancels."""
    if sys.platform != "win32":
        raise OSError("this is not Windows")
    with suppress(AttributeError):  # before Windows 10. Without it, the dialog is blurred on a dense screen.
        ctypes.windll.user32.SetThreadDpiAwarenessContext(c_void_p(PER_MONITOR_DPI))
    path, patterns = ctypes.create_unicode_buffer(request.name, LONGEST_PATH), ";".join(request.patterns)
    dialog = OpenFileName(
        lStructSize=ctypes.sizeof(OpenFileName),
        hwndOwner=request.owner,
        lpstrFilter=f"{request.kind} ({patterns})\0{patterns}\0",
        lpstrFile=ctypes.addressof(path),
        nMaxFile=LONGEST_PATH,
        lpstrInitialDir=str(request.folder),
        lpstrTitle=request.title,
        Flags=HIDE_READ_ONLY | PATH_MUST_EXIST | (OVERWRITE_PROMPT if request.name else FILE_MUST_EXIST),
        lpstrDefExt=request.suffixes[0].removeprefix(".") if request.name else None,
    )
    library = ctypes.windll.comdlg32
    ask = library.GetSaveFileNameW if request.name else library.GetOpenFileNameW
    if ask(ctypes.byref(dialog)):
        return path.value
    if code := library.CommDlgExtendedError():
        raise OSError(f"the dialog has failed with error {code:#x}")
    return ""
