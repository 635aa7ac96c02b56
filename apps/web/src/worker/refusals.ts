import { BearingsError, type ErrorCode } from "@bearings/core";
import type { Notice } from "@bearings/formats";
import { type TransferHandler, transferHandlers } from "comlink";

type Thrown = { readonly value: unknown };
export type SentRefusal = Notice & { readonly code: ErrorCode; readonly details: readonly Notice[] };
type Sent = { readonly refusal?: SentRefusal };

/** The first line of a notice, as plain data. A detail may itself be an error, of which a copy would keep only the message. */
const plain = ({ reason, values, message }: Notice): Notice => ({ reason, values, message: message.split("\n")[0] });

export const plainRefusal = (error: BearingsError): SentRefusal => ({
  ...plain(error),
  code: error.code,
  details: error.details.map(plain),
});

/** Comlink keeps only the message of an error. Call this on both sides, and a `BearingsError` arrives whole. */
export function carryRefusals(): void {
  const usual = transferHandlers.get("throw") as TransferHandler<Thrown, Sent>;
  const handler: TransferHandler<Thrown, Sent> = {
    canHandle: usual.canHandle,
    serialize(thrown: Thrown): [Sent, Transferable[]] {
      const { value } = thrown;
      if (!(value instanceof BearingsError)) return usual.serialize(thrown);
      return [{ refusal: plainRefusal(value) }, []];
    },
    deserialize(sent: Sent): Thrown {
      if (sent.refusal === undefined) return usual.deserialize(sent);
      throw new BearingsError(sent.refusal.code, sent.refusal, sent.refusal.details);
    },
  };
  transferHandlers.set("throw", handler);
}
