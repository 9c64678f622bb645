"""`python -m standin.torch.practise`, alone or under `torchrun`: one round, as `standin practise` makes it."""

import argparse
import json
import sys
from dataclasses import asdict
from pathlib import Path

import torch

from .._library import StandinError, call
from ..policy import Policy
from ..practice import Practice
from . import options as flags
from .cluster import Cluster
from .rounds import learn_round


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m standin.torch.practise", description="Learns a round of practice.")
    add = parser.add_argument
    add("start", type=Path, metavar="CLONE", help="the policy to stay close to")
    add("recordings", nargs="+", type=Path, metavar="REC", help="the bot's own play, or folders of it")
    add("-o", "--output", type=Path, required=True, metavar="OUT.standin", help="practice goes on from it")
    add("--device", choices=["cpu", "cuda"], help="[default: a GPU if there is one]")
    add("--json", action="store_true", help="print the results as one JSON object")
    add = parser.add_argument_group("as in `standin practise --help`").add_argument
    add("--reward", action="append", metavar="EVENT=WEIGHT,...")
    for name in ("likeness", "half-life", "max-kl"):
        add("--" + name, type=float, metavar="X")
    add("--seed", type=int, default=0, metavar="N")
    add("--threads", type=flags.positive, default=torch.get_num_threads(), metavar="N")
    parser.set_defaults(val=[], schema=None)
    return parser.parse_args()


def learn(options: argparse.Namespace, cluster: Cluster) -> Practice:
    """Only the leader's machine needs to have the two policies."""
    files = None
    if cluster.leads:
        flags.check_output(options)
        files = options.start.read_bytes(), options.output.read_bytes() if options.output.exists() else None
    clone, kept = cluster.from_leader(files) or (b"", None)
    settings = {"likeness": options.likeness, "half_life_seconds": options.half_life, "max_kl": options.max_kl}
    rewards = ",".join(options.reward or ["reward"])
    practice = Practice(clone, rewards, seed=options.seed, threads=options.threads, **settings)
    try:
        if kept is not None and Policy(kept).fingerprint != practice.policy().fingerprint:
            practice.resume(kept)
    except StandinError as cause:
        raise StandinError(f"cannot go on from {options.output}; remove it to start again: {cause}") from None
    learn_round(practice, flags.load(options.recordings), cluster)
    return practice


def main() -> None:
    options = parse()
    torch.set_flush_denormal(True)
    torch.set_num_threads(options.threads)
    try:
        with Cluster.join(options.device and options.device == "cuda") as cluster:
            practice = learn(options, cluster)
        if not cluster.leads:
            return
        call("write_file", options.output, file := practice.save(), len(file))
    except (StandinError, OSError) as cause:
        sys.exit(f"error: {cause}")
    for warning in practice.warnings():
        print(f"warning: {warning}", file=sys.stderr)
    figures = {"rounds": practice.round_count, **asdict(practice.rounds()[-1]), "processes": cluster.size}
    print(json.dumps(figures) if options.json else "\n".join(f"{key}: {value}" for key, value in figures.items()))


if __name__ == "__main__":
    main()
