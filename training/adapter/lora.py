"""The publisher's model with a LoRA adapter on its upper layers, and that adapter as a GGUF file."""

from pathlib import Path

import gguf
import torch
from torch import Tensor
from transformers import AutoModelForCausalLM, PreTrainedModel

from int8 import FrozenLinear

MODEL = "HuggingFaceTB/SmolLM3-3B"
RANK = 8
ALPHA = 16
TUNED_LAYERS = 20
GGUF_NAMES = {
    "q_proj": "attn_q",
    "v_proj": "attn_v",
    "o_proj": "attn_output",
    "up_proj": "ffn_up",
    "down_proj": "ffn_down",
}


class LoraLinear(FrozenLinear):
    def __init__(self, weight: Tensor, gguf_name: str) -> None:
        super().__init__(weight, passes_gradient=True)
        outputs, inputs = weight.shape
        self.gguf_name = gguf_name
        self.a = torch.nn.Parameter(torch.empty(RANK, inputs).uniform_(-1, 1) / inputs**0.5)
        self.b = torch.nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, inputs: Tensor) -> Tensor:
        low = inputs[0] @ self.a.T
        return torch.addmm(super().forward(inputs[0]), low, self.b.T, alpha=ALPHA / RANK)[None]


def load_model() -> PreTrainedModel:
    model = AutoModelForCausalLM.from_pretrained(
        MODEL, dtype=torch.bfloat16, attn_implementation="sdpa"
    ).requires_grad_(False)
    layers = model.model.layers
    for index, layer in enumerate(layers):
        tuned = index >= len(layers) - TUNED_LAYERS
        for block in (layer.self_attn, layer.mlp):
            for name, child in list(block.named_children()):
                if tuned and name in GGUF_NAMES:
                    setattr(block, name, LoraLinear(child.weight, f"blk.{index}.{GGUF_NAMES[name]}.weight"))
                elif isinstance(child, torch.nn.Linear):
                    setattr(block, name, FrozenLinear(child.weight, tuned))
    model.lm_head = FrozenLinear(model.lm_head.weight, passes_gradient=True)
    return model.float()


def write_gguf(model: PreTrainedModel, path: Path) -> None:
    writer = gguf.GGUFWriter(path, "smollm3")
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, ALPHA)
    for module in model.modules():
        if isinstance(module, LoraLinear):
            b = module.b.detach()
            if ".attn_q." in module.gguf_name:
                # llama.cpp's rotary embedding pairs neighbouring rows, where the publisher's pairs the two halves.
                b = b.reshape(model.config.num_attention_heads, 2, -1, RANK).swapaxes(1, 2).reshape(b.shape)
            writer.add_tensor(f"{module.gguf_name}.lora_a", module.a.detach().half().numpy())
            writer.add_tensor(f"{module.gguf_name}.lora_b", b.half().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
