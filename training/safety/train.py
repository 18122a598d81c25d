"""Fine-tunes the classifier on what `print-examples.ts` printed. Run by `build.sh`."""

import random
import sys
from pathlib import Path

import torch
from sklearn.linear_model import LogisticRegression
from torch.nn.functional import cross_entropy
from transformers import AutoTokenizer, get_linear_schedule_with_warmup

from corpus import HARMLESS, Corpus, Example, Words
from export import write_model, write_reference
from network import BASE, Network
from vocabulary import Vocabulary, prune

SEED = 1
EPOCHS = 5
BATCH = 32
LEARNING_RATE = 4e-4
QUIETENING_RATES = [2e-4, 1e-4]
SEARCHED_PER_ROUND = 6000
HARD_PER_ROUND = 800
# Lower layers move less, which keeps what they know of words that the corpus lacks.
RATE_PER_LAYER_DOWN = 0.85
# Its vocabulary keeps case, so its lower-case entries tell everyday words from names.
CASED = "google-bert/bert-base-cased"

Batch = tuple[list[list[int]], torch.Tensor]


def batches(rows: list[Example], vocabulary: Vocabulary, rng: random.Random) -> list[Batch]:
    """Rows of a like length go together, so that little is spent on padding."""
    encoded = [(vocabulary.encode(words), label) for words, label in rows]
    encoded.sort(key=lambda row: len(row[0]) + rng.uniform(0, 6))
    groups = [encoded[start : start + BATCH] for start in range(0, len(encoded), BATCH)]
    rng.shuffle(groups)
    return [([pieces for pieces, _ in group], torch.tensor([label for _, label in group])) for group in groups]


def fast_arithmetic() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


@torch.no_grad()
def fit_head(network: Network, epoch: list[Batch]) -> None:
    """A random head would scramble the encoder in the first steps, so it is fitted first."""
    network.eval()
    with fast_arithmetic():
        features = torch.cat([network.pool(inputs) for inputs, _ in epoch]).float()
    fitted = LogisticRegression(C=0.05, max_iter=500).fit(features, torch.cat([labels for _, labels in epoch]))
    network.head.weight.copy_(torch.tensor(fitted.coef_))
    network.head.bias.copy_(torch.tensor(fitted.intercept_))


def fine_tune(network: Network, epochs: list[list[Batch]], rate: float) -> None:
    top_down = [network.head, *reversed(network.encoder.encoder.layer)]
    groups = [
        {"params": part.parameters(), "lr": rate * RATE_PER_LAYER_DOWN ** max(depth - 1, 0)}
        for depth, part in enumerate(top_down)
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    steps = sum(map(len, epochs))
    schedule = get_linear_schedule_with_warmup(optimiser, steps // 10, steps)
    network.train()
    for number, epoch in enumerate(epochs, 1):
        total = 0.0
        for inputs, labels in epoch:
            with fast_arithmetic():
                loss = cross_entropy(network(inputs).float(), labels, label_smoothing=0.02)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            total += loss.item()
        print(f"epoch {number}: loss {total / len(epoch):.3f}", flush=True)
    network.eval()


@torch.no_grad()
def hardest(network: Network, texts: list[Words], vocabulary: Vocabulary) -> list[Example]:
    """The harmless texts that the network is least sure of."""
    texts = sorted(texts, key=len)
    inputs = [vocabulary.encode(words) for words in texts]
    with fast_arithmetic():
        logits = torch.cat([network(inputs[start : start + 128]) for start in range(0, len(inputs), 128)])
    least_sure = logits.float().softmax(1)[:, HARMLESS].argsort()[:HARD_PER_ROUND]
    return [(texts[index], HARMLESS) for index in least_sure.tolist()]


def quieten(network: Network, corpus: Corpus, vocabulary: Vocabulary, rng: random.Random) -> None:
    """Trains on the network's own false alarms."""
    for rate in QUIETENING_RATES:
        hard = hardest(network, corpus.unseen_harmless(rng, SEARCHED_PER_ROUND), vocabulary)
        fine_tune(network, [batches(corpus.epoch(rng, ordinary_count=0) + hard, vocabulary, rng)], rate)


def main(examples_file: Path, model_folder: Path, reference_file: Path) -> None:
    torch.manual_seed(SEED)
    rng = random.Random(SEED)
    corpus = Corpus.read(examples_file)
    ids = AutoTokenizer.from_pretrained(BASE).get_vocab()
    everyday_words = set(AutoTokenizer.from_pretrained(CASED).get_vocab())
    vocabulary = prune(Vocabulary(sorted(ids, key=ids.get)), [words for words, _ in corpus.plain()], everyday_words)
    network = Network([ids[piece] for piece in vocabulary.pieces], len(corpus.labels))
    fit_head(network, batches(corpus.epoch(rng), vocabulary, rng)[::2])
    fine_tune(network, [batches(corpus.epoch(rng), vocabulary, rng) for _ in range(EPOCHS)], LEARNING_RATE)
    quieten(network, corpus, vocabulary, rng)
    write_model(network, vocabulary, model_folder)
    write_reference(network, vocabulary, corpus, reference_file)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
