using System;
using static Standin.Core.Library;

namespace Standin.Core
{
    /// <summary>
    /// Where characters can walk, and what each place costs. Its routes keep it after it is disposed. A span that it
    /// lends lasts until the next such call.
    /// </summary>
    public sealed unsafe class NavMap : NativeObject
    {
        public NavMap(StandinNavDef def) : base(Create(def)) { }

        /// <param name="sizes">How many indices each convex polygon has. Empty means triangles.</param>
        /// <param name="crouch">Empty, or not 0 for each polygon that must be crouched through.</param>
        /// <param name="walls">Empty, or not 0 for each index whose edge to the next is a wall.</param>
        public void AddMesh(uint part, ReadOnlySpan<Point> vertices, ReadOnlySpan<uint> indices,
            ReadOnlySpan<uint> sizes = default, ReadOnlySpan<byte> crouch = default, ReadOnlySpan<byte> walls = default,
            ReadOnlySpan<StandinNavLink> links = default)
        {
            int polygons = sizes.IsEmpty ? indices.Length / 3 : sizes.Length;
            CheckLength(nameof(crouch), crouch.Length, polygons);
            CheckLength(nameof(walls), walls.Length, indices.Length);
            StandinError error;
            fixed (Point* points = vertices)
            fixed (uint* corners = indices, counts = sizes)
            fixed (byte* low = crouch, shut = walls)
            fixed (StandinNavLink* jumps = links)
                Check(Native.standin_nav_add_mesh(Handle, part, (double*)points, (nuint)vertices.Length, corners,
                    (nuint)indices.Length, counts, (nuint)polygons, low, shut, jumps, (nuint)links.Length, &error),
                    &error);
        }

        /// <param name="cells">Row by row: 0 is blocked, 1 is open, and 2 must be crouched through.</param>
        public void AddGrid(uint part, Point origin, double cellSize, uint columns, ReadOnlySpan<byte> cells,
            ReadOnlySpan<StandinNavLink> links = default)
        {
            StandinError error;
            fixed (byte* first = cells)
            fixed (StandinNavLink* jumps = links)
                Check(Native.standin_nav_add_grid(Handle, part, (double*)&origin, cellSize, columns, first,
                    (nuint)cells.Length, jumps, (nuint)links.Length, &error), &error);
        }

        /// <param name="file">The bytes of a .navmap file.</param>
        public void AddSaved(ReadOnlySpan<byte> file)
        {
            StandinError error;
            fixed (byte* data = file)
                Check(Native.standin_nav_add_saved(Handle, data, (nuint)file.Length, &error), &error);
        }

        public void AddFile(string path)
        {
            StandinError error;
            fixed (byte* name = Utf8(path)) Check(Native.standin_nav_add_file(Handle, name, &error), &error);
        }

        public void RemovePart(uint part)
        {
            StandinError error;
            Check(Native.standin_nav_remove_part(Handle, part, &error), &error);
        }

        public byte[] Save(uint part = Native.NavAllParts)
        {
            StandinError error;
            IntPtr file;
            Check(Native.standin_nav_save(Handle, part, &file, &error), &error);
            return Take(file);
        }

        /// <summary>Makes searches faster, a slice at a time. True when nothing is left.</summary>
        public bool Prepare(uint budget = uint.MaxValue)
        {
            StandinError error;
            uint done;
            Check(Native.standin_nav_prepare(Handle, budget, &done, &error), &error);
            return done != 0;
        }

        public StandinNavInfo GetInfo()
        {
            StandinError error;
            StandinNavInfo info;
            Check(Native.standin_nav_info(Handle, &info, (nuint)sizeof(StandinNavInfo), &error), &error);
            return info;
        }

        /// <summary>Says that the world's origin has moved to this point, given in the old coordinates.</summary>
        public void ShiftOrigin(double x, double y, double z)
        {
            StandinError error;
            Check(Native.standin_nav_shift_origin(Handle, x, y, z, &error), &error);
        }

        /// <summary>Null if there is no ground within reach.</summary>
        public Point? NearestPoint(Point position)
        {
            StandinError error;
            Point ground = default;
            uint found;
            Check(Native.standin_nav_nearest_point(Handle, (double*)&position, (double*)&ground, &found, &error),
                &error);
            return found != 0 ? ground : (Point?)null;
        }

        /// <summary>The region under a point, and those whose centre is within the radius.</summary>
        public ReadOnlySpan<ulong> RegionsNear(Point position, float radius = 0)
        {
            StandinError error;
            ulong* ids;
            nuint count;
            Check(Native.standin_nav_regions_near(Handle, (double*)&position, radius, &ids, &count, &error), &error);
            return new ReadOnlySpan<ulong>(ids, (int)count);
        }

        public StandinRegionInfo GetRegion(ulong id)
        {
            StandinError error;
            StandinRegionInfo info;
            Check(Native.standin_nav_region_info(Handle, id, &info, (nuint)sizeof(StandinRegionInfo), &error), &error);
            return info;
        }

        public void SetCosts(ReadOnlySpan<ulong> regions, StandinRegionCosts costs)
        {
            StandinError error;
            fixed (ulong* ids = regions)
                Check(Native.standin_nav_set_costs(Handle, ids, (nuint)regions.Length, &costs, &error), &error);
        }

        public void SetEnemies(ReadOnlySpan<Point> feet)
        {
            StandinError error;
            fixed (Point* first = feet)
                Check(Native.standin_nav_set_enemies(Handle, (double*)first, (nuint)feet.Length, &error), &error);
        }

        public void RecordKill(Point? killer, Point? victim)
        {
            StandinError error;
            Point stood = killer.GetValueOrDefault(), died = victim.GetValueOrDefault();
            Check(Native.standin_nav_record_kill(Handle, killer.HasValue ? (double*)&stood : null,
                victim.HasValue ? (double*)&died : null, &error), &error);
        }

        public void FadeFrags(float kept)
        {
            StandinError error;
            Check(Native.standin_nav_fade_frags(Handle, kept, &error), &error);
        }

        /// <summary>Empty once all is baked. They last until the map changes.</summary>
        public ReadOnlySpan<StandinRay> ListBakeRays(uint budget)
        {
            StandinError error;
            StandinRay* rays;
            nuint count;
            Check(Native.standin_nav_list_bake_rays(Handle, budget, &rays, &count, &error), &error);
            return new ReadOnlySpan<StandinRay>(rays, (int)count);
        }

        public void SubmitBakeHits(ReadOnlySpan<StandinHit> hits)
        {
            StandinError error;
            fixed (StandinHit* first = hits)
                Check(Native.standin_nav_submit_bake_hits(Handle, first, (nuint)hits.Length, &error), &error);
        }

        /// <summary>True when all is baked.</summary>
        public bool Bake(RayScene scene, uint budget)
        {
            StandinError error;
            uint done;
            Check(Native.standin_nav_bake(Handle, scene.Handle, budget, &done, &error), &error);
            return done != 0;
        }

        public ReadOnlySpan<StandinDebugLine> GetDebugLines(DebugLayer layer)
        {
            StandinError error;
            StandinDebugLine* lines;
            nuint count;
            Check(Native.standin_nav_debug_lines(Handle, (uint)layer, &lines, &count, &error), &error);
            return new ReadOnlySpan<StandinDebugLine>(lines, (int)count);
        }

        // The library takes no length for these, and would read past a short one.
        static void CheckLength(string what, int found, int needed)
        {
            if (found == 0 || found == needed) return;
            throw new StandinException(Native.ErrorWrongLength, $"`{what}` has {found} values; it must have {needed}");
        }

        static IntPtr Create(StandinNavDef def)
        {
            StandinError error;
            IntPtr made;
            Check(Native.standin_nav_create(Native.Version, &def, &made, &error), &error);
            return made;
        }

        private protected override void Destroy(IntPtr handle) => Native.standin_nav_destroy(handle);
    }
}
