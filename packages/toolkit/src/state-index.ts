import { IntMap } from "./int-map.ts";
import { hasKey, Point } from "./point.ts";

/** What makes two states the same one. Without it, they are compared by content. */
export type Key<State> = (state: State) => unknown;

/** Numbers distinct states from 0 up, so that all else about them can live in arrays. */
export class StateIndex<State> {
  readonly states: State[] = [];
  private readonly key: Key<State> | undefined;
  private readonly byInteger = new IntMap();
  private readonly byPoint = new IntMap();
  private readonly byPrimitive = new Map<unknown, number>();
  private readonly byContent = new Map<unknown, number>();

  constructor(key?: Key<State>) {
    this.key = key;
  }

  /** A new state gets the next number. */
  add(state: State): number {
    return this.look(state, true)!;
  }

  find(state: State): number | undefined {
    return this.look(state, false);
  }

  private look(state: State, adds: boolean): number | undefined {
    const key = this.key ? this.key(state) : state;
    const isObject = typeof key === "object" && key !== null;
    if (Number.isSafeInteger(key)) return this.lookIn(this.byInteger, key as number, state, adds);
    if (key instanceof Point && hasKey(key)) return this.lookIn(this.byPoint, key.key, state, adds);
    return this.lookIn(
      isObject ? this.byContent : this.byPrimitive,
      isObject ? contentOf(key) : key,
      state,
      adds,
    );
  }

  private lookIn<Code>(
    table: { get(code: Code): number | undefined; set(code: Code, index: number): unknown },
    code: Code,
    state: State,
    adds: boolean,
  ): number | undefined {
    const known = table.get(code);
    if (known !== undefined || !adds) return known;
    table.set(code, this.states.length);
    return this.states.push(state) - 1;
  }
}

/** A text that two values share only if they hold the same. */
function contentOf(value: unknown): string {
  if (typeof value === "string") return `${value.length}"${value}`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function" || typeof value === "symbol") throw opaque(`A ${typeof value}`);
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Point) return `(${value.x},${value.y})`;
  if (Array.isArray(value)) return `[${value.map(contentOf)}]`;
  if (Symbol.iterator in value) {
    const items = Array.from(value as Iterable<unknown>, contentOf);
    return "has" in value ? `<${items.sort()}>` : `[${items}]`;
  }
  const names = Object.keys(value).sort();
  if (names.length === 0 && value.constructor !== Object) throw opaque(`A ${value.constructor?.name}`);
  return `{${names.map((name) => `${contentOf(name)}:${contentOf((value as Record<string, unknown>)[name])}`)}}`;
}

function opaque(what: string): TypeError {
  return new TypeError(`${what} can't be compared by content. Give a key function.`);
}
