import { expect, it } from "vitest";
import { fromMatrix, generate } from "../index.ts";
import { boardOf, MASKED, SHAPE_NAMES } from "../internal/maze.ts";
import { optionsLike } from "./options-like.ts";

const HEART = [" ##   ## ", "#### ####", "#########", " ####### ", "  #####  ", "   ###   "].map((row) =>
  [...row].map((pixel) => pixel === "#"),
);

it.each(SHAPE_NAMES)("gives a masked %s maze's outline again, without its mask", (shape) => {
  const maze = generate({ shape, width: shape === "circle" ? 12 : 31, mask: HEART });
  const [one, other] = [maze, generate(optionsLike(maze))].map((each) =>
    boardOf(each).kinds.map((kind) => kind === MASKED),
  );
  expect(one.filter((isOut, position) => isOut !== other[position]).length / one.length).toBeLessThan(0.04);
});

it("takes everything from a code, and otherwise what the walls show", () => {
  const options = { shape: "square", width: 30, height: 20, generator: "prim", weave: 0.5 };
  expect(optionsLike(generate(options))).toMatchObject(options);
  const { braid, weave } = optionsLike(generate({ width: 40, weave: 0.5, braid: 1, mask: [[1]] }));
  expect([braid, weave]).toEqual([1, expect.closeTo(0.5, 0.7)]);
  expect(optionsLike(fromMatrix([[0, 0, 0, 0]]))).toMatchObject({ shape: "blocks", width: 5, height: 3, braid: 0 });
});
