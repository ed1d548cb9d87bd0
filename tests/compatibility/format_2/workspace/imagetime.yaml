# A fixture. Its images are noise and its scores are made up.
credits:
- The ImageTime toolkit contributors
date_published: '2027-01-05'
format_version: 1
hub:
  repo_id: made/up
judge:
  base_url: http://127.0.0.1:9
  model: judge
  price: 0.05
  provider: made-up
licence: cc-by-nc-4.0
models:
- backend: openai
  base_url: http://127.0.0.1:9
  id: noise
  model: noise-1
  name: Noise
  price: 0.02
- id: lab
  name: Lab
name: Fixture
spec_version: 2
version: 1.1.0
