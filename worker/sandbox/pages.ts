// How much memory the interpreters have.

export const PAGE_BYTES = 64 << 10;

/** The program has one interpreter, and its test another, so that nothing that the test expects is within the program's reach. */
export type Role = "program" | "test";

/** Each role has one memory, which serves both languages. Together they leave an isolate room for the images. */
export const PAGES: Record<Role, number> = { program: 752, test: 416 };
