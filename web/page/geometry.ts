import type { FurnishedRoom, Vec2 } from "furnish";
import { Box3, ShapeUtils, Vector2, Vector3 } from "three";

export function onFloor(room: FurnishedRoom, [x, z]: Vec2): Vector3 {
  const [firstX, firstZ] = room.outline[0] ?? [x, z];
  const [alongX, alongZ] = room.gradient ?? [0, 0];
  return new Vector3(x, room.floor + (x - firstX) * alongX + (z - firstZ) * alongZ, z);
}

export const cornersOf = (room: FurnishedRoom): Vector3[] => room.outline.map((point) => onFloor(room, point));

export const boxOf = (room: FurnishedRoom): Box3 => new Box3().setFromPoints(cornersOf(room));

export function areaOf(room: FurnishedRoom): number {
  return Math.abs(ShapeUtils.area(room.outline.map((point) => new Vector2(...point))));
}
