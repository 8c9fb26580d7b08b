interface Env {
  DB: D1Database;
  LEARNER: DurableObjectNamespace;
  SANDBOX: Fetcher;
  JURISDICTION?: string;
}

/** The parts of Go's wasm_exec.js that the shim uses. */
declare class Go {
  importObject: { gojs: WebAssembly.ModuleImports };
  env: Record<string, string>;
  exited: boolean;
  exit: (code: number) => void;
  _resume: () => void;
  _resolveExitPromise: () => void;
  run(instance: WebAssembly.Instance, context: unknown): Promise<void>;
}

declare module "*/wasm_exec.js";

declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

declare module "node:async_hooks" {
  export class AsyncLocalStorage<T> {
    run<R>(store: T, callback: () => R): R;
    getStore(): T | undefined;
  }
}
