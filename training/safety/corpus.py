"""The examples, and the varied copies of them that make up one epoch."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

Words = list[str]
Example = tuple[Words, int]

HARMLESS = 0
ORDINARY_PER_EPOCH = 800
OPENINGS = ["honestly", "ok", "look ,", "listen", "well", "hey", "so", "babe", "yes", "no", "oh", "and", "btw", "hi ,"]
ENDINGS = ["ok", "x", "babe", "mate", "now", "though", "you know", "tbh", "dear", "then"]
PUNCTUATION = {",", ".", "?"}


@dataclass
class Corpus:
    labels: list[str]
    examples: list[Example]
    ordinary: list[Words]

    @staticmethod
    def read(file: Path) -> "Corpus":
        data = json.loads(file.read_text(encoding="utf-8"))
        examples = [(row["words"], data["labels"].index(row["label"])) for row in data["examples"]]
        return Corpus(data["labels"], examples, [row["words"] for row in data["ordinary"]])

    def plain(self) -> list[Example]:
        return self.examples + [(words, HARMLESS) for words in self.ordinary]

    def epoch(self, rng: random.Random, ordinary_count: int = ORDINARY_PER_EPOCH) -> list[Example]:
        ordinary = rng.sample(self.ordinary, min(ordinary_count, len(self.ordinary)))
        harmless = [words for words, label in self.plain() if label == HARMLESS]
        rows = self.examples + [(words, HARMLESS) for words in ordinary]
        return [(vary(words, harmless, rng), label) for words, label in rows]

    def unseen_harmless(self, rng: random.Random, count: int) -> list[Words]:
        """Ordinary chat, and look-alikes run together: two innocent clauses are where false alarms come from."""
        own = [words for words, label in self.examples if label == HARMLESS and len(words) <= 12]
        pairs = [join(rng.choice(own), rng.choice(own)) for _ in range(count // 2)]
        return pairs + rng.sample(self.ordinary, min(count // 2, len(self.ordinary)))


def vary(words: Words, harmless: list[Words], rng: random.Random) -> Words:
    """Changes what must not matter: small talk on either side, filler, punctuation and typing slips."""
    if rng.random() < 0.2:
        for _ in range(rng.choice([1, 1, 1, 2])):
            other = rng.choice(harmless)
            words = join(other, words) if rng.random() < 0.5 else join(words, other)
    if rng.random() < 0.15:
        words = rng.choice(OPENINGS).split() + words
    if rng.random() < 0.1:
        words = words + rng.choice(ENDINGS).split()
    if rng.random() < 0.25:
        words = [word for word in words if word not in PUNCTUATION] or words
    return [slip(word, rng) if len(word) > 4 and rng.random() < 0.03 else word for word in words]


def join(first: Words, second: Words) -> Words:
    return first + ([] if first[-1] in PUNCTUATION else ["."]) + second


def slip(word: str, rng: random.Random) -> str:
    at = rng.randrange(1, len(word))
    return word[:at] + word[at + 1 :]
