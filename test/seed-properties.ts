import fc from "fast-check";

// Every run tries the same cases. Set BEARINGS_TEST_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.BEARINGS_TEST_SEED ?? 1) });
