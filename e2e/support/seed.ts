import fc from "fast-check";

// A property test gives the same verdict on every run.
fc.configureGlobal({ seed: 4653 });
