"""Settings for a process of our own. A program that imports the package keeps its own."""

import gc
import os


def tune_process() -> None:
    # Our products are so small that NumPy's threads would spend more time waiting than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Arrow's own allocator keeps about 20 MB for each thread, and some of its code ignores the pool that it is given.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    # Cases and results are many objects with few cycles. At Python's usual rate, looking for garbage adds a tenth.
    gc.set_threshold(50_000)
