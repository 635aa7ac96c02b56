import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";
import { SMALL_ROWS } from "../test/small-maze.ts";

const BUILT = fileURLToPath(new URL("../dist/bearings.js", import.meta.url));

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 40 });

/** A shell in a tmux server of its own, in a scratch folder with maze.txt, where `bearings` is the built app. */
export function openTerminal({ columns = 80, rows = 24 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "bearings-e2e-"));
  const socket = join(folder, "tmux");
  const env = {
    PATH: `${folder}:${process.env.PATH}`,
    HOME: folder,
    LANG: "C.UTF-8",
    BEARINGS_HOME: join(folder, "data"),
  };
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-S", socket, "-f", "/dev/null", ...args], { env, encoding: "utf8" });
  const launcher = `#!/bin/sh\n[ "$1" = generate ] || echo $$ > pid\nexec "${process.execPath}" "${BUILT}" "$@"\n`;
  writeFileSync(join(folder, "bearings"), launcher, { mode: 0o755 });
  writeFileSync(join(folder, "maze.txt"), `${SMALL_ROWS.join("\n")}\n`);
  const shell = "PS1='[$?]$ ' HISTFILE= TERM=xterm-256color bash --norc --noprofile --noediting";
  tmux("new-session", "-d", "-c", folder, "-x", `${columns}`, "-y", `${rows}`, shell, ";", "set", "status", "off");
  onTestFinished(async () => {
    // A game that is still open would save itself into the folder while that is being removed.
    spawnSync("tmux", ["-S", socket, "send-keys", "C-c"]);
    const running = () => `${spawnSync("tmux", ["-S", socket, "display", "-p", "#{pane_current_command}"]).stdout}`;
    await eventually(() => expect(running()).not.toContain("node"));
    spawnSync("tmux", ["-S", socket, "kill-server"]);
    rmSync(folder, { recursive: true, force: true });
  });

  const terminal = {
    folder,
    tmux,
    text: (...flags) => tmux("capture-pane", "-p", ...flags),
    /** Key names as tmux has them. Other text is typed, and all of it arrives together. */
    press: (...keys) => void tmux("send-keys", ...keys),
    shows: (pattern) => eventually(() => expect(terminal.text()).toMatch(pattern)),
    async run(line, pattern) {
      await terminal.shows(/\$\s*$/);
      terminal.press(line, "Enter");
      await terminal.shows(pattern);
    },
    pid: () => Number(readFileSync(join(folder, "pid"), "utf8")),
    /** Runs the app to its end outside the terminal. */
    plain: (...args) => spawnSync(process.execPath, [BUILT, ...args], { cwd: folder, env, encoding: "utf8" }),
    /** The shell is back with this exit status, on the normal screen, with its cursor and modes and no scrollback. */
    async isRestored(status = 0) {
      await terminal.shows(new RegExp(`\\[${status}\\]\\$\\s*$`));
      const state = tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag} #{history_size} #{pane_tty}");
      const [alternate, cursor, wrap, history, tty] = state.trim().split(" ");
      expect({ alternate, cursor, wrap, history }).toEqual({ alternate: "0", cursor: "1", wrap: "1", history: "0" });
      const modes = execFileSync("sh", ["-c", `stty -a < ${tty}`], { encoding: "utf8" }).split(/\s+/);
      expect(modes).toEqual(expect.arrayContaining(["icanon", "echo", "isig"]));
    },
  };
  return terminal;
}
