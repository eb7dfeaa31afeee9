"""Keep a Ctrl-C that comes while a slow library is imported."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def held() -> Iterator[None]:
    """Put off a first Ctrl-C until the block ends. For imports, which lose it or turn it into an error."""
    usual, is_pressed = signal.getsignal(signal.SIGINT), False
    if usual is not signal.default_int_handler or threading.current_thread() is not threading.main_thread():
        yield
        return

    def note(*_: object) -> None:
        nonlocal is_pressed
        is_pressed = True
        signal.signal(signal.SIGINT, usual)

    signal.signal(signal.SIGINT, note)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if is_pressed:
            raise KeyboardInterrupt
