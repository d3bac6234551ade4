// example.exe DATABASE LAYOUT
using System;
using Furnish;

static class Program
{
    static void Main(string[] arguments)
    {
        using (var database = new Database(arguments[0]))
        using (var layout = new Layout(arguments[1]))
        using (Scene scene = Generator.Generate(database, layout, new Options { Seed = 42, Axes = Axes.Unity }))
        {
            foreach (Entity entity in scene.Entities)
            {
                Vec3 at = entity.Transform.Position;
                Console.WriteLine($"{entity.Id}: {entity.Part.Mesh} at {at.X:F2} {at.Y:F2} {at.Z:F2}");
            }

            var player = new Walker { Radius = 0.4 };
            player.Position = scene.RandomPoint(player, seed: 1).Value;
            Console.WriteLine($"the player starts in {scene.RoomAt(player.Position).Room.Id}");
            player.Position = scene.Move(player, new Vec2(2.5, 0));
            Console.WriteLine($"checksum {scene.Checksum:x16}");
        }
    }
}
