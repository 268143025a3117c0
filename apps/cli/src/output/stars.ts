import { paint } from "@aoc-workbench/terminal";

export function formatStars(count: number): string {
  return paint("yellow", "★".repeat(count)) + paint("dim", "☆".repeat(2 - count));
}
