# A fixture. Its images are noise and its scores are made up.
format_version: 1
name: Fixture
version: 1.0.0
licence: cc-by-nc-4.0
credits: [The ImageTime toolkit contributors]
judge: {provider: made-up, model: judge, base_url: "http://127.0.0.1:9", price: 0.01}
models:
  - {id: noise, name: Noise, backend: openai, model: noise-1, base_url: "http://127.0.0.1:9", price: 0.02}
