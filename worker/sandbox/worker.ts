// The sandbox Worker. It takes a list of jobs by POST. For each that it has run, it answers with a list of one run for each test.
import javascriptModule from "../../build/sandbox/javascript.wasm";
import guest from "../../build/sandbox/javascript-guest.bin";
import program from "../../build/sandbox/javascript-program.bin";
import test from "../../build/sandbox/javascript-test.bin";
import pythonModule from "../../build/sandbox/python.wasm";
import image from "../../build/sandbox/python-image.bin";
import library from "../../build/sandbox/python-library.bin";
import { type Job, parseJobs } from "./job.ts";
import { Runner } from "./runner.ts";

const runner = new Runner({
  python: { module: pythonModule, image, library },
  javascript: { module: javascriptModule, images: { program, test }, guest },
});

export default {
  async fetch(request: Request): Promise<Response> {
    let jobs: Job[];
    try {
      jobs = parseJobs(await request.text());
    } catch (refusal) {
      return Response.json({ error: String(refusal) }, { status: 400 });
    }
    return Response.json(runner.runSome(jobs));
  },
};
