// What a scene holds, copied out of the library: all of it stays valid once the scene is disposed.

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Furnish.Native;

namespace Furnish
{
    /// <summary>One look of a part, or a plant.</summary>
    public sealed class Part
    {
        /// <summary>Mesh starts from the scene's MeshRoot, and Components is a JSON object.</summary>
        public readonly string Name, Mesh, Prefab, Layer, Components;
        public readonly IReadOnlyList<string> Tags;
        public readonly IReadOnlyList<Box> Boxes;
        public readonly Box Bounds;
        public readonly PartLight? Light;
        public readonly double FadeDistance, CullDistance;
        public readonly Stage Stage;

        internal Part(CPart plain)
        {
            Name = Interop.Text(plain.Name);
            Mesh = Interop.Text(plain.Mesh);
            Prefab = Interop.Text(plain.Prefab);
            Layer = Interop.Text(plain.Layer);
            Components = Interop.Text(plain.Components);
            Tags = Interop.Texts(plain.Tags);
            Boxes = Interop.Items<Box>(plain.Boxes);
            Bounds = plain.Bounds;
            if (plain.Light != IntPtr.Zero) Light = Marshal.PtrToStructure<PartLight>(plain.Light);
            FadeDistance = plain.FadeDistance;
            CullDistance = plain.CullDistance;
            Stage = plain.Stage;
        }
    }

    /// <summary>Copies each part when it is first used, once for all the scenes of a generator.</summary>
    internal sealed class PartCache
    {
        readonly Dictionary<IntPtr, Part> parts = new Dictionary<IntPtr, Part>();

        public Part At(IntPtr plain)
        {
            lock (parts)
            {
                if (!parts.ContainsKey(plain)) parts[plain] = new Part(Marshal.PtrToStructure<CPart>(plain));
                return parts[plain];
            }
        }
    }

    public sealed class Entity
    {
        public readonly string Id;
        public readonly Part Part;
        /// <summary>In world space, also for a child.</summary>
        public readonly Placement Transform;
        public readonly Mount Mount;
        public readonly bool Pinned;
        /// <summary>Into the scene's Rooms.</summary>
        public readonly int Room;
        public readonly Entity Parent;
        readonly List<Entity> children = new List<Entity>();

        internal Entity(CEntity plain, Part part, Entity parent)
        {
            Id = Interop.Text(plain.Id);
            Part = part;
            Transform = plain.Transform;
            Mount = plain.Mount;
            Pinned = plain.Pinned != 0;
            Room = plain.Room;
            Parent = parent;
            parent?.children.Add(this);
        }

        public IReadOnlyList<Entity> Children => children;
    }

    /// <summary>The instances of one plant in one room: one instanced draw.</summary>
    public sealed class Planting
    {
        public Part Part { get; internal set; }
        public int Room { get; internal set; }
        public Placement[] Instances { get; internal set; }
    }

    public sealed class FurnishedRoom
    {
        /// <summary>As it was used: with its drawn tags, and its doors on the wall.</summary>
        public Room Room { get; internal set; }
        public IReadOnlyList<Entity> Entities { get; internal set; }
        public IReadOnlyList<Planting> Plantings { get; internal set; }
        public ulong Checksum { get; internal set; }
        public ulong GameplayChecksum { get; internal set; }
    }

    /// <summary>An at_least that could not be met.</summary>
    public sealed class Unmet
    {
        public readonly string Part, Scope, Where, Reason;
        public readonly int Wanted, Placed;

        internal Unmet(CUnmet plain)
        {
            Part = Interop.Text(plain.Part);
            Scope = Interop.Text(plain.Scope);
            Where = Interop.Text(plain.Where);
            Reason = Interop.Text(plain.Reason);
            Wanted = plain.Wanted;
            Placed = plain.Placed;
        }
    }

    /// <summary>Square cells over one storey, from Origin along U (columns) and V (rows).</summary>
    public sealed class CellGrid
    {
        public Vec2 Origin { get; internal set; }
        /// <summary>By column, then row.</summary>
        public Cell[,] Cells { get; internal set; }
    }
}
