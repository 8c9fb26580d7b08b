// What the parts of the shim know of a call into Go.

/** What one call may reach: an object's storage, or a request's body. */
export interface Scope {
  storage?: DurableObjectStorage;
  spawn?: (job: string) => void;
  noteWrite?: () => void;
  body?: (bytesMax: number) => Promise<Uint8Array | null>;
}

/** A request, an alarm or a job that is running in Go. Go settles its promise. */
export interface Call extends PromiseWithResolvers<unknown> {
  scope: Scope;
}

/** A function that Go can invoke by name. Go sees to it that the call's scope has what the function needs. */
export type HostFunction = (call: Call & { scope: Required<Scope> }, ...args: never[]) => unknown;

/** A learner's Durable Object, as the Worker and other objects call it. */
export interface LearnerObject extends Rpc.DurableObjectBranded {
  request(message: string): Promise<string>;
}
