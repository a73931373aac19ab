"""Steering, runs, interrupts, and living beside other libraries."""

import importlib.util
import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import attune
import nbclient
import nbformat
import pytest
from attune._private_files import PrivateFolder
from attune._worker import _shared, program
from conftest import FILLERS, TINY, cli

ROOT = Path(__file__).resolve().parents[2]


def python(code):
    return subprocess.run(
        [sys.executable, "-B", "-c", code], capture_output=True, text=True, check=True
    ).stdout


def test_a_callback_steers_a_run_that_others_see_live_and_can_replay(reviews, tmp_path):
    seen = []

    def steer(step):
        seen.append(step.step)
        if step.step == 3:
            step.set(epsilon=2, lr_classifier=0.01)
            with pytest.raises(attune.InputError, match="hidden_dim"):
                step.set(hidden_dim=9)
            (listed,) = cli("runs", "--json")
            assert listed["state"] == "running"
        if step.step == 7:
            step.stop()

    model = attune.Classifier(**TINY).fit(*reviews, callback=steer, run=True)
    assert seen == list(range(1, 8))
    (again,) = cli("replay", model.run_, "--out", tmp_path / "again", "--json")
    assert {"step": 3, "key": "epsilon", "value": 2.0} in again["changes"]
    expected = model.predict_proba(reviews[0])
    assert (attune.load(tmp_path / "again").predict_proba(reviews[0]) == expected).all()


def test_a_change_with_a_control_gets_a_verdict_and_can_be_taken_back(reviews):
    verdicts = []

    def steer(step):
        if step.step == 1:
            step.set(epsilon=2, control="on")
        if step.verdict and not verdicts:
            verdicts.append(step.verdict)
            step.set(control="take_back")

    steered = attune.Classifier(**{**TINY, "epochs": 3}).fit(*reviews, callback=steer)
    plain = attune.Classifier(**{**TINY, "epochs": 3}).fit(*reviews)
    assert verdicts[0].sentence.startswith("ε 0.5 → 2: accuracy")
    difference, low, high = verdicts[0].differences["accuracy"]
    assert low < difference < high
    assert (steered.predict_proba(reviews[0]) == plain.predict_proba(reviews[0])).all()


def test_ctrl_c_leaves_a_run_that_resumes_and_other_threads_ran_meanwhile(reviews, tmp_path):
    run = tmp_path / "run"

    def interrupt_once_training():
        while not (run / "checkpoint.safetensors").exists():
            threading.Event().wait(0.01)
        os.kill(os.getpid(), signal.SIGINT)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt_once_training, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        attune.Classifier(**TINY, until_stopped=True).fit(*reviews, run=run)
    signal.signal(signal.SIGINT, previous)
    assert json.loads((run / "summary.json").read_text())["state"] == "interrupted"
    forked = cli(
        "fork",
        run,
        "--out",
        tmp_path / "on",
        "--set",
        "until_stopped=false",
        "--set",
        "epochs=999",
        "--json",
    )
    assert forked[0]["state"] == "finished"


def test_the_files_of_a_killed_process_are_removed_and_those_of_a_living_one_stay():
    abandoned = python(
        "import os; from attune._private_files import PrivateFolder; folder = PrivateFolder();"
        "print(folder.path, flush=True); os._exit(0)"
    ).strip()
    living = PrivateFolder()
    for folder in (abandoned, living.path):
        os.utime(folder, (0, 0))
    PrivateFolder()
    assert (Path(abandoned).exists(), living.path.exists()) == (False, True)


def test_threads_share_one_worker_and_a_fork_starts_its_own(network, reviews):
    def ask(text):
        return network.predict([text])[0], _shared._worker.process.pid

    with ThreadPoolExecutor(8) as pool:
        labels, workers = zip(*pool.map(ask, reviews[0][:40]), strict=True)
    assert list(labels) == network.predict(reviews[0][:40]).tolist()
    assert len(set(workers)) == 1
    if (child := os.fork()) == 0:
        label, worker = ask(reviews[0][0])
        os._exit(0 if label == labels[0] and worker != workers[0] else 1)
    assert os.waitpid(child, 0)[1] == 0
    assert ask(reviews[0][0]) == (labels[0], workers[0])


def test_a_call_can_time_out_and_the_model_answers_again(network):
    with pytest.raises(TimeoutError, match=r"within 0\.2 s"):
        network.explain([" ".join(FILLERS * 4)] * 5000, timeout=0.2)
    assert network.predict(["lovely"], timeout=120).tolist() == ["good"]
    with pytest.raises(attune.InputError, match="timeout"):
        network.predict(["lovely"], timeout=0)


def test_a_cleaned_temporary_folder_does_not_break_a_model(network):
    model = pickle.loads(pickle.dumps(network))
    for use in (lambda: model, lambda: pickle.loads(pickle.dumps(model))):
        shutil.rmtree(model._file.path.parent)
        _shared.close()
        assert use().predict(["lovely"]).tolist() == ["good"]


def test_a_callbacks_error_is_the_fits(reviews):
    with pytest.raises(ZeroDivisionError):
        attune.Classifier(**TINY).fit(*reviews, callback=lambda step: 1 / 0)


def test_warnings_and_the_bar_reach_the_caller(reviews, capsys):
    texts, labels = reviews
    with pytest.warns(attune.AttuneWarning, match="repeat"):
        attune.Classifier(**TINY, progress=True).fit(texts + texts[:9], labels + labels[:9])
    assert "%|" in capsys.readouterr().err


def test_importing_changes_nothing_in_the_process():
    assert "True" in python("""
import os, signal, warnings
def state():
    handlers = [signal.getsignal(number) for number in signal.valid_signals()]
    libraries = {line.split()[-1] for line in open("/proc/self/maps") if ".so" in line and "lib-dynload" not in line}
    return dict(os.environ), handlers, list(warnings.filters), os.listdir("/proc/self/task"), libraries
before = state()
import attune
print(state() == before)
""")


@pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="PyTorch is not installed")
@pytest.mark.parametrize("imports", ["torch, attune", "attune; attune.Classifier; import torch"])
def test_pytorch_works_beside_it_in_either_order(imports, network, tmp_path):
    network.save(tmp_path / "m.safetensors")
    printed = python(f"""import {imports}
print(attune.load({str(tmp_path / "m.safetensors")!r}).predict(["lovely"])[0], torch.ones(3).sum().item())""")
    assert printed.split() == ["good", "3.0"]


def test_the_stub_names_every_setting():
    settings = subprocess.check_output([program(), "settings", "--json"])
    written = subprocess.check_output(
        [sys.executable, ROOT / "scripts/python-keywords"], input=settings
    )
    assert (Path(attune.__file__).parent / "_keywords.pyi").read_bytes() == written


def test_the_notebook_runs_and_ends_in_a_heatmap():
    file = ROOT / "docs/examples/attune.ipynb"
    notebook = nbformat.read(file, as_version=4)
    nbclient.execute(notebook, cwd=str(file.parent), timeout=600)
    assert "α+β" in notebook.cells[-1].outputs[-1]["data"]["text/html"]
