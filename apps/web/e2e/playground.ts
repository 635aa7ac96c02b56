import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { downloadInFirefox } from "./firefox-downloads.ts";

export { expect };

/** The page as a user handles it. */
export class Playground {
  readonly page: Page;
  readonly view: Locator;
  /** The sentence on the current step, or on the result. */
  readonly step: Locator;
  /** The size, code and origin of the maze on screen. */
  readonly about: Locator;
  /** A game's clock, moves and hints. */
  readonly scoreboard: Locator;

  constructor(page: Page) {
    this.page = page;
    this.view = page.getByRole("application").first();
    this.step = page.locator(".step p");
    this.about = page.locator(".about");
    this.scoreboard = page.locator(".scoreboard");
  }

  async open(fields: string = ""): Promise<void> {
    await this.page.goto(fields === "" ? "./" : `./#v=1&${fields}`);
    await expect(this.view).toBeVisible();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name: string): Promise<void> {
    return this.button(name).click();
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  /** Types over a field's text. In Firefox, `fill` sets it in a way that React does not hear. */
  async write(label: string, text: string): Promise<void> {
    const field = this.field(label).and(this.page.locator("#root:not(:has(dialog)) *, dialog *"));
    await field.selectText();
    await field.pressSequentially(text);
  }

  async type(label: string, text: string): Promise<void> {
    await this.write(label, text);
    await this.field(label).press("Enter");
  }

  async keys(letters: string): Promise<void> {
    for (const letter of letters) await this.page.keyboard.press(letter);
  }

  async skipToResult(): Promise<void> {
    await this.press("Skip to the end");
    await expect(this.step).toContainText(/Route found|No route|finished/);
  }

  /** Where the middle of a tile is on the page. */
  tile(x: number, y: number): Promise<{ x: number; y: number }> {
    return this.view.locator(".markers").evaluate(
      (origin, tile) => {
        const scale = Number.parseFloat(origin.style.getPropertyValue("--scale"));
        const { left, top } = origin.getBoundingClientRect();
        return { x: left + (tile.x + 0.5) * scale, y: top + (tile.y + 0.5) * scale };
      },
      { x, y },
    );
  }

  /** What the canvas shows in the middle of a tile, as `#rrggbb`. */
  async colourAt(x: number, y: number): Promise<string> {
    return this.view.locator("> canvas").evaluate(
      (canvas: HTMLCanvasElement, point) => {
        const { left, top } = canvas.getBoundingClientRect();
        const [column, row] = [point.x - left, point.y - top].map((length) => length * devicePixelRatio);
        const pixel = canvas.getContext("2d")?.getImageData(column, row, 1, 1).data ?? [];
        return `#${[...pixel]
          .slice(0, 3)
          .map((channel) => channel.toString(16).padStart(2, "0"))
          .join("")}`;
      },
      await this.tile(x, y),
    );
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    const [start, end] = [await this.tile(...from), await this.tile(...to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      // Firefox drops the data that a script gives to a ClipboardEvent.
      document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    }, text);
  }

  /** Presses a button that opens the file picker, and picks a file. */
  async pick(button: string, name: string, contents: string | Buffer): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  }

  async openFile(name: string, contents: string | Buffer): Promise<void> {
    await this.press("Open");
    await this.pick("Choose a file…", name, contents);
  }

  /** Taps the Open dialog's preview, at a share of its width and of its height. */
  async tapPreview(across: number, down: number): Promise<void> {
    const preview = this.page.locator(".preview");
    const { width, height } = await preview.evaluate((element) => element.getBoundingClientRect().toJSON());
    await preview.click({ position: { x: across * width, y: down * height } });
  }

  /** Presses a button, and gives the file that it downloads. */
  async download(button: string): Promise<Buffer> {
    if (this.page.context().browser()?.browserType().name() === "firefox")
      return downloadInFirefox(() => this.press(button));
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFile(await download.path());
  }

  async save(format: string): Promise<Buffer> {
    await this.press("Save");
    await this.field("Format").selectOption(format);
    return this.download("Download");
  }
}

/** Every test also fails on an uncaught error, and on a request that leaves the site. */
export const test = base.extend<{ app: Playground }>({
  app: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("request", (request) => {
      if (!request.url().startsWith(`${baseURL}`) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    await use(new Playground(page));
    expect(faults).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** The details of a test that runs in Firefox as well as in Chromium. */
export const BOTH_BROWSERS = { tag: "@firefox" };
