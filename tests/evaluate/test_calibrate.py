import io
import random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from curation import rename
from curation.core.errors import ImageTimeError
from curation.core.images import encode_png
from curation.evaluate.calibration.calibrate import calibrate
from curation.evaluate.calibration.probes import PROBES, has_known_answer
from curation.layout.grid import find_layout
from curation.places.workspace import Results
from curation.store.items import Item
from support.loopback_models import completion, verdict_for
from support.running import GPT, JUDGE
from support.samples import add_sheet, add_verdict, image_bytes, verdict

SIDE = 120


def rolling_ball(number):
    """A ball that moves right from panel to panel, on a background that is this sheet's own."""
    sheet = Image.new("RGB", (2 * SIDE + 6,) * 2, "white")
    for stage in range(4):
        panel = Image.new("RGB", (SIDE, SIDE), (70 + 12 * number, 200 - 12 * number, 120))
        ImageDraw.Draw(panel).rectangle((0, 90, SIDE, SIDE), "#806040")
        ImageDraw.Draw(panel).circle((20 + 26 * stage, 70), 14, "black")
        sheet.paste(panel, (stage % 2 * (SIDE + 6), stage // 2 * (SIDE + 6)))
    return encode_png(sheet)


def compares_panels(request):
    """Sees only the pixels, as a real judge would."""
    image = Image.open(io.BytesIO(request.images[-1]))
    panels = [image.crop((x, y, x + SIDE, y + SIDE)) for y in (0, SIDE + 6) for x in (0, SIDE + 6)]
    balls = [panel.convert("L").point(lambda grey: 255 * (grey < 30)).getbbox() for panel in panels]
    if not all(balls):
        return completion(verdict_for(request, 2))
    places = [ball[0] for ball in balls]
    corners = [panel.crop((10, 10, 40, 40)) for panel in panels]
    alike = all(sum(ImageStat.Stat(ImageChops.difference(corners[0], other)).mean) < 5 for other in corners)
    scores = {"C5": 9 if places == sorted(places) else 2, "D9": 9 if max(places) - min(places) > 9 else 1}
    return completion(verdict_for(request, **scores, C2=9 if alike else 3))


@pytest.fixture
def with_sheets(workspace):
    results = Results(workspace)
    for number, case_id in enumerate(results.cases):
        add_sheet(results, Item("prompt_only", GPT, case_id), rolling_ball(number))
    return workspace


def test_a_judge_that_compares_panels_notices_every_probe(with_sheets, server):
    server.default = compares_panels
    result = calibrate(with_sheets, sheets=4)
    assert (result.ok, result.source, result.sheets) == (True, "sheets", 4)
    assert [(each.probe, each.rate, each.by_chance) for each in result.probes] == [(p.name, 1, 0) for p in PROBES]
    assert all(0.3 < each.ci[0] < 0.6 for each in result.probes)
    assert not Results(with_sheets).verdicts


def test_a_judge_that_always_answers_8_notices_none(with_sheets, imagetime):
    run = imagetime("-C", with_sheets.root, "calibrate", "--sheets", 2, "--format", "json")
    assert (run.status, run.json["missed"]) == (1, [probe.name for probe in PROBES])
    assert {each["rate"] for each in run.json["probes"]} == {0}
    assert "Missed too often: reversed" in imagetime("-C", with_sheets.root, "calibrate", "--sheets", 2).out


@pytest.mark.parametrize("options", [{}, {"sketches": True}])
def test_a_rename_has_no_probe_paid_for_again(with_sheets, server, options):
    first = calibrate(with_sheets, sheets=1, **options)
    (probed,) = (with_sheets.root / "data/calibration/sheets").iterdir()
    concept = probed.name.rpartition("_v0")[0]
    rename(with_sheets, concept, f"{concept}_anew")
    server.requests.clear()
    assert calibrate(with_sheets, sheets=1, **options).probes == first.probes
    assert not server.requests


def test_noise_shows_in_the_repeats(with_sheets, server):
    dice = random.Random(1)
    server.default = lambda request: completion(verdict_for(request, dice.randrange(11)))
    result = calibrate(with_sheets, sheets=3, concurrency=1)
    assert (result.repeat[0].dimension, result.repeat[0].n) == ("overall", 3)
    assert result.repeat[0].gap > 1


def test_probes_are_costed_and_resumed_and_a_larger_sample_reuses_them(with_sheets, server):
    planned = calibrate(with_sheets, sheets=3, dry_run=True).run
    assert planned.estimated_cost == pytest.approx(0.05 * len(planned.planned))
    assert not (with_sheets.data_dir / "calibration").exists()
    assert calibrate(with_sheets, sheets=2, max_cost=0.25).run.requests == 5
    calibrate(with_sheets, sheets=2)
    calibrate(with_sheets, sheets=3)
    assert len(server.requests) == len(planned.planned)


def test_sketches_stand_in_where_no_sheet_is_a_grid(workspace, server):
    results = Results(workspace)
    add_sheet(results, Item("prompt_only", GPT, next(iter(results.cases))), image_bytes())
    result = calibrate(workspace, sheets=1, limit=3, concurrency=1)
    original, repeat, reversed_ = (request.images[0] for request in server.requests)
    assert result.source == "sketches"
    assert original == repeat != reversed_
    assert find_layout(Image.open(io.BytesIO(original))).is_sheet


def test_a_probe_that_would_change_nothing_is_left_out():
    ends_as_it_began = {(n, n) for n in range(4)} | {(0, 3), (3, 0)}
    assert [probe.name for probe in PROBES if not has_known_answer(probe, ends_as_it_began)] == ["final_first"]


def test_two_judges_are_compared_without_a_request(with_sheets, server, imagetime):
    results = Results(with_sheets)
    for number, sheet in enumerate(list(results.sheets.values())[:10]):
        add_verdict(results, sheet, verdict(sheet.item.case_id, C5=number, C6=number), JUDGE)
        add_verdict(results, sheet, verdict(sheet.item.case_id, C5=number + 1, C6=9 - number), "people")
    rows = {row.dimension: row for row in calibrate(with_sheets, against="people").agreement}
    assert (rows["C5"].n, rows["C5"].bias, rows["C5"].spearman) == (10, -1, pytest.approx(1))
    assert (rows["C6"].spearman, rows["C6"].kappa) == pytest.approx((-1, -1))
    assert rows["C0"].kappa is None and "C1" not in rows
    assert "on 10 sheets" in imagetime("-C", with_sheets.root, "calibrate", "--against", "people").out
    assert not server.requests
    with pytest.raises(ImageTimeError, match=f"Those with verdicts are {JUDGE}, people"):
        calibrate(with_sheets, against="nobody")
