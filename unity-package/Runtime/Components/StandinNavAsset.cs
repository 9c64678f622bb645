using System;
using UnityEngine;

namespace Standin
{
    /// <summary>A baked map for paths, imported from a .navmap file.</summary>
    [PreferBinarySerialization]
    public sealed class StandinNavAsset : ScriptableObject
    {
        [SerializeField, HideInInspector] byte[] map;

        public ReadOnlySpan<byte> File => map;

        public static StandinNavAsset Create(byte[] file)
        {
            var asset = CreateInstance<StandinNavAsset>();
            asset.map = file;
            return asset;
        }
    }
}
