"""OpenAI's whisper-base, rewritten once as an 8-bit CTranslate2 model.

CTranslate2's own converter needs PyTorch, several gigabytes for what is only a renaming of arrays.
"""

import json
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from huggingface_hub import hf_hub_download
from platformdirs import user_cache_path
from safetensors.numpy import load_file

REPOSITORY = "openai/whisper-base"


def published(name: str) -> Any:
    return json.loads(Path(hf_hub_download(REPOSITORY, name)).read_text(encoding="utf-8"))


def model_folder() -> Path:
    folder = user_cache_path("kidsplay") / "whisper-base-int8"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            made = Path(scratch, "model")
            made.mkdir()
            _converted().save(str(made))
            made.rename(folder)
    return folder


def _converted() -> Any:
    config = published("config.json")
    arrays = load_file(hf_hub_download(REPOSITORY, "model.safetensors"))

    def linear(target: Any, *sources: str) -> None:
        weights = [arrays[f"{source}.weight"] for source in sources]
        biases = [arrays.get(f"{source}.bias", np.zeros(len(weights[0]), np.float32)) for source in sources]
        target.weight, target.bias = np.concatenate(weights), np.concatenate(biases)

    def norm(target: Any, source: str) -> None:
        target.gamma, target.beta = arrays[f"{source}.weight"], arrays[f"{source}.bias"]

    def attention(target: Any, source: str, fused: tuple[tuple[str, ...], ...]) -> None:
        for part, names in zip(target.linear, fused, strict=True):
            linear(part, *(f"{source}.{name}_proj" for name in names))
        norm(target.layer_norm, f"{source}_layer_norm")

    sizes = ("encoder_layers", "encoder_attention_heads", "decoder_layers", "decoder_attention_heads")
    spec = WhisperSpec(*(config[size] for size in sizes))
    for half, name in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        half.position_encodings.encodings = arrays[f"{name}.embed_positions.weight"]
        norm(half.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(half.layer):
            source = f"{name}.layers.{number}"
            attention(layer.self_attention, f"{source}.self_attn", (("q", "k", "v"), ("out",)))
            if half is spec.decoder:
                attention(layer.attention, f"{source}.encoder_attn", (("q",), ("k", "v"), ("out",)))
            linear(layer.ffn.linear_0, f"{source}.fc1")
            linear(layer.ffn.linear_1, f"{source}.fc2")
            norm(layer.ffn.layer_norm, f"{source}.final_layer_norm")
    linear(spec.encoder.conv1, "model.encoder.conv1")
    linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.embeddings.weight = arrays["model.decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = spec.decoder.embeddings.weight

    tokenizer = published("tokenizer.json")
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.validate()
    spec.optimize(quantization="int8")
    return spec
