"""Bots for the other process to run. A task is a word that says how to behave."""

import os
import time

from relictable.core.moves import move


def obey(task):
    if task == "throw":
        raise RuntimeError("a bad bot")
    if task == "die":
        os._exit(3)
    while task == "hang":
        time.sleep(0.01)
    return move(task, str(os.getpid()))
