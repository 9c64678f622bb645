using UnityEngine;
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

namespace Standin.Samples
{
    /// <summary>WASD and the mouse, from whichever input backend the project has.</summary>
    struct SampleInput
    {
        public Vector2 Move;
        public float TurnDegrees;
        public bool Fire, Train, Swap;

        static float Axis(bool more, bool less) => (more ? 1 : 0) - (less ? 1 : 0);

#if ENABLE_INPUT_SYSTEM
        public static SampleInput Read()
        {
            (Keyboard keys, Mouse mouse) = (Keyboard.current, Mouse.current);
            if (keys == null || mouse == null) return default;
            return new SampleInput
            {
                Move = new Vector2(Axis(keys.dKey.isPressed, keys.aKey.isPressed), Axis(keys.wKey.isPressed, keys.sKey.isPressed)),
                TurnDegrees = mouse.delta.ReadValue().x * 0.15f,
                Fire = mouse.leftButton.isPressed,
                Train = keys.tKey.wasPressedThisFrame,
                Swap = keys.bKey.wasPressedThisFrame,
            };
        }
#else
        public static SampleInput Read() => new SampleInput
        {
            Move = new Vector2(Axis(Input.GetKey(KeyCode.D), Input.GetKey(KeyCode.A)), Axis(Input.GetKey(KeyCode.W), Input.GetKey(KeyCode.S))),
            TurnDegrees = Input.GetAxisRaw("Mouse X") * 2,
            Fire = Input.GetKey(KeyCode.Mouse0),
            Train = Input.GetKeyDown(KeyCode.T),
            Swap = Input.GetKeyDown(KeyCode.B),
        };
#endif
    }
}
