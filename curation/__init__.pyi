# The public API. Type checkers read this list, and so does `__init__.py`, which needs the imports to be relative.

from .authoring.diff import diff as diff
from .authoring.icons import search_icons as search_icons
from .authoring.listing import BenchmarkCase as BenchmarkCase
from .authoring.listing import iter_cases as iter_cases
from .authoring.new import new_concept as new_concept
from .authoring.renaming import rename as rename
from .authoring.retiring import retire as retire
from .authoring.sampling import sample as sample
from .authoring.show import show as show
from .authoring.stats import stats as stats
from .authoring.validation import validate as validate
from .backends.protocol import Backend as Backend
from .backends.protocol import GeneratedImage as GeneratedImage
from .backends.protocol import ImageRequest as ImageRequest
from .backends.protocol import LocalBackend as LocalBackend
from .backends.protocol import OutcomeUnknown as OutcomeUnknown
from .backends.protocol import Refused as Refused
from .backends.protocol import Rejected as Rejected
from .backends.protocol import TryAgain as TryAgain
from .core.errors import ImageTimeError as ImageTimeError
from .core.errors import InputError as InputError
from .core.findings import Finding as Finding
from .evaluate.auditing.audit import audit as audit
from .evaluate.calibration.calibrate import calibrate as calibrate
from .evaluate.generation.export_prompts import export_prompts as export_prompts
from .evaluate.generation.generate import generate as generate
from .evaluate.generation.references import generate_references as generate_references
from .evaluate.judging.judge import judge as judge
from .ingest.importer import import_source as import_source
from .ingest.init_from import init_from as init_from
from .layout.inspection import inspect_image as inspect_image
from .model.config import ModelConfig as ModelConfig
from .model.init import init_workspace as init_workspace
from .model.workspace import Workspace as Workspace
from .release.build.builder import build_release as build_release
from .release.push.publisher import push_release as push_release
from .release.submission.submit import submit as submit
from .release.verify.verifier import verify_release as verify_release
from .render.cases import render_cases as render_cases
from .report.site import write_report as write_report
from .scoring.compare import compare as compare
from .scoring.leaderboard import leaderboard as leaderboard
from .scoring.scores_table import scores_table as scores_table
from .scoring.status import status as status

__version__: str
