import { testPuzzle } from "@aoc-workbench/core/testing";
import puzzle from "./index.ts";

testPuzzle(puzzle);
