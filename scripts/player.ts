// This folder serves e2e/browser/fixtures.js alone, and goes once that imports from tools.
import { type CourseFile, Player as Simulated } from "../tools/player.ts";

export class Player extends Simulated {
  constructor(address: string, token: string, course: CourseFile, skill: number) {
    super({ url: new URL(address).origin, token, course, learnerId: address.split("/").at(-1) ?? "", skill });
  }
}
