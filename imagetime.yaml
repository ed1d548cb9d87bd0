# This workspace's configuration. schemas/workspace.schema.json describes every key.
format_version: 1
name: ImageTime
version: 3.0.0
spec_version: 2
licence: cc-by-nc-4.0
credits:
  - The ImageTime toolkit contributors

# Where `push-release` publishes when --repo-id is not given.
# hub:
#   repo_id: your-name/imagetime

# Keys come from the environment. A price is US dollars a verdict or a sheet, and is unknown where none is given.
# Those below are for these parameters, from third-party listings of 2026: check them against your bill.
judge:
  provider: openai
  model: gpt-5.5-2026-04-23

models:
  - id: gpt-image-2
    name: GPT Image 2
    backend: openai
    model: gpt-image-2-2026-04-21
    parameters: {size: 1024x1024, quality: high}
    price: 0.211
    end_date: 2027-02-10

  - id: gpt-image-2.6-sunburst
    name: GPT Image 2.6 Sunburst
    backend: openai
    parameters: {size: 1024x1024, quality: high}

  - id: gpt-image-2.6-flare
    name: GPT Image 2.6 Flare
    backend: openai
    parameters: {size: 1024x1024, quality: high}

  - id: nano-banana-2
    name: Nano Banana 2
    aliases: [nano-banana-2-text-to-image-fast]
    backend: google
    model: gemini-3.1-flash-image  # deprecated on 2026-10-06 for the next entry, with no end date yet
    parameters:
      response_modalities: [IMAGE]
      image_config: {aspect_ratio: "1:1", image_size: 1K}
    price: 0.067

  - id: nano-banana-2.1
    name: Nano Banana 2.1
    backend: google
    model: gemini-nano-banana-2.1
    parameters:
      response_modalities: [IMAGE]
      image_config: {aspect_ratio: "1:1", image_size: 1K}
      seed: null  # it is reported to reject one

  - id: seedream-5.0-lite
    name: Seedream 5.0 Lite
    aliases: [seedream-v5.0-lite]
    backend: openai
    model: seedream-5-0-lite-260128
    base_url: https://ark.ap-southeast.bytepluses.com/api/v3
    api_key_env: ARK_API_KEY
    parameters:
      size: 2048x2048  # it refuses fewer than 3,686,400 pixels
      response_format: b64_json
      watermark: false
      sequential_image_generation: disabled
      scaffold_field: image
    note: The provider optimises prompts, and documents no way to turn that off.
    price: 0.035

  - id: flux.2-pro
    name: FLUX.2 Pro
    aliases: [flux-2-pro]
    backend: bfl
    model: flux-2-pro
    parameters: {width: 1024, height: 1024, output_format: png, disable_pup: true}
    note: Prompt rewriting is turned off with disable_pup, which other clients send but the provider does not document.
    price: 0.03
    price_with_image: 0.045

  - id: z-image-turbo
    name: Z-Image-Turbo
    backend: diffusers
    model: Tongyi-MAI/Z-Image-Turbo
    parameters: {width: 1024, height: 1024, num_inference_steps: 8, guidance_scale: 0.0}

  - id: qwen-image-2512
    name: Qwen-Image-2512
    backend: diffusers
    model: Qwen/Qwen-Image-2512
    # Without a negative prompt, the pipeline ignores true_cfg_scale.
    parameters: {width: 1328, height: 1328, num_inference_steps: 50, true_cfg_scale: 4.0, negative_prompt: " "}

  - id: hunyuanimage-2.1
    name: HunyuanImage-2.1
    backend: diffusers
    model: hunyuanvideo-community/HunyuanImage-2.1-Diffusers
    settings: [prompt_only]
    parameters: {width: 2048, height: 2048, num_inference_steps: 50}

  - id: sdxl
    name: SDXL
    backend: diffusers
    model: stabilityai/stable-diffusion-xl-base-1.0
    parameters:
      width: 1024
      height: 1024
      num_inference_steps: 50
      load: {add_watermarker: false}
