using System.IO;
using Standin.Core;
using UnityEditor;
using UnityEditor.AssetImporters;

namespace Standin.Editor
{
    /// <summary>The extension is our own, because Unity rejects two importers that claim the same one.</summary>
    [ScriptedImporter(1, "standinschema")]
    public sealed class SchemaImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext ctx)
        {
            string toml = File.ReadAllText(ctx.assetPath);
            try
            {
                if (Library.FindProblem() == null) Schema.Parse(toml).Dispose();
            }
            catch (StandinException error)
            {
                ctx.LogImportError($"{ctx.assetPath}: {error.Message}");
            }
            var asset = StandinSchemaAsset.Create(toml);
            ctx.AddObjectToAsset("schema", asset);
            ctx.SetMainObject(asset);
        }

        [MenuItem("Assets/Create/Standin Schema")]
        static void CreateFile()
        {
            if (Library.FindProblem() is string problem)
            {
                UnityEngine.Debug.LogError("Standin: " + problem);
                return;
            }
            using Schema preset = Schema.Preset("deathmatch");
            string path = AssetDatabase.GenerateUniqueAssetPath("Assets/Bot.standinschema");
            File.WriteAllText(path, preset.Toml);
            AssetDatabase.ImportAsset(path);
        }
    }
}
