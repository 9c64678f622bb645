"""Practice, in a game that pays for holding fire."""

import pytest

from standin import Action, Context, Practice, Recording, Schema, Source, StandinError, Trainer

SCHEMA = Schema("decisions_per_second = 10\nfeatures = [{ name = 'cue' }]\nbuttons = [{ name = 'fire' }]")


def record(path, policy=None):
    context = Context(SCHEMA)
    agent = context.create_agent(Source.POLICY if policy else Source.SCRIPT, phase=0)
    agent.set_policy(policy)
    with context.record(path, overwrite=True) as recorder:
        agent.set_recorder(recorder)
        for frame in range(400):
            agent.set_feature("cue", frame % 2)
            if not policy:
                agent.set_input(Action(buttons={"fire"} if frame * frame % 11 < 4 else set()))
            context.step(100_000)
            if policy and agent.action().buttons:
                agent.record_event("shot")
            if frame % 4 == 3:
                agent.reset()
        agent.set_recorder(None)
    return [Recording.load(path)]


def test_a_clone_learns_to_hold_its_fire_and_goes_on_from_its_file(tmp_path):
    shown = record(tmp_path / "shown.rec")
    trainer = Trainer(shown, settings={"before": [16], "lstm": [], "after": [], "epochs": 5, "temperature": 1})
    trainer.finish()
    practice = Practice(trainer.policy_file(), {"shot": -1, "win": 1}, max_kl=0.1)
    with pytest.raises(StandinError, match="no step that a policy drew"):
        practice.learn(shown)
    rounds = [practice.learn(record(tmp_path / "played.rec", practice.policy())) for _ in range(60)]
    assert rounds[0].reward < -1 and rounds[-1].reward > rounds[0].reward / 2 and rounds[-1].distance > 0
    assert "no event `win`" in " ".join(practice.warnings())
    resumed = Practice(trainer.policy_file(), "shot=-1,win=1")
    resumed.resume(practice.save())
    assert resumed.rounds() == rounds
