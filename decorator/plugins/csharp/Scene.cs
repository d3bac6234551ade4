using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;
using Furnish.Native;

namespace Furnish
{
    /// <summary>What stands where. Its queries give the same answers on every machine, until it is disposed.</summary>
    public sealed class Scene : IDisposable
    {
        const int KeyTag = 0, KeyComponent = 1, KeyId = 2, KeyPart = 3, KeyTrait = 4, KeyUnlocks = 5;

        internal readonly SceneHandle Handle;
        /// <summary>Parents come before their children.</summary>
        public readonly IReadOnlyList<Entity> Entities;
        public readonly IReadOnlyList<Planting> Plantings;
        public readonly IReadOnlyList<Piece> Pieces;
        public readonly IReadOnlyList<FurnishedRoom> Rooms;
        public readonly IReadOnlyList<Doorway> Doorways;
        public readonly IReadOnlyList<Unmet> Unmet;
        public readonly string MeshRoot;
        public readonly ulong Seed, Checksum, GameplayChecksum;
        public readonly Axes Axes;
        /// <summary>Rises when a release gives other scenes for the same inputs.</summary>
        public readonly int GeneratorVersion;

        /// <summary>Loads a scene file, in the axes that it was written in.</summary>
        public Scene(Source source) : this(source.Load<SceneHandle>(C.furnish_scene_load), new PartCache()) { }

        internal Scene(SceneHandle handle, PartCache cache)
        {
            Handle = handle;
            var contents = Marshal.PtrToStructure<CContents>(C.furnish_scene_contents(handle));
            IntPtr[] parts = Interop.Items<IntPtr>(contents.Parts);
            IntPtr[] unlocks = Interop.Items<IntPtr>(contents.Entities.Beside(contents.Unlocks));
            IntPtr[] components = Interop.Items<IntPtr>(contents.Entities.Beside(contents.Components));
            var texts = new Dictionary<IntPtr, string>();
            var entities = new List<Entity>();
            foreach (CEntity plain in Interop.Items<CEntity>(contents.Entities))
            {
                Entity parent = plain.Parent < 0 ? null : entities[plain.Parent];
                IntPtr json = components[entities.Count];
                if (!texts.ContainsKey(json)) texts[json] = Interop.Text(json);
                entities.Add(new Entity(plain, cache.At(parts[plain.Part]), parent)
                {
                    Index = entities.Count, Unlocks = Interop.Text(unlocks[entities.Count]), Components = texts[json],
                });
            }
            int doorways = 0;
            Doorways = Interop.Items(
                contents.Doorways, (IntPtr door) => new Doorway(Marshal.PtrToStructure<CDoorway>(door), doorways++));
            var plantings = new List<Planting>(Interop.Items(contents.Plantings, (CPlanting plain) => new Planting
            {
                Part = cache.At(parts[plain.Part]),
                Room = plain.Room,
                Instances = InstancesOf(plain, contents.Instances.Items),
            }));
            var pieces = new List<Piece>(Interop.Items(contents.Pieces, (CPiece plain) =>
                new Piece(plain, cache.At(parts[plain.Part]), plain.Doorway < 0 ? null : Doorways[plain.Doorway])));
            Pieces = pieces;
            Entities = entities;
            Plantings = plantings;
            Rooms = Interop.Items(contents.Rooms, (IntPtr room) => RoomOf(room, entities, plantings, pieces));
            Unmet = Interop.Items(contents.Unmet, (CUnmet plain) => new Unmet(plain));
            MeshRoot = Interop.Text(contents.MeshRoot);
            Seed = contents.Seed;
            Checksum = contents.Checksum;
            GameplayChecksum = contents.GameplayChecksum;
            Axes = contents.Axes;
            GeneratorVersion = contents.Generator;
        }

        public Entity[] WithTag(string tag) => Find(KeyTag, tag);
        public Entity[] WithComponent(string name) => Find(KeyComponent, name);
        /// <summary>"part", for all of its variants, or "part:variant".</summary>
        public Entity[] WithPart(string name) => Find(KeyPart, name);
        /// <summary>"major", "group", "key", "gameplay" or "decor".</summary>
        public Entity[] WithTrait(string trait) => Find(KeyTrait, trait);
        public Entity[] KeysOf(string lockName) => Find(KeyUnlocks, lockName);
        /// <summary>Null when there is none.</summary>
        public Entity WithId(string id) => Array.Find(Find(KeyId, id), entity => true);

        /// <summary>At a path of the entity's components, such as "loot.gold"; null when there is none.</summary>
        public double? Number(Entity entity, string path) => Interop.Found(
            C.furnish_scene_number(Handle, entity.Index, Interop.Utf8(path), out double number, Interop.Error))
            ? number : (double?)null;

        public string Text(Entity entity, string path)
        {
            Status status = C.furnish_scene_text(Handle, entity.Index, Interop.Utf8(path), out IntPtr text, Interop.Error);
            string copy = Interop.Found(status) ? Interop.Text(text) : null;
            GC.KeepAlive(Handle);
            return copy;
        }

        /// <summary>Null outside all rooms.</summary>
        public FurnishedRoom RoomAt(Vec3 point)
        {
            Interop.Check(C.furnish_scene_room_at(Handle, point, out int room, Interop.Error));
            return room < 0 ? null : Rooms[room];
        }

        /// <summary>The first thing on the walker's straight way; with a zero delta, what it overlaps.</summary>
        public Contact? Collide(Walker walker, Vec2 delta)
        {
            walker.Size = Walker.OwnSize;
            var contact = CContact.Blank;
            Interop.Check(C.furnish_scene_collide(Handle, ref walker, delta, ref contact, Interop.Error));
            return contact.Found;
        }

        /// <summary>Where the walker ends up, sliding along what it meets.</summary>
        public Vec3 Move(Walker walker, Vec2 delta)
        {
            walker.Size = Walker.OwnSize;
            Interop.Check(C.furnish_scene_move(Handle, ref walker, delta, out Vec3 position, Interop.Error));
            return position;
        }

        /// <summary>What hides one point from the other; null when nothing does.</summary>
        public Contact? Sight(Vec3 from, Vec3 to)
        {
            var contact = CContact.Blank;
            Interop.Check(C.furnish_scene_sight(Handle, from, to, ref contact, Interop.Error));
            return contact.Found;
        }

        /// <summary>A place where the walker stands free and can reach a door; -1 is any room.</summary>
        public Vec3? RandomPoint(Walker walker, ulong seed, int room = -1)
        {
            walker.Size = Walker.OwnSize;
            Status status = C.furnish_scene_random_point(Handle, ref walker, room, seed, out Vec3 point, Interop.Error);
            return Interop.Found(status) ? point : (Vec3?)null;
        }

        public CellGrid Grid(double cell, int level = 0) => Grid(cell, level, 0);

        /// <summary>For a walker of that radius, which steps from the middle of one cell to the next.</summary>
        public CellGrid Grid(double cell, int level, double radius) => CellGrid.From(
            (ref CGrid grid, byte[] cells, IntPtr capacity) =>
                C.furnish_scene_grid(Handle, ref grid, cells, capacity, Interop.Error), cell, level, radius);

        /// <summary>The path is where the text will lie, for the paths in it to start from.</summary>
        public string ToJson(string path = null)
        {
            using (var host = new Writing())
            {
                host.Check(C.furnish_scene_write(Handle, Interop.Utf8(path), Writing.Writer, host.User, Interop.Error));
                return Encoding.UTF8.GetString(host.Stream.ToArray());
            }
        }

        public void Dispose() => Handle.Dispose();

        Entity[] Find(int key, string value)
        {
            byte[] text = Interop.Utf8(value);
            Interop.Check(C.furnish_scene_find(Handle, key, text, null, IntPtr.Zero, out IntPtr count, Interop.Error));
            var found = new int[(int)count];
            Interop.Check(C.furnish_scene_find(Handle, key, text, found, count, out count, Interop.Error));
            return Array.ConvertAll(found, index => Entities[index]);
        }

        static Placement[] InstancesOf(CPlanting planting, IntPtr all) => Interop.Items<Placement>(new CList
        {
            Items = (IntPtr)((long)all + (long)planting.FirstInstance * Marshal.SizeOf<Placement>()),
            Count = (IntPtr)planting.InstanceCount,
        });

        FurnishedRoom RoomOf(IntPtr pointer, List<Entity> entities, List<Planting> plantings, List<Piece> pieces)
        {
            var plain = Marshal.PtrToStructure<CFurnishedRoom>(pointer);
            var room = Marshal.PtrToStructure<CRoom>(plain.Room);
            return new FurnishedRoom
            {
                Room = Room.From(room),
                Doorways = Interop.Items(room.Doors.Beside(plain.Doorways), (int index) => Doorways[index]),
                Neighbours = Interop.Items<int>(plain.Neighbours),
                Entities = entities.GetRange(plain.FirstEntity, plain.EntityCount),
                Plantings = plantings.GetRange(plain.FirstPlanting, plain.PlantingCount),
                Pieces = pieces.GetRange(plain.FirstPiece, plain.PieceCount),
                Checksum = plain.Checksum,
                GameplayChecksum = plain.GameplayChecksum,
            };
        }

        internal sealed class Writing : Host
        {
            public static readonly WriteFn Writer = OnWrite;
            public readonly MemoryStream Stream = new MemoryStream();

            [MonoPInvokeCallback(typeof(WriteFn))]
            static int OnWrite(IntPtr user, IntPtr bytes, IntPtr byteCount)
            {
                Writing host = From<Writing>(user);
                return host.Shielded(1, () =>
                {
                    host.Stream.Write(Interop.Bytes(bytes, (int)byteCount), 0, (int)byteCount);
                    return 0;
                });
            }
        }
    }
}
