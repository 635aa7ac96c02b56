import { optionsOfAdvice } from "./advice.ts";
import type { LegendEntry, Role } from "./legend.ts";
import type { ReadOptions } from "./options.ts";
import type { Reading } from "./reader.ts";

/** What a correction needs of a reading. It is plain data, which a worker can send to a page. */
export type Correctable = Pick<Reading, "format" | "legend" | "assumed">;

const ROLES_BY_KIND: Readonly<Record<LegendEntry["kind"], readonly Role[]>> = {
  symbol: ["wall", "floor", "start", "goal", "cost"],
  colour: ["wall", "floor", "cost"],
  id: ["wall", "floor", "cost"],
  property: ["wall", "floor", "unknown"],
  layer: ["wall", "unknown"],
  object: ["wall", "start", "goal", "unknown"],
  side: [],
};

/** The roles that a person can give an entry. For a property, a layer or an object, `unknown` takes its role away. */
export function rolesFor({ format }: Correctable, { kind, name }: LegendEntry): readonly Role[] {
  const roles = ROLES_BY_KIND[kind];
  if (kind === "symbol" && (format === "json" || format === "svg")) return [];
  const barred =
    format === "walls" ? "wall" : format === "drawing" || (kind === "id" && name === "empty") ? "cost" : undefined;
  return roles.filter((role) => role !== barred);
}

/** The options under which `entry` has `role`, and everything else in the legend keeps the role that it has. */
export function withRole(
  reading: Correctable,
  given: ReadOptions,
  entry: LegendEntry,
  role: Role,
  cost: number = 2,
): ReadOptions {
  const { kind, name } = entry;
  const options = { ...optionsOfAdvice(reading.assumed ?? []), ...given };
  const toggled = (names: string | readonly string[] = [], isIn: boolean): string[] | undefined => {
    const list = [...[names].flat().filter((other) => other !== name), ...(isIn ? [name] : [])];
    return list.length > 0 ? list : undefined;
  };
  if (kind === "layer") return { ...options, wallLayer: toggled(options.wallLayer, role === "wall") ?? [] };
  if (kind === "property") {
    return {
      ...options,
      wallProperty: toggled(options.wallProperty, role === "wall") ?? [],
      floorProperty: toggled(options.floorProperty, role === "floor"),
    };
  }
  const goals = [options.to ?? []].flat().filter((place) => place !== name);
  const ends = {
    from: role === "start" ? name : options.from === name && kind !== "id" ? undefined : options.from,
    to: role === "goal" ? [name] : goals.length > 0 ? goals : undefined,
  };
  if (kind === "object") return { ...options, ...ends, wallObject: toggled(options.wallObject, role === "wall") };

  const { [name]: _, ...costs } = options.tileCosts ?? {};
  const withCost = (own: number | undefined): ReadOptions["tileCosts"] => {
    const all = own === undefined ? costs : { ...costs, [name]: own };
    return Object.keys(all).length > 0 ? all : undefined;
  };
  if (kind === "id") {
    const [wall, floor] = (["wall", "floor"] as const).map((option) =>
      toggled(
        options[option]?.split(/[\s,]+/),
        role === option && (option === "wall" || options.floor !== undefined),
      )?.join(),
    );
    // An id that has a cost is not a wall, even if a layer or property would make it one.
    const isOverruled =
      role === "floor" &&
      name !== "empty" &&
      [options.wallLayer, options.wallProperty, options.floorProperty].some((names) => names?.length);
    return {
      ...options,
      wall,
      floor,
      wallLayer: options.wallLayer ?? [],
      tileCosts: withCost(role === "cost" ? cost : isOverruled ? 1 : undefined),
    };
  }

  const tileCosts = withCost(role === "cost" ? cost : undefined);
  const roleOf = (other: LegendEntry): Role => (other.kind === kind && other.name === name ? role : other.role);
  const listOf = (...roles: Role[]): string | undefined => {
    const names = [
      ...new Set(
        reading.legend
          .filter((other) => other.kind === kind && roles.includes(roleOf(other)))
          .map((other) => other.name),
      ),
    ];
    if (names.length === 0) return undefined;
    const hasFields = kind === "colour" || reading.format === "matrix" || names.some((each) => [...each].length !== 1);
    return names.join(hasFields ? "," : "") || ",";
  };
  const floor = kind === "colour" ? listOf("floor", "cost") : listOf("floor");
  // A picture needs both walls and floor, so when its last wall or floor colour changes its role, the others swap too.
  if (kind === "colour" && !(floor && listOf("wall"))) {
    return { ...options, tileCosts, wall: undefined, floor: undefined, [role === "wall" ? "wall" : "floor"]: name };
  }
  return { ...options, ...ends, tileCosts, floor, wall: reading.format === "walls" ? options.wall : listOf("wall") };
}
