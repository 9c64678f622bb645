using UnityEngine;

namespace Standin
{
    /// <summary>A script has one place in the order of execution, and the manager needs both the first and the last.</summary>
    [AddComponentMenu(""), DisallowMultipleComponent, DefaultExecutionOrder(10000)]
    public sealed class StandinLateStep : MonoBehaviour
    {
        void LateUpdate()
        {
            StandinManager manager = StandinManager.Current;
            if (manager != null && manager.gameObject == gameObject) manager.SenseAndStep();
        }
    }
}
