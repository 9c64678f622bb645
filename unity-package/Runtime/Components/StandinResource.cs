using System;
using Standin.Core;
using UnityEngine;

namespace Standin
{
    /// <summary>
    /// A door, a counter or a task. Put it on the floor where it is used, facing its queue, or for a door, its outside.
    /// </summary>
    [AddComponentMenu("Standin/Resource"), DefaultExecutionOrder(-8600)]
    public sealed class StandinResource : StandinSocietyMember
    {
        [Tooltip("How many can use it at once."), Min(1)]
        public int capacity = 1;
        [Tooltip("A door has a queue on each side, and lets only one side through at a time.")]
        public bool twoSided;
        [Tooltip("An actor has arrived once it is this near, or as near as the end of the line."), Min(0)]
        public float waitingRadius = 3;
        [Tooltip("An actor is engaged once it is this near."), Min(0)]
        public float useRadius = 0.5f;
        [Tooltip("Between those who wait."), Min(0.01f)]
        public float spacing = 0.8f;

        private protected override void Describe(Society native, ulong id)
        {
            StandinResourceDef def = Defaults.Resource();
            def.SetPosition(transform.position.ToPoint());
            (def.YawDeg, def.TwoSided) = (transform.eulerAngles.y, twoSided ? 1u : 0u);
            (def.Capacity, def.Spacing) = ((uint)Math.Max(0, capacity), spacing);
            (def.WaitingRadius, def.UseRadius) = (waitingRadius, useRadius);
            native.SetResource(id, def);
        }

        private protected override void SendFact(string factName, double value) =>
            Home.Native.SetResourceFact(Id, factName, value);

        private protected override void Remove() => Home.Native.RemoveResource(Id);

        void Update() => Sync();

        void OnDrawGizmosSelected()
        {
            Vector3 place = transform.position;
            Gizmos.color = Color.green;
            Gizmos.DrawWireSphere(place, useRadius);
            Gizmos.color = Color.yellow;
            Gizmos.DrawWireSphere(place, waitingRadius);
            Gizmos.DrawLine(place, place + Quaternion.Euler(0, transform.eulerAngles.y, 0) * Vector3.forward * waitingRadius);
        }
    }
}
