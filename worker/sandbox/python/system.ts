// The operating system that CPython sees. Its only files are the standard streams, the library's zip and a pipe to the other interpreter.
import type { Instance, Native } from "../instance.ts";
import { ERRNO, Machine } from "../machine.ts";
import type { World } from "../world.ts";

const LIBRARY_PATH = "/lib/python314.zip";
const STDIN = 0;
const FIRST_OPENED = 3;
const OPENED_MAX = 16;
/** A message that is written here goes to the other interpreter, whose reply can then be read. bridge.py has the same number. */
const PIPE = 99;
const DAY_MS = 86_400_000;

interface OpenFile {
  bytes: Uint8Array;
  at: number;
}

export abstract class System<Export extends string> extends Machine<Export> {
  readonly #library: Uint8Array;
  readonly #functions: WebAssembly.Table;
  readonly #files = new Map<number, OpenFile>();

  constructor(instance: Instance, world: World, library: ArrayBuffer) {
    super(instance, world);
    this.#library = new Uint8Array(library);
    this.#functions = instance.exports.__indirect_function_table as WebAssembly.Table;
  }

  protected override refusal(name: string): Native {
    return name.startsWith("__syscall_") ? () => -ERRNO.unsupported : super.refusal(name);
  }

  protected override writeFile(fd: number, list: number, count: number, result: number): number {
    if (fd !== PIPE) return super.writeFile(fd, list, count, result);
    return this.transfer(list, count, result, (bytes) => {
      const reply = this.exchange(this.readText(bytes.byteOffset, bytes.length));
      this.#files.set(PIPE, { bytes: new TextEncoder().encode(reply), at: 0 });
      return bytes.length;
    });
  }

  #read(fd: number, buffer: Uint8Array): number {
    const file = this.#files.get(fd);
    const piece = file ? file.bytes.subarray(file.at, file.at + buffer.length) : this.world.read(buffer.length);
    if (file) file.at += piece.length;
    buffer.set(piece);
    return piece.length;
  }

  #open(path: number): number {
    if (this.readCString(path) !== LIBRARY_PATH) return -ERRNO.notFound;
    let fd = FIRST_OPENED;
    while (this.#files.has(fd)) fd++;
    if (fd > OPENED_MAX) return -ERRNO.tooManyFiles;
    this.#files.set(fd, { bytes: this.#library, at: 0 });
    return fd;
  }

  #seek(fd: number, offset: bigint, whence: number, result: number): number {
    const file = this.#files.get(fd);
    if (file?.bytes !== this.#library) return ERRNO.notSeekable;
    const start = [0, file.at, file.bytes.length][whence] ?? 0;
    file.at = Math.max(0, start + Number(offset));
    this.view.setBigUint64(result, BigInt(file.at), true);
    return 0;
  }

  /** Fills in a C struct stat, as of a read-only file or else of a pipe. */
  #stat(isLibrary: boolean, result: number): number {
    this.bytes(result, 96).fill(0);
    this.view.setUint32(result + 4, isLibrary ? 0o100444 : 0o010666, true);
    this.view.setUint32(result + 24, isLibrary ? this.#library.length : 0, true);
    return 0;
  }

  /** Fills in a C struct tm. The time zone is always UTC. */
  #splitTime(seconds: bigint, result: number): void {
    const date = new Date(Number(seconds) * 1000);
    const year = date.getUTCFullYear();
    const dayOfYear = (date.getTime() - Date.UTC(year, 0)) / DAY_MS;
    const fields = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours(), date.getUTCDate(), date.getUTCMonth()];
    fields.push(year - 1900, date.getUTCDay(), dayOfYear, 0, 0);
    this.burn(3000);
    new Int32Array(this.view.buffer, result, fields.length).set(fields);
  }

  protected override imports(): Record<string, Native> {
    const known: Native[] = [];
    return {
      ...super.imports(),
      // CPython calls C functions through the host, because they may take fewer arguments than it passes.
      _PyEM_TrampolineCall_JS: (index, a, b, c) => {
        known[index] ??= this.#functions.get(index);
        return known[index]?.(a, b, c);
      },
      exit: (status) => this.exit(status),
      emscripten_resize_heap: () => 0,
      emscripten_get_now: () => this.world.now(),
      emscripten_date_now: () => this.world.now(),
      _gmtime_js: (seconds, result) => this.#splitTime(seconds, result),
      _localtime_js: (seconds, result) => this.#splitTime(seconds, result),

      // Starting up and importing need an answer from these, but no real one.
      _tzset_js: () => {},
      _Py_emscripten_runtime: () => 0,
      _emscripten_get_progname: (result) => this.view.setUint8(result, 0),
      __hiwire_deduplicate_new: () => null,
      environ_sizes_get: () => ERRNO.unsupported,
      _maybe_poll_async: () => null,
      _try_fcntl64: () => 0,
      __syscall_fcntl64: () => 0,
      fd_fdstat_get: () => ERRNO.unsupported,

      __syscall_getcwd: (result) => new TextEncoder().encodeInto("/\0", this.bytes(result, 2)).written,
      __syscall_stat64: (path, result) => (this.readCString(path) === LIBRARY_PATH ? this.#stat(true, result) : -ERRNO.notFound),
      __syscall_fstat64: (fd, result) => this.#stat(this.#files.get(fd)?.bytes === this.#library, result),
      __syscall_openat: (_directory, path) => this.#open(path),
      fd_close: (fd) => void this.#files.delete(fd),
      fd_read: (fd, list, count, result) =>
        fd === STDIN || this.#files.has(fd)
          ? this.transfer(list, count, result, (buffer) => this.#read(fd, buffer))
          : ERRNO.badFile,
      fd_seek: (fd, offset, whence, result) => this.#seek(fd, offset, whence, result),
    };
  }
}
