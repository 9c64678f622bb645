using UnityEngine;

namespace Standin
{
    /// <summary>A schema's TOML, imported from a .standinschema file.</summary>
    public sealed class StandinSchemaAsset : ScriptableObject
    {
        [SerializeField, TextArea(10, 60)] string toml;

        public string Toml => toml;

        public static StandinSchemaAsset Create(string toml)
        {
            var asset = CreateInstance<StandinSchemaAsset>();
            asset.toml = toml;
            return asset;
        }
    }
}
