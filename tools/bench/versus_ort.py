"""Times Standin against ONNX Runtime on the same weights, and prints a Markdown table.

Needs `cargo build --release` and `pip install -r tools/bench/requirements.txt`. Python only prepares
the models: `standin bench policy` calls both engines natively, in turn, on one thread.
"""

import argparse
import json
import logging
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnx
import onnx.utils
import onnxruntime
from onnxruntime.quantization import QuantType, quantize_dynamic

ENCODED_INPUTS = ["sight", "state", "hearing", "bearings"]
LSTM_FORMS = {"operator": [], "products": ["--no-lstm-operator"]}


def standin(binary: Path, *arguments: object) -> Any:
    library = next((Path(onnxruntime.__file__).parent / "capi").glob("*onnxruntime.[sd]*"))
    environment = {"ORT_DYLIB_PATH": str(library), **os.environ}
    command = [str(binary), *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout)


def cut_preprocessing(model: Path, into: Path) -> None:
    """Spares ONNX Runtime the scaling of its inputs, which Standin's time includes."""
    graph = onnx.load(model).graph
    memories = [port.name for port in graph.input if port.name != "observation"]
    onnx.utils.extract_model(model, into, ENCODED_INPUTS + memories, [port.name for port in graph.output])


def prepare(binary: Path, size: str, folder: Path) -> tuple[Path, dict[str, list[Path]]]:
    """Returns a policy and, for each precision, its models with both spellings of the LSTM."""
    policy = folder / "policy.standin"
    standin(binary, "bench", "policy", "--size", size, "--rounds", 1, "--save", policy)
    models: dict[str, list[Path]] = {"fp32": [], "int8": []}
    for form, flags in LSTM_FORMS.items():
        fp32, int8 = folder / f"{form}-fp32.onnx", folder / f"{form}-int8.onnx"
        standin(binary, "export", "onnx", policy, "-o", folder / "whole.onnx", *flags)
        cut_preprocessing(folder / "whole.onnx", fp32)
        # Its integer convolution is slower than its float one, and its AVX2 product saturates at 8 bits.
        quantize_dynamic(
            fp32,
            int8,
            op_types_to_quantize=["MatMul", "LSTM"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
        models["fp32"].append(fp32)
        models["int8"].append(int8)
    return policy, models


def race(binary: Path, policy: Path, models: dict[str, list[Path]], flags: list[object]) -> list[str]:
    """The table's cells for one run. ONNX Runtime gets the faster of its two spellings."""
    result = standin(binary, "bench", "policy", "--policy", policy, *flags, "--versus", *sum(models.values(), []))
    ours = result["median_us"]
    fp32, int8 = (min(result["versus_median_us"][str(path)] for path in paths) for paths in models.values())
    return [f"{ours:.0f}", f"{fp32:.0f}", f"{int8:.0f}", f"**{int8 / ours:.2f}**"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--standin", type=Path, default=Path(__file__).parents[2] / "target/release/standin")
    parser.add_argument("--sizes", default="ABCDEF")
    parser.add_argument("--batches", type=int, nargs="+", default=[1, 10, 64])
    parser.add_argument("--rounds", type=int, default=31)
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)

    print(f"Microseconds a step, against ONNX Runtime {onnxruntime.__version__}\n")
    columns = ["Standin", "ORT fp32", "ORT int8", "Times faster"]
    print("| Size | Bots | Cold: " + " | ".join(columns) + " | Warm: " + " | ".join(columns) + " |")
    print("|---" * 10 + "|")
    for size in arguments.sizes:
        with tempfile.TemporaryDirectory() as folder:
            policy, models = prepare(arguments.standin, size, Path(folder))
            for batch in arguments.batches:
                flags: list[object] = ["--batch", batch, "--rounds", arguments.rounds]
                cold, warm = (race(arguments.standin, policy, models, run) for run in ([*flags, "--cold"], flags))
                print("| " + " | ".join([size, str(batch), *cold, *warm]) + " |", flush=True)


if __name__ == "__main__":
    main()
