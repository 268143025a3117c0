/**
 * Guesses a part's example from how puzzles are written: the text brings in an input, works through it,
 * emphasises the result, and then asks the question. So the answer is the last result, and its input is
 * the last one that was brought in before it. Inputs of one line often come as a list of cases instead.
 */
import type { Piece } from "./pieces.ts";

export interface Guess {
  readonly input: string | undefined;
  readonly answer: string | undefined;
}

const NUMBER = /^-?\d+$/;
const TURNS_TO_EXAMPLE =
  /\b(?:examples?|suppose|for instance|imagine|consider|given|above|again|before|same|these)\b/i;
const BRINGS_IN =
  /\b(?:examples?|suppose|consider|for instance|imagine|your puzzle input|might look like|given)\b/i;
const SHOWS_WORKING =
  /\b(?:above|same|previous|earlier|first|original|again|after|becomes?|would|steps|results?|produces?)\b|\bin this\b|\bexample(?:'s| from)|\bas follows\b/i;
/** Says outright that an input follows, whatever else the sentence has. */
const ANNOUNCES =
  /\b(?:suppose|consider)\b.*\b(?:following|you|example)\b|\b(?:larger|another|new|complex|longer|different) example:?$/i;

/** For the last of these parts. */
export function guess(parts: readonly (readonly Piece[])[]): Guess {
  const own = parts.at(-1)!;
  const stated = own.filter((piece) => !isInQuestion(piece));
  const results = likeliestResults(stated);
  const inProse = results.findLast(({ isInList }) => !isInList);
  const inherited = parts.length > 1 ? guess(parts.slice(0, -1)).input : undefined;

  const main = inputFor(own, inProse ?? results.at(-1), inherited);
  const cases = listedCases(stated);
  const isOneLine = !main?.trim().includes("\n");
  const endsInCases = cases.length > 0 && cases.at(-1)!.paragraph > (inProse?.paragraph ?? -1);
  if (isOneLine && endsInCases) return cases.find(({ input }) => input === main?.trim()) ?? cases[0]!;

  const answer = inProse ?? results.findLast(({ text }) => NUMBER.test(text));
  const isOfFirst =
    answer && parts.length > 1 && /\bfirst example\b/.test(answer.before) && main === inherited;
  return { input: isOfFirst ? (broughtIn(parts[0]!)[0]?.text ?? main) : main, answer: answer?.text };
}

export function isBlock({ kind }: Piece): boolean {
  return kind === "block";
}

export function isResult({ kind, text, isEmphasised }: Piece): boolean {
  return isEmphasised && (kind === "code" || (kind === "emphasis" && NUMBER.test(text)));
}

/** Results come once the text has turned to an example. Older puzzles emphasise less, or not the last step. */
function likeliestResults(pieces: readonly Piece[]): Piece[] {
  const shown = pieces.filter(({ proseSoFar }) => TURNS_TO_EXAMPLE.test(proseSoFar));
  const sums = shown.flatMap((piece) => {
    const [, total] = /^[^=]*[-+*][^=]*= *(-?\d+)$/.exec(piece.text) ?? [];
    return total && piece.kind === "code" && speaksOfExample(piece) ? { ...piece, text: total } : [];
  });
  const emphasised = shown.filter(
    (piece) => isResult(piece) && (piece.kind === "code" || speaksOfExample(piece)),
  );
  const marked = [...emphasised, ...sums].sort(
    (a, b) => a.paragraph - b.paragraph || a.before.length - b.before.length,
  );
  if (marked.length > 0) return marked;
  return shown.filter(
    (piece) => piece.kind === "code" && NUMBER.test(piece.text) && isStated(piece) && speaksOfExample(piece),
  );
}

function isStated({ before }: Piece): boolean {
  return /(?:\b(?:is|be|are|of|produces?|takes?|has|gives?|in|to)(?: now| only| therefore)?|[=:]) $/.test(
    before,
  );
}

function speaksOfExample({ before, after }: Piece): boolean {
  return /\b(?:examples?|above|in total)\b/i.test(before + after);
}

/** In the question itself, or in an instruction that leads up to it. */
function isInQuestion({ kind, before, after }: Piece): boolean {
  const isInstruction = after.includes("?") && !after.startsWith(".") && !/\bexample\b/.test(before);
  return kind !== "block" && (/^[^.]*\?/.test(after) || isInstruction);
}

function inputFor(
  pieces: readonly Piece[],
  answer: Piece | undefined,
  inherited: string | undefined,
): string | undefined {
  const before = pieces.filter(({ paragraph }) => paragraph <= (answer?.paragraph ?? Infinity));
  const inputs = broughtIn(before);
  // A later block of another kind, or with something pointed out, is more often a drawing than an input.
  const fits = (piece: Piece, model: string): boolean =>
    looksAlike(piece.text, model) && (!piece.isEmphasised || ANNOUNCES.test(lastSentence(piece)));
  if (inherited !== undefined) return inputs.findLast((piece) => fits(piece, inherited))?.text ?? inherited;

  const inline = before.filter(
    ({ kind, text, before, isEmphasised }) =>
      kind === "code" &&
      !isEmphasised &&
      text.length > 4 &&
      /\b(?:for example|suppose)\b[^.]*$/i.test(before),
  );
  const isWorkedOn = ({ paragraph }: Piece): boolean =>
    before.some((piece) => piece.paragraph === paragraph + 1 && isBlock(piece) && !inputs.includes(piece));
  const named = inputs.find((piece) => /your puzzle input/.test(piece.before));
  const worked = named
    ? undefined
    : inline.find(
        (piece) =>
          isWorkedOn(piece) &&
          inputs.every((input) => input.paragraph > piece.paragraph && !ANNOUNCES.test(lastSentence(input))),
      );
  const model = named ?? worked ?? inputs[0];
  if (model === undefined) {
    const loose = before.filter((piece) => isBlock(piece) && BRINGS_IN.test(piece.before));
    const announced = loose.find((piece) => ANNOUNCES.test(piece.before));
    return (
      announced ??
      inline.find(({ isInList }) => !isInList) ??
      loose.find((piece) => !SHOWS_WORKING.test(lastSentence(piece)))
    )?.text;
  }

  // Examples grow as a text goes on. A small one on the way only makes a point.
  const later = inputs.filter(
    (piece) => piece.text.length >= 0.8 * model.text.length && fits(piece, model.text),
  );
  const overriding = inputs.filter(
    (piece) => !named && ANNOUNCES.test(lastSentence(piece)) && !looksAlike(piece.text, model.text),
  );
  return (worked ?? inputs.findLast((piece) => later.includes(piece) || overriding.includes(piece)) ?? model)
    .text;
}

/** The blocks that the prose brings in as inputs. */
function broughtIn(pieces: readonly Piece[]): Piece[] {
  return pieces.filter((piece) => {
    const lead = lastSentence(piece);
    const isAnnounced = ANNOUNCES.test(lead) && !/\bagain\b|\bas above\b/i.test(lead);
    const isState = /^(?:Initial(?:ly| state)|Before any \w+):\n/.test(piece.text);
    return isBlock(piece) && !isState && BRINGS_IN.test(lead) && (isAnnounced || !SHOWS_WORKING.test(lead));
  });
}

/** List items that each start from an input and end in its result, from the last such list. */
function listedCases(pieces: readonly Piece[]): (Guess & { paragraph: number })[] {
  const paragraphs = new Set(pieces.filter(({ isInList }) => isInList).map(({ paragraph }) => paragraph));
  const cases = [...paragraphs].flatMap((paragraph) => {
    const [input, ...rest] = pieces.filter(
      (piece) => piece.paragraph === paragraph && (piece.kind === "code" || isResult(piece)),
    );
    const numbers = rest.filter(({ text }) => NUMBER.test(text));
    const answer =
      rest.findLast(isResult) ??
      numbers.findLast((piece) => isStated(piece) && /^\.?$/.test(piece.after)) ??
      numbers.find(isStated) ??
      numbers.at(-1);
    const isCase = input && answer && !input.isEmphasised && input.before.length < 60;
    return isCase ? { input: input.text, answer: answer.text, paragraph } : [];
  });
  const start = cases.findLastIndex(
    ({ paragraph }, at) =>
      at === 0 ||
      [...Array(paragraph).keys()]
        .slice(cases[at - 1]!.paragraph)
        .some((between) => !paragraphs.has(between)),
  );
  return cases.length - start > 1 ? cases.slice(start) : [];
}

function lastSentence({ before }: Piece): string {
  return before
    .trim()
    .split(/(?<=[.?!])\s+/)
    .at(-1)!;
}

/** Whether two blocks are made of the same kinds of character. */
function looksAlike(one: string, other: string): boolean {
  const kinds = (text: string): Set<string> =>
    new Set(text.trim().replace(/\d/g, "0").replace(/[a-z]/g, "a").replace(/[A-Z]/g, "A"));
  const [a, b] = [kinds(one), kinds(other)];
  return [...a].filter((kind) => b.has(kind)).length >= 0.7 * Math.max(a.size, b.size);
}
