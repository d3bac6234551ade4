// furnish.h as it is. A size_t is an IntPtr here, and an index an int, so that FURNISH_NONE reads as -1.

using System;
using System.Runtime.InteropServices;

// The library fills these structs, which the compiler cannot see.
#pragma warning disable 649

namespace Furnish.Native
{
    /// <summary>Unity's IL2CPP knows callbacks by an attribute of this name, whoever defines it.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type callback) { }
    }

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate IntPtr ReadFn(IntPtr user, IntPtr path, out IntPtr byteCount);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate void WarnFn(IntPtr user, IntPtr message);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate int WriteFn(IntPtr user, IntPtr bytes, IntPtr byteCount);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate int VetoFn(IntPtr user, IntPtr pose);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate int CancelFn(IntPtr user, int roomsStarted, int roomCount);

    /// <summary>A pointer and its count.</summary>
    internal struct CList
    {
        public IntPtr Items, Count;
        /// <summary>An array that runs beside this one.</summary>
        public CList Beside(IntPtr items) => new CList { Items = items, Count = Count };
    }

    internal struct CSource { public IntPtr Size, Path; public CList Bytes; public IntPtr Read, Warn, User; }
    internal struct CTerrain { public CList Vertices, Indices, Channels; }

    internal struct CRoom
    {
        public IntPtr Size, Id;
        public CList Outline;
        public IntPtr Kind;
        public CList Tags, Context, Doors, Windows, Columns, Pits, KeepOut, Reach, Terrain;
        public IntPtr Progress;
        public double Floor, Height;
        public Vec2 Gradient;
        public int Level, Entrance;
        public ulong Seed;
        public IntPtr DoorDetails;
        public CList Pins, Zones, Settings, Notes;
    }

    internal struct CDoorDetail { public IntPtr Kind; public CList Locks; public IntPtr Id, To; }
    internal struct CPin { public IntPtr Id, Part, Parent, Unlocks, Components; public Placement Transform; }
    internal struct CSetting { public IntPtr Name; public double Value; }
    internal struct CZone { public CList Outline, Tags, Context, Settings; }
    internal struct CLabel { public int Column, Row; public IntPtr Field, Value; }

    internal struct CTiles
    {
        public IntPtr Size, Tiles;
        public int Columns, Rows;
        public double Cell;
        public CList Labels, Settings;
    }

    internal struct CDoorway
    {
        public IntPtr Size, Id, Kind;
        public CList Locks;
        public Vec3 Position, Direction;
        public double Width, Height;
        public int Room, Beyond;
    }

    internal struct CContact
    {
        public IntPtr Size;
        public Blocker Blocker;
        public int Room, Entity, Reserved;
        public double Fraction;
        public Vec3 Position, Normal;
        public IntPtr Id;

        static readonly IntPtr OwnSize = Interop.SizeOf<CContact>();
        public static CContact Blank => new CContact { Size = OwnSize };

        public Contact? Found => Blocker == Blocker.None ? (Contact?)null : new Contact
        {
            Blocker = Blocker, Room = Room, Entity = Entity, Fraction = Fraction, Position = Position, Normal = Normal,
            // An entity is known by its index, so meeting one allocates nothing.
            Id = Blocker == Blocker.Door || Blocker == Blocker.Added ? Interop.Text(Id) : null,
        };
    }

    internal struct CPart
    {
        public IntPtr Size, Name, Mesh, Prefab, Layer, Components;
        public CList Tags, Boxes;
        public IntPtr Light;
        public Box Bounds;
        public double FadeDistance, CullDistance;
        public Stage Stage;
        public int Index, Group, Major;
    }

    internal struct CEntity
    {
        public Placement Transform;
        public IntPtr Id;
        public int Part, Room, Parent, FirstChild, NextSibling;
        public Mount Mount;
        public int Pinned, Reserved;
    }

    internal struct CPlanting { public int Part, Room, FirstInstance, InstanceCount; }
    internal struct CUnmet { public IntPtr Part, Scope, Where, Reason; public int Wanted, Placed; }

    internal struct CPiece
    {
        public Vec3 Position;
        public Quat Rotation;
        public Vec3 Scale;
        public int Part, Room;
        public PieceKind Kind;
        public int Doorway;
    }

    internal struct CFurnishedRoom
    {
        public IntPtr Size, Room;
        public int FirstEntity, EntityCount, FirstPlanting, PlantingCount;
        public ulong Checksum, GameplayChecksum;
        public IntPtr Doorways;
        public CList Neighbours;
        public int FirstPiece, PieceCount;
    }

    internal struct CContents
    {
        public IntPtr Size;
        public CList Entities, Plantings, Instances, Parts, Rooms, Unmet;
        public IntPtr MeshRoot;
        public ulong Seed, Checksum, GameplayChecksum;
        public Axes Axes;
        public int Generator;
        public CList Doorways;
        public IntPtr Unlocks, Components;
        public CList Pieces;
    }

    internal struct CPose { public IntPtr Size, RoomId, Part; public Placement Transform; public Mount Mount; }

    internal struct COptions
    {
        public IntPtr Size;
        public ulong Seed;
        public Axes Axes;
        public Stage LastStage;
        public double WalkWidth;
        public IntPtr Threads, Veto, Cancel, User;
        public int NoShell, Reserved;
    }

    internal struct CGrid
    {
        public IntPtr Size;
        public double Cell;
        public int Level, Columns, Rows, Reserved;
        public Vec2 Origin;
        public double Radius;
    }

    internal abstract class Handle : SafeHandle
    {
        protected Handle() : base(IntPtr.Zero, true) { }
        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    internal sealed class DatabaseHandle : Handle
    {
        protected override bool ReleaseHandle() { C.furnish_database_free(handle); return true; }
    }

    internal sealed class LayoutHandle : Handle
    {
        protected override bool ReleaseHandle() { C.furnish_layout_free(handle); return true; }
    }

    internal sealed class SceneHandle : Handle
    {
        protected override bool ReleaseHandle() { C.furnish_scene_free(handle); return true; }
    }

    internal sealed class WorldHandle : Handle
    {
        protected override bool ReleaseHandle() { C.furnish_world_free(handle); return true; }
    }

    internal sealed class GeneratorHandle : Handle
    {
        /// <summary>Its callbacks, which must last as long as a call can be running.</summary>
        internal IDisposable Host;

        protected override bool ReleaseHandle()
        {
            C.furnish_generator_free(handle);
            Host?.Dispose();
            return true;
        }
    }

    internal static class C
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "furnish";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr furnish_version();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_database_load(
            ref CSource source, out DatabaseHandle database, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void furnish_database_free(IntPtr database);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_layout_load(
            ref CSource source, out LayoutHandle layout, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_layout_create(
            IntPtr rooms, IntPtr roomCount, Axes axes, out LayoutHandle layout, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int furnish_layout_room_count(LayoutHandle layout);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr furnish_layout_room_id(LayoutHandle layout, int room);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void furnish_layout_free(IntPtr layout);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr furnish_scene_contents(SceneHandle scene);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_scene_load(ref CSource source, out SceneHandle scene, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_scene_write(
            SceneHandle scene, byte[] path, WriteFn write, IntPtr user, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void furnish_scene_free(IntPtr scene);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_generate(
            DatabaseHandle database, LayoutHandle layout, ref COptions options, out SceneHandle scene,
            [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_generator_create(
            DatabaseHandle database, LayoutHandle layout, ref COptions options, out GeneratorHandle generator,
            [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_generator_room(
            GeneratorHandle generator, int room, out SceneHandle scene, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_generator_join(
            GeneratorHandle generator, IntPtr[] scenes, IntPtr sceneCount, out SceneHandle scene, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void furnish_generator_free(IntPtr generator);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_scene_find(
            SceneHandle scene, int key, byte[] value, [Out] int[] entities, IntPtr capacity, out IntPtr count,
            [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_scene_room_at(
            SceneHandle scene, Vec3 point, out int room, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_scene_collide(
            SceneHandle scene, ref Walker collider, Vec2 delta, ref CContact contact, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_scene_move(
            SceneHandle scene, ref Walker collider, Vec2 delta, out Vec3 position, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_scene_sight(
            SceneHandle scene, Vec3 from, Vec3 to, ref CContact contact, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_scene_random_point(
            SceneHandle scene, ref Walker collider, int room, ulong seed, out Vec3 point, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_scene_grid(
            SceneHandle scene, ref CGrid grid, [Out] byte[] cells, IntPtr capacity, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_layout_from_tiles(
            ref CTiles tiles, Axes axes, out LayoutHandle layout, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_scene_number(
            SceneHandle scene, int entity, byte[] path, out double number, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_scene_text(
            SceneHandle scene, int entity, byte[] path, out IntPtr text, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_create(
            SceneHandle scene, out WorldHandle world, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void furnish_world_free(IntPtr world);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_place(
            WorldHandle world, int entity, ref Placement transform, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_remove(
            WorldHandle world, int entity, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_transform(
            WorldHandle world, int entity, out Placement transform, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_block(
            WorldHandle world, byte[] id, Box[] box, ref Placement transform, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_set_door(
            WorldHandle world, int doorway, int open, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_is_open(
            WorldHandle world, int doorway, out int open, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_write(
            WorldHandle world, WriteFn write, IntPtr user, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_load(
            WorldHandle world, ref CSource source, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_collide(
            WorldHandle world, ref Walker collider, Vec2 delta, ref CContact contact, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_move(
            WorldHandle world, ref Walker collider, Vec2 delta, out Vec3 position, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_sight(
            WorldHandle world, Vec3 from, Vec3 to, ref CContact contact, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_grid(
            WorldHandle world, ref CGrid grid, [Out] byte[] cells, IntPtr capacity, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_path(
            WorldHandle world, ref Walker collider, Vec3 to, double reach, [Out] Vec3[] points, IntPtr capacity,
            out IntPtr count, [Out] byte[] error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Status furnish_world_random_points(
            WorldHandle world, ref Walker collider, int room, ulong seed, double apart, [Out] Vec3[] points,
            IntPtr capacity, out IntPtr count, [Out] byte[] error);
    }
}
