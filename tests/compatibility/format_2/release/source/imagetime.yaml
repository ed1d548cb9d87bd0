format_version: 1
name: Fixture
version: 1.1.0
date_published: '2027-01-05'
spec_version: 2
licence: cc-by-nc-4.0
credits:
- The ImageTime toolkit contributors
hub:
  repo_id: made/up
judge:
  provider: made-up
  model: judge
  price: 0.05
models:
- id: noise
  name: Noise
  model: noise-1
  price: 0.02
- id: lab
  name: Lab
