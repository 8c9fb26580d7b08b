// The files of this folder run inside QuickJS, before the program or the test. This one names what they and the host ask of each other.

export type Service = "stdout" | "stderr" | "readLine" | "exchange" | "exit" | "seed";
export type Host = (service: Service, text: string) => string;

export type Entry = "program" | "test" | "answer" | "describe" | "nextTimer" | "fireTimer";
