"""`standin.torch` against the built-in trainer, and across processes."""

import json
import os
import socket
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import standin
from standin import Dataset, Policy, Practice, Recording, Source, StandinError, Trainer

torch = pytest.importorskip("torch")
events = pytest.importorskip("tensorboard.backend.event_processing.event_accumulator")
theirs = pytest.importorskip("standin.torch")

EVERYTHING = """
decisions_per_second = 10
mirror = true
previous_action = true
classes = ["foe"]
hearing = { directions = 4 }
sounds = [{ name = "shot" }]
bearings = [{ name = "goal" }, { name = "home", direction = false }]
velocity = { range = 9 }
features = [{ name = "cue" }, { name = "drift", range = [-1, 1], mirror = "flip" }]
aim = { yaws = [-5, 0, 5], pitches = [-2, 0, 2] }
buttons = [
    { name = "left", mirror = "right" }, { name = "right", mirror = "left" },
    { name = "jump" }, { name = "duck" }, { name = "fire" },
]
choices = [{ name = "gun", options = ["a", "b", "c"] }]
axes = [{ name = "lean", bins = 5, mirror = "flip" }, { name = "pace", range = [0, 3], bins = 3 }]

[sight]
yaws = [-9, -3, 0, 3, 9]
pitches = [-6, -2, 2, 6]
layers = [{ name = "world" }, { name = "foe", classes = ["foe"] }]
"""
SMALL = {"filters": 11, "before": [70, 9], "lstm": [12, 7], "after": [10], "batch": 5, "window": 8, "threads": 2}
SMALL_FLAGS = ["--before", 24, "--lstm", 12, "--after", 0, "--batch", 5, "--window", 8, "--epochs", 2, "--threads", 1]


@pytest.fixture(scope="module")
def varied(tmp_path_factory):
    """Every kind of sense and head, episodes shorter than a window, two sources, and partial overrides."""
    path, random = tmp_path_factory.mktemp("varied") / "varied.rec", np.random.default_rng(1)
    context = standin.Context(standin.Schema(EVERYTHING), sensing_delay_us=100_000)
    agent = context.create_agent(Source.SCRIPT, phase=0, aim_from_input=True, feeds_sight=True)
    with context.record(path) as recorder:
        agent.set_recorder(recorder)
        for length in random.integers(2, 60, 30):
            agent.reset()
            for step in range(length):
                cue, drift = random.random(), random.uniform(-1, 1)
                agent.set_control(Source.HUMAN if step % 17 > 13 else Source.SCRIPT)
                agent.set_pose(random.normal(size=3), velocity=random.normal(size=3))
                agent.set_features([cue, drift])
                agent.set_target("goal", random.normal(0, 9, 3))
                agent.set_target("home", random.normal(0, 9, 3))
                agent.feed_sight(
                    np.where(random.random(40) < np.repeat([0.9, 0.05], 20), random.uniform(1, 30, 40), -1)
                )
                agent.feed_hearing(random.uniform(1, 30, 4))
                buttons = {name for name in ("jump", "duck", "fire") if random.random() < cue}
                buttons.add("left" if drift < 0 else "right")
                axes = {"lean": drift, "pace": 3 * random.random()}
                action = standin.Action(6 * drift, random.normal(), buttons, {"gun": "abc"[int(3 * cue)]}, axes)
                if step % 17 in (7, 8, 9):
                    agent.set_control(Source.POLICY)
                    agent.set_override(action, [["aim", "left"], ["gun", "fire"], ["lean"]][step % 17 - 7])
                else:
                    agent.set_input(action)
                context.step(100_000)
            recorder.flush()
        agent.destroy()
    return path


@pytest.fixture(scope="module")
def arena(tmp_path_factory, command):
    folder = tmp_path_factory.mktemp("arena")
    rounds, path = folder / "rounds.rec", folder / "teacher.rec"
    command("arena", "teacher", "--against", "random", "--rounds", 300, "-o", rounds)
    # Defending against random players is long, and is won by standing still.
    command("filter", rounds, "--tag", "side=attack", "-o", path)
    return path


def launch(*arguments, processes=1, module="standin.torch"):
    launcher = []
    if processes > 1:
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = ["--master-addr", "127.0.0.1", "--master-port", free.getsockname()[1]]
        launcher = ["-m", "torch.distributed.run", "--nproc-per-node", processes, *address]
    line = [sys.executable, *launcher, "-m", module, *arguments, "--json"]
    environment = {**os.environ, "GLOO_SOCKET_IFNAME": "lo", "CUDA_VISIBLE_DEVICES": ""}
    return subprocess.run(list(map(str, line)), env=environment, capture_output=True, text=True, timeout=900)


def train(*arguments, **how):
    run = launch(*arguments, **how)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def weights_of(file, recording):
    dataset = Dataset(Trainer.from_policy(file, [Recording.load(recording)]))
    return dataset.weights()[: dataset.plan.parameters]


def worst_errors(trainer, updates):
    """Steps both trainers through the same batches, from the built-in one's weights each time."""
    dataset = Dataset(trainer)
    model = theirs.Model(dataset)
    memory, found = model.empty_memory(dataset.plan.lanes), []
    ends = np.cumsum([parameter.numel() for parameter in model.parameters()])[:-1]
    for update in range(updates):
        epoch, window = divmod(update, dataset.plan.windows)
        batch = theirs.Batch.of(dataset.read(epoch + 1, window))
        model.load_weights(Dataset(trainer).weights())
        model.zero_grad()
        outcome = model(batch, memory, dataset.schedule(update)[1])
        (outcome.objective / batch.counts.sum()).backward()
        memory = outcome.memory
        trainer.advance(1)
        loss, gradient = dataset.gradient_of(trainer)
        errors = abs(theirs.flatten(parameter.grad for parameter in model.parameters()) - gradient)
        layers = zip(np.split(errors, ends), np.split(abs(gradient), ends), strict=True)
        share = np.max([error.max() / own.max() for error, own in layers])
        found.append([abs(float(outcome.loss / batch.counts.sum()) - loss), errors.max(), share])
    losses, gradients, shares = np.array(found).T
    # Against each layer's own gradient, however small, only the usual batch can match: now and then
    # rounding puts a ReLU's input on the other side of zero.
    worst = np.array([losses.max(), gradients.max(), np.median(shares)])
    print("off by: loss {:.1e}, gradient {:.1e}, share of a layer's gradient {:.1e}".format(*worst))
    return worst


def test_losses_and_gradients_match_with_every_sense_and_head(varied):
    settings = {**SMALL, "dropout": 0, "validation_share": 0, "learn_from": [Source.SCRIPT]}
    trainer = Trainer([Recording.load(varied)], settings=settings)
    dataset = Dataset(trainer)
    assert {layer.kind for layer in dataset.layers} == set(standin.dataset.LayerKind)
    assert {head.kind for head in dataset.heads} == set(standin.dataset.HeadKind)
    assert dataset.schedule(319)[1] == pytest.approx(0.6 / 1.6) and not dataset.read(1, 2).counts.all()
    assert not dataset.read(1, 2).shown[dataset.read(1, 2).counts].all()
    assert (worst_errors(trainer, 320) < 1e-4).all()


def test_losses_and_gradients_match_at_size_a(arena):
    assert (worst_errors(Trainer([Recording.load(arena)], settings={"dropout": 0}), 2) < 1e-4).all()


@pytest.mark.parametrize(
    "senses",
    [
        "features = [{ name = 'cue' }]",
        "sight = { yaws = [-9, -3, 0, 3, 9], pitches = [-6, -2, 2, 6], layers = [{ name = 'world' }] }",
    ],
)
def test_a_bare_schema_and_network_match_too(varied, senses):
    schema = standin.Schema(f"decisions_per_second = 10\n{senses}\naim = {{ yaws = [-5, 0, 5] }}")
    settings = {**SMALL, "lstm": [], "after": [], "dropout": 0}
    assert (worst_errors(Trainer([Recording.load(varied)], schema=schema, settings=settings), 3) < 1e-4).all()


def test_without_dropout_both_trainers_reach_the_same_policy(varied):
    recording = Recording.load(varied)
    trainer = Trainer([recording], settings={**SMALL, "dropout": 0, "epochs": 2})
    training = theirs.Training(Dataset(trainer), readers=2)
    assert len(list(training.run())) == 2 * training.plan.windows
    own, other = trainer.finish(), Policy(training.policy_file())
    done = trainer.advance()
    assert training.history[-1] == pytest.approx((2, done.train_nll, done.val_nll), abs=1e-4)
    # Adam magnifies the rounding of a gradient near zero, so a few weights drift.
    assert abs(weights_of(training.policy_file(), varied) - weights_of(trainer.policy_file(), varied)).mean() < 1e-5
    assert replace(other.score([recording]), nll=0) == replace(own.score([recording]), nll=0)
    assert other.sensing_delay_us == own.sensing_delay_us == 100_000


def test_it_stops_when_it_no_longer_improves(varied):
    settings = {**SMALL, "learning_rate": 0.1, "patience": 1, "epochs": 30}
    training = theirs.Training(Dataset(Trainer([Recording.load(varied)], settings=settings)))
    files = {len(training.history): training.policy_file() for _ in training.run()}
    assert training.best.number == len(training.history) - 1 < training.plan.epochs - 1
    assert files[len(training.history)] == files[training.best.number]


def test_two_processes_match_one_and_go_on_from_its_checkpoint(varied, tmp_path):
    paths = [tmp_path / f"{name}.standin" for name in ("one", "two", "resumed")]
    one = train(varied, *SMALL_FLAGS, "-o", paths[0])
    two = train(varied, *SMALL_FLAGS, "-o", paths[1], "--checkpoint-seconds", 0, processes=2)
    assert (one["processes"], two["processes"]) == (1, 2) and two["val_nll"] == pytest.approx(one["val_nll"], abs=1e-4)

    settings = {"before": [24], "lstm": [12], "after": [], "batch": 5, "window": 8, "epochs": 2}
    stopped = theirs.Training(Dataset(Trainer([Recording.load(varied)], settings=settings)))
    next(nll for nll in stopped.run() if stopped.updates == stopped.plan.windows + 3)
    (tmp_path / "resumed.standin.torch-checkpoint").write_bytes(stopped.checkpoint())
    refused = launch(varied, *SMALL_FLAGS, "-o", paths[2], "--resume", "--seed", 1)
    assert refused.returncode == 1 and "other recordings or settings" in refused.stderr
    resumed = launch(varied, *SMALL_FLAGS, "-o", paths[2], "--resume", processes=2)
    assert "epoch 2" in resumed.stderr and "epoch 1" not in resumed.stderr

    wanted, *others = (weights_of(path.read_bytes(), varied) for path in paths)
    print("weights are off by", [abs(other - wanted).max() for other in others])
    assert all(abs(other - wanted).max() < 1e-4 for other in others)
    assert sorted(tmp_path.iterdir()) == sorted(paths)


def test_a_policy_from_two_processes_plays_and_either_trainer_takes_it_further(arena, command, tmp_path):
    first, second, third = (tmp_path / f"{number}.standin" for number in range(3))
    found = train(arena, "--epochs", 10, "-o", first, "--tensorboard", tmp_path / "logs", processes=2)
    assert found["nll"] == pytest.approx(found["val_nll"], abs=0.02) and found["nll"] < 0.7 * found["marginal_nll"]
    logs = events.EventAccumulator(str(tmp_path / "logs")).Reload()
    assert min(event.value for event in logs.Scalars("epoch/val_nll")) == pytest.approx(found["val_nll"])
    played = command("arena", first, "--against", "random", "--rounds", 40)
    print(found, played)
    assert played["win_rate"] >= command("arena", "random", "--rounds", 40)["win_rate"] + 0.1

    gently = ["--epochs", 1, "--learning-rate", 1e-5]
    ours = command("train", arena, "--from", first, *gently, "-o", second)
    again = train(arena, "--from", second, *gently, "-o", third)
    assert [ours["val_nll"], again["val_nll"]] == pytest.approx([found["val_nll"]] * 2, abs=0.05)


def test_bad_input_gets_a_plain_error(varied, tmp_path):
    output = ["-o", tmp_path / "bot.standin"]
    for flags, words in [
        ([tmp_path, *output], "holds no .rec files"),
        ([varied, "-o", varied], "is also an input"),
        ([varied, *output, "--device", "cuda"], "finds 0 GPUs"),
    ]:
        run = launch(*flags)
        assert run.returncode == 1 and words in run.stderr and "Traceback" not in run.stderr
    training = theirs.Training(Dataset(Trainer([Recording.load(varied)], settings=SMALL)))
    for damaged in (b"", b"nonsense", training.checkpoint()[:-99]):
        with pytest.raises(StandinError, match="damaged"):
            training.restore(damaged)
    with pytest.raises(StandinError, match="leaves nothing"):
        theirs.Cluster(size=6).share(5)
    training.model.load_weights(training.dataset.weights() * np.nan)
    with pytest.raises(StandinError, match="diverged"):
        next(training.run())


def play(policy, path, seed):
    """Under a temperature, a mask and an override in turn, with a reward for following the cue."""
    context, random = standin.Context(policy.schema, sensing_delay_us=100_000), np.random.default_rng(seed)
    agent = context.create_agent(seed=seed, phase=0, feeds_sight=True)
    agent.set_policy(policy)
    agent.set_handicap(standin.Handicap(temperature=0.8))
    with context.record(path, overwrite=True) as recorder:
        agent.set_recorder(recorder)
        for episode, length in enumerate(random.integers(2, 60, 70)):
            agent.reset()
            agent.set_mask(["duck"] * (episode % 3 == 1), {"gun": ["b"]} if episode % 2 else {})
            agent.set_override(standin.Action(axes={"lean": 0.3}), ["lean", "jump"] * (episode % 5 == 1))
            for _ in range(length):
                agent.set_features([cue := random.random(), 0])
                agent.feed_sight(random.uniform(1, 30, 40))
                context.step(100_000)
                if ("fire" in agent.action().buttons) == (cue > 0.5):
                    agent.record_event("hit")
            recorder.flush()
        agent.destroy()
    return Recording.load(path)


@pytest.fixture(scope="module")
def clone(varied):
    trainer = Trainer([Recording.load(varied)], settings={**SMALL, "epochs": 3})
    assert trainer.finish().has_hand
    return trainer.policy_file()


def test_the_gradients_of_practice_match_with_every_kind_of_head(clone, tmp_path):
    practice, worst = Practice(clone, "hit", likeness=0.3, max_kl=1), []
    for seed in range(12):
        practice.begin_round([play(practice.policy(), tmp_path / "play.rec", seed)])
        dataset = Dataset(practice)
        objective, lanes = theirs.Objective(dataset), range(dataset.plan.lanes)
        memory = objective.model.empty_memory(len(lanes))
        for update in range(dataset.plan.epochs * dataset.plan.windows):
            objective.model.load_weights(Dataset(practice).weights())
            objective.model.zero_grad()
            loss, _, memory = objective(update % dataset.plan.windows, lanes, memory)
            (loss / (len(lanes) * dataset.plan.window)).backward()
            practice.advance(1)
            gradient = practice.gradient()
            errors = theirs.flatten(weight.grad for weight in objective.model.parameters()) - gradient
            worst.append(abs(errors).max() / abs(gradient).max())
        assert practice.advance(10**9)
    print(f"off by {np.median(worst):.1e} of the largest gradient, and at most {max(worst):.1e}, in {len(worst)}")
    # Now and then, rounding puts a step on the other side of the clip.
    assert len(worst) > 50 and np.quantile(worst, 0.9) < 1e-4 and practice.rounds()[-1].distance > 0.001


def test_two_processes_practise_as_the_command_does_and_each_goes_on_from_the_other(clone, command, varied, tmp_path):
    start, ours, other, games = (tmp_path / name for name in ("clone.standin", "a.standin", "b.standin", "games"))
    start.write_bytes(clone)
    games.mkdir()
    flags, how = [start, games, "--reward", "hit=1", "--threads", 1, "-o"], {"module": "standin.torch.practise"}
    for number in (1, 2):
        player = ours.read_bytes() if ours.exists() else clone
        other.write_bytes(player)
        for game in range(3):
            play(Policy(player), games / f"{game}.rec", 10 * number + game)
        own, found = command("practise", *flags, ours), train(*flags, other, processes=2, **how)
        assert (found["rounds"], found["processes"], found["reward"]) == (number, 2, own["reward"])
        before, wanted, reached = (weights_of(it, varied) for it in (player, ours.read_bytes(), other.read_bytes()))
        assert abs(reached - wanted).mean() < 0.01 * abs(wanted - before).mean()
        ours.write_bytes(other.read_bytes())
    assert "played round 2" in launch(*flags, other, **how).stderr
    assert "also an input" in launch(*flags, start, **how).stderr
