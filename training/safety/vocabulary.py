"""The part of the base model's vocabulary that ships."""

import re

from tokenizers.models import WordPiece

from corpus import Words

SIZE = 17_800
SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
MOST_PIECES = 64


class Vocabulary:
    def __init__(self, pieces: list[str]) -> None:
        self.pieces = pieces
        self.model = WordPiece({piece: index for index, piece in enumerate(pieces)}, unk_token="[UNK]")

    def split(self, words: Words) -> list[int]:
        return [token.id for word in words for token in self.model.tokenize(word)]

    def encode(self, words: Words) -> list[int]:
        return [self.pieces.index("[CLS]"), *self.split(words)[: MOST_PIECES - 2], self.pieces.index("[SEP]")]


def prune(full: Vocabulary, texts: list[Words], everyday_words: set[str]) -> Vocabulary:
    """Keeps what the corpus uses, then everyday words ahead of names. BERT lists its pieces commonest first."""
    used = {full.pieces[index] for words in texts for index in full.split(words)}
    typeable = [piece for piece in full.pieces if re.fullmatch(r"(##)?([a-z0-9]+|[!-~])", piece)]

    def rank(piece: str) -> int:
        if piece in used or len(piece.removeprefix("##")) <= 2:
            return 0
        return 1 if piece in everyday_words else 2

    return Vocabulary(SPECIAL + sorted(typeable, key=rank)[: SIZE - len(SPECIAL)])
