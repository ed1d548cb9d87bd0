format_version: 1
name: Fixture
version: 2.0.0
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
  name: noise
  price: 0.02
- id: gone
  name: gone
  price: 0.02
