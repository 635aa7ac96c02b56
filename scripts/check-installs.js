// `pnpm test:install`: installs Bearings under npm in each way that the README offers, outside the checkout, and runs it.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "bearings-install-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

const run = (command, cwd, input) =>
  execSync(command, { cwd, input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });
const tool = (name) => JSON.stringify(join(root, "node_modules/.bin", name));

function pack(folder, entries = []) {
  const destination = mkdtempSync(join(scratch, "tarball-"));
  run(`pnpm pack --pack-destination "${destination}"`, join(root, folder));
  const tarball = join(destination, readdirSync(destination)[0]);
  run(`${tool("publint")} run "${tarball}" --strict`, root);
  if (entries.length > 0) run(`${tool("attw")} "${tarball}" --entrypoints ${entries.join(" ")}`, root);
  return tarball;
}

function projectWith(dependency) {
  const project = mkdtempSync(join(scratch, "project-"));
  writeFileSync(join(project, "package.json"), JSON.stringify({ name: "user", type: "module" }));
  run(`npm install --no-audit --no-fund "${dependency}"`, project);
  return project;
}

/** A repository of the files as they stand, committed or not. */
function gitUrl() {
  const repository = join(scratch, "bearings.git");
  mkdirSync(repository);
  const git = `git --git-dir="${repository}" --work-tree=. -c user.name=test -c user.email=test@example.invalid`;
  run("git init --bare", repository);
  run(`${git} add --all && ${git} commit --no-gpg-sign --message snapshot`, root);
  return `git+${pathToFileURL(repository)}`;
}

/** Each line loads another of the bundle's lazy chunks. */
function checkCommand(project) {
  const bearings = (flags, input) => run(`npx --no bearings ${flags}`, project, input);
  const solved = JSON.parse(bearings("solve - --json", bearings("generate --size 31x21 --seed 7")));
  assert.deepEqual([solved.status, solved.path.at(-1)], ["found", { x: 29, y: 19 }]);
  bearings("generate --size 31x21 --seed 7 -o maze.png");
  assert.equal(JSON.parse(bearings("stats maze.png --json")).solutionMoves, solved.moves);
  bearings("print --count 2 -o book.pdf");
  assert.match(readFileSync(join(project, "book.pdf"), "latin1"), /^%PDF-.*\+DejaVuSans.*FontFile2/s);
  bearings("print --count 1 --title 迷宫 -o chinese.pdf");
  assert.match(readFileSync(join(project, "chinese.pdf"), "latin1"), /\+NotoSansSC.*FontFile2/s);
  const notices = readdirSync(project, { recursive: true }).find((path) => path.endsWith("THIRD-PARTY-LICENSES.txt"));
  const licences = readFileSync(join(project, notices), "utf8");
  assert.match(licences, /dejavu-fonts-ttf.*Bitstream/s);
  assert.match(licences, /noto-sans-sc.*SIL OPEN FONT LICENSE/s);
  assert.throws(() => bearings("play"), { status: 2, stderr: /terminal/ });
  assert.match(bearings("watch --size 5 -o -"), /^GIF89a/);
  bearings("compare solvers --sizes 5,7 --runs 1 -o plot.svg");
  assert.match(readFileSync(join(project, "plot.svg"), "utf8"), /<g id="astar"/);
  checkJudge(bearings);
}

function checkJudge(bearings) {
  const solver = join(root, "apps/cli/test/solvers/solver.cjs");
  const judge = (mistake) =>
    bearings(`judge --exercise poj-3984 --cases 5 --json -- node "${solver}" poj-3984 ${mistake}`);
  assert.equal(JSON.parse(judge("")).verdict, "pass");
  assert.throws(() => judge("no-walls"), { status: 1, stdout: /"verdict": "wrong"/ });
}

function checkLibrary(project, name) {
  const program = `
    import { fromMatrix, generate, type Maze, prepare, solve } from "${name}";
    const maze: Maze = generate({ width: 31, height: 21, seed: 7 });
    // @ts-expect-error: the types know the solvers
    const wrong = () => solve(maze, { solver: "none" });
    console.log(solve(maze).status, prepare(fromMatrix([[0, 0, 0]])).solve().cost);`;
  writeFileSync(join(project, "main.ts"), program);
  run(`${tool("tsc")} --strict --module nodenext --target es2022 main.ts`, project);
  assert.equal(run("node main.js", project), "found 2\n");

  // From CommonJS too, and with the same copy of core.
  const mixed = `${program}\nimport("${name}").then((esm) => console.log(esm.solve === solve));`;
  writeFileSync(join(project, "common.cts"), mixed);
  run(`${tool("tsc")} --strict --module node16 --target es2022 common.cts`, project);
  assert.equal(run("node common.cjs", project), "found 2\ntrue\n");
}

function checkScript(project) {
  const script = readFileSync(join(project, "node_modules/bearings/dist/bearings.min.js"), "utf8");
  const use = "Bearings.toText(Bearings.generate({ width: 3 }), { charset: 'ascii' }).length";
  assert.equal(runInNewContext(`${script}\n${use}`, { TextDecoder, TextEncoder }), 12);
}

/** A map from one entry is solved by another and drawn by a third, so all three share one core. */
function checkEntries(project) {
  const program = `
    import { BearingsError, solve } from "bearings";
    import { type Level, readLevel, readMaze, writeMaze } from "bearings/formats";
    import { toSvg, toText } from "bearings/render";
    const layers = [{ type: "tilelayer", name: "Walls", data: [0, 1, 0, 0, 0, 0] }];
    const level: Level = readLevel({ width: 3, height: 2, tilewidth: 8, tileheight: 8, layers });
    const map = level.forUnit({ walls: { ids: [1] }, goals: { x: 2, y: 0 } });
    const { path, moves } = solve(map);
    const [png] = writeMaze(map, "png").chunks;
    // @ts-expect-error: the types know the formats
    const wrong = () => writeMaze(map, "none");
    let refusal: unknown;
    try { readMaze(""); } catch (error) { refusal = error; }
    const again = [png, toText(map, { path })].map((file) => solve(readMaze(file).maze).moves);
    console.log([moves, ...again, toSvg(map, { path }).includes("<svg"), refusal instanceof BearingsError].join());`;
  writeFileSync(join(project, "entries.ts"), program);
  run(`${tool("tsc")} --strict --module nodenext --target es2022 entries.ts`, project);
  assert.equal(run("node entries.js", project), "4,4,4,true,true\n");

  // As in a browser: bundled without Node's modules, and run without its globals.
  const printed = [];
  const page = run(`${tool("esbuild")} entries.js --bundle --minify --platform=browser`, project);
  runInNewContext(page, { TextDecoder, TextEncoder, atob, btoa, console: { log: (line) => printed.push(line) } });
  assert.deepEqual(printed, ["4,4,4,true,true"]);
}

test("the tarball of @bearings/core", () => checkLibrary(projectWith(pack("packages/core", ["."])), "@bearings/core"));

test("the tarball of @bearings/cli", () => checkCommand(projectWith(pack("apps/cli"))));

for (const [way, source] of [
  ["the tarball of bearings", () => pack(".", [".", "formats", "render"])],
  ["an install from git", gitUrl],
]) {
  test(way, () => {
    const project = projectWith(source());
    checkCommand(project);
    checkLibrary(project, "bearings");
    checkEntries(project);
    checkScript(project);
  });
}
