"""`parameters` that YAML reads otherwise than they were meant."""

import pytest

import curation
from curation.places.workspace import Results
from curation.store.items import Item
from support.releases import rehash
from support.running import FLUX, GPT, edit_config, edit_model
from support.samples import MILK, add_sheet, edit, put

HEAD = 'name: Bench\nversion: "1.0"\n'
PLACES = {"judge": "judge:\n    model: mine\n", "model": "models:\n  - id: mine\n"}


def findings(workspace, parameters, place="judge"):
    """`parameters` start on line 5."""
    put(workspace.config_path, f"{HEAD}{PLACES[place]}    parameters: {parameters}\n")
    return curation.validate(None, [workspace.config_path]).findings


@pytest.mark.parametrize(
    ("parameters", "line"),
    [
        ("{temperature:0}", 5),
        ("{temperature=0}", 5),
        ("{temperature = 0}", 5),
        ("{temperature 0}", 5),
        ("{temperature：0}", 5),
        ("{size:1024x1024}", 5),
        ("{temperature}", 5),
        ("{temperature:0 max_tokens: 4000}", 5),
        ("{temperature: 0 max_tokens:4000}", 5),
        ("{max_tokens: 4,000}", 5),
        ("{negative_prompt: blurry, low quality}", 5),
        ("{response_format: None}", 5),
        ("{extra_body: {tools: [{top_k:5}]}}", 5),
        ("{extra_body: {top_k:5 top_p: 1}}", 5),
        ("\n      seed: 1\n      temperature:\n", 7),
        ("\n      temperature: 0,7", 6),
        ("\n      temperature: 0,\n      seed: 1", 6),
        ("\n      temperature:0: null", 6),
        ("\n      extra_body:\n        top_k:5", 6),
    ],
)
def test_a_slip_is_an_error_with_its_line(empty_workspace, parameters, line):
    for place in PLACES:
        found = findings(empty_workspace, parameters, place)
        assert [(x.code, x.severity, x.line) for x in found] == [("misread-parameter", "error", line)]


@pytest.mark.parametrize(
    "parameters",
    [
        "{temperature: 0, response_format: null, seed: ~}",
        "\n      response_format:",
        '{aspect_ratio: 16:9, lora: style:v2, stop: ["a:b"], negative_prompt: "blurry, low quality", size: "8,8"}',
        "{logit_bias: {50256: -100}, loras: {my style: 0.8, 'civitai:12': 1}, effort: none, word: 'None'}",
        "\n      webhook:\n        https://example.org/a\n      prompt: 3 cats, in a row",
    ],
)
def test_what_is_read_as_meant_passes(empty_workspace, parameters):
    assert findings(empty_workspace, parameters) == ()


def test_the_message_gives_the_name_and_not_a_token(empty_workspace):
    (found,) = findings(empty_workspace, "{extra_headers: {Authorization:Bearer SECRET}}")
    assert "`Authorization: VALUE`" in found.remedy and "SECRET" not in str(found)


def test_only_the_requests_that_would_use_them_are_refused(workspace, server, imagetime):
    def run(*arguments):
        return imagetime("-C", workspace.root, *arguments, "--case", MILK)

    edit_model(workspace, GPT, parameters={"size:1024x1024": None})
    edit_config(workspace, lambda config: config["judge"].update(parameters={"temperature:0": None}))
    add_sheet(Results(workspace), Item("prompt_only", GPT, MILK))
    for command in (("generate", "--model", GPT, "--redo"), ("judge",), ("judge", "--batch"), ("calibrate",)):
        refused = run(*command)
        assert refused.status == 2 and "misread-parameter" in refused.err
    assert server.requests == []
    assert run("generate", "--model", FLUX).status == run("judge", "--judge", "openai/another").status == 0


def test_a_release_and_a_workspace_that_hold_a_slip_still_open(workspace, tmp_path, imagetime):
    workspace = edit_config(workspace, lambda config: config["judge"].update(parameters={"temperature": None}))
    add_sheet(Results(workspace), Item("prompt_only", GPT, MILK))
    curation.judge(workspace)
    release = curation.build_release(workspace).directory
    edit(release / "source/imagetime.yaml", "temperature: null", "temperature:0: null")
    rehash(release)
    curation.init_workspace(tmp_path / "other", empty=True)
    for command in (
        ("verify", release),
        ("init", tmp_path / "next", "--from", release),
        ("-C", tmp_path / "other", "import", release),
        ("-C", tmp_path / "next", "leaderboard"),
        ("-C", tmp_path / "next", "status"),
    ):
        done = imagetime(*command)
        assert done.status == 0, done.out + done.err
    assert "misread-parameter" in imagetime("-C", tmp_path / "next", "validate").out


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("catalog/kitchen/pour_milk_into_a_glass.yaml", "needs: {bottle.pose: tilted}", "needs: {bottle.pose:tilted}"),
        ("catalog/kitchen/pour_milk_into_a_glass.yaml", "size: small", "size=small"),
        ("catalog/kitchen/pour_milk_into_a_glass.yaml", "text: one yellow pear", "text: one ripe, yellow pear"),
        ("evaluation_prompt/rubric.yaml", "{C8: 1, D13: 1}", "{C8:1, D13: 1}"),
    ],
)
def test_the_same_slip_in_other_files_breaks_their_schemas(workspace, file, old, new):
    edit(workspace.root / file, old, new)
    assert "schema" in {finding.code for finding in curation.validate(workspace, [workspace.root / file]).findings}
