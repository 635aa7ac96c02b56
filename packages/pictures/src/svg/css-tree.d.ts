// These entries leave out css-tree's large tables of CSS syntax. Its types describe only the main entry.
declare module "css-tree/parser" {
  export { parse as default } from "css-tree";
}

declare module "css-tree/generator" {
  export { generate as default } from "css-tree";
}
