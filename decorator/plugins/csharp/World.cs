using System;
using System.Text;
using Furnish.Native;

namespace Furnish
{
    /// <summary>A scene as a game changes it. Any number of threads may ask at once, but none while one changes it.
    /// </summary>
    public sealed class World : IDisposable
    {
        readonly WorldHandle handle;

        /// <summary>Locked and secret doors start shut, and all others open.</summary>
        public World(Scene scene) { Interop.Check(C.furnish_world_create(scene.Handle, out handle, Interop.Error)); }

        /// <summary>Moves an entity with its children, or brings it back.</summary>
        public void Place(Entity entity, Placement transform) =>
            Interop.Check(C.furnish_world_place(handle, entity.Index, ref transform, Interop.Error));

        public void Remove(Entity entity) => Interop.Check(C.furnish_world_remove(handle, entity.Index, Interop.Error));

        /// <summary>Null when it is removed.</summary>
        public Placement? TransformOf(Entity entity) =>
            Interop.Found(C.furnish_world_transform(handle, entity.Index, out Placement now, Interop.Error))
                ? now : (Placement?)null;

        /// <summary>Adds a solid box, or replaces the one with that id. A null box removes it.</summary>
        public void Block(string id, Box? box, Placement transform = default(Placement)) => Interop.Check(
            C.furnish_world_block(
                handle, Interop.Utf8(id), box.HasValue ? new[] { box.Value } : null, ref transform, Interop.Error));

        public void SetDoor(Doorway door, bool open) =>
            Interop.Check(C.furnish_world_set_door(handle, door.Index, open ? 1 : 0, Interop.Error));

        public bool IsOpen(Doorway door)
        {
            Interop.Check(C.furnish_world_is_open(handle, door.Index, out int open, Interop.Error));
            return open != 0;
        }

        /// <summary>Its changes, for Load.</summary>
        public string ToJson()
        {
            using (var host = new Scene.Writing())
            {
                host.Check(C.furnish_world_write(handle, Scene.Writing.Writer, host.User, Interop.Error));
                return Encoding.UTF8.GetString(host.Stream.ToArray());
            }
        }

        /// <summary>Undoes every change, then makes those of the source.</summary>
        public void Load(Source source) => source.Load<bool>((ref CSource plain, out bool unused, byte[] error) =>
        {
            unused = false;
            return C.furnish_world_load(handle, ref plain, error);
        });

        public Contact? Collide(Walker walker, Vec2 delta)
        {
            walker.Size = Walker.OwnSize;
            var contact = CContact.Blank;
            Interop.Check(C.furnish_world_collide(handle, ref walker, delta, ref contact, Interop.Error));
            return Copied(contact);
        }

        public Vec3 Move(Walker walker, Vec2 delta)
        {
            walker.Size = Walker.OwnSize;
            Interop.Check(C.furnish_world_move(handle, ref walker, delta, out Vec3 position, Interop.Error));
            return position;
        }

        public Contact? Sight(Vec3 from, Vec3 to)
        {
            var contact = CContact.Blank;
            Interop.Check(C.furnish_world_sight(handle, from, to, ref contact, Interop.Error));
            return Copied(contact);
        }

        public CellGrid Grid(double cell, int level = 0, double radius = 0) => CellGrid.From(
            (ref CGrid grid, byte[] cells, IntPtr capacity) =>
                C.furnish_world_grid(handle, ref grid, cells, capacity, Interop.Error), cell, level, radius);

        /// <summary>The corners of a way that Move can follow, to the nearest place within reach; empty when there is
        /// none.</summary>
        public Vec3[] Path(Walker walker, Vec3 to, double reach = 0)
        {
            walker.Size = Walker.OwnSize;
            for (var points = new Vec3[128];;)
            {
                int capacity = points.Length;
                Interop.Check(C.furnish_world_path(
                    handle, ref walker, to, reach, points, (IntPtr)capacity, out IntPtr count, Interop.Error));
                Array.Resize(ref points, (int)count);
                if (points.Length <= capacity) return points;
            }
        }

        /// <summary>Places where the walker stands free and can reach a door; -1 is any room.</summary>
        public Vec3[] RandomPoints(Walker walker, ulong seed, int count, double apart, int room = -1)
        {
            walker.Size = Walker.OwnSize;
            var points = new Vec3[count];
            Interop.Check(C.furnish_world_random_points(
                handle, ref walker, room, seed, apart, points, (IntPtr)count, out IntPtr found, Interop.Error));
            Array.Resize(ref points, (int)found);
            return points;
        }

        public void Dispose() => handle.Dispose();

        Contact? Copied(CContact contact)
        {
            Contact? found = contact.Found;
            GC.KeepAlive(handle);
            return found;
        }
    }
}
