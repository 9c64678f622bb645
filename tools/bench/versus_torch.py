"""Times the built-in trainer against PyTorch on the same network, batches and cores, and prints a Markdown table.

Needs `cargo build --release` and `pip install './bindings/python[torch]'`. They take turns, a few batches each.
"""

import itertools
import os
import statistics
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import racing
import torch

from standin import Dataset, Recording, Trainer
from standin.torch import Batch, Training

READY_BATCHES = 16
EPOCHS = 1000


def from_recordings(training: Training) -> racing.Contestant:
    batches = training.run()

    def learn() -> int:
        next(batches)
        return training.steps_trained

    return learn


def from_tensors(training: Training) -> racing.Contestant:
    """PyTorch at its best: nothing to unpack, and no memory to clear, which would lengthen its LSTM's window."""
    windows = (training.dataset.read(1, index) for index in range(min(READY_BATCHES, training.plan.windows - 1)))
    batches = itertools.cycle([Batch.of(replace(window, fresh=window.fresh & False)) for window in windows])

    def learn() -> int:
        training.learn(next(batches))
        return training.steps_trained

    return learn


def main() -> None:
    parser = racing.parser(__doc__)
    parser.add_argument("--recording", type=Path, help="[default: 60 rounds of the arena's teacher]")
    parser.add_argument("--sizes", default="A")
    parser.add_argument("--batches", type=int, nargs="+", default=[12, 64])
    parser.add_argument("--threads", type=int, nargs="+", default=sorted({1, os.cpu_count() or 1}))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = arguments.recording or Path(folder) / "teacher.rec"
        if not arguments.recording:
            command = [arguments.standin, "arena", "teacher", "--rounds", "60", "-o", path]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        recording = Recording.load(path)
    torch.set_flush_denormal(True)

    print(f"Steps a second, against PyTorch {torch.__version__}\n")
    print("| Size | Batch | Threads | Standin | PyTorch | Times faster | PyTorch, from ready tensors | Times faster |")
    print("|---" * 8 + "|")
    for size, batch, threads in itertools.product(arguments.sizes, arguments.batches, arguments.threads):
        torch.set_num_threads(threads)
        trainer = Trainer(
            [recording],
            size=size,
            settings={"batch": batch, "threads": threads, "epochs": EPOCHS, "validation_share": 0},
        )
        dataset = Dataset(trainer)
        contestants = [racing.built_in(trainer), from_recordings(Training(dataset)), from_tensors(Training(dataset))]
        ours, *others = racing.race(contestants, arguments)
        cells = [size, str(batch), str(threads), f"{statistics.median(ours):,.0f}"]
        for theirs in others:
            cells += [f"{statistics.median(theirs):,.0f}", f"**{racing.ratio(ours, theirs):.2f}**"]
        print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
