"""Compares token ids, and ten steps of the preset fine-tune, with the library transformers.

Usage: transformers_oracle.py ATTUNE_CLI LABELLED_TSV ENCODER_FOLDER...
The ids are compared for each folder, and the steps for the first.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import torch
import transformers
from safetensors.torch import load_file

STEPS = 10
RATE = 3e-5
ODD_TEXTS = ["COVID-19 is  over,yyds! [E1] 绝绝子", "Naïve café ½ 😀\tI'LL don't", "ＡＢＣ１２３ x²"]


def prefix_of(folder: Path) -> str:
    return "query: " if "e5-" in folder.name else ""


def compare_ids(cli: str, texts: list[str], folder: Path) -> None:
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    with tempfile.TemporaryDirectory() as work:
        file = Path(work) / "texts.jsonl"
        file.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
        command = [cli, "encode", file, "--encoder", folder, "--json", "--set", "encoder_layers=1"]
        lines = subprocess.check_output(list(map(str, command)), text=True).splitlines()
    same = sum(
        json.loads(line)["ids"] == tokenizer(prefix_of(folder) + text)["input_ids"]
        for text, line in zip(texts, lines, strict=True)
    )
    print(f"{folder.name}: the same ids for {same} of {len(texts)} texts")


def attune_run(cli: str, folder: Path, run: Path, *settings: str) -> list[float]:
    command = [cli, "train", "--preset", "fine-tune", "--encoder", folder, "--out", run]
    command += ["--train", run.parent / "train.tsv", "--valid", run.parent / "valid.tsv"]
    for setting in ("test_share=0", "dropout=0", "embedding_dropout=0", *settings):
        command += ["--set", setting]
    subprocess.run(list(map(str, command)), check=True, capture_output=True)
    events = map(json.loads, (run / "events.jsonl").read_text().splitlines())
    return [event["values"]["clean"] for event in events if event["type"] == "step"]


def compare_steps(cli: str, rows: list[list[str]], folder: Path) -> None:
    """An epoch is one batch, so the order of the rows does not matter."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        for file, part in (("train.tsv", rows[:32]), ("valid.tsv", rows[32:36])):
            (work / file).write_text("label\ttext\n" + "".join("\t".join(r) + "\n" for r in part))
        ours = attune_run(cli, folder, work / "run", f"epochs={STEPS}")
        attune_run(cli, folder, work / "first", "epochs=1", "lr.classifier=0", "lr.encoder=0")
        first = load_file(work / "first/model.safetensors")
    classes = sorted({label for label, _ in rows})
    labels = torch.tensor([classes.index(label) for label, _ in rows[:32]])
    batch = transformers.AutoTokenizer.from_pretrained(folder)(
        [prefix_of(folder) + text for _, text in rows[:32]], padding=True, return_tensors="pt"
    )
    encoder = transformers.AutoModel.from_pretrained(folder, dtype=torch.float32).eval()
    head = [first[f"network/output.{part}"].requires_grad_() for part in ("weight", "bias")]
    weights = [*encoder.parameters(), *head]
    optimizer = torch.optim.Adam(weights, RATE)
    # As in Attune, the embedding of a piece that fewer than three texts have does not learn.
    words = encoder.get_input_embeddings().weight
    texts_with = torch.zeros(32, len(words)).scatter_(1, batch["input_ids"], 1).sum(0)
    words.register_hook(lambda gradient: gradient * (texts_with >= 3).unsqueeze(1))
    theirs = []
    for step in range(STEPS):
        optimizer.param_groups[0]["lr"] = RATE * (STEPS - step) / STEPS
        logits = torch.nn.functional.linear(encoder(**batch).last_hidden_state[:, 0], *head)
        loss = torch.nn.functional.cross_entropy(logits, labels)
        theirs.append(loss.item())
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(weights, 1)
        optimizer.step()
    gap = max(abs(one - other) for one, other in zip(ours, theirs, strict=True))
    print(f"The loss goes from {ours[0]:.4f} to {ours[-1]:.4f}, and differs by at most {gap:.1e}")


def main() -> None:
    cli, table, *folders = sys.argv[1:]
    rows = [line.split("\t") for line in Path(table).read_text().splitlines()[1:301]]
    for folder in folders:
        compare_ids(cli, [text for _, text in rows] + ODD_TEXTS, Path(folder))
    compare_steps(cli, rows, Path(folders[0]))


if __name__ == "__main__":
    main()
