"""One pass over a file of lessons. Run again with the same arguments, it resumes from its last checkpoint."""

import argparse
import json
import time
from collections import defaultdict
from pathlib import Path

import torch
from torch import Tensor
from transformers import AutoTokenizer, PreTrainedModel

from lora import MODEL, load_model, write_gguf
from packing import Judged, Pack, pack_lessons

WARM_UP_STEPS = 12
STEPS_PER_CHECKPOINT = 20
#: These two make a judged text's tokens pull about as hard as a taught one's.
PREFERENCE_WEIGHT = 10.0
PREFERENCE_SHARPNESS = 4.0


def losses_of(model: PreTrainedModel, pack: Pack) -> Tensor:
    hidden = model.model(**pack.inputs(), use_cache=False).last_hidden_state[0]
    logits = model.lm_head(hidden[[target.node for target in pack.targets]])
    wanted = torch.tensor([target.token for target in pack.targets])
    return torch.nn.functional.cross_entropy(logits.float(), wanted, reduction="none")


def preference_loss(losses: Tensor, rivals: list[Judged]) -> Tensor | float:
    """Small when, token for token, each text is likelier than those that were judged worse."""
    scored = [(text.worth, losses[text.targets].mean()) for text in rivals]
    gaps = [loss - other for worth, loss in scored for other_worth, other in scored if worth > other_worth]
    return torch.nn.functional.softplus(PREFERENCE_SHARPNESS * torch.stack(gaps)).mean() if gaps else 0.0


def train(lessons_file: Path, rate: float, start_from: Path | None) -> None:
    torch.manual_seed(0)
    lessons = [json.loads(line) for line in lessons_file.read_text("utf-8").splitlines()]
    packs = list(pack_lessons(lessons, AutoTokenizer.from_pretrained(MODEL)))
    print(f"{len(lessons)} lessons, {sum(len(pack.nodes) for pack in packs)} tokens, {len(packs)} steps", flush=True)

    model = load_model()
    tuned = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    optimiser = torch.optim.AdamW(tuned.values(), betas=(0.9, 0.98), weight_decay=0, fused=True)
    checkpoint = lessons_file.with_suffix(".pt")
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    elif start_from:
        model.load_state_dict(torch.load(start_from)["weights"], strict=False)

    # Each loss is taken before its lesson is learnt, so it is a loss on unseen text.
    recent: dict[str, list[float]] = defaultdict(list)
    tokens, since = 0, time.time()
    for step, pack in enumerate(packs[done:], done + 1):
        optimiser.param_groups[0]["lr"] = rate * min(step / WARM_UP_STEPS, 1.03 - step / len(packs))
        losses = losses_of(model, pack)
        imitation = losses @ torch.tensor([target.weight for target in pack.targets])
        preference = sum(preference_loss(losses, rivals) for rivals in pack.rivals)
        ((imitation + PREFERENCE_WEIGHT * preference) / len(pack.nodes)).backward()
        torch.nn.utils.clip_grad_norm_(tuned.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()

        tokens += len(pack.nodes)
        for target, loss in zip(pack.targets, losses.tolist(), strict=True):
            recent[target.kind].append(loss)
        if step % STEPS_PER_CHECKPOINT == 0 or step == len(packs):
            part = checkpoint.with_suffix(".part")
            torch.save({"weights": tuned, "optimiser": optimiser.state_dict(), "done": step}, part)
            write_gguf(model, lessons_file.with_suffix(".gguf"))
            part.replace(checkpoint)
            means = " ".join(f"{kind} {sum(values) / len(values):.2f}" for kind, values in sorted(recent.items()))
            print(f"{step}/{len(packs)} {tokens / (time.time() - since):.0f} tokens/s: {means}", flush=True)
            recent.clear()
            tokens, since = 0, time.time()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", type=Path, help="the checkpoint (.pt) and the adapter (.gguf) are written beside it")
    parser.add_argument("--rate", type=float, default=6e-4)
    parser.add_argument("--start-from", type=Path, help="an earlier pass's checkpoint")
    arguments = parser.parse_args()
    train(arguments.lessons, arguments.rate, arguments.start_from)
