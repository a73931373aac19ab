"""Prints the F1 of Attune's Chinese words against those of jieba without its HMM.

Usage: jieba_agreement.py MODEL FILE, where MODEL was trained with tokenizer=words.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import jieba

CHINESE = re.compile("[\u4e00-\u9fff]")


def spans(words: Iterable[str]) -> set[tuple[int, int]]:
    """Of the Chinese words, counted in Chinese characters, which normalising leaves in place."""
    found, start = set(), 0
    for word in words:
        if length := len(CHINESE.findall(word)):
            found.add((start, start + length))
            start += length
    return found


def main() -> None:
    program = Path(__file__).parents[2] / "build/bin/attune-cli"
    command = [str(program), "predict", *sys.argv[1:3], "--explain", "--json"]
    shared = both = 0
    for line in subprocess.run(command, check=True, capture_output=True).stdout.splitlines():
        answer = json.loads(line)
        if not answer["text_cut"]:
            ours = spans(answer["tokens"])
            theirs = spans(jieba.cut(answer["row"]["text"], HMM=False))
            shared += len(ours & theirs)
            both += len(ours) + len(theirs)
    print(f"{200 * shared / both:.1f}")


if __name__ == "__main__":
    main()
