"""A goal for review, from training to every place that marks answers."""

import json
import random
import subprocess

import attune
import pytest
from attune._worker import program
from conftest import cli, texts_about
from serving import Server


def noisy_rows(count, seed):
    """Half of the texts give their class away, and the others say nothing."""
    draw = random.Random(seed)
    labels = [draw.choice(["good", "bad"]) for _ in range(count)]
    clear = {"good": "lovely", "bad": "awful"}
    words = [[clear[y] if draw.random() < 0.5 else "okay"] for y in labels]
    return texts_about(words, seed), labels


def written(file, rows):
    file.write_text("label\ttext\n" + "".join(f"{y}\t{x}\n" for x, y in zip(*rows, strict=True)))
    return file


def failure(*arguments):
    done = subprocess.run([program(), *map(str, arguments)], capture_output=True, text=True)
    return done.returncode, done.stderr


@pytest.fixture
def training(tmp_path):
    rows = written(tmp_path / "train.tsv", noisy_rows(4000, 1))
    return ["train", "--train", rows, "--model", "linear", "--out", tmp_path / "run"]


def test_predict_the_server_and_python_follow_the_goal(training, tmp_path):
    policy = cli(*training, "--precision-goal", "96%", "--json")[0]["review_policy"]
    assert policy["tested"] and policy["precision"]["high"] > 0.96
    assert policy["answered"]["low"] < policy["answered"]["value"] < 0.8
    texts, labels = noisy_rows(4000, 2)
    file = written(tmp_path / "new.tsv", (texts, labels))
    answers = cli("predict", tmp_path / "run", file, "--json")
    marked = [one["needs_review"] for one in answers]
    assert marked == [max(one["probabilities"].values()) < policy["threshold"] for one in answers]
    kept = [one["label"] == one["row"]["label"] for one in answers if not one["needs_review"]]
    assert sum(kept) >= 0.96 * len(kept) > 1500

    model = attune.load(tmp_path / "run")
    model.save(tmp_path / "m.safetensors")
    assert model.needs_review([*texts, " "]).tolist() == [*marked, True]
    with Server(tmp_path / "m.safetensors") as server:
        served = server.ask("/classify", {"texts": texts[:250]})[1]["answers"]
        assert [one["needs_review"] for one in served] == marked[:250]
        assert server.ask("/info")[1]["review_policy"] == policy
    overruled = cli("predict", tmp_path / "run", file, "--review-below", "0", "--json")
    assert not any(one["needs_review"] for one in overruled)


def test_a_saved_model_gets_a_goal_from_other_rows_or_a_refusal(training, tmp_path):
    cli(*training, "--json")
    rows = written(tmp_path / "new.tsv", noisy_rows(400, 2))
    setting = ["thresholds", tmp_path / "run", rows, "--out", tmp_path / "m.safetensors"]
    status, said = failure(*setting, "--precision-goal", "0.999")
    assert (status, "Ask for 9" in said) == (1, True)
    assert not (tmp_path / "m.safetensors").exists()
    assert failure(*setting, "--precision-goal", "98")[0] == 2
    trained = failure("thresholds", tmp_path / "run", training[2], "--precision-goal", "0.9")[1]
    assert "trained on" in trained
    policy = cli(*setting, "--precision-goal", "0.95", "--json")[0]["review_policy"]
    assert (policy["chosen_on"], policy["tested"]) == (400, False)
    assert cli("thresholds", tmp_path / "m.safetensors", "--json")[0]["review_policy"] == policy


def test_training_refuses_too_few_rows_and_trusts_nothing_after_an_unmet_goal(training, tmp_path):
    status, said = failure(*training, "--precision-goal", "0.999")
    assert (status, "at least 2995 validation rows" in said) == (2, True)
    assert not (tmp_path / "run").exists()
    status, said = failure(*training, "--precision-goal", "0.99")
    assert (status, "every answer for review" in said) == (1, True)
    assert cli("predict", tmp_path / "run", "--text", "lovely", "--json")[0]["needs_review"]
    with pytest.warns(attune.AttuneWarning, match="do not support a goal of 99%"):
        attune.Classifier(model="linear", precision_goal=0.99).fit(*noisy_rows(4000, 1))


def test_with_several_labels_a_marked_answer_names_a_label_to_look_at(tmp_path):
    texts, labels = noisy_rows(3000, 1)
    sets = [[y, "bap"] if "bap" in x else [y] for x, y in zip(texts, labels, strict=True)]
    model = attune.Classifier(model="linear", precision_goal=0.93).fit(texts, sets)
    model.save(tmp_path / "m.safetensors")
    file = tmp_path / "new.jsonl"
    file.write_text("".join(json.dumps({"text": x}) + "\n" for x in noisy_rows(100, 2)[0]))
    answers = cli("predict", tmp_path / "m.safetensors", file, "--json")
    assert {(one["needs_review"], bool(one["review_labels"])) for one in answers} == {
        (True, True),
        (False, False),
    }
    assert (
        "policy does not hold"
        in failure("predict", tmp_path / "m.safetensors", file, "--threshold", "0.9")[1]
    )
