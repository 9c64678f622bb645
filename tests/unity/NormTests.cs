using System;
using System.Collections.Generic;
using System.Linq;
using Standin;
using Standin.Core;
using UnityDouble;
using UnityEngine;
using static Program;

/// <summary>Actors that queue for a door.</summary>
static class NormTests
{
    /// <summary>A door at the origin that faces +x, and actors a, b and c, at 1.5, 2 and 2.5 m from it.</summary>
    sealed class Doorway
    {
        public readonly StandinResource Door = Spawn<StandinResource>(it => it.twoSided = true);
        public readonly StandinSociety Society;
        public readonly StandinActor A, B, C;
        /// <summary>What b has announced.</summary>
        public readonly List<(Phase phase, StandinResource resource)> Heard = new List<(Phase, StandinResource)>();
        string order = "";

        public Doorway(float sightRange = 15)
        {
            Door.transform.localEulerAngles = new Vector3(0, 90, 0);
            (A, B, C) = (Actor("a", 1.5f), Actor("b", 2), Actor("c", 2.5f));
            B.onPhaseChanged.AddListener((phase, resource) => Heard.Add((phase, resource)));
            Society = Spawn<StandinSociety>(it => it.sightRange = sightRange);
        }

        public StandinActor[] Actors => new[] { A, B, C };

        StandinActor Actor(string letter, float x) => Spawn<StandinActor>(it =>
        {
            (it.transform.position, it.heightAboveFeet) = (new Vector3(x, 1, 0), 1);
            it.PhaseChanged += (phase, resource) =>
            {
                if (phase != Phase.Engaged) return;
                order += letter;
                it.Leave();
            };
        });

        public void RequestAll() => Check(Actors.All(actor => actor.Request(Door)));

        public string OrderOfPassing()
        {
            for (int frame = 0; frame < 1000; frame++)
            {
                Loop.Run(1);
                foreach (StandinActor actor in Actors)
                {
                    Vector3 way = actor.Destination + Vector3.up - actor.transform.position;
                    actor.transform.position += way * 0.02f / Math.Max(0.02f, way.magnitude);
                }
            }
            return order;
        }
    }

    static bool IsAt(Vector3 found, float x, float y, float z) => (found - new Vector3(x, y, z)).magnitude < 1e-3f;

    public static void TheComponentsDefaultsAreTheLibrarys()
    {
        (StandinSociety society, StandinSocietyDef usual) = (Spawn<StandinSociety>(it => { }), Defaults.Society());
        Check((society.sightRange, society.memory, society.thinkInterval, society.patience, society.turnLimit) ==
            (usual.SightRange, usual.Memory, usual.ThinkInterval, usual.Patience, usual.TurnLimit));
        (StandinResource door, StandinResourceDef def) = (Spawn<StandinResource>(it => { }), Defaults.Resource());
        Check((door.capacity, door.waitingRadius, door.useRadius, door.spacing) ==
            (def.Capacity, def.WaitingRadius, def.UseRadius, def.Spacing));
    }

    public static void AnElderGoesFirstAndEachPhaseIsAnnounced()
    {
        var scene = new Doorway();
        foreach (StandinActor actor in scene.Actors) actor.presets = "arrival, elders-first";
        scene.C.facts.Add(new StandinSocietyMember.Fact { name = "elderly", value = 1 });
        scene.RequestAll();
        Check(scene.OrderOfPassing() == "cab");
        StandinResource door = scene.Door;
        Check(scene.Heard.SequenceEqual(new[]
        {
            (Phase.Approaching, null), (Phase.Waiting, door), (Phase.Engaging, door), (Phase.Engaged, door),
            (Phase.Idle, null),
        }));
    }

    public static void NormsAndFactsChangeWhileActorsWait()
    {
        var scene = new Doorway();
        StandinActor player = Spawn<StandinActor>(it => it.untagged = true);
        string Queue()
        {
            Loop.Run(32);
            return string.Concat(scene.C.GetQueue(scene.Door).Select(actor => "pabc"[Array.IndexOf(scene.Actors, actor) + 1]));
        }
        scene.RequestAll();
        Check(Queue() == "pabc" && player.Phase == Phase.Engaged && scene.C.Place == 3 && scene.C.Resource == scene.Door);
        Check(IsAt(scene.A.Destination, 1.3f, 0, 0.8f));

        long before = GC.GetAllocatedBytesForCurrentThread();
        Loop.Run(20);
        Check(GC.GetAllocatedBytesForCurrentThread() - before < 256);

        foreach (StandinActor actor in scene.Actors)
            actor.norms = "facts = ['owes', 'strict']\n[[norms]]\npair = 'pair.owes and resource.strict'";
        scene.Door.SetFact("strict", 0);
        Check(scene.B.SetPairFact(scene.C, "owes", 1) && Queue() == "pabc");
        scene.Door.SetFact("strict", 1);
        Check(Queue() == "pacb" && scene.Door.facts.Count == 1);
        scene.Door.facts.Clear();
        Check(Queue() == "pabc");

        scene.Door.SetFact("strict", 1);
        (scene.C.norms, scene.C.waitingStyle) = ("[[norms]]\nrank = 'actor.age'", WaitingStyle.Crowding);
        Check(Queue() == "pacb" && Math.Abs(scene.C.Destination.magnitude - 1.3f) < 1e-3f);
        ExpectError("line 2: there is no actor fact `age`");
        Loop.Destroy(player.gameObject);
        Check(Queue() == "acb" && scene.OrderOfPassing() == "acb");
    }

    public static void WhatIsDisabledLeavesTheSociety()
    {
        var scene = new Doorway();
        bool BIsIdleOnce() => scene.B.Phase == Phase.Idle && scene.Heard.Count(it => it.phase == Phase.Idle) == 1;
        Action[] interruptions =
        {
            () => scene.Door.enabled = false, () => scene.B.enabled = false, () => scene.Society.enabled = false,
        };
        foreach (Action interrupt in interruptions)
        {
            scene.Heard.Clear();
            scene.RequestAll();
            Loop.Run(32);
            Check(scene.B.Phase == Phase.Waiting);
            interrupt();
            Loop.Run(32);
            scene.Door.enabled = scene.B.enabled = scene.Society.enabled = true;
            Loop.Run(1);
            Check(BIsIdleOnce() && scene.B.Resource == null && IsAt(scene.B.Destination, 2, 0, 0));
        }
        scene.RequestAll();
        scene.A.enabled = false;
        Check(scene.OrderOfPassing() == "bc");
    }

    public static void AnActorKnowsOnlyWhomItIsShown()
    {
        var scene = new Doorway(sightRange: 0);
        Check(scene.A.Request() && scene.C.Request());
        Loop.Run(1);
        Check(scene.C.GetQueue(scene.Door).Single() == scene.C && scene.C.Perceive(scene.A));
        Check(scene.C.GetQueue(scene.Door).SequenceEqual(new[] { scene.A, scene.C }));

        Loop.Drawn.Clear();
        Loop.Broadcast("OnDrawGizmosSelected");
        Check(Loop.Drawn.Count == 3 && IsAt(Loop.Drawn[2].place, 3, 0, 0));
    }

    public static void AHandlerThatThrowsOrEndsTheSocietyHarmsNobodyElse()
    {
        var scene = new Doorway();
        void Throw(Phase phase, StandinResource resource) => throw new InvalidOperationException();
        scene.A.PhaseChanged += Throw;
        scene.RequestAll();
        try
        {
            Loop.Run(1);
        }
        catch (InvalidOperationException)
        {
            scene.A.PhaseChanged -= Throw;
        }
        Check(scene.Heard.Count == 0);
        scene.B.PhaseChanged += (phase, resource) => scene.Society.enabled = false;
        Loop.Run(2);
        Check(scene.Heard.Select(it => it.phase).SequenceEqual(new[] { Phase.Approaching, Phase.Idle }));
    }

    public static void EachMistakeIsLoggedOnce()
    {
        Check(!Spawn<StandinSociety>(it => it.patience = -1).enabled);
        ExpectError("patience");
        Check(!Spawn<StandinActor>(it => { }).Request());
        ExpectError("no Society is running");

        var scene = new Doorway();
        StandinResource elsewhere = Spawn<StandinResource>(it => it.society = Spawn<StandinSociety>(other => { }));
        Check(!scene.A.Request(elsewhere) && !scene.A.Request(scene.Door, null) && !scene.A.Request(null));
        ExpectError("missing, disabled or in another society");
        scene.B.untagged = true;
        Check(!scene.B.Request(scene.Door));
        ExpectError("untagged");
        (scene.B.untagged, elsewhere.useRadius) = (false, 9);
        Loop.Run(3);
        ExpectError("waiting_radius");
        scene.C.SetFact("age", double.NaN);
        Loop.Run(3);
        ExpectError("age");
        scene.RequestAll();
        Check(scene.OrderOfPassing() == "abc");
    }
}
