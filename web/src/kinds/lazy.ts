import { lazy } from "../shared/frame/lazy.tsx";
import type { Kind } from "../shared/questions/kind.ts";

/** Stands for a kind whose code is loaded when a question first needs it. Such a kind has no Gap. */
export function lazyKind(name: string, load: () => Promise<{ default: Kind }>): Kind {
  return {
    Input: lazy(`${name}-input`, async () => (await load()).default.Input),
    Display: lazy(`${name}-display`, async () => (await load()).default.Display),
  };
}
