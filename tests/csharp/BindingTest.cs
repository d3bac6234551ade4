// test.exe CORPUS: the C# binding against the determinism corpus. tools/check-package runs it under Mono.
// Each struct is checked through its last field, which is wrong if anything before it is laid out wrongly.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using Furnish;

static class BindingTest
{
    static string corpus;
    static Database database;
    static Layout layout;

    static int Main(string[] arguments)
    {
        corpus = arguments[0];
        database = new Database(Path.Combine(corpus, "database.json"));
        layout = new Layout(Source.FromText(File.ReadAllText(Path.Combine(corpus, "layout.json"))));
        int passed = 0;
        foreach (MethodInfo test in typeof(BindingTest).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            test.Invoke(null, null);
            ++passed;
        }
        Console.WriteLine($"{passed} tests passed against libfurnish {Generator.Version}");
        return passed > 0 ? 0 : 1;
    }

    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"BindingTest.cs:{line} does not hold");
    }

    static T Thrown<T>(Action action) where T : Exception
    {
        try { action(); } catch (T exception) { return exception; }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }

    static Scene Furnished(Options options = default(Options)) => Generator.Generate(database, layout, options);

    public static void ChecksumsAreTheGoldenOnes()
    {
        foreach (string[] words in File.ReadLines(Path.Combine(corpus, "golden.txt")).Select(line => line.Split(' ')))
        {
            using (Scene scene = Furnished(new Options { Seed = ulong.Parse(words[1]), Threads = 4, Axes = Axes.Unity }))
            {
                Expect(scene.GeneratorVersion.ToString() == words[3] && scene.Axes == Axes.Unity);
                Expect(scene.Checksum.ToString("x16") == words[5] && scene.GameplayChecksum.ToString("x16") == words[7]);
            }
        }
    }

    public static void TheShellComesAsPieces()
    {
        using (Scene scene = Furnished())
        {
            Piece leaf = scene.Pieces.First(piece => piece.Kind == PieceKind.Leaf);
            Expect(leaf.Part.Name == "shell_leaf" && leaf.Scale.X == leaf.Doorway.Width);
            Expect(scene.Rooms[leaf.Room].Pieces.Contains(leaf) && scene.Pieces[0].Doorway == null);
        }
        using (Scene scene = Furnished(new Options { NoShell = true })) Expect(scene.Pieces.Count == 0);
    }

    public static void ContentsOutliveTheScene()
    {
        Scene scene = Furnished(new Options { Axes = Axes.Unity });
        Entity feast = scene.WithId("feast");
        Expect(scene.WithTag("ware").Contains(feast.Children[0]) && scene.WithId("famine") == null);
        scene.Dispose();
        Thrown<ObjectDisposedException>(() => scene.WithTag("ware"));
        Expect(feast.Pinned && feast.Transform.Position.X == -5 && feast.Transform.Scale == 1);
        Expect(feast.Part.Name == "table" && feast.Part.Boxes.Count == 2 && feast.Part.Bounds.Max.Y == 0.8);
        Expect(feast.Children[0].Parent == feast && feast.Children[0].Mount == Mount.Surface);
        Expect(scene.Rooms[feast.Room].Entities.Contains(feast) && layout.RoomIds.Contains("遠い部屋"));
        Expect(scene.Entities.First(entity => entity.Part.Name == "chandelier").Part.Light.Value.Range == 7.25);
        Expect(scene.Entities.First(entity => entity.Part.Name == "key").Part.Stage == Stage.Gameplay);
        Planting grass = scene.Plantings.Last(planting => planting.Part.Name == "grass");
        Expect(grass.Part.CullDistance == 30 && grass.Instances.All(blade => blade.Position.X < -38));
        Expect(scene.Unmet.Any(unmet => unmet.Part == "obelisk" && unmet.Wanted == 1 && unmet.Placed == 0));
    }

    public static void RoomsSurviveTheTripThroughArrays()
    {
        using (Scene scene = Furnished(new Options { Axes = Axes.Unreal }))
        using (var copy = new Layout(scene.Rooms.Select(room => room.Room).ToArray(), Axes.Unreal))
        using (Scene again = Generator.Generate(database, copy, new Options()))
        {
            Func<string, Room> named = id => again.Rooms.Single(room => room.Room.Id == id).Room;
            Expect(named("askew").Seed == 7 && named("askew").Progress == 0.6 && named("sealed").Progress == null);
            Expect(named("chapel").Entrance == 1 && named("chapel").Columns.Length == 2);
            Expect(named("cave").Terrain[0].Indices.Length == 54 && named("cave").Terrain[0].Channels[1] == "rock");
            Expect(named("ramp").Gradient.U == 0.17 && named("dining").Windows[0].Height == 1.2);
            Expect(named("pinned").Pits.Length == 1 && named("pinned").Floor == 5.25 && named("pinned").Level == 1);
        }
    }

    public static void RoomsMadeOnManyThreadsJoin()
    {
        using (var generator = new Generator(database, layout, new Options { Seed = 9, Veto = pose => false }))
        {
            var rooms = new Scene[layout.RoomIds.Count];
            GC.Collect();
            Parallel.For(0, rooms.Length, i => rooms[i] = generator.Room(i));
            string json = generator.Join(rooms).ToJson();
            Expect(json == Furnished(new Options { Seed = 9 }).ToJson());
            Expect(new Scene(Source.FromText(json)).Rooms[3].Checksum == rooms[3].Rooms[0].Checksum);
        }
    }

    public static void CallbacksVetoCancelAndThrow()
    {
        Scene scene = Furnished(new Options { Threads = 3, Veto = pose => pose.Mount == Mount.Ceiling });
        Expect(scene.Entities.All(entity => entity.Mount != Mount.Ceiling));
        Expect(scene.Checksum != Furnished().Checksum && scene.GameplayChecksum == Furnished().GameplayChecksum);
        var cancel = new Options { Cancel = (started, count) => started == count - 1 };
        Expect(Thrown<FurnishException>(() => Furnished(cancel)).Status == Status.Cancelled);
        Thrown<TimeoutException>(() => Furnished(new Options { Veto = pose => { throw new TimeoutException(); } }));
    }

    public static void SourcesReadWarnAndFail()
    {
        var warnings = new List<string>();
        var source = Source.FromText(@"{""format"": ""furnish-database"", ""version"": 1, ""größe"": 1,
                                       ""include"": [""database.json""]}");
        source.Read = path => File.ReadAllBytes(Path.Combine(corpus, path));
        source.Warn = warnings.Add;
        Expect(Generator.Generate(new Database(source), layout, new Options()).Entities.Count > 0);
        Expect(warnings.Any(warning => warning.Contains("größe")));
        source.Read = path => null;
        Expect(Thrown<FurnishException>(() => new Database(source)).Message.Contains("database.json"));
        Expect(Thrown<FurnishException>(() => new Layout(Source.FromText(""))).Status == Status.BadInput);
        Expect(Thrown<FurnishException>(() => new Layout(new Source())).Status == Status.BadArgument);
    }

    public static void QueriesAnswer()
    {
        using (Scene scene = Furnished(new Options { LastStage = Stage.Gameplay }))
        {
            var walker = new Walker { Position = new Vec3(5, 5.25, 1) };
            Contact contact = scene.Collide(walker, new Vec2(0, 3)).Value;
            Expect(contact.Blocker == Blocker.Entity && scene.Entities[contact.Entity].Id == "feast");
            Expect(contact.Normal.Z < -0.5 && scene.RoomAt(walker.Position).Room.Id == "pinned");
            Expect(scene.Move(walker, new Vec2(0, 0.5)).Z == 1.5);
            Expect(scene.Sight(new Vec3(5, 8, 1), new Vec3(5, 20, 1)).Value.Blocker == Blocker.Ceiling);
            Expect(scene.RoomAt(scene.RandomPoint(walker, 1, 3).Value) == scene.Rooms[3]);
            Expect(scene.RandomPoint(new Walker { Radius = 9 }, 1) == null);
            CellGrid grid = scene.Grid(1);
            Expect(grid.Origin.V == -2 && grid.Cells[1, 19] == Cell.Solid && grid.Cells[4, 2] == Cell.Free);
        }
    }

    public static void PinsZonesSettingsAndDoorsNeedNoJson()
    {
        Vec2[] square = { new Vec2(0, 0), new Vec2(6, 0), new Vec2(6, 6), new Vec2(0, 6) };
        var room = new Room
        {
            Id = "vault", Outline = square, Doors = new[] { new Door { At = new Vec2(3, 0) } },
            DoorDetails = new[] { new DoorDetail { Kind = "gate", Locks = new[] { "brass" }, Id = "way_in" } },
            Pins = new[]
            {
                new Pin
                {
                    Id = "prize", Part = "key", Unlocks = "brass", Components = @"{""loot"": [7, ""ruby""]}",
                    Transform = { Position = new Vec3(3, 0, 4) },
                },
            },
            Zones = new[] { new Zone { Outline = square, Settings = new Dictionary<string, double> { ["fill"] = 0.1 } } },
            Settings = new Dictionary<string, double> { ["tile"] = 0.5 }, Notes = new[] { "A cold draught." },
        };
        using (Scene scene = Generator.Generate(database, new Layout(new[] { room }, Axes.Gltf), new Options()))
        {
            Room used = scene.Rooms[0].Room;
            Expect(used.DoorDetails[0].Id == "way_in" && used.DoorDetails[0].To == "" && used.Notes[0] == room.Notes[0]);
            Expect(used.Zones[0].Settings["fill"] == 0.1 && used.Settings["tile"] == 0.5);
            Entity prize = scene.KeysOf("brass").Single();
            Expect(prize.Unlocks == "brass" && prize.Components.Contains("ruby") && prize.Transform.Scale == 1);
            Expect(scene.Number(prize, "loot.0") == 7 && scene.Text(prize, "loot.1") == "ruby");
            Expect(scene.Number(prize, "loot.1") == null && scene.Text(prize, "worth") == null);
            Expect(scene.WithPart("key").Contains(prize) && scene.WithTrait("key").Contains(prize));
            Expect(scene.WithTrait("major").SequenceEqual(scene.Entities.Where(entity => entity.Part.IsMajor)));
            Expect(scene.Doorways[0].Kind == "gate" && scene.Doorways[0].Beyond == -1);
        }
    }

    public static void AWorldOfTilesChangesSavesAndLoads()
    {
        var tiles = new Tile[9, 4];
        for (int i = 0; i < tiles.Length; ++i) tiles[i % 9, i / 9] = i % 9 == 4 ? Tile.Wall : Tile.Room;
        tiles[4, 1] = Tile.Door;
        var map = new TileMap
        {
            Tiles = tiles, Settings = new Dictionary<string, double> { ["fill"] = 0 },
            Labels = new[]
            {
                new TileLabel { Column = 4, Row = 1, Field = "lock", Value = "brass" },
                new TileLabel { Column = 7, Row = 2, Field = "pin", Value = "table" },
            },
        };
        var options = new Options { LastStage = Stage.Gameplay };
        using (Scene scene = Generator.Generate(database, new Layout(map, Axes.Gltf), options))
        using (var world = new World(scene))
        {
            Doorway door = scene.Doorways.Single(each => each.Locks.Contains("brass"));
            Expect(scene.Rooms[door.Room].Neighbours.Contains(door.Beyond));
            Expect(scene.Rooms[door.Beyond].Doorways.Contains(door));
            var walker = new Walker { Position = new Vec3(5.5, 0, 2.25) };
            Expect(world.Collide(walker, new Vec2(3, 0)).Value.Id == door.Id && !world.IsOpen(door));
            Entity table = scene.WithPart("table").Single(entity => entity.Pinned);
            Expect(world.Path(walker, table.Transform.Position, 3).Length == 0);
            world.SetDoor(door, true);
            Expect(world.Path(walker, table.Transform.Position, 3).Last().X > 8);
            Expect(world.Move(walker, new Vec2(2.5, 0)).X == 8);
            world.Block("boulder", new Box { Min = new Vec3(6.5, 0, 2), Max = new Vec3(7, 2, 2.5) });
            Expect(world.Sight(new Vec3(5.5, 1, 2.25), new Vec3(8, 1, 2.25)).Value.Id == "boulder");
            Expect(world.Grid(1.5, 0, 0.3).Cells[4, 1] == Cell.Solid);
            world.Place(table, new Placement { Position = new Vec3(2, 0, 2) });
            string saved = world.ToJson();
            world.Remove(table);
            world.Block("boulder", null);
            Expect(world.TransformOf(table) == null && world.Grid(1.5, 0, 0.3).Cells[4, 1] != Cell.Solid);
            world.Load(Source.FromText(saved));
            Expect(world.TransformOf(table).Value.Position.X == 2 && world.ToJson() == saved);
            Expect(world.RandomPoints(walker, 1, 3, 1).Length == 3);
        }
    }
}
