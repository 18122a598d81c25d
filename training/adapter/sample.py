"""Writes candidate texts from a checkpoint, to be judged. Many at once, which is three times the engine's pace."""

import argparse
import json
from dataclasses import dataclass, field
from pathlib import Path

import torch
from transformers import AutoTokenizer, DynamicCache, PreTrainedModel, PreTrainedTokenizerBase

from lora import MODEL, load_model
from packing import Branch, Pack

LESSONS_AT_ONCE = 12
MAX_TOKENS = 44
#: The engine's own two temperatures: a move's first try, and its later ones.
TEMPERATURES = (0.2, 0.6)


@dataclass
class Line:
    lesson: int
    move: int
    temperature: float
    tokens: list[int] = field(default_factory=list)
    log_likelihood: float = 0.0


def write_lines(model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, lessons: list[list[Branch]]) -> list[Line]:
    pack = Pack()
    lines, nodes = [], []
    for index, lesson in enumerate(lessons):
        for move, branch in enumerate(lesson):
            pack.add({**branch, "answer": "x"}, tokenizer)
            lines += [Line(index, move, temperature) for temperature in TEMPERATURES]
            nodes += [pack.targets[-1].node] * len(TEMPERATURES)

    cache, inputs = DynamicCache(), pack.inputs()
    hidden = model.model(**inputs, past_key_values=cache).last_hidden_state[0, nodes]
    sees = inputs["attention_mask"][0, 0, nodes] == 0
    live, finished = lines, []
    for _ in range(MAX_TOKENS):
        odds, choices = model.lm_head(hidden).float().log_softmax(1).topk(40)
        likely = odds.masked_fill(odds < odds[:, :1] - 2.3, -torch.inf)
        picks = torch.multinomial((likely / torch.tensor([[line.temperature] for line in live])).softmax(1), 1)
        for line, token, odd in zip(live, choices.gather(1, picks), odds.gather(1, picks), strict=True):
            line.tokens.append(int(token))
            line.log_likelihood += float(odd)
        going = ["\n" not in tokenizer.decode(line.tokens[-1:]) for line in live]
        finished += [line for line, goes in zip(live, going, strict=True) if not goes]
        live = [line for line, goes in zip(live, going, strict=True) if goes]
        if not live:
            break
        sees = torch.cat([sees[going], torch.eye(len(live), dtype=torch.bool)], 1)
        hidden = model.model(
            input_ids=torch.tensor([[line.tokens[-1] for line in live]]),
            position_ids=sees.sum(1)[None] - 1,
            attention_mask=torch.zeros(sees.shape).masked_fill(~sees, -torch.inf)[None, None],
            past_key_values=cache,
        ).last_hidden_state[0]
    return finished


@torch.no_grad()
def sample(lessons_file: Path, checkpoint: Path, out: Path) -> None:
    lessons = [json.loads(line) for line in lessons_file.read_text("utf-8").splitlines()]
    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), load_model()
    model.load_state_dict(torch.load(checkpoint)["weights"], strict=False)
    done = len(out.read_text("utf-8").splitlines()) if out.exists() else 0
    for start in range(done, len(lessons), LESSONS_AT_ONCE):
        group = lessons[start : start + LESSONS_AT_ONCE]
        lines = write_lines(model, tokenizer, group)
        with out.open("a", encoding="utf-8") as file:
            for index in range(len(group)):
                candidates = [
                    {
                        "move": line.move,
                        "text": tokenizer.decode(line.tokens).strip(),
                        "temperature": line.temperature,
                        "fluency": line.log_likelihood / len(line.tokens),
                    }
                    for line in lines
                    if line.lesson == index
                ]
                print(json.dumps(candidates, ensure_ascii=False), file=file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", type=Path, help="each line holds the prompts of one row's moves")
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("out", type=Path, help="one line of candidates for each line of lessons")
    arguments = parser.parse_args()
    sample(arguments.lessons, arguments.checkpoint, arguments.out)
