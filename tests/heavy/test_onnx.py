"""Imported graphs, played through the agent calls, against Python's onnxruntime."""

import subprocess

import numpy as np
import pytest
from conftest import ROOT, outside_data

import standin
from standin import Context, Handicap, Policy, Schema, StandinError, import_onnx

onnx = pytest.importorskip("onnx")
onnxruntime = pytest.importorskip("onnxruntime")
standin.load_onnx_runtime()


def model(text):
    return onnx.parser.parse_model('<ir_version: 8, opset_import: ["": 17]>' + text).SerializeToString()


def bots(policy, count=1, schema=None, temperature=1.0):
    context = Context(schema or policy.schema)
    agents = [context.create_agent(seed=seed, phase=0) for seed in range(count)]
    for agent in agents:
        agent.set_policy(policy)
        agent.set_handicap(Handicap(temperature=temperature))
    return context, agents


def step(context):
    context.step(round(1e6 / context.schema.decisions_per_second))


def reference(path, names):
    """The file as it came, with the inner values that we read as outputs too."""
    graph = onnx.load(path)
    declared = {output.name for output in graph.graph.output}
    graph.graph.output.extend(onnx.ValueInfoProto(name=name) for name in set(names) - declared)
    return onnxruntime.InferenceSession(graph.SerializeToString())


def largest_difference(command, path, folder, steps=100):
    """Three agents share each of our runs, one with masks and one that is reset. The reference runs each alone."""
    command("import", "onnx", path, "-o", folder / "bot.standin")
    mapping = command("inspect", folder / "bot.standin")["mapping"]
    names = {part[key] for part in mapping["actions"] for key in ("output", "deviation") if key in part}
    states = {port["name"]: port["source"] for port in mapping["inputs"] if port["from"] == "state"}
    names |= set(states.values())
    session, (context, agents) = reference(path, names), bots(Policy.load(folder / "bot.standin"), 3)
    shapes = {port.name: [size if isinstance(size, int) else 1 for size in port.shape] for port in session.get_inputs()}
    schema, random, worst = context.schema, np.random.default_rng(0), 0.0
    memories = [{} for _ in agents]
    for time in range(steps):
        feeds = []
        for number, agent in enumerate(agents):
            if (number, time) == (1, steps // 2):
                agent.reset()
                memories[number] = {}
            feed = {name: np.ones(shape, np.float32) for name, shape in shapes.items()}
            feed |= {name: memories[number].get(name, 0 * feed[name]) for name in states}
            sensors = list(dict.fromkeys(name.rpartition(".")[0] for name in schema.features))
            feed |= {name: random.normal(0, 1.5, shapes[name]).astype(np.float32) for name in sensors}
            agent.set_features(np.concatenate([feed[name].ravel() for name in sensors]))
            if number == 2 and schema.choices:
                agent.set_mask(options={schema.choices[0]: [str(time % 2)]})
                feed["action_masks"][0, time % 2] = 0
            feeds.append(feed)
        step(context)
        assert not list(context.warnings())
        for agent, feed, memory in zip(agents, feeds, memories, strict=True):
            expected = dict(zip(names, session.run(list(names), feed), strict=True))
            memory |= {name: expected[output] for name, output in states.items()}
            for name, values in expected.items():
                np.testing.assert_allclose(agent.onnx_output(name), values.ravel(), rtol=0, atol=1e-5)
                finite = np.isfinite(values.ravel())
                worst = max(worst, np.abs(agent.onnx_output(name)[finite] - values.ravel()[finite]).max())
        assert not schema.choices or agents[2].action().choices[schema.choices[0]] != str(time % 2)
    return worst


@pytest.mark.parametrize("name", ["Hallway", "hybrid0vis8vec_2c_2_3d_v2_0", "godot_RobotFPS"])
def test_real_files_match_onnxruntime(command, tmp_path, name):
    assert largest_difference(command, outside_data("mlagents") / f"{name}.onnx", tmp_path) <= 1e-5


def test_the_invalid_graph_names_its_fault():
    with pytest.raises(StandinError, match="nothing produces its output `memory_size`"):
        import_onnx((outside_data("mlagents") / "deterContinuous2vis8vec2action_v2_0.onnx").read_bytes())


def test_our_draws_follow_the_graphs_own_and_repeat_with_the_seed():
    path = outside_data("mlagents") / "hybrid0vis8vec_2c_2_3d_v2_0.onnx"
    policy, features = Policy(import_onnx(path.read_bytes()).file), np.linspace(-1, 1, 8, dtype=np.float32)

    def draws(temperature=1.0):
        context, agents = bots(policy, 4000, temperature=temperature)
        for agent in agents:
            agent.set_features(features)
        step(context)
        actions = [agent.action() for agent in agents]
        return np.array([[*action.axes.values(), *map(int, action.choices.values())] for action in actions])

    feed = {"obs_0": np.tile(features, (4000, 1)), "action_masks": np.ones((4000, 5), np.float32)}
    feed["recurrent_in"] = np.zeros((4000, 1, 128), np.float32)
    theirs = np.hstack(onnxruntime.InferenceSession(path).run(["continuous_actions", "discrete_actions"], feed))
    ours = draws()
    np.testing.assert_allclose([ours.mean(0), ours.std(0)], [theirs.mean(0), theirs.std(0)], rtol=0.05, atol=0.05)
    assert (ours == draws()).all() and np.ptp(draws(temperature=0), axis=0).max() == 0


VERSION_2 = """g (float[B,5] vector_observation, float[B,5] action_masks, int32[B,2] prev_action)
    => (float[B,5] action, float[1] version_number, float[1] is_continuous_control) {
    version_number = Constant<value = float[1] {2}>()
    is_continuous_control = Constant<value = float[1] {0}>()
    sizes = Constant<value = int64[2] {2, 3}>()
    masked = Mul(vector_observation, action_masks)
    first, second = Split<axis = 1>(masked, sizes)
    action = Concat<axis = 1>(first, second)
}"""


def test_version_2_has_a_choice_for_each_branch_and_takes_the_users_names():
    assert Policy(import_onnx(model(VERSION_2)).file).schema.options == {
        "branch_0": ("0", "1"),
        "branch_1": tuple("012"),
    }
    features = ", ".join(f"{{ name = '{name}' }}" for name in "abcde")
    choices = "{ name = 'jump', options = ['no', 'yes'] }, { name = 'gun', options = ['a', 'b', 'c'] }"
    schema = Schema(f"decisions_per_second = 5\nfeatures = [{features}]\nchoices = [{choices}]")
    context, (agent,) = bots(Policy(import_onnx(model(VERSION_2), schema=schema).file), temperature=0)
    agent.set_features([0.1, 0.9, 0.2, 0.5, 0.7])
    agent.set_mask(options={"gun": ["c"]})
    step(context)
    assert agent.action().choices == {"jump": "yes", "gun": "b"}
    np.testing.assert_allclose(agent.onnx_output("second"), [0.2, 0.5, 0])


def test_a_branch_too_wide_for_a_choice_becomes_an_axis():
    wide = model(
        VERSION_2.replace("[B,5]", "[B,102]").replace("{2, 3}", "{2, 100}").replace(", int32[B,2] prev_action", "")
    )
    context, (agent,) = bots(Policy(import_onnx(wide).file), temperature=0)
    agent.set_feature("vector_observation.79", 1)
    step(context)
    assert agent.action().axes == {"branch_1": 77} and "action_masks.101" in context.schema.features


COUNTER = """g (float[BATCH,2] x, double[BATCH,1] total) => (float[BATCH,3] y, double[BATCH,1] next) {
    one = Constant<value = double {1}>()
    next = Add(total, one)
    count = Cast<to = 1>(next)
    root = Sqrt(x)
    y = Concat<axis = 1>(root, count)
}"""
MAPPING = """
inputs = [{ name = "x", from = "features" }, { name = "total", from = "state", source = "next" }]
actions = [
    { output = "y", to = "button", name = "fire", size = 1, holds = "value" },
    { output = "y", to = "nothing", size = 1 },
    { output = "y", to = "axis", name = "count", scale = 2, range = [0, 5] },
]"""


@pytest.mark.parametrize("batch", ["B", "1"])
def test_a_mapping_keeps_state_for_each_agent_through_snapshots_and_faults(batch):
    made = import_onnx(model(COUNTER.replace("BATCH", batch)), MAPPING)
    assert any("one agent at a time" in note for note in made.notes) == (batch == "1")
    context, (first, second) = bots(Policy(Policy.strip(made.file)), 2)

    def counts():
        step(context)
        return [agent.action().axes["count"] for agent in (first, second)]

    second.set_feature("x.0", 1)
    assert counts() == [2, 2] and [agent.action().buttons for agent in (first, second)] == [set(), {"fire"}]
    saved = first.save()
    second.reset()
    assert counts() == [4, 2] and counts() == [5, 4]
    first.restore(saved)
    second.set_feature("x.1", -1)
    assert counts() == [4, 0] and "NaN" in next(context.warnings())
    second.set_feature("x.1", 1)
    assert counts() == [5, 2]


def test_a_graph_plays_at_the_temperature_stored_beside_it():
    mapping = MAPPING.replace(', holds = "value"', "")
    file = import_onnx(model(COUNTER.replace("BATCH", "B")), mapping).file

    def fires(stored, handicap):
        context, agents = bots(Policy(Policy.with_temperature(file, stored)), 100, temperature=handicap)
        for agent in agents:
            agent.set_feature("x.0", 0.25)
        step(context)
        return ["fire" in agent.action().buttons for agent in agents]

    assert fires(0.25, 1) == fires(1, 0.25) != fires(1, 1)


def test_an_export_names_its_temperature_and_leaves_its_logits_alone(command, tmp_path):
    file = (ROOT / "tests/compatibility/files/v1/policy.standin").read_bytes()

    def outputs(temperature):
        (tmp_path / "bot.standin").write_bytes(Policy.with_temperature(file, temperature))
        command("export", "onnx", tmp_path / "bot.standin", "-o", tmp_path / "bot.onnx")
        session = reference(tmp_path / "bot.onnx", [])
        feed = {port.name: np.ones([1, *port.shape[1:]], np.float32) for port in session.get_inputs()}
        assert float(session.get_modelmeta().custom_metadata_map["standin.temperature"]) == temperature
        kept = import_onnx((tmp_path / "bot.onnx").read_bytes(), "keep_onnx = true")
        assert Policy(kept.file).temperature == temperature
        return session.run(["logits"], feed)[0][0]

    assert outputs(1).any() and (outputs(0.25) == outputs(1)).all()


def test_an_exported_hand_plays_on_the_runtime_as_it_does_natively(command, tmp_path):
    path = ROOT / "tests/compatibility/files/0.2/handed.standin"
    command("export", "onnx", path, "-o", tmp_path / "bot.onnx")
    kept = Policy(import_onnx((tmp_path / "bot.onnx").read_bytes(), "keep_onnx = true").file)

    def leans(policy):
        context, agents = bots(policy, 500)
        for _ in range(2):
            context.submit_hits(context.list_rays()[0], np.zeros(0, standin.HIT))
            step(context)
        return np.array([agent.action().axes["lean"] for agent in agents])

    native, exported = leans(Policy.load(path)), leans(kept)
    assert len(np.unique(native)) > 20 and np.quantile(np.abs(native - exported), 0.9) < 0.02


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (MAPPING, "", r"needs a mapping. Start from:\ninputs = \[\{ name = \"x\""),
        ('name = "x"', 'name = "z"', "must list the input `x` once"),
        ('"features"', '"feature"', "line 2: unknown variant `feature`"),
        ('"state"', '"masks"', "`total`: it takes 1 values, but what it is fed from has 0"),
        ('"next"', '"y"', "`total`: it takes 1 values, but what it is fed from has 3"),
        ('"next"', '"later"', "no output `later`; known: y, next"),
        ('"nothing", size = 1', '"nothing", size = 3', "`y` has 3 values, which is too few"),
        ('    { output = "y", to = "axis"', "#", "its actions take 2"),
        ('to = "axis"', 'to = "turn_right"', "needs a schema"),
    ],
)
def test_a_wrong_mapping_says_what_to_change(old, new, words):
    with pytest.raises(StandinError, match=words):
        import_onnx(model(COUNTER.replace("BATCH", "B")), MAPPING.replace(old, new))


def test_godot_actions_come_from_the_flag(command, tmp_path):
    godot = "g (float[B,7] obs, float[B] state_ins) => (float[B,7] output, float[B] state_outs)"
    (tmp_path / "g.onnx").write_bytes(model(godot + "{ output = Identity(obs) state_outs = Identity(state_ins) }"))
    flags = ["--actions", "move:continuous:2,discrete:3", "--skip-deviations", "-o", tmp_path / "g.standin"]
    assert command("import", "onnx", tmp_path / "g.onnx", *flags)["decisions_per_second"] == 7.5
    context, (agent,) = bots(Policy.load(tmp_path / "g.standin"))
    agent.set_features([0.5, -3, 9, 9, -1.02, -1, -1.01])
    step(context)
    assert (agent.action().axes, agent.action().choices) == ({"move.0": 0.5, "move.1": -1}, {"branch_0": "1"})


def test_our_own_graph_on_the_runtime_plays_in_the_arena_but_cannot_be_trained(command, tmp_path):
    command("demo", "--out", tmp_path, "--steps", 1500, "--epochs", 1, "--rounds", 1)
    command("export", "onnx", tmp_path / "bot.standin", "-o", tmp_path / "bot.onnx")
    edited = onnx.load(tmp_path / "bot.onnx")
    next(node for node in edited.graph.node if node.op_type == "Relu").op_type = "Elu"
    onnx.save(edited, tmp_path / "bot.onnx")
    made = command("import", "onnx", tmp_path / "bot.onnx", "-o", tmp_path / "kept.standin")
    assert made["needs_onnx_runtime"] and "has changed" in made["notes"][0]
    command("arena", tmp_path / "kept.standin", "--rounds", 1, "-o", tmp_path / "played.rec")
    assert command("inspect", tmp_path / "played.rec")["sources"]["policy"] > 50
    score = [ROOT / "target/release/standin", "score", tmp_path / "kept.standin", tmp_path / "played.rec"]
    assert "can only play" in subprocess.run(score, capture_output=True, text=True).stderr
