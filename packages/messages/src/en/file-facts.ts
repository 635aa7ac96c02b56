import { SENTENCES } from "@bearings/formats/sentences";
import { catalogue } from "../catalogue.ts";

/** The refusals and notices of reading and writing, by reason. Their English is the library's own. */
export const fileFacts = catalogue("fileFacts", SENTENCES);
