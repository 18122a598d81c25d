"""Writes the files that the screen loads, and the answers that its forward pass is tested against."""

import json
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from corpus import Corpus
from network import Network
from quantise import to_eight_bits
from vocabulary import MOST_PIECES, Vocabulary

REFERENCE_COUNT = 24


def dense(name: str, *parts: nn.Linear) -> dict[str, Tensor]:
    weight, scale = to_eight_bits(torch.cat([part.weight for part in parts]))
    return {f"{name}.weight": weight, f"{name}.scale": scale, f"{name}.bias": torch.cat([part.bias for part in parts])}


def norm(name: str, layer: nn.LayerNorm) -> dict[str, Tensor]:
    return {f"{name}.gain": layer.weight, f"{name}.bias": layer.bias}


@torch.no_grad()
def write_model(network: Network, vocabulary: Vocabulary, folder: Path) -> None:
    embeddings = network.encoder.embeddings
    tensors = {
        "common.weight": network.common_levels,
        "common.scale": network.common_scales,
        "rare.weight": network.rare_levels[:, 0::2] | (network.rare_levels[:, 1::2] << 4),
        "rare.scale": network.rare_scales,
        "positions": embeddings.position_embeddings.weight[:MOST_PIECES] + embeddings.token_type_embeddings.weight[0],
        **norm("embedding_norm", embeddings.LayerNorm),
        **dense("head", network.head),
    }
    for index, layer in enumerate(network.encoder.encoder.layer):
        attention = layer.attention.self
        tensors |= dense(f"{index}.packed", attention.query, attention.key, attention.value)
        tensors |= dense(f"{index}.mix", layer.attention.output.dense)
        tensors |= norm(f"{index}.mix_norm", layer.attention.output.LayerNorm)
        tensors |= dense(f"{index}.widen", layer.intermediate.dense)
        tensors |= dense(f"{index}.narrow", layer.output.dense)
        tensors |= norm(f"{index}.narrow_norm", layer.output.LayerNorm)
    weights = folder / "weights.safetensors"
    save_file({name: tensor.contiguous() for name, tensor in tensors.items()}, weights)
    weights.chmod(0o644)
    (folder / "vocabulary.txt").write_text("\n".join(vocabulary.pieces) + "\n", encoding="utf-8")


@torch.no_grad()
def write_reference(network: Network, vocabulary: Vocabulary, corpus: Corpus, file: Path) -> None:
    """Log-probabilities from PyTorch before rounding to eight bits, a line for each text."""
    texts = [words for words, _ in corpus.examples[:: len(corpus.examples) // REFERENCE_COUNT]]
    lines = []
    for words in texts:
        pieces = vocabulary.encode(words)
        logs = [round(value, 2) for value in network([pieces])[0].log_softmax(0).tolist()]
        lines.append(
            json.dumps(
                {"words": " ".join(words), "pieces": pieces, "logs": dict(zip(corpus.labels, logs, strict=True))}
            )
        )
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")
