"""The classifier. `src/engine/safety/classifier/network.ts` is its twin."""

import torch
from torch import Tensor, nn
from transformers import BertModel

from quantise import from_four_bits, to_eight_bits, to_four_bits

BASE = "sentence-transformers/all-MiniLM-L6-v2"
# The commonest pieces have outlying values, and four bits would lose up to 45% of their length.
COMMON_PIECES = 1200


class Network(nn.Module):
    def __init__(self, kept_pieces: list[int], label_count: int) -> None:
        super().__init__()
        self.encoder = BertModel.from_pretrained(
            BASE, add_pooling_layer=False, hidden_act="gelu_pytorch_tanh", attention_probs_dropout_prob=0.0
        )
        embeddings = self.encoder.embeddings
        # Rounded before training and then frozen, so that the layers learn with the vectors that ship.
        vectors = embeddings.word_embeddings.weight.detach()[kept_pieces]
        self.common_levels, self.common_scales = to_eight_bits(vectors[:COMMON_PIECES])
        self.rare_levels, self.rare_scales = to_four_bits(vectors[COMMON_PIECES:])
        common = self.common_levels * self.common_scales[:, None]
        rare = from_four_bits(self.rare_levels, self.rare_scales)
        embeddings.word_embeddings = nn.Embedding.from_pretrained(torch.cat([common, rare]))
        embeddings.requires_grad_(False)
        self.head = nn.Linear(self.encoder.config.hidden_size, label_count)

    def pool(self, inputs: list[list[int]]) -> Tensor:
        pieces = nn.utils.rnn.pad_sequence([torch.tensor(row) for row in inputs], batch_first=True)
        mask = pieces != 0
        states = self.encoder(input_ids=pieces, attention_mask=mask).last_hidden_state
        return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)

    def forward(self, inputs: list[list[int]]) -> Tensor:
        return self.head(self.pool(inputs))
