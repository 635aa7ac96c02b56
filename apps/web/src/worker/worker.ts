import { expose } from "comlink";
import { jobs } from "./jobs.ts";
import { carryRefusals } from "./refusals.ts";

carryRefusals();
expose(jobs);
