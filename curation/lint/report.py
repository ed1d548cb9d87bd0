"""Findings as lines for a person, and as annotations for GitHub."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from curation.core.errors import Finding
from curation.core.text import for_terminal, plural

# A code is summarised once it passes both, so that a file or a domain being written is always listed in full.
_MANY_FINDINGS = 60
_MANY_FILES = 20
_EXAMPLES = 3
_COMMONEST = 5


def as_text(findings: Sequence[Finding], *, summarise: bool = True) -> Iterator[str]:
    """A line for each finding, except that a code which recurs in many files gets a few examples and a tally."""
    groups: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        groups[finding.severity, finding.code].append(finding)
    many = {
        key: group
        for key, group in groups.items()
        if summarise and len(group) > _MANY_FINDINGS and _files(group) > _MANY_FILES
    }
    yield from (_line(str(finding)) for finding in findings if (finding.severity, finding.code) not in many)
    for (severity, code), group in many.items():
        yield from (_line(str(finding)) for finding in group[:_EXAMPLES])
        yield f"... {code}: {plural(len(group), severity)} in {plural(_files(group), 'file')}. The commonest:"
        for message, count in Counter(finding.message for finding in group).most_common(_COMMONEST):
            yield f"{count:>8,}  {_line(message)}"
    if many:
        yield "To list every finding, add --all or --format json."


def _line(text: str) -> str:
    """One line, so that a file's text cannot pass for a finding or a workflow command."""
    return for_terminal(text.replace("\n", "\\n"))


def _files(findings: Sequence[Finding]) -> int:
    return len({finding.path for finding in findings})


def as_github(findings: Sequence[Finding]) -> Iterator[str]:
    """Workflow commands that put each finding on its line in a pull request."""
    for finding in findings:
        message = f"{finding.message.rstrip('.')}. {finding.remedy}".strip()
        where = f"file={_property(finding.path)},line={finding.line},title={_property(finding.code)}"
        yield f"::{finding.severity} {where}::{_data(message)}"


def as_log(findings: Sequence[Finding]) -> Iterator[str]:
    """Every finding in full, for a workflow's log, since a step shows only ten annotations of each level."""
    # The runner takes `##[` anywhere in a line for a command.
    return (line.replace("##[", "## [") for line in as_text(findings, summarise=False))


def _data(text: str) -> str:
    return for_terminal(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
