import pytest

from curation.evaluate.calibration.agreement import model_agreement, overall_agreement
from curation.store.items import Item


def pairs(scores, concepts=6):
    return {
        Item("prompt_only", model, f"case{concept}_v01"): scores(level, concept)
        for level, model in enumerate("abc")
        for concept in range(concepts)
    }


def test_a_judge_that_is_always_one_higher_has_that_bias_and_the_same_order():
    found = pairs(lambda level, concept: (level + concept + 1, level + concept))
    rows = [(x.unit, x.n, x.bias, x.bias_ci, x.spearman, x.spearman_ci) for x in overall_agreement(found)]
    assert rows == [("sheet", 18, 1, (1, 1), 1, (1, 1)), ("model", 3, 1, (1, 1), 1, (1, 1))]
    assert [(x.model, x.first, x.second, x.bias) for x in model_agreement(found)][2] == ("c", 5.5, 4.5, 1)


def test_judges_can_agree_on_the_models_and_not_on_the_sheets():
    by_sheet, by_model = overall_agreement(
        pairs(lambda level, concept: (concept + level / 10, 11 - concept + level / 10), 12)
    )
    # The ranks are 3c + m and 3(11 - c) + m, for 12 values of c and 3 of m.
    assert by_sheet.spearman == pytest.approx((2 / 3 - 9 * 143 / 12) / (2 / 3 + 9 * 143 / 12))
    assert by_sheet.spearman_ci[0] < by_sheet.spearman < by_sheet.spearman_ci[1] < 0
    assert by_sheet.bias_ci[0] < -1 and by_sheet.bias_ci[1] > 1
    assert by_model.spearman_ci == (1, 1)


def test_too_few_concepts_give_no_interval_and_equal_scores_no_correlation():
    assert [x.bias_ci for x in overall_agreement(pairs(lambda level, concept: (level, concept), 4))] == [None, None]
    assert [(x.spearman, x.spearman_ci) for x in overall_agreement(pairs(lambda *_: (8, 7)))] == [(None, None)] * 2
