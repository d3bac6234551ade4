// The plain values of furnish.h, which documents them. Their layouts are the C ones.

using System;
using System.Runtime.InteropServices;

namespace Furnish
{
    public enum Status { Ok, BadArgument, BadInput, Cancelled, NotFound, OutOfMemory, Failed }
    public enum Axes { Gltf, Godot, Unity, Unreal, Blender }
    public enum Stage { Decor, Gameplay }
    public enum Mount { Floor, Wall, Ceiling, Surface, Attached }
    public enum PieceKind { Wall, Doorway, Window, Corner, Column, Floor, Ceiling, Leaf }
    public enum Blocker { None, Wall, Column, Pit, Entity, Floor, Ceiling, Door, Added }
    public enum Tile : byte { Wall, Floor, Room, Corridor, Door, Column, Pit, KeepOut, StairsUp, StairsDown }

    [Flags]
    public enum Cell : byte { Free = 0, Solid = 1, WallToNextColumn = 2, WallToNextRow = 4 }

    public sealed class FurnishException : Exception
    {
        internal FurnishException(Status status, string message) : base(message) { Status = status; }
        public Status Status { get; }
    }

    /// <summary>A point of the plan: X, and the other horizontal axis.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Vec2
    {
        public double U, V;
        public Vec2(double u, double v) { U = u; V = v; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Vec3
    {
        public double X, Y, Z;
        public Vec3(double x, double y, double z) { X = x; Y = y; Z = z; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Quat { public double X, Y, Z, W; }

    [StructLayout(LayoutKind.Sequential)]
    public struct Box { public Vec3 Min, Max; }

    /// <summary>A transform, from the imported model to the world. Unity has taken that name.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Placement
    {
        public Vec3 Position;
        public Quat Rotation;
        public double Scale;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct PartLight
    {
        public Vec3 Color, Position;
        public double Intensity, Range;
    }

    /// <summary>A size left at zero takes its default.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Door
    {
        public Vec2 At;
        public double Width, Height;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Window
    {
        public Vec2 At;
        public double Width, Sill, Height;
    }

    /// <summary>A collider: an upright cylinder on the ground. A size left at zero takes its default.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Walker
    {
        internal IntPtr Size;
        public Vec3 Position;
        public double Radius, Height, Step;

        internal static readonly IntPtr OwnSize = (IntPtr)Marshal.SizeOf<Walker>();
    }

    /// <summary>Room and Entity are indices, or -1. Id is that of a door or of what was added, else null.</summary>
    public struct Contact
    {
        public Blocker Blocker;
        public int Room, Entity;
        public string Id;
        public double Fraction;
        public Vec3 Position, Normal;
    }
}
