import sys

import pytest

from curation.backends.diffusers_images import without_quotations
from curation.core.errors import ImageTimeError
from curation.evaluate.generation.generate import generate
from support.running import GPT, edit_config, edit_model, record, statuses
from support.samples import MILK, put

PLUGIN = """
from curation.backends.protocol import GeneratedImage
from support.samples import image_bytes

loads = []

class Painter:
    def __init__(self, model):
        self.model = model

    def load(self):
        loads.append(self.model.id)

    def generate(self, request):
        if self.model.parameters.get("broken"):
            raise RuntimeError("out of paint")
        return GeneratedImage(image_bytes(request.seed), seed=request.seed, truncation=(90, 77))
"""


@pytest.fixture
def workspace(workspace, tmp_path, monkeypatch):
    put(tmp_path / "site" / "painter.py", PLUGIN)
    put(tmp_path / "site" / "painter-1.dist-info" / "METADATA", "Name: painter\nVersion: 1\n")
    put(tmp_path / "site" / "painter-1.dist-info" / "entry_points.txt", "[imagetime.backends]\npaint = painter:Painter")
    monkeypatch.syspath_prepend(tmp_path / "site")
    yield edit_config(workspace, lambda config: config["models"].append({"id": "mine", "backend": "paint"}))
    sys.modules.pop("painter", None)


def test_an_installed_back_end_runs_and_is_loaded_once(workspace):
    assert statuses(generate(workspace, models="mine", limit=5)) == {"done": 5}
    assert sys.modules["painter"].loads == ["mine"]
    generate(workspace, models="mine", cases=MILK)
    assert record(workspace, "mine")["truncation"] == {"tokens": 90, "kept": 77}


def test_an_unexpected_exception_leaves_the_outcome_unknown(workspace):
    workspace = edit_model(workspace, "mine", parameters={"broken": True})
    assert statuses(generate(workspace, models="mine", cases=MILK)) == {"unknown": 1}
    assert record(workspace, "mine")["error"] == "RuntimeError: out of paint"


def test_an_unknown_back_end_is_named_with_those_installed(workspace):
    with pytest.raises(ImageTimeError, match='Did you mean "paint"'):
        generate(edit_model(workspace, "mine", backend="pain"), models="mine")


@pytest.mark.parametrize(("model", "extra"), [("sdxl", "diffusers"), (GPT, "openai"), ("nano-banana-2", "google")])
def test_a_missing_package_is_named_with_its_install_command(workspace, monkeypatch, model, extra):
    monkeypatch.setattr("curation.backends.extras.find_spec", lambda name: None)
    with pytest.raises(ImageTimeError, match=rf'pip install "imagetime-curation\[{extra}\]"'):
        generate(workspace, models=model)


def test_no_pair_of_quotation_marks_is_left_for_hunyuan_to_letter():
    assert without_quotations("""The cat's “bowl”, the ‘dog’s’ "bed".""") == "The cat’s bowl, the ’dog’s’ bed."


def test_a_local_model_says_that_it_ignores_the_concurrency(workspace, caplog):
    generate(workspace, models="mine", cases=MILK, concurrency=8)
    assert "Ignoring --concurrency for mine" in caplog.text
