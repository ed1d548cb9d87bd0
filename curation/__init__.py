"""Author, check, run, score and publish the ImageTime benchmark.

The names in `__init__.pyi` are the public API, and keep working in every later release. The sub-packages are private.
Each name is imported on first use, so `import curation` is quick.
"""

import lazy_loader

__version__ = "2.0.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
