import english from "../languages/console/en.ts";
import { start } from "../shared/frame/start.tsx";
import { addPhrases } from "../shared/language/languages.ts";
import type { Phrases } from "../shared/language/phrases.ts";
import { App } from "./App.tsx";

addPhrases(english, import.meta.glob<Phrases>(["./*.ts", "!./en.ts"], { base: "../languages/console", import: "default" }));
start("mentor", App);
