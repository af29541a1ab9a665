"""What every process that works for another needs."""

import multiprocessing
import os
import threading


def end_with_parent() -> None:
    """It watches from a thread, so that even a bot in an endless loop ends when the parent is killed."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
