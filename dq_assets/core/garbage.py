"""Tuning Python's garbage collector, in a process that is ours alone."""

import atexit
import gc

_OBJECTS_OF_A_SHORT_COMMAND = 1_000_000
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def collect_garbage_rarely() -> None:
    # By default, up to a third of start-up goes on looking for cycles among imported objects.
    gc.set_threshold(_OBJECTS_OF_A_SHORT_COMMAND, 20, 20)
    gc.callbacks.append(lambda *_: gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS))
    atexit.register(gc.freeze)
