/** The message names the file, the room or part, the field and the cause. */
export class FurnishError extends Error {
  override readonly name = "FurnishError";

  /** @param kind `input` when the caller can mend it. */
  constructor(
    message: string,
    readonly kind: "input" | "system" = "input",
  ) {
    super(message);
  }
}
