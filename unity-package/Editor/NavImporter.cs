using System.IO;
using Standin.Core;
using UnityEditor.AssetImporters;

namespace Standin.Editor
{
    /// <summary>Reads the map once, so that a damaged file fails here and not in the game.</summary>
    [ScriptedImporter(1, "navmap")]
    public sealed class NavImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext ctx)
        {
            var asset = StandinNavAsset.Create(File.ReadAllBytes(ctx.assetPath));
            ctx.AddObjectToAsset("map", asset);
            ctx.SetMainObject(asset);
            if (Library.FindProblem() != null) return;
            try
            {
                using var map = new NavMap(Defaults.Nav());
                map.AddSaved(asset.File);
            }
            catch (StandinException error)
            {
                ctx.LogImportError($"{ctx.assetPath}: {error.Message}");
            }
        }
    }
}
