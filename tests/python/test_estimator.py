"""attune.Classifier among scikit-learn's tools."""

import pickle
import shutil
from decimal import Decimal
from pathlib import Path

import attune
import numpy as np
import pandas as pd
import pytest
from attune._worker import _shared
from conftest import TINY, cli, texts_about, write_tiny_encoder
from sklearn.base import clone, is_classifier
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, cross_val_score


def test_probabilities_follow_the_sorted_classes(network):
    assert list(network.classes_) == ["bad", "fine", "good"]
    assert list(network.predict(["so lovely", "awful"])) == ["good", "bad"]
    probabilities = network.predict_proba(["so lovely", "awful", ""])
    assert list(probabilities[:2].argmax(axis=1)) == [2, 0]
    assert np.allclose(probabilities.sum(axis=1), 1, rtol=0, atol=1e-12)
    assert network.predict_proba([]).shape == (0, 3)


def test_labels_keep_their_type_and_order_in_pandas(reviews, tmp_path):
    numbers = [{"good": 10, "bad": -1, "fine": 2}[label] for label in reviews[1]]
    table = pd.DataFrame({"text": reviews[0], "stars": numbers}, index=range(500, 320, -1))
    model = attune.Classifier(model="linear").fit(table.text, table.stars)
    assert model.predict(table[["text"]]).tolist() == numbers
    model.save(tmp_path / "stars.safetensors")
    assert attune.load(tmp_path / "stars.safetensors").score(table.text, table.stars) == 1


def test_a_score_does_not_depend_on_the_type_of_the_labels(reviews, tmp_path):
    texts = reviews[0]
    flags = np.array([label == "good" for label in reviews[1]])
    forms = [flags.astype(kind) for kind in (np.float32, np.float16, float, np.uint8, bool)]
    forms += [pd.Series(flags).astype(kind) for kind in ("Float32", "Int64", "boolean", "category")]
    forms += [[Decimal(int(flag)) for flag in flags], [str(flag).upper() for flag in flags]]
    for labels in forms:
        model = attune.Classifier(model="linear", threads=1).fit(texts, labels)
        model.save(tmp_path / "m.safetensors")
        for scored in model, attune.load(tmp_path / "m.safetensors"):
            assert [scored.score(texts, form) for form in forms] == [1] * len(forms)
            assert scored.score(texts, (~flags).astype(np.float32)) == 0


def test_a_blank_text_gets_no_class_and_is_not_scored(network):
    blanks = ["", " \t\n", "\u3000\u00a0", "#N/A"]
    assert network.predict(["lovely", *blanks]).tolist() == ["good", None, None, None, None]
    assert np.allclose(network.predict_proba(blanks), 1 / 3)
    assert network.explain(" ").label is None
    for label in network.classes_:
        assert network.score(["lovely", "lovely", ""], ["good", "bad", label]) == 0.5
    with pytest.raises(attune.InputError, match="nothing to score"):
        network.score([""], ["good"])
    for missing in None, np.nan, pd.NA:
        with pytest.raises(attune.InputError, match="Row 1 of X"):
            network.predict(["lovely", missing])

    sets = [["price"], ["price"], ["price", "speed"], ["speed"]] * 50
    several = attune.Classifier(model="linear").fit(texts_about(sets), sets)
    assert several.predict(["price", " "]).tolist() == [["price"], []]
    assert not several.predict_proba([" "]).any()


def test_an_unknown_keyword_is_refused_at_once_and_changes_nothing():
    model = attune.Classifier(epochs=2, random_state=1)
    with pytest.raises(attune.InputError, match='"epoch". Did you mean "epochs"'):
        model.set_params(epochs=5, epoch=3)
    assert model.get_params()["epochs"] == 2
    for keyword in "colour", "_file", "classes_", "fit", "lr_nothing":
        with pytest.raises(attune.InputError, match="no setting"):
            attune.Classifier(**{keyword: None})


def test_a_grid_search_runs_in_parallel_over_either_spelling_of_a_setting(reviews):
    grid = {"lr.classifier": [0.0, 0.03], "lambda_": [1]}
    model = attune.Classifier(**{**TINY, "epochs": 6}, blend=False, lr_embedding=0.03)
    search = GridSearchCV(model, grid, cv=2, n_jobs=2).fit(*reviews)
    assert search.best_params_["lr.classifier"] == 0.03
    assert search.best_estimator_.settings_["lambda_"] == 1
    assert is_classifier(model)
    linear = attune.Classifier(model="linear")
    assert min(cross_val_score(linear, *reviews, cv=2, scoring="roc_auc_ovr")) > 0.99


def test_the_setting_called_score_leaves_the_method_in_place(reviews):
    model = clone(attune.Classifier(model="linear", score="macro_f1")).fit(*reviews)
    assert model.get_params()["score"] == model.settings_["score"] == "macro_f1"
    assert model.score(*reviews) == 1


def test_a_clone_repeats_the_fit_and_a_pickle_outlives_its_source(network, reviews):
    twin = clone(network)
    with pytest.raises(NotFittedError):
        twin.predict(["lovely"])
    stored = pickle.dumps(twin.fit(*reviews))
    del twin
    expected = network.predict_proba(reviews[0])
    assert np.array_equal(pickle.loads(stored).predict_proba(reviews[0]), expected)


def test_several_labels_come_back_in_the_form_that_they_had():
    sets = [[], ["price"], ["speed"], ["price", "speed"]] * 50
    texts = texts_about(sets)
    model = attune.Classifier(model="linear").fit(texts, sets)
    assert model.predict(texts[:4]).tolist() == sets[:4]
    flags = pd.DataFrame(
        [[name in row for name in ("speed", "price")] for row in sets], columns=["speed", "price"]
    )
    model.fit(texts, flags)
    assert model.predict(texts[:4]).tolist() == [[0, 0], [0, 1], [1, 0], [1, 1]]
    assert model.score(texts, flags) == 1
    assert min(cross_val_score(model, texts, flags.to_numpy(), cv=2, scoring="f1_macro")) > 0.95


def test_a_loaded_model_keeps_its_settings_and_is_never_scored_on_misread_columns(tmp_path):
    sets = [[], ["price"], ["speed"], ["price", "speed"]] * 50
    texts = texts_about(sets)
    flags = pd.DataFrame({name: [name in row for row in sets] for name in ("speed", "price")})
    attune.Classifier(model="linear", seed=7).fit(texts, flags).save(tmp_path / "m.safetensors")
    loaded = attune.load(tmp_path / "m.safetensors")
    assert clone(loaded).fit(texts, flags).settings_["seed"] == 7
    assert loaded.score(texts, flags) == loaded.score(texts, [None, *sets[1:]]) == 1
    with pytest.raises(attune.InputError, match="Name the columns"):
        loaded.score(texts, flags.to_numpy())


def test_the_clone_of_a_first_edition_model_trains_in_todays_way(reviews):
    loaded = attune.load(Path(__file__).parents[1] / "cli/formats/release-0.1/fork/model.safetensors")
    assert loaded.settings_["edition"] == 1
    today = attune.Classifier(model="linear").fit(*reviews).settings_["edition"]
    assert clone(loaded).set_params(epochs=1).fit(*reviews).settings_["edition"] == today


def test_a_loaded_models_clone_finds_its_encoders_folder(reviews, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    ours, namesake = (write_tiny_encoder(tmp_path / f"{n}/final", seed=n) for n in (1, 2))
    words = tmp_path / "stop.txt"
    words.write_text("bap\n")
    model = attune.Classifier(model="pooled", encoder=ours, stopwords=words, epochs=1, threads=1)
    model.fit(*reviews, run=tmp_path / "run").save(tmp_path / "m.safetensors")
    clone(model).set_params(encoder=namesake).fit(*reviews)
    _shared.close()  # an earlier test's worker has that test's cache

    twin = clone(attune.load(tmp_path / "m.safetensors")).set_params(stopwords=words, threads=1)
    assert twin.encoder == str(ours)
    assert np.array_equal(twin.fit(*reviews).predict_proba(["okay"]), model.predict_proba(["okay"]))
    assert str(ours).encode() not in (tmp_path / "m.safetensors").read_bytes()

    shutil.rmtree(tmp_path / "cache")  # as on another computer
    of_run = clone(attune.load(tmp_path / "run"))
    assert of_run.encoder == str(ours)
    assert Path(of_run.stopwords).read_text() == "bap\n"
    with pytest.raises(attune.InputError, match="folder .*final is not there"):
        clone(attune.load(tmp_path / "m.safetensors")).fit(*reviews)


def test_a_model_is_not_saved_under_the_name_of_another_format(network, tmp_path):
    with pytest.raises(attune.InputError, match="End the name with .safetensors"):
        network.save(tmp_path / "m.pkl")


def test_a_saved_model_answers_alike_here_and_on_the_command_line(network, tmp_path):
    file = tmp_path / "模型.safetensors"
    network.save(file)
    text = "rather okay <b>$5"
    (answer,) = cli("predict", file, "--text", text, "--json")
    loaded = attune.load(file)
    file.unlink()
    assert loaded.predict([text])[0] == answer["label"]
    assert np.allclose(
        loaded.predict_proba([text])[0], [answer["probabilities"][y] for y in loaded.classes_]
    )


def test_an_explanation_has_a_weight_for_each_token_and_shows_text_as_text(network):
    explanation = network.explain("lovely <3 &")
    assert explanation.label == "good"
    assert list(explanation.attention) == ["α", "β", "α+β", "γ"]
    assert {len(row) for row in explanation.attention.values()} == {len(explanation.tokens)}
    assert explanation.tokens[np.argmax(explanation.attribution["leave_one_out"])] == "lovely"
    assert "<3" not in explanation._repr_html_()
    assert network.explain(["lovely", "awful"])._repr_html_().count("<section>") == 2


@pytest.mark.parametrize(
    ("settings", "texts", "labels", "cause"),
    [
        ({"epoch": 3}, ["a", "b"], [0, 1], '"epochs"'),
        ({"epsilon": -1}, ["a", "b"], [0, 1], "epsilon"),
        ({"encoder": "/no/such/folder"}, None, None, "/no/such/folder"),
        ({}, "a text", [0], r"\[text\]"),
        ({}, ["a", float("nan")], [0, 1], "Row 1 of X"),
        ({}, ["a", "b"], [0], "2 texts, but 1"),
        ({}, ["a", "b"], [0.5, 1.5], "fractions"),
        ({}, ["a", "b"], ["Yes", "yes"], "differ only in case"),
        ({}, ["a", "b"], list(np.float32([0.5, 1.5])), "fractions"),
        ({}, ["a", "b"], ["yes ", "no"], "stray spaces"),
        ({"epsilon_": 2}, None, None, "underscore"),
        ({}, ["a", "b"], ["x", "x"], "class"),
    ],
)
def test_bad_input_is_refused_with_its_cause(reviews, settings, texts, labels, cause):
    with pytest.raises(attune.InputError, match=cause):
        attune.Classifier(**settings).fit(texts or reviews[0], labels or reviews[1])
