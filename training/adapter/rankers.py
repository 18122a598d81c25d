"""Compares ways to rank candidate texts, by how well each agrees with labels that the adapter has not learnt."""

import argparse
import json
from collections.abc import Callable
from itertools import permutations
from pathlib import Path
from statistics import mean

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from lora import MODEL, LoraLinear, load_model
from packing import Branch, Pack

CROSS_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"
RATINGS = {" good": 1.0, " dull": 0.5, " bad": 0.0}

Ranker = Callable[[list[Branch]], list[float]]


class Rankers:
    def __init__(self, checkpoint: Path) -> None:
        self.tokenizer, self.model = AutoTokenizer.from_pretrained(MODEL), load_model()
        self.model.load_state_dict(torch.load(checkpoint)["weights"], strict=False)
        self.pair_tokenizer = AutoTokenizer.from_pretrained(CROSS_ENCODER)
        self.pair_model = AutoModelForSequenceClassification.from_pretrained(CROSS_ENCODER)

    def drop_adapter(self) -> None:
        for module in self.model.modules():
            if isinstance(module, LoraLinear):
                module.b.zero_()

    def log_odds(self, branches: list[Branch]) -> list[tuple[torch.Tensor, list[int]]]:
        """For each branch, the odds of every token at each place in its answer, and the answer's own tokens."""
        pack, spans = Pack(rivals=[[]]), []
        for branch in branches:
            start = len(pack.targets)
            pack.add(branch, self.tokenizer)
            spans.append(slice(start, len(pack.targets)))
        hidden = self.model.model(**pack.inputs(), use_cache=False).last_hidden_state[0]
        odds = self.model.lm_head(hidden[[target.node for target in pack.targets]]).log_softmax(1)
        return [(odds[span], [target.token for target in pack.targets[span]]) for span in spans]

    def likelihood(self, texts: list[Branch]) -> list[float]:
        return [float(odds[range(len(tokens)), tokens].mean()) for odds, tokens in self.log_odds(texts)]

    def rating(self, texts: list[Branch]) -> list[float]:
        asked: list[Branch] = [
            {"given": [*text["given"], text["answer"], "Rating"], "answer": " good", "kind": ""} for text in texts
        ]
        words = [self.tokenizer.encode(word, add_special_tokens=False)[0] for word in RATINGS]
        return [
            float(odds[0, words].softmax(0) @ torch.tensor([*RATINGS.values()])) for odds, _ in self.log_odds(asked)
        ]

    def gain_from_chat(self, texts: list[Branch]) -> list[float]:
        def after(chat: str) -> list[float]:
            return self.likelihood([{**text, "given": [text["given"][0], f"{chat}Me:"]} for text in texts])

        return [told - blind for told, blind in zip(after(chat_of(texts[0])), after(""), strict=True)]

    def cross_encoder(self, texts: list[Branch]) -> list[float]:
        pairs = [(chat_of(text), text["answer"].strip()) for text in texts]
        return self.pair_model(**self.pair_tokenizer(pairs, padding=True, return_tensors="pt")).logits[:, 0].tolist()


def chat_of(text: Branch) -> str:
    return text["given"][1].rpartition("\n")[0] + "\n"


def report(name: str, ranker: Ranker, lessons: list[list[Branch]]) -> None:
    scored = [list(zip(ranker(texts), [text["worth"] for text in texts], strict=True)) for texts in lessons]
    pairs = [one[0] > other[0] for texts in scored for one, other in permutations(texts, 2) if one[1] > other[1]]
    best = [worth for texts in scored for _, worth in sorted(texts, key=lambda text: -text[0])[:3]]
    print(
        f"{name}: {mean(pairs):.0%} of {len(pairs)} pairs in order; {best.count(1) / len(best):.0%} of top three good"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", type=Path, help="what held-out.ts prints")
    parser.add_argument("checkpoint", type=Path)
    arguments = parser.parse_args()
    lines = arguments.lessons.read_text("utf-8").splitlines()
    judged = [[branch for branch in json.loads(line) if "worth" in branch] for line in lines]
    with torch.no_grad():
        rankers = Rankers(arguments.checkpoint)
        report("Chance", lambda texts: torch.rand(len(texts)).tolist(), judged * 50)
        report("The adapter's rating", rankers.rating, judged)
        report("The adapter's likelihood", rankers.likelihood, judged)
        report("Cross-encoder", rankers.cross_encoder, judged)
        rankers.drop_adapter()
        report("Untuned likelihood, with the chat against without", rankers.gain_from_chat, judged)
