"""Closing the terminal ends a command as Ctrl-C does, with its games closed."""

import signal
import sys
import time

_CLOSE, _LOG_OFF, _SHUT_DOWN = 2, 5, 6
_SECONDS_WINDOWS_ALLOWS = 5
_registered: list[object] = []


def interrupt_on_hang_up() -> None:
    if sys.platform == "win32":
        import ctypes  # noqa: PLC0415 - Only Windows needs it.

        # Windows keeps only the handler's address, so the handler must outlive this call.
        _registered.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_console_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_registered[-1], True)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # `nohup` asks to go on.

        def on_hang_up(*_: object) -> None:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The shell and the system each send one.
            signal.raise_signal(signal.SIGINT)

        signal.signal(signal.SIGHUP, on_hang_up)


def on_console_event(event: int) -> bool:
    """Windows calls this on a thread of its own, and ends the process as soon as it returns."""
    if event not in (_CLOSE, _LOG_OFF, _SHUT_DOWN):
        return False
    signal.raise_signal(signal.SIGINT)
    time.sleep(_SECONDS_WINDOWS_ALLOWS)
    return True
