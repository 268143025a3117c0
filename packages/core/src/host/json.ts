import { readText } from "./text.ts";

export function readJson(path: string): unknown {
  return JSON.parse(readText(path));
}

export function formatJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
