"""`docs/rules.md`, from the rules and their fixtures. To rewrite it: `cd tests && python -m support.rule_page`."""

import difflib
from pathlib import Path
from tempfile import TemporaryDirectory

from curation.core.files import walk_files, write_file
from curation.lint.registry import GROUPS, RULES
from support.rule_fixtures import FIXTURES, findings_of

PAGE = Path(__file__).resolve().parents[2] / "docs" / "rules.md"

_HEAD = """# Rules

<!-- Generated from curation/lint/ and tests/lint/fixtures/: cd tests && ../.venv/bin/python -m support.rule_page -->

`imagetime validate` reports each finding as `path:line: severity code: message. Remedy.` The codes are stable.
It exits with 1 on an error, and with `--strict` on a warning too. [Authoring](authoring.md) describes the command.

In an imported spec or prompt only a schema failure is an error; the text rules give warnings there.
In the examples, `-` marks a line that breaks the rule and `+` one that passes.
"""
_WIDEST = 160


def rule_page():
    parts = [_HEAD.rstrip(), "| group | codes |\n|---|---|"]
    for title, rules in GROUPS.items():
        parts[1] += f"\n| {title} | {', '.join(f'[{rule.code}](#{rule.code})' for rule in rules)} |"
        parts += [f"## {title}", *map(_entry, rules)]
    return "\n\n".join(parts) + "\n"


def _entry(rule):
    parts = [f"### {rule.code}", f"**{rule.severity.capitalize()}.** {rule.what} {rule.why}", f"Remedy: {rule.remedy}"]
    if changed := _changed_lines(rule.code):
        parts.append("```diff\n" + "\n".join(changed) + "\n```")
    # The renderer words its own messages, which may change with its drawing.
    if rule not in GROUPS["Sketches"] and rule is not RULES["unreadable"]:
        with TemporaryDirectory() as scratch:
            found = next(f for f in findings_of(rule.code, "bad", Path(scratch).resolve()) if f.code == rule.code)
        parts.append(f"```text\n{found.path}:{found.line}: {found.severity} {found.code}: {found.message}\n```")
    return "\n\n".join(parts)


def _changed_lines(code):
    """How the bad fixture becomes the good one, where that is short enough to read."""
    good, bad = FIXTURES / code / "good", FIXTURES / code / "bad"
    changed = []
    for path in walk_files(bad):
        if (twin := good / path.relative_to(bad)).is_file() and path.suffix != ".edit":
            old, new = (file.read_text("utf-8", "replace").splitlines() for file in (path, twin))
            changed += [line for line in list(difflib.unified_diff(old, new, n=0))[2:] if line[0] in "+-"]
    return changed if len(changed) <= 6 and all(len(line) <= _WIDEST for line in changed) else []


if __name__ == "__main__":
    write_file(PAGE, rule_page())
