const POSES: readonly (readonly string[])[] = [
  ["  ()___()  ", "\\ ( ^.^ ) /", " \\(  u  )/ ", "  (_) (_)  "],
  [" ()___()   ", " ( o.o ) / ", "/(  u  )/  ", " (_)  (_)  "],
  ["  ()___()  ", "  ( ^.^ )  ", "--(  u  )--", "   (_|_)   "],
  ["   ()___() ", " \\ ( o.o ) ", "  \\(  u  )\\", "  (_)  (_) "],
];

export const BEAT_MS = 280;

/** The lines of the bear, some milliseconds into its dance. */
export const bearAt = (time: number): readonly string[] => POSES[Math.floor(time / BEAT_MS) % POSES.length];
