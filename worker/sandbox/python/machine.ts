// CPython from Pyodide's Wasm, driven through its C API. None of Pyodide's JavaScript is loaded.
import type { Ending } from "../machine.ts";
import { System } from "./system.ts";

export const PYTHON_EXPORTS = [
  "__wasm_call_ctors",
  "emscripten_stack_init",
  "Py_InitializeEx",
  "Py_CompileString",
  "Py_DecRef",
  "PyErr_GetRaisedException",
  "PyEval_EvalCode",
  "PyGILState_Ensure",
  "PyGILState_Release",
  "PyImport_AddModule",
  "PyModule_GetDict",
  "PyObject_CallOneArg",
  "PyObject_GetAttrString",
  "PyObject_Repr",
  "PyUnicode_AsUTF8",
  "PyUnicode_FromString",
] as const;

/** This tells Py_CompileString that a text is a whole file. */
const FILE_INPUT = 257;

export class Python extends System<(typeof PYTHON_EXPORTS)[number]> {
  /** Starts the interpreter, and runs each text as a module of that name. Only the build does this. */
  boot(modules: Record<string, string>): void {
    const { c } = this;
    this.enter(() => {
      c.__wasm_call_ctors();
      c.Py_InitializeEx(0);
    });
    for (const [name, source] of Object.entries(modules)) {
      const raised = this.enter(() => {
        const globals = c.PyModule_GetDict(this.withText(name, c.PyImport_AddModule));
        const code = this.withText(source, (text) => this.withText(name, (file) => c.Py_CompileString(text, file, FILE_INPUT)));
        if (code && c.PyEval_EvalCode(code, globals, globals)) return "";
        return this.readCString(c.PyUnicode_AsUTF8(c.PyObject_Repr(c.PyErr_GetRaisedException())));
      });
      if (raised) throw new Error(`${name}: ${raised}`);
    }
  }

  override runProgram(source: string): Ending {
    return this.#run("run_program", { source });
  }

  override runTest(source: string, reference: string): Ending {
    return this.#run("run_test", { source, reference });
  }

  protected override answer(message: string): string {
    return this.#call("answer", message);
  }

  #run(entry: string, request: object): Ending {
    return this.enter(() => {
      this.c.emscripten_stack_init(); // The stack's bounds are Wasm globals, which the image does not hold.
      return { ...JSON.parse(this.#call(entry, JSON.stringify(request))) };
    });
  }

  /** Calls a function of entries.py, which takes a text and returns one. It raises only if it has no memory left to do that. */
  #call(entry: string, text: string): string {
    const { c } = this;
    // The interpreter may be in the middle of a write to the pipe, for which it has let go of its lock.
    const lock = c.PyGILState_Ensure();
    const entries = this.withText("_entries", c.PyImport_AddModule);
    const callee = this.withText(entry, (name) => c.PyObject_GetAttrString(entries, name)) || this.stop("crash");
    const argument = this.withText(text, c.PyUnicode_FromString) || this.stop("memory");
    const result = c.PyObject_CallOneArg(callee, argument) || this.stop("memory");
    const reply = this.readCString(c.PyUnicode_AsUTF8(result) || this.stop("crash"));
    c.Py_DecRef(argument);
    c.Py_DecRef(result);
    c.PyGILState_Release(lock);
    return reply;
  }
}
