"""Author, check, run, score and publish the ImageTime benchmark.

The names here are the public API, and keep working in every later release. The sub-packages are private.
Each name is imported on first use, so `import curation` is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "1.0.0"

if TYPE_CHECKING:
    from curation.authoring.diff import diff as diff
    from curation.authoring.icons import search_icons as search_icons
    from curation.authoring.new import new_concept as new_concept
    from curation.authoring.show import show as show
    from curation.authoring.stats import stats as stats
    from curation.authoring.validation import validate as validate
    from curation.backends.protocol import Backend as Backend
    from curation.backends.protocol import GeneratedImage as GeneratedImage
    from curation.backends.protocol import ImageRequest as ImageRequest
    from curation.backends.protocol import LocalBackend as LocalBackend
    from curation.backends.protocol import OutcomeUnknown as OutcomeUnknown
    from curation.backends.protocol import Refused as Refused
    from curation.backends.protocol import Rejected as Rejected
    from curation.backends.protocol import TryAgain as TryAgain
    from curation.core.errors import ImageTimeError as ImageTimeError
    from curation.core.errors import InputError as InputError
    from curation.core.findings import Finding as Finding
    from curation.evaluate.calibration import calibrate as calibrate
    from curation.evaluate.exporting import export_prompts as export_prompts
    from curation.evaluate.generating import generate as generate
    from curation.evaluate.judging import judge as judge
    from curation.evaluate.references import generate_references as generate_references
    from curation.ingest.importer import import_source as import_source
    from curation.model.config import ModelConfig as ModelConfig
    from curation.model.init import init_workspace as init_workspace
    from curation.model.workspace import Workspace as Workspace
    from curation.release.build.builder import build_release as build_release
    from curation.release.push.publisher import push_release as push_release
    from curation.release.verify.verifier import verify_release as verify_release
    from curation.render.cases import render_cases as render_cases
    from curation.report.site import write_report as write_report
    from curation.scoring.compare import compare as compare
    from curation.scoring.inspection import inspect_image as inspect_image
    from curation.scoring.leaderboard import leaderboard as leaderboard
    from curation.scoring.status import status as status

_MODULES = {
    "Backend": "backends.protocol",
    "Finding": "core.findings",
    "GeneratedImage": "backends.protocol",
    "ImageRequest": "backends.protocol",
    "ImageTimeError": "core.errors",
    "InputError": "core.errors",
    "LocalBackend": "backends.protocol",
    "ModelConfig": "model.config",
    "OutcomeUnknown": "backends.protocol",
    "Refused": "backends.protocol",
    "Rejected": "backends.protocol",
    "TryAgain": "backends.protocol",
    "Workspace": "model.workspace",
    "build_release": "release.build.builder",
    "calibrate": "evaluate.calibration",
    "compare": "scoring.compare",
    "diff": "authoring.diff",
    "export_prompts": "evaluate.exporting",
    "generate": "evaluate.generating",
    "generate_references": "evaluate.references",
    "import_source": "ingest.importer",
    "init_workspace": "model.init",
    "inspect_image": "scoring.inspection",
    "judge": "evaluate.judging",
    "leaderboard": "scoring.leaderboard",
    "new_concept": "authoring.new",
    "push_release": "release.push.publisher",
    "render_cases": "render.cases",
    "search_icons": "authoring.icons",
    "show": "authoring.show",
    "stats": "authoring.stats",
    "status": "scoring.status",
    "validate": "authoring.validation",
    "verify_release": "release.verify.verifier",
    "write_report": "report.site",
}
__all__ = list(_MODULES)


def __dir__() -> list[str]:
    return [*_MODULES, "__version__"]


# Hidden from type checkers, which would otherwise accept any name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module 'curation' has no attribute {name!r}")
        return getattr(import_module(f"curation.{_MODULES[name]}"), name)
