import type { Recipe } from "@bearings/core/internal/generate";
import { generatorListing } from "@bearings/messages/facts/generator-listings";
import type { Lane } from "@bearings/view-models/watch";
import type { ReactNode } from "react";
import { Pseudocode } from "./pseudocode.tsx";

/** The generators' lines are fetched only when one is watched. */
export default function CarvingCode({ lane, recipe }: { readonly lane: Lane; readonly recipe: Recipe }): ReactNode {
  return <Pseudocode lane={lane} listing={generatorListing(recipe)} />;
}
