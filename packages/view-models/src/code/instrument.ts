import { show } from "@bearings/core/internal/errors";
import { type AnyNode, type Program, parse, type Statement } from "acorn";
import { full } from "acorn-walk";

/** The functions that a learner can write. The first of them that the code has is the one that is run. */
export const ENTRIES = ["solve", "generate", "estimate"] as const;

export type Entry = (typeof ENTRIES)[number];

export type Instrumented =
  { readonly code: string; readonly entry: Entry | undefined } | { readonly error: string; readonly line: number };

/** The sentences for code that cannot be parsed. `{}` stands for the token, or for the parser's own message. */
export type SyntaxWords = Readonly<Record<"unexpected" | "endsEarly" | "badSyntax", string>>;

/** Acorn adds where the token at fault begins, and where it ends. */
type ParserError = SyntaxError & { loc?: { line: number }; pos?: number; raisedAt?: number };

/** At one place, what closes goes before what opens, and a statement opens before its expression. */
const ORDER = ["endExpression", "endBlock", "block", "statement", "expression"] as const;

interface Insertion {
  readonly at: number;
  readonly kind: (typeof ORDER)[number];
  readonly text: string;
}

/**
 * Puts a call `$at(line, value)` before each statement, in each round of a loop, and into each call. So the line that is
 * running is known in any browser, and an endless loop can be ended without losing its steps.
 */
export function instrument(source: string, words: SyntaxWords): Instrumented {
  let program: Program;
  try {
    program = parse(source, { ecmaVersion: "latest", locations: true, strict: true });
  } catch (error) {
    const { message, loc, pos, raisedAt } = error as ParserError;
    const cause = message.replace(/ \(\d+:\d+\)$/, "");
    const token = source.slice(pos, raisedAt);
    const [sentence, detail] =
      cause !== "Unexpected token"
        ? [words.badSyntax, cause]
        : [token ? words.unexpected : words.endsEarly, show(token)];
    return { error: sentence.replace("{}", () => detail), line: loc?.line ?? 1 };
  }
  const insertions: Insertion[] = [];
  full(program, (node) => insertions.push(...insertionsFor(node)));
  // The walk meets inner nodes first, and an outer expression must open before them.
  insertions.reverse().sort((a, b) => a.at - b.at || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  const parts = insertions.map(({ at, text }, index) => source.slice(insertions[index - 1]?.at ?? 0, at) + text);
  const names = program.body.flatMap(namesDeclaredBy);
  return {
    code: parts.join("") + source.slice(insertions.at(-1)?.at ?? 0),
    entry: ENTRIES.find((entry) => names.includes(entry)),
  };
}

function namesDeclaredBy(node: AnyNode): string[] {
  if (node.type === "FunctionDeclaration") return [node.id?.name ?? ""];
  return node.type === "VariableDeclaration"
    ? node.declarations.flatMap(({ id }) => ("name" in id ? id.name : []))
    : [];
}

const lineOf = ({ loc }: AnyNode): number => loc?.start.line ?? 0;

const before = (statement: AnyNode): Insertion => ({
  at: statement.start,
  kind: "statement",
  text: `$at(${lineOf(statement)});`,
});

/** The line is noted once the expression has its value, so that calls inside it leave no other line behind. */
function after(expression: AnyNode | null | undefined, line?: number): Insertion[] {
  if (!expression || expression.type === "SpreadElement") return [];
  return [
    { at: expression.start, kind: "expression", text: `$at(${line ?? lineOf(expression)},(` },
    { at: expression.end, kind: "endExpression", text: "))" },
  ];
}

/** The line is noted before the expression is worked out. */
function ahead(expression: AnyNode | null | undefined): Insertion[] {
  if (!expression) return [];
  return [
    { at: expression.start, kind: "expression", text: `($at(${lineOf(expression)}),` },
    { at: expression.end, kind: "endExpression", text: ")" },
  ];
}

/** A body without braces gets them. An empty one gets a statement, so that `for (;;) {}` can be stopped. */
function inside(body: Statement | null | undefined): Insertion[] {
  if (!body) return [];
  if (body.type === "BlockStatement") return body.body.length > 0 ? [] : [{ ...before(body), at: body.start + 1 }];
  return [{ at: body.start, kind: "block", text: "{" }, before(body), { at: body.end, kind: "endBlock", text: "}" }];
}

function insertionsFor(node: AnyNode): Insertion[] {
  switch (node.type) {
    case "Program":
    case "BlockStatement":
      return node.body.map(before);
    case "SwitchStatement":
      return node.cases.flatMap(({ consequent }) => consequent.map(before));
    case "IfStatement":
      return [node.consequent, node.alternate].flatMap(inside);
    case "ForStatement":
      return [...ahead(node.test), ...ahead(node.update), ...inside(node.body)];
    case "WhileStatement":
    case "DoWhileStatement":
      return [...ahead(node.test), ...inside(node.body)];
    case "ForInStatement":
    case "ForOfStatement":
      return inside(node.body);
    case "ArrowFunctionExpression":
      return node.expression ? ahead(node.body) : [];
    case "CallExpression":
      // A method of the maze records the line as it is called. A function of the learner's changes it.
      if (node.callee.type === "MemberExpression") return after(node.arguments.at(-1), lineOf(node.callee.property));
      return node.callee.type === "Identifier" && !node.optional ? after(node) : [];
    default:
      return [];
  }
}
