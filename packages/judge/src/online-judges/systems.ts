/** The online judges for which a package can be made. */
export const SYSTEMS = ["hydro", "kattis", "gradescope"] as const;

export type System = (typeof SYSTEMS)[number];

/** Unless it is set otherwise, Hydro refuses a problem whose time limits add up to over a minute, and doubles them for Java. */
export const HYDRO = { cases: 24, seconds: 30 } as const;
