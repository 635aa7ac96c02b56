/** Three significant digits, never in exponent form. */
export const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** Prints a Markdown table whose columns also line up as plain text. The first row is the heading. */
export function printTable(title: string, rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const rule = widths.map((width, column) => "-".repeat(width - 1) + (column === 0 ? "-" : ":"));
  const lines = [rows[0], rule, ...rows.slice(1)].map((row) => {
    const cells = row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column])));
    return `| ${cells.join(" | ")} |`;
  });
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}
