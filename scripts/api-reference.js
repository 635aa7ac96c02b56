// Writes docs/api.md from the declarations and comments of the public entries. test/docs.test.ts keeps the page current.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseSync } from "vite";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const ENTRIES = Object.entries(readJson("package.json").exports).map(([key, target]) => [
  `bearings${key.slice(1)}`,
  join(target["bearings-source"]),
]);

const INTRODUCTION = `# API reference

Every export of Bearings. [The library](library.md) and [In a game](games.md) show them in use, and the [glossary](glossary.md) explains the terms.
This page is made from the comments in the source. To update it, run \`pnpm test test/docs --update\`.`;

const modules = new Map();

function moduleAt(path) {
  if (!modules.has(path)) {
    const text = readFileSync(path, "utf8");
    const { program, comments } = parseSync(path, text);
    modules.set(path, { path, text, statements: program.body, comments });
  }
  return modules.get(path);
}

function importedModule(module, specifier) {
  if (specifier.startsWith(".")) return moduleAt(join(dirname(module.path), specifier));
  const [, name, ...entry] = specifier.split("/");
  const { exports } = readJson(`packages/${name}/package.json`);
  const target = exports[[".", ...entry].join("/")];
  return moduleAt(join("packages", name, target["bearings-source"] ?? target));
}

const nameOf = (node) => (node.declarations?.[0] ?? node).id?.name;

/** Where a name that a module uses is declared, or undefined if it is global. */
function declarationOf(module, name) {
  for (const statement of module.statements) {
    const node = statement.declaration ?? statement;
    if (nameOf(node) === name) return { name, node, module, comment: commentOn(module, statement) };
    const link = statement.specifiers?.find(({ local, exported = local }) => exported.name === name);
    if (link && statement.source)
      return declarationOf(importedModule(module, statement.source.value), (link.imported ?? link.local).name);
    const passedOn =
      node.type === "ExportAllDeclaration" && declarationOf(importedModule(module, node.source.value), name);
    if (passedOn) return passedOn;
  }
}

function commentOn({ text, comments }, node) {
  const comment = comments.findLast(({ end }) => end <= node.start);
  if (!comment?.value.startsWith("*") || text.slice(comment.end, node.start).trim() !== "") return "";
  const blocks = comment.value.replace(/^[ \t]*\*/gm, "").split(/\n\s*\n|\n(?= - )/);
  return blocks.map(oneLine).join("\n").trim();
}

const oneLine = (text) =>
  text
    .replace(/\s+/g, " ")
    .replace(/([(<]) |,? ([)>])(?<!=>)/g, "$1$2")
    .trim();
const sourceOf = ({ text }, node) => oneLine(text.slice(node.start, node.end).replace(/\/\*.*?\*\/|readonly /gs, ""));
const typeOf = (module, annotation) => sourceOf(module, annotation.typeAnnotation);
const code = (text) => (text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``);

/** A parameter with a default value is shown as optional. */
function signatureOf(module, { params, returnType }) {
  const shown = params.map((parameter) => {
    const { name, typeAnnotation, optional } = parameter.left ?? parameter;
    return `${name ?? "options"}${optional || parameter.left ? "?" : ""}: ${typeOf(module, typeAnnotation)}`;
  });
  return `(${shown.join(", ")}): ${typeOf(module, returnType)}`;
}

function memberRow(module, member) {
  const name = `${sourceOf(module, member.key)}${member.optional ? "?" : ""}`;
  const method = member.params ? member : member.value;
  const shown = method?.params
    ? name + signatureOf(module, method)
    : `${name}: ${typeOf(module, member.typeAnnotation)}`;
  return [code(shown), commentOn(module, member)];
}

const isPublic = ({ key, kind, accessibility }) => key?.name && kind !== "constructor" && !accessibility;

/** The members that an interface takes from a base. Those of a base that is not exported are listed as its own. */
function inheritedRows(module, base, exported) {
  const { name } = base.expression ?? base.typeName;
  if (exported.has(name)) return [[`all of ${linkTo(name, exported)}`, ""]];
  if (name === "Pick") {
    const [whole, keys] = base.typeArguments.params;
    const isPicked = ([shown]) => sourceOf(module, keys).includes(`"${shown.match(/\w+/)}"`);
    return inheritedRows(module, whole, exported).filter(isPicked);
  }
  const declaration = declarationOf(module, name);
  return declaration ? membersOf(declaration, exported) : [[`all of ${code(sourceOf(module, base))}`, ""]];
}

const membersOf = ({ module, node }, exported) => [
  ...(node.extends ?? []).flatMap((base) => inheritedRows(module, base, exported)),
  ...node.body.body.filter(isPublic).map((member) => memberRow(module, member)),
];

/** The names in the table or list that `keyof typeof TABLE` or `(typeof LIST)[number]` stands for. */
function namesIn(module, query) {
  let { init } = declarationOf(module, query).node.declarations[0];
  while (init.expression) init = init.expression;
  return (init.properties ?? init.elements).map(({ key, value }) => `"${key ? (key.name ?? key.value) : value}"`);
}

/** The choices of a union, if they have comments. */
function choicesOf({ module, node }) {
  const rows = (node.typeAnnotation.types ?? []).map((choice) => [
    code(sourceOf(module, choice)),
    commentOn(module, { start: module.text.lastIndexOf("|", choice.start) }),
  ]);
  return rows.some(([, comment]) => comment !== "") ? rows : undefined;
}

const tableOf = (heading, rows) =>
  [[heading, "meaning"], ["---", "---"], ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`)
    .join("\n");

function definitionOf(declaration, exported) {
  const { name, node, module } = declaration;
  switch (node.type) {
    case "FunctionDeclaration":
      return code(name + signatureOf(module, node));
    case "TSDeclareFunction": {
      const nodes = module.statements.map(({ declaration }) => declaration);
      const overloads = nodes.filter((other) => other?.type === node.type && nameOf(other) === name);
      return overloads.map((overload) => code(name + signatureOf(module, overload))).join("\n\n");
    }
    case "VariableDeclaration":
      return code(`${name}: ${typeOf(module, node.declarations[0].id.typeAnnotation)}`);
    case "TSTypeAliasDeclaration": {
      const choices = choicesOf(declaration);
      if (choices) return tableOf("value", choices);
      const type = sourceOf(module, node.typeAnnotation).replace(/^\| /, "");
      const table = type.match(/^(?:keyof |\()typeof (\w+)/)?.[1];
      if (table) return code(namesIn(module, table).join(" | "));
      const isAlias = declarationOf(module, node.typeAnnotation.typeName?.name ?? "")?.node.body;
      return isAlias ? tableOf("member", inheritedRows(module, node.typeAnnotation, exported)) : code(type);
    }
    default:
      return tableOf("member", membersOf(declaration, exported));
  }
}

const isValue = ({ node }) => !["TSInterfaceDeclaration", "TSTypeAliasDeclaration"].includes(node.type);
const valuesFirst = (a, b) => isValue(b) - isValue(a) || a.name.localeCompare(b.name, "en");
const headingOf = (declaration) => (isValue(declaration) ? declaration.name : `type ${declaration.name}`);
const linkTo = (name, exported) => `[${name}](#${headingOf(exported.get(name)).toLowerCase().replace(" ", "-")})`;

/** An entry's exports, values first. A line comment that stands between two exports begins a topic. */
function topicsOf(entry, module) {
  const topics = new Map();
  for (const statement of module.statements.filter(({ type }) => type === "ExportNamedDeclaration")) {
    const title = module.comments.findLast(
      ({ type, start, end }) => type === "Line" && start > 0 && end < statement.start,
    );
    const heading = title ? `${code(entry)}:${title.value}` : code(entry);
    const names = statement.declaration
      ? [nameOf(statement.declaration)]
      : statement.specifiers.map(({ exported }) => exported.name);
    topics.set(heading, [...(topics.get(heading) ?? []), ...names.map((name) => declarationOf(module, name))]);
  }
  return [...topics].map(([heading, declarations]) => ({ heading, declarations: declarations.sort(valuesFirst) }));
}

const allTopics = () => ENTRIES.flatMap(([entry, path]) => topicsOf(entry, moduleAt(path)));

/** The names of the exports that have no comment. */
export const undocumentedExports = () =>
  allTopics().flatMap(({ declarations }) => declarations.filter(({ comment }) => !comment).map(({ name }) => name));

const typeNamesIn = (text) => text.match(/\b[A-Z][a-z]\w+/g) ?? [];

/** The types that the page mentions, but that are not exported. */
function unexportedTypes(exported) {
  const known = new Map(exported);
  for (const { module, node } of known.values()) {
    const header = node.type === "FunctionDeclaration" ? { start: node.start, end: node.body.start } : node;
    for (const name of typeNamesIn(sourceOf(module, header))) {
      const found = declarationOf(module, name);
      if (found && !isValue(found) && !known.has(name)) known.set(name, found);
    }
  }
  const shown = new Set(exported.values());
  for (const declaration of shown) {
    const spans = definitionOf(declaration, exported).match(/`[^`]+`/g) ?? [];
    for (const name of typeNamesIn(spans.join(" "))) if (known.has(name)) shown.add(known.get(name));
  }
  return [...shown].filter(({ name }) => !exported.has(name)).sort(valuesFirst);
}

export function apiReference() {
  const topics = allTopics();
  const exported = new Map(topics.flatMap(({ declarations }) => declarations.map((each) => [each.name, each])));
  const contents = topics.map(({ heading, declarations }) => {
    const links = declarations.filter(isValue).map(({ name }) => linkTo(name, exported));
    return `- ${heading}. ${links.join(", ")}`;
  });
  const rest = { heading: "Types that are not exported", declarations: unexportedTypes(exported) };
  const sections = [...topics, rest].flatMap(({ heading, declarations }) => [
    `## ${heading}`,
    ...declarations.flatMap((each) => [`### ${headingOf(each)}`, each.comment, definitionOf(each, exported)]),
  ]);
  return `${[INTRODUCTION, contents.join("\n"), ...sections].filter(Boolean).join("\n\n")}\n`;
}
