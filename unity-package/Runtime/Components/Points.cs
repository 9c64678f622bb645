using Standin.Core;
using UnityEngine;

namespace Standin
{
    /// <summary>Between the engine's vectors and the engine-free layer's points.</summary>
    public static class Points
    {
        public static Point ToPoint(this Vector3 vector) => new Point(vector.x, vector.y, vector.z);
        public static Vector3 ToVector(this Point point) => new Vector3((float)point.X, (float)point.Y, (float)point.Z);
    }
}
