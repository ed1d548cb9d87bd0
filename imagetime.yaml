# The settings of this workspace. schemas/workspace.schema.json describes every key.
format_version: 1
name: ImageTime
version: 1.0.0
licence: cc-by-nc-4.0
credits:
  - The ImageTime toolkit contributors

# Where `push-release` publishes when --repo-id is not given.
# hub:
#   repo_id: your-name/imagetime

judge:
  provider: openai
  model: gpt-5.5-2026-04-23

models:
  - {id: gpt-image-2, name: GPT Image 2}
  - {id: nano-banana-2, name: Nano Banana 2}
  - {id: seedream-5.0-lite, name: Seedream 5.0 Lite}
  - {id: flux.2-pro, name: FLUX.2 Pro}
  - {id: z-image-turbo, name: Z-Image-Turbo}
  - {id: qwen-image-2512, name: Qwen-Image-2512}
  - {id: hunyuanimage-2.1, name: HunyuanImage-2.1}
  - {id: sdxl, name: SDXL}
