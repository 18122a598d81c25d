"""Rounds matrices to whole numbers, with a scale for each row."""

import torch
from torch import Tensor

MIDDLE = 7.5


def to_eight_bits(matrix: Tensor) -> tuple[Tensor, Tensor]:
    scales = matrix.abs().amax(1) / 127
    return (matrix / scales[:, None]).round().to(torch.int8), scales


def to_four_bits(matrix: Tensor) -> tuple[Tensor, Tensor]:
    """With only 16 levels it pays to clip outliers, so each row takes the scale that loses least."""

    def levels(scales: Tensor) -> Tensor:
        return (matrix / scales[:, None] + MIDDLE).round().clamp(0, 15).to(torch.uint8)

    choices = torch.stack([matrix.abs().amax(1) / MIDDLE * share for share in torch.linspace(0.5, 1, 11)])
    losses = torch.stack([(from_four_bits(levels(scales), scales) - matrix).square().sum(1) for scales in choices])
    best = choices.gather(0, losses.argmin(0, keepdim=True))[0]
    return levels(best), best


def from_four_bits(levels: Tensor, scales: Tensor) -> Tensor:
    return (levels.float() - MIDDLE) * scales[:, None]
