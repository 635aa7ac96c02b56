import { getHeapStatistics } from "node:v8";
import { BearingsError } from "@bearings/core";
import { heapToRead } from "@bearings/formats";
import { ioText } from "@bearings/messages/io";

const MIB = 2 ** 20;

/** Node cannot recover once its heap is full, so a file that would fill it is refused before it is decoded. */
export function checkHeapFor(bytes: Uint8Array): void {
  const { heap_size_limit: total, used_heap_size: used } = getHeapStatistics();
  // V8's total includes the young generation, where nothing can stay, and whose size it does not tell.
  const flags = `${process.env.NODE_OPTIONS} ${process.execArgv.join(" ")}`;
  const cap = [...flags.matchAll(/--max[-_]old[-_]space[-_]size=([1-9]\d*)/g)].at(-1)?.[1];
  const limit = cap === undefined ? 0.8 * total : Number(cap) * MIB;
  const needed = used + heapToRead(bytes);
  if (needed <= limit) return;
  const [wanted, allowed] = [needed, limit].map((size) => Math.ceil(size / MIB));
  throw new BearingsError("too-large", ioText.heapTooSmall({ needed: wanted, limit: allowed, advised: 2 * wanted }));
}
