"""attune-cli predict as another program's partner."""

import json
import select
import subprocess

from attune._worker import program


def test_json_lines_on_standard_input_are_answered_line_by_line(network, tmp_path):
    network.save(tmp_path / "m.safetensors")
    command = [program(), "predict", tmp_path / "m.safetensors", "-", "--format", "jsonl", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for row, label in [
            ({"id": 1, "text": "lovely"}, "good"),
            ({"id": 2, "text": "awful", "late": "key"}, "bad"),
        ]:
            process.stdin.write(json.dumps(row).encode() + b"\n")
            process.stdin.flush()
            assert select.select([process.stdout], [], [], 120)[0]
            answer = json.loads(process.stdout.readline())
            assert (answer["label"], answer["row"]) == (label, row)
    assert process.returncode == 0
