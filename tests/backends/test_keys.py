import pytest

from curation.backends.keys import find_endpoint
from curation.backends.openai_client import OPENAI
from curation.core.errors import ImageTimeError
from curation.evaluate.generation.generate import generate
from curation.evaluate.judging.judge import judge
from support.loopback_models import Raw, completion, error, verdict_for
from support.running import GPT, HOSTED, KEY, KEY_ENV, edit_model, statuses
from support.samples import MILK, snapshot

VENDOR_KEY = "sk-of-the-vendor-123"


@pytest.fixture(autouse=True)
def vendor_keys(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "GEMINI_API_KEY", "BFL_API_KEY"):
        monkeypatch.setenv(name, VENDOR_KEY)


@pytest.mark.parametrize("model", HOSTED)
def test_a_vendors_key_is_not_sent_to_another_server(workspace, server, monkeypatch, model):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Gateway: {VENDOR_KEY}\nauthorization: Bearer {VENDOR_KEY}")
    workspace = edit_model(workspace, model, api_key_env=None)
    assert statuses(generate(workspace, models=model, cases=MILK)) == {"done": 1}
    assert VENDOR_KEY not in str(server.requests[0].headers)


@pytest.mark.parametrize("model", HOSTED)
def test_the_usual_variables_give_the_address_and_the_key(workspace, server, model):
    generate(edit_model(workspace, model, api_key_env=None, base_url=None), models=model, cases=MILK)
    assert VENDOR_KEY in str(server.requests[0].headers)


def test_a_judge_at_another_address_gets_only_a_key_that_is_named_for_it(workspace, server):
    generate(workspace, models=GPT, cases=MILK)
    assert statuses(judge(workspace, base_url=f"{server.url}/v1")) == {"done": 1}
    assert server.requests[-1].headers["authorization"] == "Bearer none"
    judge(workspace, judge="other/model", base_url=f"{server.url}/v1", api_key_env=KEY_ENV)
    assert server.requests[-1].headers["authorization"] == f"Bearer {KEY}"


def test_the_vendors_own_address_needs_a_key(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    with pytest.raises(ImageTimeError, match="Set OPENAI_API_KEY"):
        find_endpoint(OPENAI, None, None)


def test_a_missing_key_is_named_before_any_model_is_asked(workspace, server):
    workspace = edit_model(workspace, HOSTED[1], api_key_env="NOT_SET")
    with pytest.raises(ImageTimeError, match="Set NOT_SET"):
        generate(workspace, models=HOSTED)
    assert not server.requests


def test_a_key_pasted_in_place_of_its_variable_is_not_repeated():
    with pytest.raises(ImageTimeError) as raised:
        find_endpoint(OPENAI, "http://127.0.0.1", KEY)
    assert KEY not in str(raised.value)


def test_a_base_url_without_a_scheme_is_explained():
    with pytest.raises(ImageTimeError, match="whole address"):
        find_endpoint(OPENAI, "localhost:8000/v1", None)


@pytest.mark.parametrize("model", HOSTED)
def test_an_echoed_key_reaches_no_file_and_no_message(workspace, server, imagetime, model):
    echo = f"{'x' * 575} {KEY}"
    server.script.extend([error(400, message=echo), error(500, message=KEY), Raw(200, KEY.encode()), KEY.encode()])
    server.default = error(401, message=KEY)
    runs = [imagetime("-C", workspace.root, "generate", "--model", model, "--limit", n) for n in (4, 1)]
    assert [run.status for run in runs] == [1, 2]
    assert "[key]" in runs[1].err
    assert KEY[:10] not in str(runs) + str(snapshot(workspace.root))


def test_a_key_in_a_judges_reply_is_not_stored(workspace, server):
    generate(workspace, models=GPT, cases=MILK)
    server.script.append(completion(f"Your key is {KEY}"))
    server.default = lambda request: completion({**verdict_for(request), "judge_summary": KEY}, model=KEY)
    assert statuses(judge(workspace)) == {"done": 1}
    assert KEY not in str(snapshot(workspace.root))
