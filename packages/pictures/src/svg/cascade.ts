/// <reference path="./css-tree.d.ts" />
import { compile, type Options } from "css-select";
import type { CssNode, Declaration } from "css-tree";
import generate from "css-tree/generator";
import parse from "css-tree/parser";
import { type Element, tooIntricate } from "./element.ts";

/** The value of each property of an element, custom properties included. */
export type Style = Readonly<Record<string, string | undefined>>;

/** The CSS properties that decide what a shape covers, and in which colour. */
const INHERITED = /^(--|(fill|stroke)(-|$)|color$|visibility$)/;
const NOT_INHERITED = /^(opacity|display|vector-effect|stop-color|background(-color)?)$/;

/** Limits on the style sheets' characters, and on the tests of a selector against an element. */
const [LONGEST_SHEET, MOST_TESTS] = [2 ** 20, 2 ** 23];

interface Rule {
  readonly matches: (element: Element) => boolean;
  readonly specificity: number;
  readonly declarations: readonly Declaration[];
}

const childrenOf = (node: CssNode | null): CssNode[] =>
  node !== null && "children" in node ? (node.children?.toArray() ?? []) : [];

const declarationsIn = (block: CssNode): Declaration[] =>
  childrenOf(block).filter((node) => node.type === "Declaration");

/** Gives a function that finds an element's style, as a browser with a light theme does. */
export function cascadeOf(css: string): (element: Element, outer: Style) => Style {
  if (css.length > LONGEST_SHEET) throw tooIntricate();
  let tests = 0;
  const spend = (): void => {
    if (++tests > MOST_TESTS) throw tooIntricate();
  };
  const rules = rulesIn(parse(css, { parseValue: false }), adapterFor(spend));
  rules.sort((a, b) => a.specificity - b.specificity);
  const inlineOf = remembered((text) => declarationsIn(parse(text, { context: "declarationList", parseValue: false })));
  const nodesOf = remembered((value) =>
    childrenOf(parse(`a:${value}`, { context: "declarationList" })).flatMap(valueNodes),
  );

  /** A value with its `var()` and `light-dark()` replaced. Undefined if a variable has no value. */
  const resolved = (value: string | undefined, variables: Style, depth: number): string | undefined => {
    if (value === undefined || !/(var|light-dark)\(/i.test(value)) return value;
    const textOf = (nodes: readonly CssNode[]): string | undefined => {
      const parts = nodes.map((node) => {
        spend();
        if (node.type !== "Function")
          return node.type === "Raw" ? resolved(node.value, variables, depth + 1) : generate(node);
        const inner = childrenOf(node);
        if (/^light-dark$/i.test(node.name)) return textOf(inner.slice(0, 1));
        if (!/^var$/i.test(node.name)) return `${node.name}(${textOf(inner)})`;
        return resolved(variables[textOf(inner.slice(0, 1)) ?? ""], variables, depth + 1) ?? textOf(inner.slice(2));
      });
      return parts.length === 0 || parts.includes(undefined) ? undefined : parts.join(" ").trim();
    };
    // Variables may refer to each other in a circle.
    return depth > 16 ? undefined : textOf(nodesOf(value));
  };

  return (element: Element, outer: Style): Style => {
    const { attributes } = element;
    const declared = rules.flatMap((rule) => (rule.matches(element) ? rule.declarations : []));
    declared.push(...inlineOf(attributes.style ?? ""));
    const own: Record<string, string | undefined> = { ...attributes };
    for (const { property, value } of declared.sort((a, b) => Number(!!a.important) - Number(!!b.important))) {
      own[property.startsWith("--") ? property : property.toLowerCase()] = generate(value);
    }
    // The outer style is the prototype, so that a thousand variables are not copied for each shape.
    const style: Record<string, string | undefined> = Object.create(outer);
    for (const name of ["opacity", "vector-effect"]) style[name] = undefined;
    const names = Object.keys(own).filter((name) => INHERITED.test(name) || NOT_INHERITED.test(name));
    for (const name of names) style[name] = own[name];
    for (const name of names) {
      spend();
      const value = resolved(own[name], style, 0)?.trim();
      const inherits =
        value === undefined || value === "inherit" || (name === "color" && /^currentcolor$/i.test(value));
      style[name] = inherits ? outer[name] : value;
    }
    return style;
  };
}

const valueNodes = (node: CssNode): CssNode[] => (node.type === "Declaration" ? childrenOf(node.value) : []);

function remembered<Value>(make: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text: string): Value => known.get(text) ?? (known.set(text, make(text)).get(text) as Value);
}

type Adapter = NonNullable<Options<Element, Element>["adapter"]>;

/** How css-select sees the elements. It asks `isTag` of each one that it tests. */
const adapterFor = (spend: () => void): Adapter => ({
  isTag(_: Element): _ is Element {
    spend();
    return true;
  },
  getName: ({ name }) => name,
  getText: ({ text }) => text,
  getParent: ({ parent }) => parent ?? null,
  getChildren: ({ children }) => children,
  getSiblings: (element) => element.parent?.children ?? [element],
  getAttributeValue: ({ attributes }, name) => attributes[name],
  hasAttrib: ({ attributes }, name) => attributes[name] !== undefined,
  removeSubsets: (elements) => elements,
});

const LIGHT_SCREEN = /^(only |all|screen| ?and ?|\(prefers-color-scheme: ?light\))+$/;

function rulesIn(parent: CssNode | null, adapter: Adapter): Rule[] {
  return childrenOf(parent).flatMap((node): Rule[] => {
    if (node.type === "Atrule") {
      const queries = childrenOf(childrenOf(node.prelude)[0] ?? null).map((query) => generate(query));
      const applies =
        node.name === "media"
          ? queries.some((query) => LIGHT_SCREEN.test(query))
          : /^(layer|supports)$/.test(node.name);
      return applies ? rulesIn(node.block, adapter) : [];
    }
    if (node.type !== "Rule") return [];
    const declarations = declarationsIn(node.block);
    return childrenOf(node.prelude).flatMap((selector) => {
      try {
        const test = compile(generate(selector), { adapter, xmlMode: true, relativeSelector: false });
        const matches = (element: Element): boolean => adapter.isTag(element) && test(element);
        return [{ matches, specificity: specificityOf(selector), declarations }];
      } catch {
        // An unsupported selector, such as `::before`, matches no element.
        return [];
      }
    });
  });
}

const WEIGHTS: Readonly<Record<string, number | undefined>> = {
  IdSelector: 2 ** 20,
  ClassSelector: 2 ** 10,
  AttributeSelector: 2 ** 10,
  PseudoClassSelector: 2 ** 10,
  TypeSelector: 1,
};

function specificityOf(node: CssNode): number {
  const inner = childrenOf(node).map(specificityOf);
  if (node.type === "SelectorList") return Math.max(...inner);
  if ("name" in node && (node.name === "*" || (node.name === "where" && inner.length > 0))) return 0;
  return inner.reduce((sum, each) => sum + each, 0) || (WEIGHTS[node.type] ?? 0);
}
