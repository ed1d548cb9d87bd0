credits:
- The ImageTime toolkit contributors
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
  price: 0.02
- backend: openai
  base_url: http://127.0.0.1:9
  id: gone
  price: 0.02
name: Fixture
spec_version: 2
version: 2.0.0
