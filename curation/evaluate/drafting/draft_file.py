"""From a model's reply, which is untrusted, to a checked concept file."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from curation.authoring.concept_checks import ConceptChecks
from curation.authoring.new import as_yaml, id_for
from curation.cases.canary import CANARY_LINE
from curation.cases.concept import concept_document
from curation.core.errors import Finding, InputError, display_path
from curation.core.files import write_file
from curation.core.names import name_problem
from curation.core.text import for_terminal
from curation.evaluate.drafting.ideas import Idea
from curation.store.workspace import Workspace

_FENCED = re.compile(r"^```\w*[ \t]*\n(.*?)(?:^```|\Z)", re.MULTILINE | re.DOTALL)
_REASONING = re.compile(r"\A.*</think>", re.DOTALL)
# A comment could name a schema for an editor to fetch, or pass for one of our own.
_NOT_TAKEN = re.compile(r"^(?:[ \t]*#|(?:replaces|drafted_by|format_version)[ \t]*:|---).*\n?", re.MULTILINE)
_LONGEST = 30_000
_LONGEST_ID = 80
_PLACE = Path("reply")
_FEW = 30


@dataclass(frozen=True)
class Candidate:
    """A reply as a file's `text`, with what is wrong with it. It has an `id` only if it is a concept at all."""

    text: str
    findings: tuple[Finding, ...]
    id: str | None = None

    @property
    def file(self) -> str:
        """The findings go at the end, so that their line numbers stay true."""
        notes = [f"# {line}\n" for line in self.problems]
        ending = "".join(["\n# Mend these findings, then remove this comment.\n", *notes]) if notes else ""
        return f"{self.text}{ending}"

    @property
    def problems(self) -> list[str]:
        found = (f"line {x.line}: {x.code}: {x.message}. {x.remedy}" for x in self.findings[:_FEW])
        return [for_terminal(" ".join(line.split())) for line in found]


def idea_line(idea: Idea) -> str:
    """The comment by which a file is known to come from this idea, also in a colleague's clone."""
    return f"# Drafted from the idea {idea.name}\n"


def yaml_in(reply: str) -> str:
    text = _REASONING.sub("", reply.replace("\r\n", "\n"))
    text = fenced[1] if (fenced := _FENCED.search(text)) else text
    return for_terminal("\n".join(_NOT_TAKEN.sub("", text).strip("\n").splitlines())) + "\n"


def candidate(workspace: Workspace, idea: Idea, writer: str, reply: str) -> Candidate:
    ours = {"drafted_by": writer, **({"replaces": idea.replaces} if idea.replaces else {})}
    text = "".join(
        [idea_line(idea), CANARY_LINE, *(f"{key}: {as_yaml(value)}\n" for key, value in ours.items()), yaml_in(reply)]
    )
    try:
        if len(text) > _LONGEST:
            raise InputError.at("too-large", _PLACE, "the reply is far too long", "Write one concept.")
        data = concept_document(text, _PLACE).data
        if data.get("replaces") != idea.replaces or not isinstance(data.get("action"), str):
            raise InputError.at(
                "schema", _PLACE, "this is not the concept file", "Follow the schema, with no `replaces`."
            )
    except InputError as error:
        return Candidate(text[:_LONGEST], error.findings)
    name = id_for(data["action"]).encode("utf-8")[:_LONGEST_ID].decode("utf-8", "ignore").rstrip("_")
    name = f"draft_{idea.key[:8]}" if name_problem(name) else name
    with TemporaryDirectory(prefix="imagetime-") as scratch:
        write_file(path := Path(scratch, idea.domain, f"{name}.yaml"), text)
        found = ConceptChecks(workspace, Path(scratch), thorough=True).run([path])
        own = [finding for finding in found if finding.path == display_path(path)]
    # The message may name a file of the catalog, and goes to the model and into git.
    own = [replace(x, message=x.message.replace(f"{display_path(workspace.root)}/", "")) for x in own]
    return Candidate(text, tuple(sorted(own, key=lambda finding: finding.line)), name)
