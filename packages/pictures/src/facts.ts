import { BearingsError } from "@bearings/core";
import { noticesFrom, type ValuesOf } from "@bearings/core/internal/errors";
import { IMAGE_SENTENCES } from "./sentences.ts";

type Reason = keyof typeof IMAGE_SENTENCES;

type Values<Of extends Reason> = ValuesOf<(typeof IMAGE_SENTENCES)[Of]>;

export const notice = /* @__PURE__ */ noticesFrom(IMAGE_SENTENCES);

export const refusal = <Of extends Reason>(reason: Of, ...values: Values<Of>): BearingsError =>
  new BearingsError("bad-file", notice(reason, ...values));

export const pastLimit = <Of extends Reason>(reason: Of, ...values: Values<Of>): BearingsError =>
  new BearingsError("too-large", notice(reason, ...values));
