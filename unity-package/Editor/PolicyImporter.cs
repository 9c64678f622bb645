using System.IO;
using Standin.Core;
using UnityEditor.AssetImporters;

namespace Standin.Editor
{
    /// <summary>The asset is stripped for shipping. The file keeps its float weights, for further training.</summary>
    [ScriptedImporter(1, "standin")]
    public sealed class PolicyImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext ctx)
        {
            byte[] file = File.ReadAllBytes(ctx.assetPath);
            try
            {
                if (Library.FindProblem() == null) file = Policy.Strip(file);
            }
            catch (StandinException error)
            {
                ctx.LogImportError($"{ctx.assetPath}: {error.Message}");
            }
            var asset = StandinPolicyAsset.Create(file);
            ctx.AddObjectToAsset("policy", asset);
            ctx.SetMainObject(asset);
        }
    }
}
