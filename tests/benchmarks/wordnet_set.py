"""Writes a set with many classes: WordNet's definitions of nouns, labelled by a broader term.

Needs Debian's wordnet-base. The classes are the largest branches at one depth of the tree.
"""

import argparse
import random
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

TEST_SHARE = 0.25


@dataclass
class Synset:
    word: str
    parent: str | None
    definition: str


def read_synsets(path: Path) -> dict[str, Synset]:
    synsets = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):  # the licence
            continue
        head, gloss = line.split(" | ", 1)
        fields = head.split()
        parent = fields[fields.index("@") + 1] if "@" in fields else None
        synsets[fields[0]] = Synset(fields[4], parent, gloss.split('"')[0].strip("; "))
    return synsets


def branches_of(synsets: dict[str, Synset], depth: int) -> dict[str, list[str]]:
    """Each branch's definitions, without any that another synset has too."""
    labels = defaultdict(list)
    for offset, synset in synsets.items():
        path = [offset]
        while parent := synsets[path[0]].parent:
            path.insert(0, parent)
        if synsets[path[0]].word == "entity" and len(path) > depth + 1:
            labels[synset.definition.lower()].append(f"{synsets[path[depth]].word}-{path[depth]}")
    branches = defaultdict(list)
    for definition, (label, *others) in labels.items():
        if not others:
            branches[label].append(definition)
    return branches


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a folder for train.tsv and test.tsv")
    parser.add_argument("--nouns", type=Path, default=Path("/usr/share/wordnet/data.noun"))
    parser.add_argument("--classes", type=int, default=77)
    parser.add_argument("--depth", type=int, default=5, help='steps below "entity"')
    parser.add_argument("--most-rows", type=int, default=170, help="of a class")
    options = parser.parse_args()

    branches = branches_of(read_synsets(options.nouns), options.depth)
    draw = random.Random(1)
    parts: dict[str, list[str]] = {"train": [], "test": []}
    for label in sorted(branches, key=lambda label: -len(branches[label]))[: options.classes]:
        texts = draw.sample(branches[label], min(options.most_rows, len(branches[label])))
        for index, text in enumerate(texts):
            parts["test" if index < TEST_SHARE * len(texts) else "train"].append(f"{label}\t{text}\n")
    options.out.mkdir(parents=True, exist_ok=True)
    for part, lines in parts.items():
        draw.shuffle(lines)
        (options.out / f"{part}.tsv").write_text("label\ttext\n" + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
