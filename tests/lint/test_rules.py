import re

import pytest

from curation.core.resources import bundled
from curation.lint.registry import GROUPS, RULES
from support.rule_fixtures import FIXTURES, findings_of
from support.rule_page import PAGE, rule_page

CODES = sorted(folder.name for folder in FIXTURES.iterdir() if folder.is_dir())


def test_every_rule_has_fixtures_and_every_fixture_a_rule():
    assert sorted(rule.code for rules in GROUPS.values() for rule in rules) == CODES


@pytest.mark.parametrize("code", CODES)
def test_the_bad_fixture_is_reported_with_the_rules_severity_and_a_remedy(code, tmp_path):
    findings = findings_of(code, "bad", tmp_path)
    own = [finding for finding in findings if finding.code == code]
    assert own
    assert all(finding.severity == RULES[code].severity and finding.remedy and finding.line >= 1 for finding in own)
    assert {finding.code for finding in findings} <= RULES.keys()


@pytest.mark.parametrize("code", CODES)
def test_the_good_fixture_passes(code, tmp_path):
    # A change to the drawing should not fail the fixtures of every other rule.
    findings = findings_of(code, "good", tmp_path)
    assert [str(found) for found in findings if found.code == code or not found.code.startswith("sketch-")] == []


def test_every_code_that_reading_a_file_can_raise_is_documented():
    raised = re.compile(r'(?:InputError\.at|\.error|refuse|SketchProblem)\(\s*"([a-z-]+)"')
    package = bundled().parent if bundled().name == "_data" else bundled("curation")
    sources = [
        path
        for name in ("core", "cases", "store", "places", "render", "sketch")
        for path in (package / name).rglob("*.py")
    ]
    codes = {code for path in sources for code in raised.findall(path.read_text("utf-8"))}
    assert {"syntax", "mixed-cases", "sketch-overlap"} <= codes
    # Of images, manifests and audits, which `validate` does not read.
    assert codes - RULES.keys() <= {
        "bad-image",
        "unsafe-path",
        "inconsistent",
        "changed",
        "changed-file",
        "missing-file",
    }


def test_the_rules_page_is_up_to_date():
    assert PAGE.read_text("utf-8") == rule_page(), "Run: cd tests && ../.venv/bin/python -m support.rule_page"
