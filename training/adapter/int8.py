"""Frozen matrices in small integers, multiplied by `int8.c`."""

import ctypes
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

with tempfile.NamedTemporaryFile(suffix=".so") as built:
    flags = ["-O3", "-march=native", "-ffinite-math-only", "-fno-signed-zeros", "-fopenmp", "-shared", "-fPIC"]
    subprocess.run(["cc", *flags, str(Path(__file__).with_suffix(".c")), "-o", built.name], check=True)
    LIBRARY = ctypes.CDLL(built.name)


def call(name: str, *arguments: Tensor | int) -> int:
    values = [value if isinstance(value, int) else value.data_ptr() for value in arguments]
    return int(LIBRARY[name](*map(ctypes.c_long, values)))


class Int8Matrix:
    """Its rows come in multiples of 64, and its columns in multiples of 256."""

    def __init__(self, weight: Tensor) -> None:
        self.outputs, self.width = weight.shape
        self.panels = torch.empty(call("packed_size", self.outputs, self.width), dtype=torch.int8)
        self.scales = torch.empty(self.outputs)
        call("pack", weight.contiguous().float(), self.outputs, self.width, self.panels, self.scales)

    def times(self, inputs: Tensor) -> Tensor:
        out = torch.empty(*inputs.shape[:-1], self.outputs)
        rows = inputs.numel() // self.width
        call("multiply", inputs.contiguous().float(), rows, self.width, self.panels, self.scales, self.outputs, out)
        return out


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
