"""The linear model behind `src/engine/safety/classifier/word-score.ts`."""

import json
import sys
from pathlib import Path

import numpy as np
from scipy.sparse import lil_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize


def main(examples_file: Path, model_folder: Path) -> None:
    data = json.loads(examples_file.read_text(encoding="utf-8"))
    rows = data["examples"] + data["ordinary"]
    features = lil_matrix((len(rows), data["bucketCount"]))
    for index, row in enumerate(rows):
        features[index, row["features"]] = 1
    # Suggestive rows count, because the network must be shown them to learn that explicit talk was invited.
    suspect = [row["label"] != "harmless" for row in rows]
    fitted = LogisticRegression(C=20, max_iter=300).fit(normalize(features.tocsr()), suspect)
    np.append(fitted.coef_[0], fitted.intercept_).astype("<f4").tofile(model_folder / "word-score.f32")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
