// What a scene holds, copied out of the library: all of it stays valid once the scene is disposed.

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Furnish.Native;

namespace Furnish
{
    /// <summary>One look of a part, a plant or a shell piece.</summary>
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
        /// <summary>A group has no substance, and only holds its children together.</summary>
        public readonly bool IsGroup, IsMajor;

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
            IsGroup = plain.Group != 0;
            IsMajor = plain.Major != 0;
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
        /// <summary>Into the scene's Entities.</summary>
        public int Index { get; internal set; }
        /// <summary>The lock that it opens; mostly empty.</summary>
        public string Unlocks { get; internal set; }
        /// <summary>A JSON object: its part's, with a pin's or a note's laid over it.</summary>
        public string Components { get; internal set; }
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

    /// <summary>A piece of a room's shell, in world space. It is no entity, and no query meets it.</summary>
    public sealed class Piece
    {
        public readonly Part Part;
        public readonly PieceKind Kind;
        /// <summary>Scale is along each of the imported model's own axes.</summary>
        public readonly Vec3 Position, Scale;
        public readonly Quat Rotation;
        /// <summary>Into the scene's Rooms.</summary>
        public readonly int Room;
        /// <summary>The one that a leaf closes; else null.</summary>
        public readonly Doorway Doorway;

        internal Piece(CPiece plain, Part part, Doorway doorway)
        {
            Part = part;
            Kind = plain.Kind;
            Position = plain.Position;
            Scale = plain.Scale;
            Rotation = plain.Rotation;
            Room = plain.Room;
            Doorway = doorway;
        }
    }

    public sealed class FurnishedRoom
    {
        /// <summary>As it was used: with its drawn tags, and its doors on the wall.</summary>
        public Room Room { get; internal set; }
        public IReadOnlyList<Entity> Entities { get; internal set; }
        public IReadOnlyList<Planting> Plantings { get; internal set; }
        public IReadOnlyList<Piece> Pieces { get; internal set; }
        public ulong Checksum { get; internal set; }
        public ulong GameplayChecksum { get; internal set; }
        /// <summary>One for each of its doors.</summary>
        public IReadOnlyList<Doorway> Doorways { get; internal set; }
        /// <summary>Into the scene's Rooms: those that its doors lead to.</summary>
        public IReadOnlyList<int> Neighbours { get; internal set; }
    }

    /// <summary>A door, once for both of its sides.</summary>
    public sealed class Doorway
    {
        public readonly string Id, Kind;
        public readonly IReadOnlyList<string> Locks;
        /// <summary>The middle of its sill, and the way out of Room.</summary>
        public readonly Vec3 Position, Direction;
        public readonly double Width, Height;
        /// <summary>Into the scene's Doorways and Rooms. Beyond is -1 where it leads to no room.</summary>
        public readonly int Index, Room, Beyond;

        internal Doorway(CDoorway plain, int index)
        {
            Id = Interop.Text(plain.Id);
            Kind = Interop.Text(plain.Kind);
            Locks = Interop.Texts(plain.Locks);
            Position = plain.Position;
            Direction = plain.Direction;
            Width = plain.Width;
            Height = plain.Height;
            Index = index;
            Room = plain.Room;
            Beyond = plain.Beyond;
        }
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

        internal delegate Status Query(ref CGrid grid, byte[] cells, IntPtr capacity);

        internal static CellGrid From(Query query, double cell, int level, double radius)
        {
            var grid = new CGrid { Size = Interop.SizeOf<CGrid>(), Cell = cell, Level = level, Radius = radius };
            Interop.Check(query(ref grid, null, IntPtr.Zero));
            var bits = new byte[grid.Columns * grid.Rows];
            Interop.Check(query(ref grid, bits, (IntPtr)bits.Length));
            var cells = new Cell[grid.Columns, grid.Rows];
            for (int i = 0; i < bits.Length; ++i) cells[i % grid.Columns, i / grid.Columns] = (Cell)bits[i];
            return new CellGrid { Origin = grid.Origin, Cells = cells };
        }
    }
}
