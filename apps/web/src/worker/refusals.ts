import { Refusal } from "@bearings/core/internal/errors";
import type { Notice } from "@bearings/formats";
import { type TransferHandler, transferHandlers } from "comlink";

type Thrown = { readonly value: unknown };
type Sent = { readonly refusal?: Notice & Pick<Refusal, "code"> & { readonly details: readonly Notice[] } };

/** The further lines of a file's refusal, on either side. */
export const detailsOf = (error: unknown): readonly Notice[] =>
  error instanceof Refusal && "details" in error ? (error.details as Notice[]) : [];

/** A detail may itself be an error, of which a copy would keep only the message. */
const plain = ({ reason, values, message }: Notice): Notice => ({ reason, values, message });

/** Comlink keeps only the message of an error. Call this on both sides, and a refusal keeps its reason and values. */
export function carryRefusals(): void {
  const usual = transferHandlers.get("throw") as TransferHandler<Thrown, Sent>;
  const handler: TransferHandler<Thrown, Sent> = {
    canHandle: usual.canHandle,
    serialize(thrown: Thrown): [Sent, Transferable[]] {
      if (!(thrown.value instanceof Refusal)) return usual.serialize(thrown);
      const { value } = thrown;
      return [{ refusal: { ...plain(value), code: value.code, details: detailsOf(value).map(plain) } }, []];
    },
    deserialize(sent: Sent): Thrown {
      if (sent.refusal === undefined) return usual.deserialize(sent);
      const { code, reason, values, message, details } = sent.refusal;
      throw Object.assign(new Refusal(code, reason, values, message), { details });
    },
  };
  transferHandlers.set("throw", handler);
}
