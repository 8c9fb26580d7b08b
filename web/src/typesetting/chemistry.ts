// This is maths.ts with \ce and \pu, which few courses need.
import "katex/contrib/mhchem";

export * from "./maths.ts";
