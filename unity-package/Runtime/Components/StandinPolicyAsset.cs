using System;
using UnityEngine;

namespace Standin
{
    /// <summary>A trained policy, imported from a .standin file.</summary>
    [PreferBinarySerialization]
    public sealed class StandinPolicyAsset : ScriptableObject
    {
        [SerializeField, HideInInspector] byte[] file;

        public ReadOnlySpan<byte> File => file;

        public static StandinPolicyAsset Create(byte[] file)
        {
            var asset = CreateInstance<StandinPolicyAsset>();
            asset.file = file;
            return asset;
        }
    }
}
