using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using Furnish.Native;

namespace Furnish
{
    /// <summary>Where JSON comes from: a path, bytes, or both. A string converts to a path.</summary>
    public sealed class Source
    {
        public string Path;
        public byte[] Bytes;
        /// <summary>Serves Path and a database's includes in place of the disk; null means no such file.</summary>
        public Func<string, byte[]> Read;
        /// <summary>Hears of what was accepted but deserves a look.</summary>
        public Action<string> Warn;

        public static Source FromText(string json) => new Source { Bytes = Encoding.UTF8.GetBytes(json) };
        public static implicit operator Source(string path) => new Source { Path = path };

        internal delegate Status Loader<T>(ref CSource source, out T handle, byte[] error);

        internal T Load<T>(Loader<T> load)
        {
            using (var host = new Loading(this))
            {
                CSource plain = host.Plain();
                host.Check(load(ref plain, out T handle, Interop.Error));
                if (Warn != null) host.Warnings.ForEach(Warn);
                return handle;
            }
        }

        sealed class Loading : Host
        {
            static readonly ReadFn Reader = OnRead;
            static readonly WarnFn Warner = OnWarn;
            readonly Source source;
            readonly Pins pins = new Pins();
            public readonly List<string> Warnings = new List<string>();

            public Loading(Source source) { this.source = source; }

            public CSource Plain() => new CSource
            {
                Size = Interop.SizeOf<CSource>(),
                Path = pins.Text(source.Path),
                Bytes = pins.Bytes(source.Bytes),
                Read = source.Read == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(Reader),
                Warn = Marshal.GetFunctionPointerForDelegate(Warner),
                User = User,
            };

            [MonoPInvokeCallback(typeof(ReadFn))]
            static IntPtr OnRead(IntPtr user, IntPtr path, out IntPtr byteCount)
            {
                Loading host = From<Loading>(user);
                CList file = host.Shielded(default(CList), () => host.pins.Bytes(host.source.Read(Interop.Text(path))));
                byteCount = file.Count;
                return file.Items;
            }

            [MonoPInvokeCallback(typeof(WarnFn))]
            static void OnWarn(IntPtr user, IntPtr message) => From<Loading>(user).Warnings.Add(Interop.Text(message));

            public override void Dispose()
            {
                pins.Dispose();
                base.Dispose();
            }
        }
    }

    /// <summary>What may be placed. It never changes, and serves any number of threads.</summary>
    public sealed class Database : IDisposable
    {
        internal readonly DatabaseHandle Handle;

        public Database(Source source) { Handle = source.Load<DatabaseHandle>(C.furnish_database_load); }
        public void Dispose() => Handle.Dispose();
    }

    /// <summary>The empty rooms.</summary>
    public sealed class Layout : IDisposable
    {
        internal readonly LayoutHandle Handle;

        public Layout(Source source)
        {
            Handle = source.Load<LayoutHandle>(C.furnish_layout_load);
            RoomIds = ReadRoomIds();
        }

        public Layout(Room[] rooms, Axes axes)
        {
            using (var pins = new Pins())
            {
                CList plain = pins.Of(rooms, room => room.ToPlain(pins));
                Interop.Check(C.furnish_layout_create(plain.Items, plain.Count, axes, out Handle, Interop.Error));
            }
            RoomIds = ReadRoomIds();
        }

        /// <summary>Finds the rooms, corridors and doors of a map of tiles.</summary>
        public Layout(TileMap map, Axes axes)
        {
            using (var pins = new Pins())
            {
                CTiles plain = map.ToPlain(pins);
                Interop.Check(C.furnish_layout_from_tiles(ref plain, axes, out Handle, Interop.Error));
            }
            RoomIds = ReadRoomIds();
        }

        public IReadOnlyList<string> RoomIds { get; }
        public void Dispose() => Handle.Dispose();

        string[] ReadRoomIds()
        {
            var ids = new string[C.furnish_layout_room_count(Handle)];
            for (int i = 0; i < ids.Length; ++i) ids[i] = Interop.Text(C.furnish_layout_room_id(Handle, i));
            return ids;
        }
    }

    /// <summary>Terrain: triangles at or above the floor, in world space.</summary>
    public sealed class Ground
    {
        public Vec3[] Vertices;
        public int[] Indices;
        public string[] Channels;
    }

    /// <summary>An empty room. Only Id and Outline are required; what is null or zero takes its default.</summary>
    public sealed class Room
    {
        public string Id, Kind;
        public Vec2[] Outline, Reach;
        public string[] Tags, Context;
        public Door[] Doors;
        public Window[] Windows;
        public Vec2[][] Columns, Pits, KeepOut;
        public Ground[] Terrain;
        public double? Progress;
        public double Floor, Height;
        public Vec2 Gradient;
        public int Level, Entrance;
        public ulong Seed;
        /// <summary>One for each of Doors, or null.</summary>
        public DoorDetail[] DoorDetails;
        public Pin[] Pins;
        public Zone[] Zones;
        public Dictionary<string, double> Settings;
        public string[] Notes;

        internal CRoom ToPlain(Pins pins) => new CRoom
        {
            Size = Interop.SizeOf<CRoom>(),
            Id = pins.Text(Id), Kind = pins.Text(Kind),
            Outline = pins.Of(Outline), Reach = pins.Of(Reach),
            Tags = pins.Texts(Tags), Context = pins.Texts(Context),
            Doors = pins.Of(Doors), Windows = pins.Of(Windows),
            Columns = pins.Of(Columns, ring => pins.Of(ring)),
            Pits = pins.Of(Pits, ring => pins.Of(ring)),
            KeepOut = pins.Of(KeepOut, ring => pins.Of(ring)),
            Terrain = pins.Of(Terrain, ground => new CTerrain
            {
                Vertices = pins.Of(ground.Vertices),
                Indices = pins.Of(ground.Indices),
                Channels = pins.Texts(ground.Channels),
            }),
            Progress = Progress.HasValue ? pins.Of(new[] { Progress.Value }).Items : IntPtr.Zero,
            Floor = Floor, Height = Height, Gradient = Gradient, Level = Level, Entrance = Entrance, Seed = Seed,
            DoorDetails = pins.Of(CheckedDoorDetails(), detail => (detail ?? new DoorDetail()).ToPlain(pins)).Items,
            Pins = pins.Of(Pins, pin => pin.ToPlain(pins)), Zones = pins.Of(Zones, zone => zone.ToPlain(pins)),
            Settings = pins.Settings(Settings), Notes = pins.Texts(Notes),
        };

        DoorDetail[] CheckedDoorDetails() => DoorDetails == null || DoorDetails.Length == (Doors?.Length ?? 0)
            ? DoorDetails
            : throw new ArgumentException($"room \"{Id}\": DoorDetails needs one item for each of Doors");

        internal static Room From(CRoom plain) => new Room
        {
            Id = Interop.Text(plain.Id), Kind = Interop.Text(plain.Kind),
            Outline = Interop.Items<Vec2>(plain.Outline), Reach = Interop.Items<Vec2>(plain.Reach),
            Tags = Interop.Texts(plain.Tags), Context = Interop.Texts(plain.Context),
            Doors = Interop.Items<Door>(plain.Doors), Windows = Interop.Items<Window>(plain.Windows),
            Columns = Rings(plain.Columns), Pits = Rings(plain.Pits), KeepOut = Rings(plain.KeepOut),
            Terrain = Interop.Items(plain.Terrain, (CTerrain ground) => new Ground
            {
                Vertices = Interop.Items<Vec3>(ground.Vertices),
                Indices = Interop.Items<int>(ground.Indices),
                Channels = Interop.Texts(ground.Channels),
            }),
            Progress = plain.Progress == IntPtr.Zero ? (double?)null : Marshal.PtrToStructure<double>(plain.Progress),
            Floor = plain.Floor, Height = plain.Height, Gradient = plain.Gradient,
            Level = plain.Level, Entrance = plain.Entrance, Seed = plain.Seed,
            DoorDetails = Interop.Items<CDoorDetail, DoorDetail>(plain.Doors.Beside(plain.DoorDetails), DoorDetail.From),
            Pins = Interop.Items<CPin, Pin>(plain.Pins, Pin.From),
            Zones = Interop.Items<CZone, Zone>(plain.Zones, Zone.From),
            Settings = Interop.Settings(plain.Settings), Notes = Interop.Texts(plain.Notes),
        };

        static Vec2[][] Rings(CList rings) => Interop.Items<CList, Vec2[]>(rings, Interop.Items<Vec2>);
    }
}
