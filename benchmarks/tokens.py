"""How much of each prompt of a workspace CLIP and T5 read: `python -m benchmarks.tokens [WORKSPACE]`.

It downloads T5's vocabulary from the Hub, and exits with 1 if an `action_only` prompt does not fit.
"""

import sys
from functools import cache

from huggingface_hub import hf_hub_download
from instant_clip_tokenizer import Tokenizer
from sentencepiece import SentencePieceProcessor

from curation import Workspace
from curation.cases.settings import ACTION_ONLY, PROMPT_ONLY
from curation.places.workspace import Results

CLIP, T5 = 77, 256


@cache
def _tokenizers():
    return Tokenizer(), SentencePieceProcessor(hf_hub_download("google-t5/t5-small", "spiece.model"))


def clip_tokens(text):
    """With the two that mark the start and the end."""
    return len(_tokenizers()[0].encode(text)) + 2


def t5_tokens(text):
    """With the one that marks the end."""
    return len(_tokenizers()[1].encode(text)) + 1


def main(root="."):
    results, fits = Results(Workspace(root)), True
    print("| setting | prompts | opening within 77 CLIP tokens | whole within 256 T5 tokens | longest, in T5 tokens |")
    print("|---|--:|--:|--:|--:|")
    for setting in (ACTION_ONLY, PROMPT_ONLY):
        prompts = [results.prompts.for_setting(case, setting) for case in results.cases_in(setting).values()]
        # The opening paragraph gives the grid, the style and the action.
        openings = sum(clip_tokens(prompt.partition("\n\n")[0]) <= CLIP for prompt in prompts)
        lengths = list(map(t5_tokens, prompts))
        whole = sum(length <= T5 for length in lengths)
        print(f"| `{setting}` | {len(prompts)} | {openings} | {whole} | {max(lengths, default=0)} |")
        fits = fits and (setting != ACTION_ONLY or openings == whole == len(prompts))
    return 0 if fits else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
