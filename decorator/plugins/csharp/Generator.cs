using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Furnish.Native;

namespace Furnish
{
    /// <summary>Where a decor part is about to go.</summary>
    public struct ProposedPose
    {
        public string RoomId;
        public Part Part;
        public Placement Transform;
        public Mount Mount;
    }

    public struct Options
    {
        public ulong Seed;
        public Axes Axes;
        /// <summary>Gameplay leaves out decor and plants, solid decor too: not for collision or spawning.</summary>
        public Stage LastStage;
        /// <summary>Zero keeps the database's setting.</summary>
        public double WalkWidth;
        /// <summary>Leaves out the shell's pieces.</summary>
        public bool NoShell;
        /// <summary>For Generate. With more than one, the callbacks run on other threads too.</summary>
        public int Threads;
        /// <summary>True rejects the pose. No answer moves a gameplay entity.</summary>
        public Func<ProposedPose, bool> Veto;
        /// <summary>Generate asks before each room, with how many have started, of how many. True cancels.</summary>
        public Func<int, int, bool> Cancel;
    }

    /// <summary>Furnishes rooms, in any order and on any thread. What a callback throws reaches the caller.</summary>
    public sealed class Generator : IDisposable
    {
        readonly GeneratorHandle handle;
        readonly Generating host;

        /// <summary>The native library's version.</summary>
        public static string Version => Interop.Text(C.furnish_version());

        /// <summary>Furnishes every room.</summary>
        public static Scene Generate(Database database, Layout layout, Options options)
        {
            using (var host = new Generating(options))
            {
                COptions plain = host.Plain();
                SceneHandle scene;
                host.Check(C.furnish_generate(database.Handle, layout.Handle, ref plain, out scene, Interop.Error));
                return new Scene(scene, host.Parts);
            }
        }

        public Generator(Database database, Layout layout, Options options)
        {
            host = new Generating(options);
            COptions plain = host.Plain();
            Status status =
                C.furnish_generator_create(database.Handle, layout.Handle, ref plain, out handle, Interop.Error);
            if (status != Status.Ok) host.Dispose();
            Interop.Check(status);
            handle.Host = host;
        }

        /// <summary>A scene of one room of the layout, just as Generate would furnish it.</summary>
        public Scene Room(int index)
        {
            host.Check(C.furnish_generator_room(handle, index, out SceneHandle scene, Interop.Error));
            return new Scene(scene, host.Parts);
        }

        /// <summary>One scene of the rooms of several that this generator made.</summary>
        public Scene Join(IEnumerable<Scene> scenes)
        {
            var held = new List<SceneHandle>();
            try
            {
                foreach (Scene piece in scenes)
                {
                    bool added = false;
                    piece.Handle.DangerousAddRef(ref added);
                    held.Add(piece.Handle);
                }
                IntPtr[] pieces = held.ConvertAll(piece => piece.DangerousGetHandle()).ToArray();
                SceneHandle scene;
                Interop.Check(
                    C.furnish_generator_join(handle, pieces, (IntPtr)pieces.Length, out scene, Interop.Error));
                return new Scene(scene, host.Parts);
            }
            finally
            {
                held.ForEach(piece => piece.DangerousRelease());
            }
        }

        public void Dispose() => handle.Dispose();

        sealed class Generating : Host
        {
            static readonly VetoFn Vetoer = OnVeto;
            static readonly CancelFn Canceller = OnCancel;
            readonly Options options;
            public readonly PartCache Parts = new PartCache();

            public Generating(Options options) { this.options = options; }

            public COptions Plain() => new COptions
            {
                Size = Interop.SizeOf<COptions>(),
                Seed = options.Seed,
                Axes = options.Axes,
                LastStage = options.LastStage,
                WalkWidth = options.WalkWidth,
                NoShell = options.NoShell ? 1 : 0,
                Threads = (IntPtr)Math.Max(options.Threads, 0),
                Veto = options.Veto == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(Vetoer),
                Cancel = options.Cancel == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(Canceller),
                User = User,
            };

            [MonoPInvokeCallback(typeof(VetoFn))]
            static int OnVeto(IntPtr user, IntPtr pose)
            {
                Generating host = From<Generating>(user);
                return host.Shielded(-1, () => host.options.Veto(host.PoseAt(pose)) ? 1 : 0);
            }

            [MonoPInvokeCallback(typeof(CancelFn))]
            static int OnCancel(IntPtr user, int roomsStarted, int roomCount)
            {
                Generating host = From<Generating>(user);
                return host.Shielded(1, () => host.options.Cancel(roomsStarted, roomCount) ? 1 : 0);
            }

            ProposedPose PoseAt(IntPtr pointer)
            {
                var plain = Marshal.PtrToStructure<CPose>(pointer);
                return new ProposedPose
                {
                    RoomId = Interop.Text(plain.RoomId),
                    Part = Parts.At(plain.Part),
                    Transform = plain.Transform,
                    Mount = plain.Mount,
                };
            }
        }
    }
}
