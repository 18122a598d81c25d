"""Frozen matrices in 8-bit integers, which a CPU multiplies twice as fast as bfloat16."""

from typing import Any

import torch
from torch import Tensor

BLOCK = 64


def hadamard(size: int) -> Tensor:
    matrix = torch.ones(1, 1)
    while len(matrix) < size:
        matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix)
    return (matrix / size**0.5).bfloat16()


ROTATION = hadamard(BLOCK)


def quantise(rows: Tensor) -> tuple[Tensor, Tensor]:
    """Rotating both factors leaves their product alone, and spreads the outliers that would ruin the rounding."""
    rotated = (rows.bfloat16().reshape(-1, BLOCK) @ ROTATION).reshape(rows.shape)
    scale = torch.maximum(rotated.amax(1, keepdim=True), -rotated.amin(1, keepdim=True)).clamp_min(1e-20) / 126
    return rotated.div_(scale).round_().to(torch.int8), scale


class Int8Matrix:
    def __init__(self, weight: Tensor) -> None:
        self.values, self.scale = quantise(weight.contiguous())

    def times(self, inputs: Tensor) -> Tensor:
        values, scale = quantise(inputs.reshape(-1, inputs.shape[-1]))
        product = torch._int_mm(values, self.values.T).bfloat16().mul_(scale).mul_(self.scale.T)
        return product.reshape(*inputs.shape[:-1], -1)


class FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, inputs: Tensor, matrix: Int8Matrix, transposed: Int8Matrix | None) -> Tensor:
        ctx.transposed = transposed
        return matrix.times(inputs)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return ctx.transposed.times(gradient), None, None


class FrozenLinear(torch.nn.Module):
    def __init__(self, weight: Tensor, passes_gradient: bool) -> None:
        super().__init__()
        self.matrix = Int8Matrix(weight)
        self.transposed = Int8Matrix(weight.T) if passes_gradient else None

    def forward(self, inputs: Tensor) -> Tensor:
        return FrozenProduct.apply(inputs, self.matrix, self.transposed)
