import { Refusal } from "@bearings/core/internal/errors";
import { type TransferHandler, transferHandlers } from "comlink";

type Thrown = { readonly value: unknown };
type Sent = { readonly refusal?: Pick<Refusal, "code" | "reason" | "values" | "message"> };

/** Comlink keeps only the message of an error. Call this on both sides, and a refusal keeps its reason and values. */
export function carryRefusals(): void {
  const usual = transferHandlers.get("throw") as TransferHandler<Thrown, Sent>;
  const handler: TransferHandler<Thrown, Sent> = {
    canHandle: usual.canHandle,
    serialize(thrown: Thrown): [Sent, Transferable[]] {
      if (!(thrown.value instanceof Refusal)) return usual.serialize(thrown);
      const { code, reason, values, message } = thrown.value;
      return [{ refusal: { code, reason, values, message } }, []];
    },
    deserialize(sent: Sent): Thrown {
      if (sent.refusal === undefined) return usual.deserialize(sent);
      const { code, reason, values, message } = sent.refusal;
      throw new Refusal(code, reason, values, message);
    },
  };
  transferHandlers.set("throw", handler);
}
