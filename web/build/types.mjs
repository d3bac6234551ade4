// TypeScript's types for a file format, from its schema in docs/schemas.

import { readFileSync } from "node:fs";

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {string[]} [enum]
 * @property {Schema[]} [anyOf]
 * @property {Schema} [items]
 * @property {number} [minItems]
 * @property {number} [maxItems]
 * @property {string[]} [required]
 * @property {Record<string, Schema>} [properties]
 * @property {Schema | false} [additionalProperties]
 * @property {Record<string, Schema>} [$defs]
 */

/** @param {string} name */
function typeName(name) {
  return name.replace(/(?:^|_)(.)/g, (_, /** @type {string} */ letter) => letter.toUpperCase());
}

/**
 * @param {Schema} schema
 * @returns {string}
 */
function typeOf(schema) {
  if (schema.$ref) return typeName(schema.$ref.replace("#/$defs/", ""));
  if (schema.enum) return schema.enum.map((word) => JSON.stringify(word)).join(" | ");
  if (schema.anyOf) return [...new Set(schema.anyOf.map(typeOf))].join(" | ");
  if (Array.isArray(schema.type)) return schema.type.map((type) => typeOf({ ...schema, type })).join(" | ");
  if (schema.type === "array") {
    const item = typeOf(schema.items ?? {});
    const length = schema.minItems === schema.maxItems ? schema.minItems : undefined;
    return length === undefined ? `(${item})[]` : `[${Array(length).fill(item).join(", ")}]`;
  }
  if (schema.type !== "object") return schema.type === "integer" ? "number" : (schema.type ?? "unknown");
  if (!schema.properties) return `Record<string, ${typeOf(schema.additionalProperties || {})}>`;
  const members = Object.entries(schema.properties).map(([name, member]) => {
    const help = member.description ? `  /** ${member.description.replaceAll("*/", "* /")} */\n` : "";
    return `${help}  ${name}${schema.required?.includes(name) ? "" : "?"}: ${typeOf(member)};\n`;
  });
  return `{\n${members.join("")}}`;
}

/**
 * @param {string} file
 * @param {string} root The name of the whole file's type.
 * @param {Record<string, string[]>} written For a definition, the optional fields that Furnish always writes.
 */
export function typesOf(file, root, written = {}) {
  /** @type {unknown} */
  const parsed = JSON.parse(readFileSync(file, "utf8"));
  const schema = /** @type {Schema} */ (parsed);
  return Object.entries({ [root]: schema, ...schema.$defs })
    .map(([name, each]) => {
      const required = [...(each.required ?? []), ...(written[name] ?? [])];
      return `export type ${typeName(name)} = ${typeOf({ ...each, required })};\n`;
    })
    .join("\n");
}
