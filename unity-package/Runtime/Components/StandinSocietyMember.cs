using System;
using System.Collections.Generic;
using Standin.Core;
using UnityEngine;

namespace Standin
{
    /// <summary>
    /// An actor or a resource. It is in its society while both are enabled, and its fields may change at any time. A
    /// method that fails logs why, once, and returns false.
    /// </summary>
    public abstract class StandinSocietyMember : MonoBehaviour
    {
        /// <summary>A number that norms may name. A trait is a fact of 1.</summary>
        [Serializable]
        public struct Fact
        {
            public string name;
            public double value;
        }

        [Tooltip("Without one, the scene's first is used.")]
        public StandinSociety society;
        [Tooltip("What norms may name, such as elderly = 1. One that is not listed is 0.")]
        public List<Fact> facts = new List<Fact>();

        readonly List<Fact> sentFacts = new List<Fact>();
        [NonSerialized] bool running;

        private protected StandinSocietyMember() { }

        /// <summary>The society that it is in, or null.</summary>
        internal StandinSociety Home { get; private set; }
        internal ulong Id { get; private set; }

        /// <summary>Adds to the list of facts, or changes it.</summary>
        public void SetFact(string factName, double value)
        {
            var fact = new Fact { name = factName, value = value };
            // Of two with one name, the later counts.
            int index = facts.Count - 1;
            while (index >= 0 && facts[index].name != factName) index--;
            if (index < 0) facts.Add(fact);
            else facts[index] = fact;
        }

        /// <summary>Adds it to the society or updates it there. It adds nothing if it throws.</summary>
        private protected abstract void Describe(Society native, ulong id);
        private protected virtual void SendPosition() { }
        private protected abstract void SendFact(string factName, double value);
        private protected abstract void Remove();

        /// <summary>Joins the society if need be, and tells it what has changed. False if it is in none.</summary>
        internal bool Sync()
        {
            StandinSociety wanted = society != null ? society : StandinSociety.Current;
            if (!ReferenceEquals(wanted, Home)) Depart();
            if (!running || wanted == null || wanted.Native == null) return false;
            try
            {
                ulong id = Id != 0 ? Id : wanted.NewId();
                Describe(wanted.Native, id);
                (Home, Id, wanted.Members[id]) = (wanted, id, this);
                if (FactsHaveChanged()) SendFacts();
                SendPosition();
            }
            catch (StandinException error)
            {
                Failed(error.Message);
            }
            return Id != 0;
        }

        internal void Depart()
        {
            if (Id == 0) return;
            Remove();
            Home.Members.Remove(Id);
            (Home, Id) = (null, 0);
            sentFacts.Clear();
        }

        private protected bool Failed(string why)
        {
            Log.Error($"{name}: {why}", this);
            return false;
        }

        bool FactsHaveChanged()
        {
            if (facts.Count != sentFacts.Count) return true;
            for (int i = 0; i < facts.Count; i++)
                if (facts[i].name != sentFacts[i].name || !facts[i].value.Equals(sentFacts[i].value)) return true;
            return false;
        }

        void SendFacts()
        {
            foreach (Fact old in sentFacts) SendFact(old.name ?? "", 0);
            sentFacts.Clear();
            foreach (Fact fact in facts)
            {
                sentFacts.Add(fact);
                try
                {
                    SendFact(fact.name ?? "", fact.value);
                }
                catch (StandinException error)
                {
                    Failed(error.Message);
                }
            }
        }

        protected void OnEnable() => running = true;

        protected void OnDisable()
        {
            running = false;
            Depart();
        }
    }
}
