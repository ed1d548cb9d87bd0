"""Finding bad cases, a paper's table, and the cases and scores as Python values."""

import shutil
import subprocess

import pytest

import curation
from curation.places.workspace import Results
from curation.scoring.by_case import scores_by_case
from curation.store.items import Item
from support.running import edit_config
from support.samples import MILK, add_sheet, add_verdict, imported_spec, put, spec, verdict

NAMES = ["[A] & B_1 100% #1 $x$ {y} ~^\\ <|>", "*Crème Škoda Łódź ß", "模型 🎨 --1\nline", "Plain"]
LEVELS = {"kitchen_a_v01": 0, "kitchen_b_v01": 1, "repair_c_v01": 2}


@pytest.fixture
def scored(empty_workspace):
    """Model `mN` scores 2N + 1, plus each case's level. On `repair_odd_v01` the order is reversed."""
    models = [{"id": f"m{n}", "name": name} for n, name in enumerate(NAMES)]
    workspace = edit_config(empty_workspace, lambda config: config.update(models=models))
    for case_id in (*LEVELS, "repair_odd_v01"):
        put(imported_spec(workspace, case_id), spec(case_id))
    results = Results(workspace)
    for case_id in results.cases:
        for n in range(4):
            score = 2 * n + 1 + LEVELS[case_id] if case_id in LEVELS else 6 - n
            sheet = add_sheet(results, Item("prompt_only", f"m{n}", case_id))
            add_verdict(results, sheet, verdict(case_id, c=score, d=score))
    return workspace


def test_by_case_puts_the_contrary_case_first(scored, imagetime):
    command = ("-C", scored.root, "leaderboard", "--by", "case")
    odd, *others = imagetime(*command, "--format", "json").json["by_case"]
    assert odd.pop("flags") == ["contrary"] and [case["flags"] for case in others] == [[]] * 3
    assert odd == pytest.approx(
        {"case_id": "repair_odd_v01", "n": 4, "mean": 4.5, "spread": 1.2909944, "correlation": -1}
    )
    for output in ("table", "csv", "markdown", "latex"):
        assert "contrary" in imagetime(*command, "--format", output).out


def test_a_case_is_not_correlated_with_itself_and_few_or_equal_scores_give_no_correlation():
    overalls = {
        f"m{n}": {"loud": 10.0 - 3 * n, "easy": 9.0, "hard": 1.0 + n / 10, **({"rare": 5.0 + n} if n < 2 else {})}
        for n in range(4)
    }
    found = {
        case.case_id: case
        for case in scores_by_case({m: {"loud": s["loud"], "hard": s["hard"]} for m, s in overalls.items()})
    }
    assert found["loud"].correlation == pytest.approx(-1) and found["hard"].flags == ("too_hard", "contrary")
    found = {case.case_id: case for case in scores_by_case(overalls)}
    assert (found["easy"].flags, found["easy"].correlation, found["rare"].correlation) == (("too_easy",), None, None)


def test_model_and_domain_narrow_the_board(scored, imagetime):
    board = curation.leaderboard(scored, models=["Plain", "m0"], domains="kitchen").to_json()
    assert [(row["model"], row["rank"], row["overall"], row["complete"]) for row in board["models"]] == [
        ("m3", 1, 7.5, True),
        ("m0", 2, 1.5, True),
    ]
    assert "kitchen" in imagetime("-C", scored.root, "leaderboard", "--domain", "kitchen").out.partition("\n")[0]
    for option in ("--model", "--domain"):
        run = imagetime("-C", scored.root, "leaderboard", option, "kitchn")
        assert run.status == 2 and "kitchn" in run.err


def test_the_latex_table_has_the_scores_and_bolds_the_best(scored, imagetime):
    text = imagetime("-C", scored.root, "leaderboard", "--format", "latex").out
    assert r"1 & Plain & \textbf{6.75} & -- & \textbf{6.75}" in text and text.isascii()
    assert r"Cr\`{e}me \v{S}koda \L{}\'{o}d\'{z}" in text and "[U+6A21]" in text


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
@pytest.mark.parametrize("packages", ["booktabs", "booktabs,graphicx"])
def test_every_latex_table_compiles_whatever_the_models_are_called(scored, imagetime, tmp_path, packages):
    command = ("-C", scored.root, "leaderboard", "--format", "latex")
    tables = [imagetime(*command, *more).out for more in ([], *(["--by", by] for by in ("level", "domain", "case")))]
    put(
        tmp_path / "paper.tex",
        "\n".join(
            [rf"\documentclass{{article}}\usepackage{{{packages}}}\begin{{document}}", *tables, r"\end{document}"]
        ),
    )
    done = subprocess.run(
        ["pdflatex", "-halt-on-error", "paper.tex"], cwd=tmp_path, capture_output=True, stdin=subprocess.DEVNULL
    )
    assert done.returncode == 0, done.stdout.decode(errors="replace")[-1500:]
    assert (b"Overfull \\hbox" in done.stdout) == (packages == "booktabs")


def test_the_scores_come_as_an_arrow_table_without_the_stale_ones(scored):
    put(imported_spec(scored, "kitchen_a_v01"), spec("kitchen_a_v01", action="drop a cup"))
    table = curation.scores_table(scored, judge="test-judge")
    assert (table.num_rows, str(table.schema.field("C1").type), table["C1"].null_count) == (12, "int64", 12)
    means = table.group_by("model").aggregate([("overall", "mean")]).sort_by("model")["overall_mean"].to_pylist()
    assert means == pytest.approx([11 / 3, 14 / 3, 17 / 3, 20 / 3])
    assert curation.scores_table(scored, setting="action_only").num_rows == 0


def test_cases_come_with_the_prompts_that_would_be_sent(workspace, tmp_path):
    curation.import_source(workspace, put(tmp_path / "cup.json", spec("kitchen_cup_v01")))
    curation.export_prompts(workspace, tmp_path / "out", settings="action_only", cases=MILK)
    cases = {case.case_id: case for case in curation.iter_cases(workspace, domains="kitchen")}
    assert (
        len(cases) == 5 and "quantity" in cases[MILK].features and "action_only" not in cases["kitchen_cup_v01"].prompts
    )
    assert cases[MILK].prompts["action_only"] == (tmp_path / f"out/action_only/{MILK}.txt").read_text("utf-8")
    with pytest.raises(curation.ImageTimeError, match="kitchn"):
        curation.iter_cases(workspace, domains="kitchn")
