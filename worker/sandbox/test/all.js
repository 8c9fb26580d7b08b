// `make test-sandbox` runs these in one process, so that the interpreters are compiled once.
import "./programs.js";
import "./cheats.js";
import "./limits.js";
