- dataset:
    id: made/up
    task_id: prompt_only
  value: 4.0
  date: '2027-01-05'
  source:
    url: https://huggingface.co/datasets/made/up
    name: Fixture
  notes: 'Overall score from 0 to 10 in version 1.1.0, judged by made-up-judge, on
    8 of 8 cases. Standing: audited.'
