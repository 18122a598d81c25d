"""Lessons packed into trees of tokens, so that a prompt is read once for all of its answers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, NotRequired, TypedDict

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

TOKENS_PER_PACK = 340
LABEL_WEIGHT = 4.0


class Branch(TypedDict):
    given: list[str]
    answer: str
    kind: str
    worth: NotRequired[float]


class Judged(NamedTuple):
    worth: float
    targets: slice


class Target(NamedTuple):
    node: int
    token: int
    weight: float
    kind: str


@dataclass
class Pack:
    #: Each node's number, by its parent's number and its own token. A parent comes before its children.
    nodes: dict[tuple[int, int], int] = field(default_factory=dict)
    targets: list[Target] = field(default_factory=list)
    #: For each lesson, its judged texts.
    rivals: list[list[Judged]] = field(default_factory=list)

    def add(self, branch: Branch, tokenizer: PreTrainedTokenizerBase) -> None:
        # Piece by piece, as the engine tokenises them.
        given = [token for piece in branch["given"] for token in tokenizer.encode(piece, add_special_tokens=False)]
        answer = tokenizer.encode(branch["answer"], add_special_tokens=False)
        is_text = branch["answer"].endswith("\n")
        weight = 1.0 if is_text else LABEL_WEIGHT
        if "worth" in branch:
            self.rivals[-1].append(Judged(branch["worth"], slice(len(self.targets), len(self.targets) + len(answer))))
            weight = float(branch["worth"] == 1)
        node = -1
        for token in given[:-1]:
            node = self.nodes.setdefault((node, token), len(self.nodes))
        # The engine reads a label from its first token alone.
        for token, following in zip([given[-1], *answer], answer if is_text else answer[:1], strict=False):
            node = self.nodes.setdefault((node, token), len(self.nodes))
            self.targets.append(Target(node, following, weight, branch["kind"]))

    def inputs(self) -> dict[str, Tensor]:
        size = len(self.nodes)
        tokens = torch.zeros(size, dtype=torch.long)
        sees = torch.eye(size, dtype=torch.bool)
        for (parent, token), node in self.nodes.items():
            tokens[node] = token
            if parent >= 0:
                sees[node] |= sees[parent]
        mask = torch.zeros(size, size).masked_fill(~sees, -torch.inf)
        return {"input_ids": tokens[None], "position_ids": sees.sum(1)[None] - 1, "attention_mask": mask[None, None]}


def pack_lessons(lessons: list[list[Branch]], tokenizer: PreTrainedTokenizerBase) -> Iterator[Pack]:
    pack = Pack()
    for lesson in lessons:
        pack.rivals.append([])
        for branch in lesson:
            pack.add(branch, tokenizer)
        if len(pack.nodes) >= TOKENS_PER_PACK:
            yield pack
            pack = Pack()
    if pack.nodes:
        yield pack
