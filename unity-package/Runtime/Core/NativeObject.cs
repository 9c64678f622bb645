using System;
using System.Collections.Generic;

namespace Standin.Core
{
    /// <summary>Owns one native object. There is no finalizer, so dispose of it; twice is harmless.</summary>
    public abstract class NativeObject : IDisposable
    {
        IntPtr pointer;

        private protected NativeObject(IntPtr pointer) => this.pointer = pointer;

        /// <summary>For calls to <see cref="Native"/>.</summary>
        public virtual IntPtr Handle => pointer != IntPtr.Zero ? pointer : throw new ObjectDisposedException(GetType().Name);

        public void Dispose()
        {
            if (pointer == IntPtr.Zero) return;
            IntPtr doomed = pointer;
            pointer = IntPtr.Zero;
            Destroy(doomed);
        }

        private protected abstract void Destroy(IntPtr handle);

        internal static IntPtr[] Handles(IReadOnlyList<NativeObject> objects)
        {
            var handles = new IntPtr[objects?.Count ?? 0];
            for (int i = 0; i < handles.Length; i++) handles[i] = objects[i]?.Handle ?? IntPtr.Zero;
            return handles;
        }
    }
}
