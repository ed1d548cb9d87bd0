- dataset:
    id: made/up
    task_id: action_only
  value: 6.0
  date: '2027-01-05'
  source:
    url: https://huggingface.co/datasets/made/up
    name: Fixture
  notes: 'Overall score from 0 to 10 in version 1.1.0, judged by made-up-judge, on
    1 of 2 cases. Standing: maintainer.'
- dataset:
    id: made/up
    task_id: prompt_only
  value: 6.0
  date: '2027-01-05'
  source:
    url: https://huggingface.co/datasets/made/up
    name: Fixture
  notes: 'Overall score from 0 to 10 in version 1.1.0, judged by made-up-judge, on
    7 of 8 cases. Standing: maintainer.'
